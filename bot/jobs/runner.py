"""One run of one job, and whether and when one that raised runs again."""

import asyncio
import logging
import random
from collections import defaultdict
from typing import Any, assert_never

from bot.github import GitHubFault, NotInstalled, OutcomeUnknown, RateLimited, Unavailable
from bot.jobs import chores, job, telemetry
from bot.jobs.issues import IssueVisitor
from bot.jobs.job import Job, KillsWorkers, LookAtIssue
from bot.jobs.learning import Learner
from bot.jobs.lease import Lease, LeaseLost
from bot.jobs.queue import count_deaths
from bot.jobs.services import Services
from bot.jobs.telemetry import describe, log_context
from bot.sandbox.child import OverLimit
from bot.storage.database import DATABASE_AWAY

ISSUE_SECONDS = 600
SETTLE_TIME = 5  # In units of the `retry_seconds` setting.

logger = logging.getLogger(__name__)
PASSING_FAULTS = (GitHubFault, LeaseLost, TimeoutError, *DATABASE_AWAY)
TRIES_FOR_AN_OUTAGE = 80  # Three days. No event would bring us back to the issue afterwards.
TRIES_FOR_PASSING_FAULTS = 10
TRIES_FOR_OTHER_ERRORS = 3
# In units of the `retry_seconds` setting.
LONGEST_BACKOFF = 3600
WIDEST_SPREAD = 600
# A job is a suspect once so many workers have died under it, and fails after more than `MAX_DEATHS`.
SUSPECT_AFTER_DEATHS = 2
MAX_DEATHS = 5


class JobFailed(Exception):
    """DBOS stores this message, so it holds no issue text."""


class JobRunner:
    def __init__(self, services: Services, lease: Lease) -> None:
        self._services = services
        self._lease = lease
        self._visitor = IssueVisitor(services)
        self.learner = Learner(services)
        self._suspects: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)  # By kind, as learning takes long.

    async def run(self, stored: dict[str, Any]) -> str:
        """A DBOS workflow without steps. Recovery replays a finished step, and a replayed read would be stale."""
        current = job.Job.model_validate(stored)
        kind = current.task.kind
        self._lease.begin_job()
        with (
            log_context(job=current.id, kind=kind, delivery=current.delivery),
            telemetry.JOB_SECONDS.labels(kind).time(),
        ):
            try:
                result = await self._perform_apart_from_suspects(current) or "done"
            except NotInstalled:
                result = "not-installed"  # If it was only suspended, its return starts a scan.
            except Exception as error:
                result = await self._put_back(current, error)
            telemetry.JOB_RUNS.labels(kind, result).inc()
            logger.info("job ended", extra={"result": result})
            return result

    async def _perform_apart_from_suspects(self, current: job.Job) -> str | None:
        """A worker's death counts against every job that it held. Suspects run one at a time, so only one is blamed."""
        deaths = current.deaths + await self._services.database.run(count_deaths, current)
        if deaths < SUSPECT_AFTER_DEATHS:
            return await self._perform(current)
        if deaths > MAX_DEATHS:
            raise KillsWorkers(f"Its worker died {deaths} times.")
        alone = self._suspects[current.task.kind]
        if deaths == current.deaths and not alone.locked():
            async with alone:
                return await self._perform(current)
        # It waits in the queue, where a death does not count against it. The worst suspect waits longest.
        delay = self._services.settings.retry_seconds * deaths * random.uniform(1, 2)
        await self._store(current.model_copy(update={"run": current.run + 1, "deaths": deaths}), delay)
        return "set-apart"

    async def _perform(self, current: job.Job) -> str | None:
        task = current.task
        match task:
            case job.LookAtIssue():
                async with asyncio.timeout(ISSUE_SECONDS):
                    return await self._visitor.look_at(current, task)
            case job.Learn():
                return await self.learner.learn(task)
            case job.ForgetDeletedIssues():
                await self.learner.forget_deleted_issues(task)
            case job.CatchUp():
                await chores.catch_up(self._services, task)
            case job.FetchDelivery():
                await chores.fetch_delivery(self._services, task)
            case job.ScanInstallation():
                await chores.scan_installation(self._services, task)
            case job.ScanRepository():
                await chores.scan_repository(self._services, task)
            case job.TidyUp():
                await chores.tidy_up(self._services)
            case _:
                assert_never(task)
        return None

    async def _put_back(self, current: job.Job, error: Exception) -> str:
        retry_seconds = self._services.settings.retry_seconds
        if isinstance(error, OutcomeUnknown):
            # The write may still land. We keep the issue's lane, so that no other job looks before it has.
            await asyncio.sleep(SETTLE_TIME * retry_seconds)
        retry = next_try(current, error, retry_seconds)
        if retry is None:
            telemetry.JOB_RUNS.labels(current.task.kind, "failed").inc()
            logger.error("job failed for good; see `buildmedic jobs`", exc_info=error)
            raise JobFailed(describe(error)) from None
        successor, delay = retry
        is_limited = isinstance(error, RateLimited)
        if not is_limited:
            logger.warning("job will run again", extra={"in_seconds": round(delay, 1)}, exc_info=error)
        await self._store(successor, delay)
        return "rate-limited" if is_limited else "retried"

    async def _store(self, successor: job.Job, delay: float) -> None:
        while True:  # This job must not end before the next is stored, however long the database is down.
            try:
                return await self._services.queue.put([successor], delay=delay)
            except DATABASE_AWAY:
                await asyncio.sleep(self._services.settings.retry_seconds)


def next_try(job: Job, error: Exception, retry_seconds: float) -> tuple[Job, float] | None:
    """The job to store and its delay, or None to give up."""
    if isinstance(error, RateLimited):
        # Nobody's failure. The spread keeps a long backlog from waking all at once, again and again.
        spread = retry_seconds * min(2 ** min(job.run, 10), WIDEST_SPREAD)
        return job.model_copy(update={"run": job.run + 1}), error.seconds + random.uniform(0, spread)
    tries = TRIES_FOR_PASSING_FAULTS if isinstance(error, PASSING_FAULTS) else TRIES_FOR_OTHER_ERRORS
    if isinstance(error, (Unavailable, *DATABASE_AWAY)) and isinstance(job.task, LookAtIssue):
        tries = TRIES_FOR_AN_OUTAGE
    if isinstance(error, OverLimit | KillsWorkers) or job.failures + 1 >= tries:
        return None
    backoff = retry_seconds * min(2 * 3**job.failures, LONGEST_BACKOFF) * random.uniform(0.75, 1.25)
    return job.model_copy(update={"run": job.run + 1, "failures": job.failures + 1}), backoff
