"""Time each feature through each interface, on real inputs of median size and on the largest. Linux only.

    python -m benchmarks.features DATA

Milliseconds, at the median and at worst. The server is timed from the issue's opening to its last request to the fake
GitHub. The command line and the Action include their start-up.
"""

import asyncio
import itertools
import json
import os
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest import mock

import aiohttp

from benchmarks.learning_data import data_parser, read_history, read_rows
from benchmarks.server import bench
from benchmarks.timing import BUILDMEDIC, run_process
from bot.pages.playground import MAX_PASTED_BYTES
from classifiers.analysis import analyse
from classifiers.issue import Issue
from tests.fake_github.routes.actions import start_run

SAMPLES = 3
EARLIER_ISSUES = 99  # All that the search for repeats reads.
LONGEST_POST = 65_536
INTERFACES = ("command line", "playground", "server", "Action")
_NUMBERS = itertools.count()


def by_size(issues):
    ordered = sorted(issues, key=lambda issue: len(issue.body))
    return {"median": ordered[len(ordered) // 2 :][:SAMPLES], "largest": ordered[-SAMPLES:]}


def pasted(repo, issue, _earlier):
    repo.open_issue(issue.title, issue.body)


def repeated(repo, issue, earlier):
    for number, each in enumerate([issue, *earlier]):
        repo.add_issue(each.title, each.body, repo.github.user(f"user{number}"))
    repo.open_issue(issue.title, issue.body)


def attached(repo, log, _earlier):
    repo.open_issue("CI is failing", repo.github.attach("job.log", log.body.encode(errors="replace")))


def linked(repo, log, _earlier):
    run = start_run(repo)
    run.add_job("linux", log.body)
    repo.open_issue("CI is failing", f"It has been red since Monday: {run.url}")


async def through_command_line(issue, folder):
    path = folder / "issue.json"
    path.write_text(json.dumps({"title": issue.title, "body": issue.body}))
    return (await asyncio.to_thread(run_process, *BUILDMEDIC, "triage", path)).seconds


async def through_playground(ours, issue):
    start = time.perf_counter()
    form = {"title": issue.title, "body": issue.body.encode(errors="replace")[: MAX_PASTED_BYTES - 1000]}
    async with aiohttp.request(
        "POST", ours.server.url, data=form | {"body": form["body"].decode(errors="ignore")}
    ) as page:
        page.raise_for_status()
        await page.read()
    return time.perf_counter() - start


async def through_server(ours, prepare):
    prepare(ours.github.create_repo(f"served{next(_NUMBERS)}/engine"))
    opened = time.time()
    await ours.github.webhooks.deliver(ours.github.webhooks.last("issues", "opened"), ours.webhook_url)
    await ours.settle()
    return ours.github.requests[-1].time - opened


async def through_action(github, prepare, folder):
    prepare(repo := github.create_repo(f"acting{next(_NUMBERS)}/engine", install=False))
    (folder / "event.json").write_text(json.dumps(github.webhooks.last("issues", "opened").payload))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")} | {
        "GITHUB_API_URL": github.url,
        "GITHUB_SERVER_URL": github.web_url,
        "GITHUB_TOKEN": github.actions_token(repo),
        "GITHUB_REPOSITORY": repo.full_name,
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": str(folder / "event.json"),
        "GITHUB_STEP_SUMMARY": str(folder / "summary.md"),
    }
    with mock.patch.dict(os.environ, environment, clear=True):
        return (await asyncio.to_thread(run_process, *BUILDMEDIC, "action")).seconds


async def print_times(data: Path, folder: Path) -> None:
    posts = [Issue(title=each.title, body=each.body) for each in read_history(data, "rocm")]
    posts = sorted((post for post in posts if len(post.body) <= LONGEST_POST), key=lambda post: len(post.body))
    earlier = {"median": posts[len(posts) // 2 :][:EARLIER_ISSUES], "largest": posts[-EARLIER_ISSUES:]}
    advised = by_size(post for post in posts if analyse(post).advice)
    logs = by_size(Issue(body=case["body"]) for case in read_rows(data / "ci/gha-native.jsonl.gz"))
    features = {
        "Advice": (pasted, advised),
        "A repeat, among 100 issues": (repeated, advised),
        "A CI log": (attached, logs),
        "A linked run": (linked, logs),
    }
    print(f"| Feature | KB | {' | '.join(INTERFACES)} | Comments |\n{'| --- ' * (len(INTERFACES) + 3)}|")
    async with bench(BUILDMEDIC_PLAYGROUND="true") as ours:
        for (name, (prepare, inputs)), size in itertools.product(features.items(), earlier):
            times = defaultdict(list)
            ours.github.requests.clear()
            for issue in inputs[size]:

                def fill(repo, prepare=prepare, issue=issue, size=size):
                    prepare(repo, issue, earlier[size])

                times["server"].append(await through_server(ours, fill))
                times["Action"].append(await through_action(ours.github, fill, folder))
                if prepare in (pasted, attached):
                    times["command line"].append(await through_command_line(issue, folder))
                    times["playground"].append(await through_playground(ours, issue))
            cells = [
                f"{statistics.median(each) * 1000:.0f}, {max(each) * 1000:.0f}" if (each := times[interface]) else ""
                for interface in INTERFACES
            ]
            posted = sum(call.is_write and call.path.endswith("/comments") for call in ours.github.requests)
            kilobytes = len(inputs[size][-1].body) // 1000
            print(f"| {name}, {size} | {kilobytes} | {' | '.join(cells)} | {posted} of {2 * SAMPLES} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(print_times(data_parser(__doc__).parse_args().data, Path(scratch)))
