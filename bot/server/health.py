"""`/healthz`, `/readyz` and `/metrics`."""

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass

import sqlalchemy as sa
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily

from bot.config.settings import Settings
from bot.jobs.queue import count_jobs, longest_wait
from bot.storage.database import Database
from bot.storage.workers import count_live_workers

DATABASE_SECONDS = 3
DATABASE_FAULTS = (sa.exc.SQLAlchemyError, TimeoutError)


@dataclass(frozen=True)
class _Snapshot:
    gauges: list[GaugeMetricFamily]

    def collect(self) -> Iterator[Metric]:
        yield from REGISTRY.collect()
        yield from self.gauges


def add_routes(app: web.Application, settings: Settings, database: Database) -> None:
    async def healthz(_: web.Request) -> web.Response:
        """A restart would not mend the database, so this does not look at it."""
        return web.Response(text="ok\n")

    async def readyz(_: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(DATABASE_SECONDS):
                await database.check_writable()
        except DATABASE_FAULTS:
            return web.Response(status=503, text="the database is down or full\n")
        return web.Response(text="ok\n")

    async def metrics(_: web.Request) -> web.Response:
        try:
            async with asyncio.timeout(DATABASE_SECONDS):
                await database.check_writable()
                gauges = await database.run(_read_gauges, settings)
        except DATABASE_FAULTS:
            gauges = []
        gauges.append(GaugeMetricFamily("buildmedic_database_up", "Whether it takes writes.", int(bool(gauges))))
        return web.Response(body=generate_latest(_Snapshot(gauges)), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app.add_routes([web.get("/healthz", healthz), web.get("/readyz", readyz), web.get("/metrics", metrics)])


def _read_gauges(connection: sa.Connection, settings: Settings) -> list[GaugeMetricFamily]:
    jobs = GaugeMetricFamily("buildmedic_jobs", "Jobs that have not succeeded, on all machines.", labels=["state"])
    for state, count in count_jobs(connection).items():
        jobs.add_metric([state], count)
    workers = count_live_workers(connection, settings.takeover_seconds)
    return [
        jobs,
        GaugeMetricFamily("buildmedic_workers", "Workers with a recent heartbeat, on all machines.", workers),
        GaugeMetricFamily("buildmedic_queue_wait_seconds", "The longest wait of an issue.", longest_wait(connection)),
    ]
