"""Heartbeats: how workers take over a dead worker's jobs, and how one that was only cut off knows to stop writing."""

import asyncio
import logging
import math
import time
from contextvars import ContextVar

import sqlalchemy as sa
from dbos import DBOS

from bot.jobs.queue import busy_workers
from bot.jobs.telemetry import describe
from bot.storage import workers
from bot.storage.database import Database

BEATS_PER_TAKEOVER = 10

logger = logging.getLogger(__name__)
_term_of_job: ContextVar[int] = ContextVar("term_of_job")


class LeaseLost(Exception):
    """We were silent for so long that another worker may have this job by now."""


class Lease:
    """Holds for half the time after which others take over. The other half lets a write under way settle."""

    def __init__(self, database: Database, worker: str, takeover_seconds: float) -> None:
        self._database = database
        self._worker = worker
        self._takeover_seconds = takeover_seconds
        self._valid_until = -math.inf
        self._term = 0  # Counts unbroken runs of heartbeats.
        # Each busy worker's last heartbeat, and when we first saw it. No two machines' clocks are compared.
        self._last_change: dict[str, tuple[float | None, float]] = {}

    def begin_job(self) -> None:
        _term_of_job.set(self._term)

    def check(self) -> None:
        if _term_of_job.get() != self._term or time.time() > self._valid_until:
            raise LeaseLost

    async def renew(self) -> None:
        started = time.time()
        await self._database.run(workers.beat, self._worker, started)
        if time.time() > self._valid_until:
            self._term += 1
            self._last_change.clear()  # If the database was down, the others were silent through no fault of theirs.
        self._valid_until = started + self._takeover_seconds / 2

    async def keep(self) -> None:
        while True:
            await asyncio.sleep(self._takeover_seconds / BEATS_PER_TAKEOVER)
            try:
                await self.renew()
            except sa.exc.SQLAlchemyError as error:
                logger.warning("heartbeat failed", extra={"error": describe(error)})

    async def take_over_from_the_dead(self) -> None:
        while True:
            try:
                if dead := self._silent_ones(await self._database.run(busy_workers)):
                    jobs = await DBOS.recover_workflows_async(dead)
                    logger.warning("took over from silent workers", extra={"workers": dead, "jobs": len(jobs)})
            except sa.exc.SQLAlchemyError as error:
                logger.warning("could not check on other workers", extra={"error": describe(error)})
            await asyncio.sleep(self._takeover_seconds / BEATS_PER_TAKEOVER)

    async def release(self) -> None:
        await self._database.run(workers.leave, self._worker)

    def _silent_ones(self, heartbeats: dict[str, float | None]) -> list[str]:
        now = time.monotonic()
        known, self._last_change = self._last_change, {}
        for worker, heartbeat in heartbeats.items():
            is_unchanged = worker in known and known[worker][0] == heartbeat
            self._last_change[worker] = known[worker] if is_unchanged else (heartbeat, now)
        if time.time() > self._valid_until:
            return []
        return [worker for worker, (_, since) in self._last_change.items() if now - since > self._takeover_seconds]
