"""Look at one issue: read it as it is now, plan what should be there, and write the difference."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from http import HTTPStatus

from gidgethub import HTTPException
from gidgethub.abc import GitHubAPI

from bot.comments.marker import ChecksState, ReplyState, TriageState
from bot.config import Mode
from bot.config.settings import Settings
from bot.github import Moved, OutcomeUnknown, Unavailable, reads
from bot.github.types import IssueComment, IssuePost
from bot.github.writes import (
    BODY,
    AddLabels,
    EditComment,
    OnAnotherIssue,
    PostComment,
    React,
    RemoveLabel,
    Write,
    tolerating,
)
from bot.sandbox.child import ChildFailed
from bot.triage.command_calls import DONE, REFUSED
from bot.triage.command_replay import replay
from bot.triage.facts import Analyse, Facts, FetchAttachments, Options
from bot.triage.follow_ups import issues_that_quote, related_issues
from bot.triage.gather import Gatherer
from bot.triage.plan import plan
from bot.triage.preconditions import reason_to_hold_back
from bot.triage.repository import Repository, RepositoryCache
from bot.triage.take_back import plan_taking_back
from bot.triage.thread import Thread
from classifiers.labels import REMEMBERED_LABEL
from classifiers.verdict import Verdict

LIVE = Options()
ATTEMPTS = 4
LATE_WRITE_WAIT = 45  # In units of the `retry_seconds` setting.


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
    login = login.lower()
    with tolerating(HTTPStatus.GONE):  # Deleted while we were at work.
        if issue := await reads.read_issue(github, repository, number):
            gatherer = Gatherer(
                repository=Repository(github, issue.repository, login=login, cache=cache or RepositoryCache()),
                options=options,
                analyse=analyse,
                fetch_attachments=fetch_attachments,
            )
            async with options.room_for_comments(issue.comment_count or 0):
                return await _triage(issue, gatherer)
    if options.changed_post == BODY and options.follow_up:
        await options.follow_up(await issues_that_quote(github, repository, number, login=login))
    return Outcome(status=Status.GONE, reason="deleted, transferred or out of reach")


async def _triage(issue: IssuePost, gatherer: Gatherer) -> Outcome:
    repository = gatherer.repository
    comments = await reads.read_comments(repository.github, issue)
    if sum(len(comment.body) for comment in comments) > reads.MAX_THREAD_CHARACTERS:
        await _take_back_unread(issue, comments, gatherer)  # What a comment quotes comes before it.
        return Outcome(status=Status.UNCHANGED, reason=f"over {reads.MAX_THREAD_CHARACTERS:,} characters of comments")
    # Only an issue that gives us nothing to do is judged by a cached config. Nothing is ever written on its word.
    settings = await repository.settings(fresh=bool(comments))
    try:
        facts = await gatherer.gather(issue, comments)
    except (Unavailable, ChildFailed):
        if comments:
            await _take_back_unread(issue, comments, gatherer)
        raise
    writes = plan(facts)
    if (writes or settings.error) and await repository.settings(fresh=True) != settings:
        facts = await gatherer.gather(issue, comments)
        writes = plan(facts)

    is_live = facts.options.write and facts.config.mode is not Mode.DRY_RUN
    if is_live:
        writes = await _carry_out(writes, facts, gatherer)
    return Outcome(
        status=_status(facts, writes, is_live=is_live),
        reason=reason_to_hold_back(facts, replay(facts)) or "",
        writes=writes,
        verdict=facts.verdict,
    )


async def _take_back_unread(issue: IssuePost, comments: list[IssueComment], gatherer: Gatherer) -> None:
    """A secret that was edited out must not wait for an analysis that may never succeed."""
    config = (await gatherer.repository.settings(fresh=True)).config
    if not gatherer.options.write or config.mode is Mode.DRY_RUN:
        return
    thread = Thread.sort(issue, comments, login=gatherer.repository.login, config=config)
    doubts = await gatherer.doubted_quotes(thread)
    pasted = tuple(ours for ours in doubts.comments if ours.state.quotes and not ours.state.quotes.from_attachment)
    for edit in plan_taking_back(thread, replace(doubts, comments=pasted)):
        await _apply(edit, thread.issue, gatherer.repository)


async def _carry_out(writes: tuple[Write, ...], facts: Facts, gatherer: Gatherer) -> tuple[Write, ...]:
    """A command's reaction comes last, so that a look that dies before it has followed up is done again."""
    issue, repository, follow_up = facts.thread.issue, gatherer.repository, facts.options.follow_up
    last = [write for write in writes if isinstance(write, React) and write.content in (DONE, REFUSED)]
    done = [write for write in writes if write not in last and await _apply(write, issue, repository)]
    if follow_up and (related := await related_issues(facts, done, gatherer.repeats)):
        await follow_up(related)
    lost = [write.state for write in writes if isinstance(write, PostComment) and write not in done]
    unanswered = {state.command for state in lost if isinstance(state, ReplyState)}
    unanswered |= {call for state in lost if isinstance(state, TriageState | ChecksState) for call in state.commands}
    last = [React(write.post_id, REFUSED) if write.post_id in unanswered else write for write in last]
    return (*done, *[write for write in last if await _apply(write, issue, repository)])


async def _apply(write: Write, issue: IssuePost, repository: Repository) -> bool:
    try:
        await write.apply(repository.github, issue)
    except (HTTPException, Unavailable) as error:
        is_locked_out = issue.locked and isinstance(error, HTTPException) and error.status_code == HTTPStatus.FORBIDDEN
        if not (isinstance(write, React) or is_locked_out):
            raise
        return False  # A reaction that fails never fails the job, and no retry opens a lock.
    finally:  # A write that failed may still have taken effect.
        _drop_stale(write, repository)
    return True


def _drop_stale(write: Write, repository: Repository) -> None:
    match write:
        case AddLabels(create=created) if created:
            repository.note_created_labels()
        case RemoveLabel(name=name) if name == REMEMBERED_LABEL:
            repository.note_changed_rulings()
        case PostComment(state=ReplyState() as record) | EditComment(state=ReplyState() as record):
            if record.memory or record.overruled:
                repository.note_changed_rulings()
        case OnAnotherIssue():
            _drop_stale(write.write, repository)


def _status(facts: Facts, writes: tuple[Write, ...], *, is_live: bool) -> Status:
    if facts.config_error:
        return Status.BROKEN_CONFIG
    if not writes:
        return Status.UNCHANGED
    return Status.CHANGED if is_live else Status.PLANNED


async def with_retries(look: Callable[[], Awaitable[Outcome]], settings: Settings) -> Outcome:
    """Each look reads before it writes. The pause lets a write whose outcome is unknown come to rest first."""
    may_land_late = False
    for attempt in range(ATTEMPTS):
        try:
            outcome = await look()
            break
        except (Unavailable, Moved) as fault:
            if attempt == ATTEMPTS - 1:
                raise
            may_land_late |= isinstance(fault, OutcomeUnknown)
            await asyncio.sleep(settings.retry_seconds * 10 * 2**attempt)
    if may_land_late and any(isinstance(write, PostComment) for write in outcome.writes):
        await asyncio.sleep(settings.retry_seconds * LATE_WRITE_WAIT)
        await look()  # Deletes the comment's twin, if the first has landed after all.
    return outcome
