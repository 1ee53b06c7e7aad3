"""Look at one issue: read it as it is now, plan what should be there, and write the difference."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from http import HTTPStatus

from gidgethub import HTTPException
from gidgethub.abc import GitHubAPI

from bot.comments.marker import Memory, ReplyState
from bot.config import Mode
from bot.config.settings import Settings
from bot.github import Moved, Unavailable, reads
from bot.github.types import IssuePost
from bot.github.writes import AddLabels, PostComment, React, RemoveLabel, Write, tolerating
from bot.triage.command_replay import replay
from bot.triage.facts import Analyse, Facts, FetchAttachments, Options
from bot.triage.gather import Gatherer
from bot.triage.label_designs import REMEMBERED
from bot.triage.plan import plan
from bot.triage.preconditions import reason_to_hold_back
from bot.triage.repository import Repository, RepositoryCache
from classifiers.verdict import Verdict

LIVE = Options()
ATTEMPTS = 4


class Status(StrEnum):
    CHANGED = "changed"
    UNCHANGED = "unchanged"
    PLANNED = "planned"  # There was something to write, and this is a dry run.
    GONE = "gone"  # Deleted, transferred or out of our reach.
    BROKEN_CONFIG = "broken-config"


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    status: Status
    reason: str = ""  # Why the bot did nothing unasked, or what is wrong with the config.
    writes: tuple[Write, ...] = ()
    verdict: Verdict | None = None  # None if the issue did not have to be analysed.

    @property
    def summary(self) -> str:
        """One line, with none of the issue's text. Label names and the config's error are the repository's words."""
        details = [*(write.describe() for write in self.writes), *filter(None, [self.reason])]
        return f"{self.status}: {'; '.join(details)}" if details else str(self.status)


async def triage_issue(
    github: GitHubAPI,
    repository: str,
    number: int,
    *,
    login: str,
    analyse: Analyse,
    fetch_attachments: FetchAttachments | None = None,
    cache: RepositoryCache | None = None,
    options: Options = LIVE,
) -> Outcome:
    """Bring issue `number` of "owner/name" up to date, acting as `login`.

    A second run changes nothing, and a run that died is completed by the next, so after any fault just call it again.
    The caller must see to it that two runs on one issue do not overlap.
    """
    with tolerating(HTTPStatus.GONE):  # Deleted while we were at work.
        if issue := await reads.read_issue(github, repository, number):
            gatherer = Gatherer(
                repository=Repository(github, issue.repository, login=login.lower(), cache=cache or RepositoryCache()),
                options=options,
                analyse=analyse,
                fetch_attachments=fetch_attachments,
            )
            return await _triage(issue, gatherer)
    return Outcome(status=Status.GONE, reason="deleted, transferred or out of reach")


async def _triage(issue: IssuePost, gatherer: Gatherer) -> Outcome:
    repository = gatherer.repository
    comments = await reads.read_comments(repository.github, issue)
    if comments is None:
        return Outcome(status=Status.UNCHANGED, reason=f"over {reads.MAX_THREAD_CHARACTERS:,} characters of comments")
    # Only an issue that gives us nothing to do is judged by a cached config. Nothing is ever written on its word.
    settings = await repository.settings(fresh=bool(comments))
    facts = await gatherer.gather(issue, comments)
    writes = plan(facts)
    if (writes or settings.error) and await repository.settings(fresh=True) != settings:
        facts = await gatherer.gather(issue, comments)
        writes = plan(facts)

    is_live = facts.options.write and facts.config.mode is not Mode.DRY_RUN
    if is_live:
        writes = tuple([write for write in writes if await _apply(write, issue, repository)])
    return Outcome(
        status=_status(facts, writes, is_live=is_live),
        reason=reason_to_hold_back(facts, replay(facts)) or "",
        writes=writes,
        verdict=facts.verdict,
    )


async def _apply(write: Write, issue: IssuePost, repository: Repository) -> bool:
    try:
        await write.apply(repository.github, issue)
    except (HTTPException, Unavailable):
        if not isinstance(write, React):
            raise
        return False  # A reaction that fails never fails the job. The next run tries it again.
    finally:  # A write that failed may still have taken effect.
        _drop_stale(write, repository)
    return True


def _drop_stale(write: Write, repository: Repository) -> None:
    match write:
        case AddLabels(create=created) if created:
            repository.note_created_labels()
        case RemoveLabel(name=REMEMBERED.name):
            repository.note_changed_answers()
        case PostComment(state=ReplyState(memory=Memory())):
            repository.note_changed_answers()


def _status(facts: Facts, writes: tuple[Write, ...], *, is_live: bool) -> Status:
    if facts.config_error:
        return Status.BROKEN_CONFIG
    if not writes:
        return Status.UNCHANGED
    return Status.CHANGED if is_live else Status.PLANNED


async def with_retries(look: Callable[[], Awaitable[Outcome]], settings: Settings) -> Outcome:
    """Each look reads before it writes. The pause lets a write whose outcome is unknown come to rest first."""
    for attempt in range(ATTEMPTS - 1):
        try:
            return await look()
        except (Unavailable, Moved):
            await asyncio.sleep(settings.retry_seconds * 10 * 2**attempt)
    return await look()
