"""The scheduled chores: find what we missed, as GitHub never sends a failed delivery again, and drop what is old."""

import asyncio
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from gidgethub import BadRequest

from bot.github import app
from bot.jobs.intake import LOOK_BACK_SECONDS, Delivery, effects_of, store
from bot.jobs.job import CatchUp, FetchDelivery, Job, LookAtIssue, ScanInstallation, ScanRepository
from bot.jobs.queue import FAILED
from bot.jobs.services import Services
from bot.storage import budgets, repositories, workers
from bot.storage.repositories import RepositoryRef

# Deliveries can be minutes late, and GitHub's clock is not ours.
OVERLAP_SECONDS = 300
EVENTS = frozenset({"issues", "issue_comment", "installation", "installation_repositories", "repository", "label"})
DAY = 24 * 3600
FINISHED_JOBS_KEPT = DAY
FAILED_JOBS_KEPT = 30 * DAY


async def catch_up(services: Services, task: CatchUp) -> None:
    """An App's failed deliveries say exactly what is missing. Otherwise, and after a start, we list recent issues."""
    now = time.time()
    last = await services.database.run(workers.last_catch_up)
    since = last - OVERLAP_SECONDS if last else now - LOOK_BACK_SECONDS
    failed = await _failed_deliveries(services, since) if services.settings.is_app else None
    jobs = [Job(key=f"delivery-{attempt}", task=FetchDelivery(attempt=attempt)) for attempt in failed or ()]
    if failed is None or task.after_start or since < now - LOOK_BACK_SECONDS:
        jobs += await installation_scans(services, since=since)
    await services.queue.put(jobs)
    await services.database.run(workers.note_catch_up, now)


async def installation_scans(services: Services, *, since: float | None) -> list[Job]:
    """One for each installation, and for each that we still hold data of."""
    installations = {known.installation for known in await services.database.run(repositories.list_all)}
    if services.settings.is_app:
        installations |= {found["id"] for found in await app.read_installations(services.github)}
    return [
        Job(key=f"scan-i{installation}-{time.time_ns()}", task=ScanInstallation(installation=installation, since=since))
        for installation in installations
    ]


async def fetch_delivery(services: Services, task: FetchDelivery) -> None:
    """Reading the payload costs no write, and works even while GitHub cannot reach us."""
    found = await app.read_delivery(services.github, task.attempt)
    delivery = Delivery(
        id=found["guid"],
        event=found["event"],
        payload=found["request"]["payload"] or {},
        sent_at=datetime.fromisoformat(found["delivered_at"]).timestamp(),
    )
    await services.database.run(store, services.queue, delivery.id, effects_of(delivery, is_app=True))


async def scan_installation(services: Services, task: ScanInstallation) -> None:
    if services.settings.is_app and not await _update_repositories(services, task.installation):
        return
    if task.since is not None:
        await services.queue.put(
            Job(key=f"scan-r{known.id}-{time.time_ns()}", task=ScanRepository(repository=known.ref, since=task.since))
            for known in await services.database.run(repositories.list_all, task.installation)
        )


async def scan_repository(services: Services, task: ScanRepository) -> None:
    repository = await services.database.run(repositories.find, task.repository.id)
    if repository is None:
        return
    since = datetime.fromtimestamp(max(task.since, repository.installed_at), UTC)
    changed = app.list_changed_issues(services.github.api(repository.installation), repository.name, since)
    try:
        jobs = [
            Job(
                key=f"recent-{repository.id}-{issue['number']}-{issue['comments']}-{issue['updated_at']}",
                task=LookAtIssue(repository=repository.ref, number=issue["number"]),
            )
            async for issue in changed
            if issue["comments"] or "pull_request" not in issue
        ]
    except BadRequest as error:
        if error.status_code not in app.GONE:
            raise
        await services.database.run(repositories.forget, repository.installation, [repository.id])
    else:
        await services.queue.put(reversed(jobs))


def date_of(installation: Mapping[str, Any]) -> float:
    """GitHub does not say when one repository was added. The later date errs towards silence."""
    return max(datetime.fromisoformat(installation[name]).timestamp() for name in ("created_at", "updated_at"))


async def _failed_deliveries(services: Services, since: float) -> list[int] | None:
    """Oldest first, or None if this GitHub does not list them."""
    delivered: set[str] = set()
    failed: dict[str, int] = {}
    try:
        async for attempt in app.list_deliveries(services.github):
            if datetime.fromisoformat(attempt["delivered_at"]).timestamp() < since:
                break
            if attempt["status"] == "OK":
                delivered.add(attempt["guid"])
            elif attempt["event"] in EVENTS:
                failed[attempt["guid"]] = attempt["id"]
    except BadRequest:
        return None
    return [attempt for guid, attempt in reversed(failed.items()) if guid not in delivered]


async def _update_repositories(services: Services, installation: int) -> bool:
    """Make our rows agree with GitHub's list, and return whether the installation is in use."""
    before = {known.id for known in await services.database.run(repositories.list_all, installation)}
    found = await app.read_installation(services.github, installation)
    if found is None:
        await services.database.run(repositories.forget, installation)
    if found is None or found.get("suspended_at"):
        return False
    pages = app.list_repositories(services.github.api(installation))
    try:
        listed = [
            RepositoryRef(id=each["id"], installation=installation, name=each["full_name"]) async for each in pages
        ]
    except BadRequest:
        return True  # The repositories that we know can be scanned all the same.

    def update(connection: sa.Connection) -> None:
        repositories.forget(connection, installation, before - {ref.id for ref in listed})
        for ref in listed:
            repositories.remember(connection, ref, date_of(found))

    await services.database.run(update)
    return True


async def tidy_up(services: Services) -> None:
    """It also checks that we hold nothing of a repository that has left."""
    now = time.time()
    loop = asyncio.get_running_loop()
    await loop.run_in_executor(None, lambda: services.queue.prune(["SUCCESS"], before=now - FINISHED_JOBS_KEPT))
    await loop.run_in_executor(None, lambda: services.queue.prune(FAILED, before=now - FAILED_JOBS_KEPT))
    await services.database.run(workers.drop_old, now - DAY)
    await services.database.run(budgets.drop_old, now - DAY)
    await services.queue.put(await installation_scans(services, since=None))
