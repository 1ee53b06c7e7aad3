"""The kinds of job. A job is stored as JSON and holds ids and dates, never issue text."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from bot.storage.repositories import Id, RepositoryRef


class KillsWorkers(Exception):
    """Worker after worker died while it ran this job."""


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class LookAtIssue(_Stored):
    kind: Literal["issue"] = "issue"
    repository: RepositoryRef
    number: int
    served_at: float | None = None  # A moment at which the event proves that we were installed.
    changed_post: int | None = None  # These two are explained in `bot.triage.Options`.
    is_follow_up: bool = False


class Learn(_Stored):
    kind: Literal["learn"] = "learn"
    repository: RepositoryRef


class ForgetDeletedIssues(_Stored):
    kind: Literal["forget"] = "forget"
    repository: RepositoryRef


class CatchUp(_Stored):
    kind: Literal["catch-up"] = "catch-up"
    after_start: bool = False


class FetchDelivery(_Stored):
    kind: Literal["fetch-delivery"] = "fetch-delivery"
    attempt: int


class ScanInstallation(_Stored):
    kind: Literal["scan-installation"] = "scan-installation"
    installation: Id
    since: float | None  # None: only bring the list of repositories up to date.


class ScanRepository(_Stored):
    kind: Literal["scan-repository"] = "scan-repository"
    repository: RepositoryRef
    since: float


class TidyUp(_Stored):
    kind: Literal["tidy-up"] = "tidy-up"


Task = LookAtIssue | Learn | ForgetDeletedIssues | CatchUp | FetchDelivery | ScanInstallation | ScanRepository | TidyUp


class Job(_Stored):
    key: str  # Storing the same key twice gives one job.
    task: Task = Field(discriminator="kind")
    delivery: str | None = None
    run: int = 0  # How often it has been put off or has failed.
    failures: int = 0
    deaths: int = 0  # Of the workers that were running it.

    @property
    def id(self) -> str:
        return f"{self.key}.{self.run}"

    @property
    def installation(self) -> int | None:
        if isinstance(self.task, LookAtIssue | Learn | ForgetDeletedIssues | ScanRepository):
            return self.task.repository.installation
        return self.task.installation if isinstance(self.task, ScanInstallation) else None

    @property
    def subject(self) -> str:
        if isinstance(self.task, LookAtIssue):
            return f"issue {self.task.repository.name}#{self.task.number}"
        if isinstance(self.task, Learn | ForgetDeletedIssues | ScanRepository):
            return f"{self.task.kind} {self.task.repository.name}"
        return self.task.kind
