"""The job that matters: have `triage_issue` look at one issue, with its repository's dates, cache and model."""

import asyncio
import logging
import time
from collections import OrderedDict, defaultdict
from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from bot.github import NO_INSTALLATION, OutcomeUnknown, RateLimited
from bot.github.app import read_installation
from bot.github.attachments import Downloads
from bot.jobs.chores import date_of
from bot.jobs.job import Job, LookAtIssue
from bot.jobs.queue import tenant_of
from bot.jobs.services import Services
from bot.sandbox.analyser import StoredModel
from bot.storage import repositories
from bot.storage.budgets import PATIENCE_SECONDS, admit_command
from bot.storage.repositories import RepositoryRef, StoredRepository
from bot.triage import Options, RepositoryCache, Status, triage_issue
from bot.triage.run import LATE_WRITE_WAIT
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.verdict import Verdict

USUAL_WRITES = 3
CACHES_KEPT = 500
SHORT_THREAD_COMMENTS = 8  # Of longer threads, each tenant has one in memory at a time.
FILES_ON_DISK = 2  # For each tenant: one is fetched while another is read.

logger = logging.getLogger(__name__)


class IssueVisitor:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._caches: OrderedDict[int, tuple[float, RepositoryCache]] = OrderedDict()
        self._room_for_files: dict[str, asyncio.Semaphore] = defaultdict(partial(asyncio.Semaphore, FILES_ON_DISK))
        self._room_for_threads: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def look_at(self, current: Job, task: LookAtIssue) -> str:
        services = self._services
        ref = task.repository
        if services.settings.is_app and ref.installation == NO_INSTALLATION:  # From a repository's own webhook.
            return await self._move_to_its_installation(current, task)
        # Reading now would use up quota on a plan that could not be carried out.
        if (wait := await services.budget(ref.installation).wait(writes=USUAL_WRITES)) > PATIENCE_SECONDS:
            raise RateLimited(wait)
        repository = await self._repository(ref, task.served_at)
        tenant = tenant_of(ref)
        read_file = partial(services.analyser.read_file, tenant=tenant)
        api, room = services.github.api(ref.installation), self._room_for_files[tenant]
        downloads = Downloads(services.github.session, services.settings, read_file, room, runs_of=(api, ref.name))
        try:
            outcome = await triage_issue(
                api,
                ref.name,
                task.number,
                login=await services.github.login(),
                analyse=partial(self._analyse, repository),
                fetch_attachments=downloads.linked_in,
                cache=self._cache_of(repository),
                options=Options(
                    since=datetime.fromtimestamp(repository.installed_at, UTC),
                    admit_command=lambda login, post: services.database.run(
                        admit_command, ref.installation, login, post
                    ),
                    follow_up=partial(self._follow_up, current, ref),
                    is_follow_up=task.is_follow_up,
                    changed_post=task.changed_post,
                    room_for_comments=lambda count: (
                        self._room_for_threads[tenant] if count > SHORT_THREAD_COMMENTS else nullcontext()
                    ),
                ),
            )
        except OutcomeUnknown:  # A comment may appear after the retry has posted it again. A later look deletes one.
            delay = LATE_WRITE_WAIT * services.settings.retry_seconds
            await services.queue.put(
                [Job(key=f"{current.key}-again", task=task, delivery=current.delivery)], delay=delay
            )
            raise
        # A broken config's error quotes the file.
        summary = outcome.status if outcome.status is Status.BROKEN_CONFIG else outcome.summary
        logger.info("issue triaged", extra={"repository": ref.name, "issue": task.number, "outcome": summary})
        return outcome.status

    async def _follow_up(self, current: Job, ref: RepositoryRef, numbers: Collection[int]) -> None:
        """Each goes to its issue's lane, so that two reports at once cannot both write to the first."""
        tasks = [LookAtIssue(repository=ref, number=number, is_follow_up=True) for number in numbers]
        jobs = [Job(key=f"{current.id}-{task.number}", task=task, delivery=current.delivery) for task in tasks]
        await self._services.queue.put(jobs)

    async def _move_to_its_installation(self, current: Job, task: LookAtIssue) -> str:
        """The issue's other jobs are in the installation's lane, and this one must not run beside them."""
        installation = await self._services.github.installation_of(task.repository.name)
        task = task.model_copy(update={"repository": task.repository.model_copy(update={"installation": installation})})
        await self._services.queue.put([Job(key=f"{current.key}-moved", task=task, delivery=current.delivery)])
        return "moved"

    async def _repository(self, ref: RepositoryRef, served_at: float | None) -> StoredRepository:
        database = self._services.database
        repository = await database.run(repositories.find, ref.id)
        if repository is None or repository.installation != ref.installation:
            repository = await database.run(repositories.remember, ref, await self._date_of_installation(ref))
        if served_at is not None and served_at < repository.installed_at:
            await database.run(repositories.note_served_at, ref.id, served_at)
            return replace(repository, installed_at=served_at)
        return repository

    async def _date_of_installation(self, ref: RepositoryRef) -> float:
        if installation := await read_installation(self._services.github, ref.installation):
            return date_of(installation)
        await self._services.github.token(ref.installation)  # Raises for an App that is not installed.
        return time.time()  # A token has no such date. It begins with the first event that we hear of.

    def _cache_of(self, repository: StoredRepository) -> RepositoryCache:
        """The process that hears of a change is often not this one, so the database says when there was one."""
        changed_at, cache = self._caches.pop(repository.id, (repository.changed_at, RepositoryCache()))
        if changed_at != repository.changed_at:
            cache = cache.renewed()
        self._caches[repository.id] = repository.changed_at, cache
        if len(self._caches) > CACHES_KEPT:
            self._caches.popitem(last=False)
        return cache

    async def _analyse(self, repository: StoredRepository, issue: Issue, knowledge: Knowledge) -> Verdict:
        load = partial(self._services.database.run, repositories.load_model, repository.id)
        model = StoredModel(repository.model_digest, load) if repository.model_digest else None
        verdict = await self._services.analyser.analyse(issue, knowledge, model, tenant=tenant_of(repository.ref))
        similar = tuple(earlier for earlier in verdict.similar if earlier.number not in repository.deleted_issues)
        return replace(verdict, similar=similar)
