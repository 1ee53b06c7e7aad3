"""The daily chores: drop what is old, and check that we hold nothing of a repository that has left."""

import asyncio
import time

from bot.jobs.catch_up import installation_scans
from bot.jobs.queue import FAILED
from bot.jobs.services import Services
from bot.storage import budgets, workers

DAY = 24 * 3600
FINISHED_JOBS_KEPT = DAY
FAILED_JOBS_KEPT = 30 * DAY


async def tidy_up(services: Services) -> None:
    now = time.time()
    loop = asyncio.get_running_loop()
    await loop.run_in_executor(None, lambda: services.queue.prune(["SUCCESS"], before=now - FINISHED_JOBS_KEPT))
    await loop.run_in_executor(None, lambda: services.queue.prune(FAILED, before=now - FAILED_JOBS_KEPT))
    await services.database.run(workers.drop_old, now - DAY)
    await services.database.run(budgets.drop_old, now - DAY)
    await services.queue.put(await installation_scans(services, since=None))
