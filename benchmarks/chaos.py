"""Nothing lost and nothing doubled, while everything fails: `python -m benchmarks.chaos [--seed N] [--sqlite]`.

People open issues and give commands. Their deliveries come late, repeated and shuffled; workers are killed; the
database crashes; and the fake GitHub fails one request in ten. All of it runs on loopback.

`--neighbours` runs the other scenario: one server with default settings, on which three installations send the most
costly issues that they can, while a fourth keeps opening ordinary ones.
"""

import argparse
import asyncio
import gzip
import os
import random
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, ExitStack
from dataclasses import dataclass, field

from bot.config.settings import Settings
from bot.jobs.queue import count_jobs
from bot.storage.database import open_database
from tests.fake_github import FakeGitHub
from tests.postgres import Postgres
from tests.server.processes import Process
from tests.server.samples import FAILURES, LOG, is_triaged
from tests.waiting import eventually

FAULT_RATE = 0.1
COMMANDED_LABEL = "commanded"
WRITES_PER_MINUTE, WRITES_PER_HOUR = 240, 1500  # Three times GitHub's.
MOST_MEGABYTES, LONGEST_WAIT = 512, 5


@dataclass(frozen=True, kw_only=True)
class Plan:
    seed: int = 1
    issues: int = 500
    deliveries: int = 2000
    installations: int = 5
    workers: int = 3
    kills: int = 10  # The last victim is never restarted.
    seconds: float = 120  # For which people are active.
    patience: float = 900  # For which the bot may then go on working.
    takeover_seconds: float = 40


@dataclass
class IssueHistory:
    """What happened to one issue, and so what must be true of it in the end."""

    issue: object
    labels: set
    replies: int = 0


@dataclass
class ChaosResult:
    problems: list = field(default_factory=list)
    figures: dict = field(default_factory=dict)


async def run_chaos(plan, database_url, postgres=None):
    with FakeGitHub() as github:
        repos = [github.create_repo(f"owner{number}/engine") for number in range(plan.installations)]
        for repo in repos:
            repo.create_label(COMMANDED_LABEL)
        github.faults.randomly(FAULT_RATE, seed=plan.seed)
        github.faults.hang = 2.5
        github.limits.writes = [(WRITES_PER_MINUTE, 60), (WRITES_PER_HOUR, 3600)]
        environment = _environment(plan, github, database_url)
        async with AsyncExitStack() as stack:
            commands = [["serve", "--no-worker"]] + [["worker"]] * plan.workers
            starting = (stack.enter_async_context(Process(command, environment)) for command in commands)
            server, *workers = await asyncio.gather(*starting)
            supervised = set(workers)
            stack.callback(asyncio.create_task(_supervise(supervised)).cancel)
            started = time.monotonic()
            stories, *_ = await asyncio.gather(
                _act(plan, github, repos, f"{server.url}/webhook"),
                _kill(plan, workers, supervised),
                _crash(plan, postgres),
            )
            jobs = await _wait_for_the_end(plan, database_url, github, stories)
            report = ChaosResult(problems=[problem for story in stories for problem in _problems(github, story)])
            report.problems += [
                f"{count} jobs are {state}" for state, count in jobs.items() if state == "failed" and count
            ]
            report.figures = _figures(github, stories, workers, time.monotonic() - started)
            if report.figures["most writes of an installation in a minute"] > WRITES_PER_MINUTE:
                report.problems.append("the write limit was passed")
            return report


def _environment(plan, github, database_url):
    scaled = {
        "WRITES_PER_MINUTE": WRITES_PER_MINUTE,
        "WRITES_PER_HOUR": WRITES_PER_HOUR,
        "REQUEST_SECONDS": 2,
        "RETRY_SECONDS": 0.02,
        "TAKEOVER_SECONDS": plan.takeover_seconds,
        "CATCH_UP_SECONDS": plan.takeover_seconds / 2,
        "LEARN_DAYS": 0,
    }
    settings = {f"BUILDMEDIC_{name}": str(value) for name, value in scaled.items()}
    return {**github.app_env, "DATABASE_URL": database_url, **settings}


async def _act(plan, github, repos, url):
    chance = random.Random(plan.seed)
    stories = []

    async def deliver(webhook, delay):
        await asyncio.sleep(delay)
        await github.webhooks.deliver(webhook, url)

    # Each issue has two events, and the remaining deliveries are repeats.
    repeats = Counter(chance.choices(range(2 * plan.issues), k=plan.deliveries - 2 * plan.issues))
    steps = [number for number in range(plan.issues) for _ in range(2)]
    steps.sort(key=lambda number: number + chance.uniform(0, 20))
    opened = {}
    async with asyncio.TaskGroup() as deliveries:
        for step, number in enumerate(steps):
            with github.lock:
                if number in opened:
                    _follow_up(opened[number], chance)
                else:
                    body, labels = chance.choice(FAILURES)
                    opened[number] = IssueHistory(chance.choice(repos).open_issue("The build fails", body), set(labels))
                    stories.append(opened[number])
                webhook = github.webhooks[-1]
            for _ in range(1 + repeats[step]):
                deliveries.create_task(deliver(webhook, chance.uniform(0, plan.seconds / 20)))
            await asyncio.sleep(plan.seconds / len(steps))
    return stories


def _follow_up(story, chance):
    match chance.choice(["add", "explain", "edit"]):
        case "add":
            story.issue.comment(f"/triage add {COMMANDED_LABEL}", by="triager")
            story.labels.add(COMMANDED_LABEL)
        case "explain":
            story.issue.comment("/triage explain", by="triager")
            story.replies += 1
        case "edit":
            story.issue.edit(title="The build still fails")


async def _supervise(workers):
    """As systemd would. A worker that starts while the database is down exits, too."""
    while True:
        for worker in workers:
            if worker.popen.poll() is not None:
                worker.start()
        await asyncio.sleep(0.2)


async def _kill(plan, workers, supervised):
    chance = random.Random(plan.seed)
    for _ in range(plan.kills):
        await asyncio.sleep(plan.seconds / plan.kills * chance.uniform(0.5, 1.2))
        victim = chance.choice(workers)
        victim.kill()
    supervised.remove(victim)


async def _crash(plan, postgres):
    if postgres:
        await asyncio.sleep(plan.seconds / 2)
        await asyncio.to_thread(postgres.stop)
        await asyncio.sleep(plan.seconds / 20)
        await asyncio.to_thread(postgres.start)


async def _wait_for_the_end(plan, database_url, github, stories):
    """Until all is right and no job could still spoil it."""
    deadline = time.monotonic() + plan.patience
    with open_database(Settings(_env_file=None, DATABASE_URL=database_url)) as database:
        while True:
            jobs = await database.run(count_jobs)
            is_idle = sum(jobs.values()) == jobs["failed"]
            if time.monotonic() > deadline or (is_idle and not any(_problems(github, story) for story in stories)):
                return jobs
            await asyncio.sleep(0.2)


def _problems(github, story):
    issue = story.issue
    with github.lock:
        kinds = Counter("reply" if '"kind":"reply"' in each.body else "triage" for each in issue.bot_comments)
        label_events = [event for event in issue.events if event.event in ("labeled", "unlabeled")]
        found = (set(issue.label_names), len(label_events), kinds["triage"], kinds["reply"])
    expected = (story.labels, len(story.labels), 1, story.replies)
    name = f"{issue.repo.full_name}#{issue.number}"
    return [] if found == expected else [f"{name}: labels, label events, comments, replies are {found}, not {expected}"]


def _figures(github, stories, workers, seconds):
    writes = defaultdict(list)
    for call in github.writes:
        if call.path.startswith("/repos/"):
            writes[call.caller].append(call.time)
    busiest = max(sum(start <= moment < start + 60 for moment in times) for times in writes.values() for start in times)
    takeovers = [line for worker in workers for line in worker.logged("took over from silent workers")]
    return {
        "issues": len(stories),
        "commands": sum(story.replies + (COMMANDED_LABEL in story.labels) for story in stories),
        "deliveries by status": dict(Counter(attempt.status_code for attempt in github.webhooks.attempts)),
        "requests to GitHub": len(github.requests),
        "faults": dict(Counter(call.fault.name for call in github.requests if call.fault)),
        "most writes of an installation in a minute": busiest,
        "jobs taken over": sum(line["jobs"] for line in takeovers),
        "seconds": round(seconds),
    }


async def run_neighbours(database_url, *, issues=8, mebibytes=24):
    with FakeGitHub() as github:
        large, flooded, costly, ordinary = (github.create_repo(f"owner{number}/engine") for number in range(4))
        costly.write_file(".github/buildmedic.yml", _costly_config())
        line = "[ 42%] 正在编译 CXX object src/CMakeFiles/engine.dir/graph/node.cc.o 🙂\n".encode()
        lines = (mebibytes << 20) // len(line)
        log = line * lines + LOG.encode()
        flood = gzip.compress(b"error:\n" * ((mebibytes << 20) // 7))
        environment = {**github.app_env, "DATABASE_URL": database_url, "BUILDMEDIC_LEARN_DAYS": "0"}
        async with Process(["serve"], environment) as server, asyncio.TaskGroup() as group:
            github.app.webhook_url = f"{server.url}/webhook"
            await _seconds_to_answer(ordinary)  # The server has now started in full.
            peak = [0]
            watcher = group.create_task(_watch_memory(server, peak))
            started = time.monotonic()
            with github.lock:
                with_logs = [
                    large.open_issue("The build fails", " ".join(github.attach(f"{name}.log", log) for name in "abc"))
                    for _ in range(issues)
                ]
                for _ in range(issues // 2):
                    flooded.open_issue("It fails", " ".join(github.attach(f"{name}.log.gz", flood) for name in "ab"))
                    costly.open_issue("The build fails", LOG * 100)
            waits = []
            with open_database(Settings(_env_file=None, DATABASE_URL=database_url)) as database:
                while True:
                    waits.append(await _seconds_to_answer(ordinary))
                    await asyncio.sleep(4)  # Within GitHub's 80 writes a minute: an issue takes three or four.
                    jobs = await database.run(count_jobs)
                    if sum(jobs.values()) == jobs["failed"]:
                        break
            watcher.cancel()
        place = f"(line {lines + LOG.partition('undefined')[0].count(chr(10)) + 1} of"
        answered = sum(is_triaged(issue) and place in issue.bot_comments[0].body for issue in with_logs)
    return ChaosResult(
        problems=[f"{jobs['failed']} jobs failed"] * bool(jobs["failed"])
        + [f"{issues - answered} issues lack the cause, or its line"] * (answered < issues),
        figures={
            "most megabytes of all processes": round(peak[0]),
            "longest wait of an ordinary issue": round(max(waits), 2),
            "ordinary issues": len(waits),
            "seconds": round(time.monotonic() - started),
            "load average": round(os.getloadavg()[0], 1),
        },
    )


def _costly_config():
    patterns = (f"'(?s)[a-k].{{{250 + number % 99}}}[l-z]{number}'" for number in range(2000))
    return "fixes:\n" + "".join(f"- {{id: f{n}, text: x, when: {{log: {each}}}}}\n" for n, each in enumerate(patterns))


async def _seconds_to_answer(repo):
    started = time.monotonic()
    with repo.github.lock:
        issue = repo.open_issue("Link fails", LOG)
    await eventually(lambda: is_triaged(issue))
    return time.monotonic() - started


async def _watch_memory(server, peak):
    while True:
        peak[0] = max(peak[0], await asyncio.to_thread(server.megabytes))
        await asyncio.sleep(0.05)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sqlite", action="store_true", help="instead of PostgreSQL, and without its crash")
    parser.add_argument("--neighbours", action="store_true", help="costly issues beside ordinary ones")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        if arguments.sqlite:
            postgres, url = None, f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/chaos.sqlite"
        else:
            postgres = stack.enter_context(Postgres(durable=True))
            url = postgres.create_database()
        scenario = run_neighbours(url) if arguments.neighbours else run_chaos(Plan(seed=arguments.seed), url, postgres)
        report = asyncio.run(scenario)
    limits = {"most megabytes of all processes": MOST_MEGABYTES, "longest wait of an ordinary issue": LONGEST_WAIT}
    report.problems += [f"{name} is over {most}" for name, most in limits.items() if report.figures.get(name, 0) > most]
    for name, figure in report.figures.items():
        print(f"{name}: {figure}")
    print(*report.problems, f"{len(report.problems)} problems", sep="\n")
    sys.exit(bool(report.problems))


if __name__ == "__main__":
    main()
