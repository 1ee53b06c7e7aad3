"""Keeping each repository's model: learned after an install and then on a schedule, and rid of deleted issues."""

import logging
import time

from bot.config import Config
from bot.github import RateLimited, Unavailable
from bot.github.app import read_quota
from bot.jobs.chores import DAY
from bot.jobs.job import ForgetDeletedIssues, Job, Learn
from bot.jobs.services import Services
from bot.sandbox.child import Child
from bot.sandbox.protocol import ChildMessage
from bot.storage import repositories
from bot.storage.repositories import StoredRepository
from bot.triage import RepositoryCache
from bot.triage.repository import Repository

CHILD_MODULE = "bot.sandbox.learning_child"
CHILD_SECONDS = 55 * 60  # Its token lasts an hour.
# The kernel counts memory that is reserved and never touched, of which the numeric libraries have much.
RESERVED_MB = 150
QUOTA_TO_START = 0.8
CHILD_CONFIG = {"labels", "min_precision", "errors", "ignore"}
CHILD_SETTINGS = {"github_api_url", "request_seconds", "retry_seconds", "rate_limit_seconds", "learning_memory_mb"}

logger = logging.getLogger(__name__)


class Learner:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._child: Child | None = None

    async def learn(self, task: Learn) -> str:
        services = self._services
        repository = await services.database.run(repositories.find, task.repository.id)
        if repository is None or not _is_due(repository, services):
            return "not-due"
        fields = {
            "repository": repository.name,
            "config": (await self._config_within_quota(repository)).model_dump(include=CHILD_CONFIG),
            "login": await services.github.login(),
            "settings": {
                **services.settings.model_dump(include=CHILD_SETTINGS),
                "github_token": await services.github.token(repository.installation),
            },
        }
        previous = await services.database.run(repositories.load_model, repository.id)
        reply = await self._ask_new_child(ChildMessage(fields, previous or b""))
        if "rate_limited" in reply.fields:
            await services.budget(repository.installation).pause(reply.fields["rate_limited"])
            raise RateLimited(reply.fields["rate_limited"])
        if "fault" in reply.fields:
            raise Unavailable(reply.fields["fault"])
        await services.database.run(repositories.store_model, repository, reply.received, time.time())
        logger.info("learned", extra={"repository": repository.id, **reply.fields})
        return "done"

    async def forget_deleted_issues(self, task: ForgetDeletedIssues) -> None:
        database = self._services.database
        repository = await database.run(repositories.find, task.repository.id)
        if repository is None or not repository.deleted_issues:
            return
        if model := await database.run(repositories.load_model, repository.id):
            model = (await self._ask_new_child(ChildMessage({"forget": repository.deleted_issues}, model))).received
        await database.run(repositories.store_model, repository, model or b"", repository.learned_at)

    async def interrupt(self) -> None:
        """Learning takes longer than a shutdown may. Its job runs again."""
        if self._child:
            await self._child.end()

    async def _config_within_quota(self, repository: StoredRepository) -> Config:
        """The defaults stand in for a broken config: a model changes nothing on GitHub."""
        github = self._services.github
        api = github.api(repository.installation)
        reader = Repository(api, repository.name, login=await github.login(), cache=RepositoryCache())
        config = (await reader.settings()).config
        quota = await read_quota(api, repository.name)
        if quota is not None and quota.remaining < QUOTA_TO_START * quota.limit:
            raise RateLimited(max(0, quota.reset_datetime.timestamp() - time.time()))
        return config

    async def _ask_new_child(self, request: ChildMessage) -> ChildMessage:
        last_model_mb = 2 * (len(request.received) >> 20)  # As it was sent, and loaded.
        memory_mb = self._services.settings.learning_memory_mb + RESERVED_MB + last_model_mb
        self._child = await Child.start(CHILD_MODULE, memory_mb=memory_mb, seconds=CHILD_SECONDS)
        try:
            return await self._child.ask(request)
        finally:
            await self._child.end()


async def jobs_to_learn(services: Services) -> list[Job]:
    """The keys allow one try a day."""
    return [
        Job(key=f"learn-{repository.id}-{time.time() // DAY:.0f}", task=Learn(repository=repository.ref))
        for repository in await services.database.run(repositories.list_all)
        if _is_due(repository, services)
    ]


def _is_due(repository: StoredRepository, services: Services) -> bool:
    days = services.settings.learn_days
    return days > 0 and (repository.learned_at or 0) < time.time() - days * DAY
