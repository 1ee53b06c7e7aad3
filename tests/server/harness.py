"""The real server, run inside the test's event loop."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.config.settings import Settings
from bot.jobs.queue import Queue, count_jobs
from bot.server.process import ProcessRole, running
from bot.storage.database import open_database
from tests.waiting import eventually

EVERYTHING = ProcessRole.WEBHOOK | ProcessRole.WORKER
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
on_postgresql = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


class Harness:
    def __init__(self, github, database_url, session):
        self.github, self.session = github, session
        self.environment = {**github.app_env, "DATABASE_URL": database_url}
        self.url = self._task = None
        self._sent, send = [], github.webhooks.send
        github.webhooks.send = lambda *arguments: self._sent.append(send(*arguments)) or self._sent[-1]

    def settings(self, **values):
        quick = {"retry_seconds": 0.01, "drain_seconds": 0, "learn_days": 0}
        return Settings(_env_file=None, **{"host": "127.0.0.1", "PORT": 0, **quick, **self.environment, **values})

    def use_token(self, login):
        del self.environment["GITHUB_APP_ID"], self.environment["GITHUB_PRIVATE_KEY"]
        self.environment["GITHUB_TOKEN"] = self.github.user_token(login)

    async def start(self, roles=EVERYTHING, **values):
        started, self._stop = asyncio.get_running_loop().create_future(), asyncio.Event()

        async def serve():
            async with running(self.settings(**values), roles) as address:
                started.set_result(address)
                await self._stop.wait()

        task = asyncio.create_task(serve())
        self.url = await next(asyncio.as_completed([started, task]))
        self._task = task
        self.github.app.webhook_url = f"{self.url}/webhook"

    async def stop(self):
        if self._task:
            self._stop.set()
            await self._task
        self._task = None

    @asynccontextmanager
    async def database(self):
        with open_database(self.settings()) as database:
            yield database, Queue(database)

    async def get(self, path):
        async with self.session.get(self.url + path) as response:
            return response.status, await response.text()

    async def post(self, **request):
        async with self.session.post(f"{self.url}/webhook", **request) as response:
            return response.status

    async def deliver(self, webhook=None, content_type="json"):
        return await self.post(
            **(webhook or self.github.webhooks[-1]).signed(self.github.app.webhook_secret, content_type)
        )

    async def metrics(self):
        return parse_metrics((await self.get("/metrics"))[1])

    async def settle(self, leaving=None):
        """Waits until every webhook has arrived and no job is left to do. Returns how many failed for good."""
        with open_database(self.settings()) as database:

            def counts_if_idle():
                if not all(attempt.done() for attempt in self._sent):
                    return None
                with database.engine.connect() as connection:
                    counts = count_jobs(connection)
                return sum(counts.values()) == counts["failed"] + counts.get(leaving, 0) and counts

            return (await eventually(counts_if_idle))["failed"]


def parse_metrics(text):
    """`{"buildmedic_jobs queued": 0, ...}`"""
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}
