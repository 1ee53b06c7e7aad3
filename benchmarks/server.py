"""The server's speed, requests and memory: `python -m benchmarks.server [NAME ...] [--issues EXPORT]`. Linux only.

Each function starts the real `buildmedic serve` on SQLite against the fake GitHub, and returns its figures by name.
"""

import argparse
import asyncio
import itertools
import multiprocessing
import os
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

from yarl import URL

from benchmarks.server_load import as_http, send_at_rate, send_flat_out, serve_bare_handler
from bot.config.settings import Settings
from bot.files.issues import read_issues
from bot.jobs.queue import count_jobs
from bot.storage.database import open_database
from bot.storage.tables import repositories
from tests.fake_github import FakeGitHub
from tests.fake_github.webhooks import Webhook
from tests.server.processes import Process
from tests.server.samples import FAILURES, LOG, UNRELATED
from tests.waiting import eventually, free_port, is_listening

SPAWN = multiprocessing.get_context("spawn")
# GitHub's write limits would leave the worker idle.
UNLIMITED = {"BUILDMEDIC_WRITES_PER_MINUTE": "100000", "BUILDMEDIC_WRITES_PER_HOUR": "100000"}


class Bench:
    def __init__(self, github, server, database):
        self.github, self.server, self.database = github, server, database
        self.port, self.webhook_url = URL(server.url).port, f"{server.url}/webhook"
        self.repos = [github.create_repo(f"owner{number}/engine") for number in range(10)]

    def request(self, webhook):
        return as_http(Webhook(webhook.event, webhook.payload).signed(self.github.app.webhook_secret))

    def open_issues(self, count):
        """Half of them are build failures. Returns their webhooks, which have not been delivered."""
        bodies = itertools.cycle([body for failure, _ in FAILURES for body in (failure, UNRELATED)])
        for repo in itertools.islice(itertools.cycle(self.repos), count):
            repo.open_issue("A report", next(bodies))
        return self.github.webhooks[-count:]

    async def triage(self, body):
        """Returns the requests that one new issue led to."""
        self.github.requests.clear()
        self.repos[0].open_issue("A report", body)
        await self.github.webhooks.deliver(self.github.webhooks[-1], self.webhook_url)
        await self.settle()
        return list(self.github.requests)

    async def jobs_left(self):
        jobs = await self.database.run(count_jobs)
        if jobs["failed"]:
            raise RuntimeError(self.server.logged()[-20:])
        return sum(jobs.values())

    async def settle(self):
        while await self.jobs_left():  # noqa: ASYNC110 (only the database knows)
            await asyncio.sleep(0.1)


@asynccontextmanager
async def bench(**settings):
    with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/bench.sqlite"
        async with Process(["serve"], {**github.app_env, "DATABASE_URL": url, **UNLIMITED, **settings}) as server:
            await eventually(lambda: server.logged("job ended"))
            with open_database(Settings(_env_file=None, DATABASE_URL=url)) as database:
                ready = Bench(github, server, database)
                for _ in range(2):
                    await ready.triage(LOG)
                yield ready


async def in_own_process(function, *arguments):
    """The fake GitHub shares this process, and would slow the load down."""
    with ProcessPoolExecutor(1, SPAWN) as pool:
        return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def percentile(values, rank):
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


async def ignored_events(count=10_000, rounds=3):
    async with bench() as ours:
        ours.repos[0].issues[1].add_labels("bug")
        requests = [ours.request(ours.github.webhooks.last("issues", "labeled"))] * count
        port = free_port()
        peer = SPAWN.Process(target=serve_bare_handler, args=(port, ours.github.app.webhook_secret))
        peer.start()
        try:
            await eventually(lambda: is_listening(port))
            targets = {"buildmedic": (ours.port, ours.server.popen.pid), "bare handler": (port, peer.pid)}
            runs = {name: [] for name in targets}
            for name, (target, pid) in list(targets.items()) * rounds:
                before = cpu_seconds(pid)
                seconds = await in_own_process(send_flat_out, target, requests)
                runs[name].append((count / seconds, count / (cpu_seconds(pid) - before)))
        finally:
            peer.kill()
    rates = {name: [statistics.median(column) for column in zip(*rows, strict=True)] for name, rows in runs.items()}
    return {
        **{f"{name}, per second": rate for name, (rate, _) in rates.items()},
        "ratio": rates["buildmedic"][0] / rates["bare handler"][0],
        "ratio by CPU time": rates["buildmedic"][1] / rates["bare handler"][1],
    }


async def stored_burst(rate=200, seconds=10):
    async with bench() as ours:
        requests = [ours.request(webhook) for webhook in ours.open_issues(rate * seconds)]
        waits = await in_own_process(send_at_rate, ours.port, requests, rate)
        left, started = await ours.jobs_left(), time.perf_counter()
        await ours.settle()
        return {
            "p50 ms": 1000 * percentile(waits, 50),
            "p99 ms": 1000 * percentile(waits, 99),
            "jobs done during the burst": len(requests) - left,
            "jobs a second after it": left / (time.perf_counter() - started),
        }


async def opened_to_comment(count=100):
    async with bench() as ours:
        seconds = []
        for body, _ in itertools.islice(itertools.cycle(FAILURES), count):
            opened = time.time()
            calls = await ours.triage(body)
            seconds.append(next(call.time for call in calls if call.path.endswith("/comments")) - opened)
        return {"p50 ms": 1000 * percentile(seconds, 50), "p95 ms": 1000 * percentile(seconds, 95)}


async def github_requests():
    async with bench() as ours:
        figures = {}
        for name, body in (("build failure", LOG), ("unrelated issue", UNRELATED)):
            calls = await ours.triage(body)
            figures |= {f"{name}, requests": len(calls), f"{name}, writes": sum(call.is_write for call in calls)}
        return figures


async def memory(deliveries=20_000, steps=10):
    """Every delivery is stored and worked on; one in ten is about a new issue."""
    async with bench() as ours:
        readings = []
        for _ in range(steps):
            webhooks = ours.open_issues(deliveries // steps // 10) * 10
            await in_own_process(send_flat_out, ours.port, [ours.request(webhook) for webhook in webhooks])
            await ours.settle()
            ours.github.requests.clear()
            readings.append(ours.server.megabytes())
        return {
            f"MB after {(step + 1) * deliveries // steps}": readings[step] for step in (0, steps // 2 - 1, steps - 1)
        }


async def learning(export):
    """The peak of all processes while the server learns from `export`, and its memory afterwards.

    It learns twice, because the second time it also holds the first model.
    """
    async with bench() as ours:
        repo = ours.github.create_repo("learner/engine", install=False)
        for record in read_issues(export):
            issue = repo.add_issue(record.title, record.body, ours.github.user("reporter"))
            issue.add_labels(*record.labels)
            ours.github.webhooks.clear()
        ours.github.install(repo)
        ours.repos[0], installed, peak, private_peak = repo, ours.github.webhooks[-1], 0, 0
        for _ in range(2):
            await ours.database.run(lambda connection: connection.execute(repositories.update().values(learned_at=0)))
            await ours.github.webhooks.deliver(Webhook(installed.event, installed.payload), ours.webhook_url)
            while await ours.jobs_left():
                peak, private_peak = (
                    max(peak, ours.server.megabytes()),
                    max(private_peak, ours.server.megabytes("RssAnon")),
                )
                await asyncio.sleep(0.1)
            await ours.triage(LOG)
        learned = ours.server.logged("learned")[-1]["issues"]
        return {
            "issues": len(repo.issues) - 2,
            "learned from": learned,
            "peak MB": peak,
            "peak MB without libraries": private_peak,
            "MB after": ours.server.megabytes(),
        }


MEASURES = {each.__name__: each for each in (ignored_events, stored_burst, opened_to_comment, github_requests, memory)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(MEASURES)}, learning; default: all")
    parser.add_argument("--issues", type=Path, help="an export, which `learning` needs")
    arguments = parser.parse_args()
    measures = MEASURES | ({"learning": lambda: learning(arguments.issues)} if arguments.issues else {})
    if unknown := set(arguments.names) - set(measures):
        parser.error(f"cannot measure {', '.join(unknown)}")
    for name in arguments.names or measures:
        for figure, value in asyncio.run(measures[name]()).items():
            print(f"{name}: {figure}: {round(value, 2):g}", flush=True)


if __name__ == "__main__":
    main()
