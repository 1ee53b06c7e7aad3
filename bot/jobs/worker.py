"""A worker: DBOS taking jobs from the queues, with our heartbeat and schedule beside it."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer

from bot.config.settings import Settings
from bot.github import BadCredentials, GitHub, GitHubFault, connect
from bot.jobs.chores import DAY
from bot.jobs.job import CatchUp, Job, TidyUp
from bot.jobs.learning import jobs_to_learn
from bot.jobs.lease import Lease
from bot.jobs.queue import APPLICATION, APPLICATION_VERSION, ISSUES, QUEUES, WORKFLOW, Queue
from bot.jobs.runner import MAX_DEATHS, JobRunner
from bot.jobs.services import Services
from bot.jobs.telemetry import describe
from bot.sandbox.analyser import Analyser
from bot.storage.budgets import PATIENCE_SECONDS, SharedBudget
from bot.storage.database import Database
from bot.storage.workers import worker_id

CHECK_SECONDS = 5

logger = logging.getLogger(__name__)


@asynccontextmanager
async def running_worker(
    settings: Settings, database: Database, queue: Queue, analyser: Analyser
) -> AsyncIterator[None]:
    """On the way out it takes no new job, and waits for those under way."""
    with worker_id(database) as name:
        lease = Lease(database, name, settings.takeover_seconds)
        await lease.renew()
        budget = partial(SharedBudget, database=database, before_write=lease.check, settings=settings)
        async with connect(settings, patience=PATIENCE_SECONDS, budgets=budget) as github:
            await _check_credentials(github)
            services = Services(
                settings=settings, database=database, queue=queue, github=github, budget=budget, analyser=analyser
            )
            runner = JobRunner(services, lease)
            await asyncio.to_thread(queue.declare)
            await queue.put([Job(key=f"start-{name}-{time.time_ns()}", task=CatchUp(after_start=True))])
            running = _launch(runner, name, services)
            logger.info("worker started", extra={"worker": name})
            async with asyncio.TaskGroup() as group:
                heartbeat = group.create_task(lease.keep())
                duties = [group.create_task(each) for each in (lease.take_over_from_the_dead(), _schedule(services))]
                try:
                    yield
                finally:
                    for duty in duties:
                        duty.cancel()
                    await runner.learner.interrupt()
                    await _drain(running, settings.drain_seconds)
                    heartbeat.cancel()
            with suppress(sa.exc.SQLAlchemyError):
                await lease.release()


class NewJobSignal:
    """Spares a new issue the wait for the next poll. Only this process's worker hears it."""

    def __init__(self) -> None:
        self._last_delivery = -math.inf

    def send(self) -> None:
        # In a burst the polls are enough. One more for each delivery would keep the database from storing them.
        now, (_, poll_seconds) = time.monotonic(), QUEUES[ISSUES]
        if now - self._last_delivery > poll_seconds:
            DBOS.wake_queue(ISSUES)
        self._last_delivery = now


async def _check_credentials(github: GitHub) -> None:
    """Wrong ones end the start. GitHub being away does not: deliveries must still be stored."""
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            await github.login()
    except BadCredentials:
        raise
    except (GitHubFault, TimeoutError) as error:
        logger.warning("GitHub does not answer; jobs will wait for it", extra={"error": describe(error)})


def _launch(runner: JobRunner, name: str, services: Services) -> set[asyncio.Task[Any]]:
    """Returns the live set of running jobs."""
    running: set[asyncio.Task[Any]] = set()
    config = DBOSConfig(
        name=APPLICATION,
        application_version=APPLICATION_VERSION,
        executor_id=name,
        system_database_url=services.settings.database_url,
        system_database_engine=services.database.engine,
        serializer=DBOSPortableJSONSerializer(),
        log_level="WARNING",
        notification_listener_polling_interval_sec=0.2,  # We use no notifications, but a shutdown waits for this.
    )
    DBOS(config=config)

    @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_DEATHS + 1)
    async def run_job(stored: dict[str, Any]) -> str:
        task = asyncio.current_task()
        assert task
        running.add(task)
        task.add_done_callback(running.discard)
        return await runner.run(stored)

    DBOS.launch()
    return running


async def _drain(running: set[asyncio.Task[Any]], seconds: int) -> None:
    # DBOS shuts the event loop's default executor down, so this needs a thread of its own.
    with ThreadPoolExecutor(1) as thread:
        destroy = partial(DBOS.destroy, destroy_registry=True, workflow_completion_timeout_sec=seconds)
        await asyncio.get_running_loop().run_in_executor(thread, destroy)
    logger.info("worker stopped", extra={"unfinished": len(running)})
    # They stay in the database as running, for another worker or the next start to take over.
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


async def _schedule(services: Services) -> None:
    """Every worker stores the same keys, so each of these jobs runs once."""
    interval = services.settings.catch_up_seconds
    while True:
        await asyncio.sleep(interval)
        now = time.time()
        jobs = [
            Job(key=f"catch-up-{now // interval:.0f}", task=CatchUp()),
            Job(key=f"tidy-up-{now // DAY:.0f}", task=TidyUp()),
        ]
        try:
            await services.queue.put([*jobs, *await jobs_to_learn(services)])
        except sa.exc.SQLAlchemyError as error:
            logger.warning("could not schedule the chores", extra={"error": describe(error)})
