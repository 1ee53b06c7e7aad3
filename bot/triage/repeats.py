"""Find the other reports of an issue's failure among the repository's recent issues, and what became of the first."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.comments.marker import MARKER_START, digest, failure_in
from bot.config.schema import Config, RepeatSettings
from bot.github import reads
from bot.github.types import GHOST, IssueComment, IssuePost, Timeline
from bot.sandbox.child import ChildFailed
from bot.triage.facts import Analyse, Earlier, Repeats
from bot.triage.repository import Repository
from bot.triage.thread import Thread
from classifiers.diagnostic import Diagnostic
from classifiers.issue import Issue
from classifiers.repeats import ReportedFailure, is_specific, names_issue, relate, search_word
from classifiers.verdict import Verdict

MAX_CHARACTERS_READ = 1_000_000  # Of other issues, in one look.
MERGE_CLOSES_WITHIN = timedelta(minutes=1)


class RepeatedIssue(NamedTuple):
    issue: IssuePost
    environment: dict[str, str]
    reply: int = 0  # The comment that shows the failure, if any.


@dataclass(frozen=True, slots=True)
class RepeatFinder:
    repository: Repository
    analyse: Analyse

    async def find(self, thread: Thread, verdict: Verdict, settings: RepeatSettings) -> Repeats:
        if not verdict.errors or not is_specific(verdict.errors[0]):
            return Repeats()
        issue, error = thread.issue, verdict.errors[0]
        recent = await reads.read_recent_issues(self.repository.github, issue.repository)
        issues = await self._with_older(recent, thread, settings)
        search = await self.reports_of(error, issues, but=issue)
        original, outbreak = relate(
            error,
            _sighting(RepeatedIssue(issue, verdict.environment), settings),
            [_sighting(finding, settings) for finding in search.found.values()],
            count=settings.count,
            within=settings.window,
        )
        # A reply that names the issue may only be answering our link.
        texts = thread.until(
            thread.triage_comments[0].id if thread.triage_comments else thread.newest
        ).reporters_texts()
        earlier = None
        if original and not names_issue(texts, original.number):
            oldest_report = outbreak.numbers[0] if outbreak else original.number
            reports = [finding for number, finding in search.found.items() if oldest_report <= number < issue.number]
            earlier = await self._best_to_link(search.found[original.number], reports, thread)
        now = max(each.updated_at for each in (issue, *recent))
        listed = thread.outbreak.state.reports if thread.outbreak else ()
        oldest = min((each.number for each in recent), default=0)
        return Repeats(
            earlier=earlier,
            outbreak=outbreak,
            fingerprint=error.fingerprint,
            is_news=bool(outbreak and now - outbreak.reports[-1].opened_at <= settings.window),
            out_of_sight=tuple(number for number in listed if number < oldest or number in search.undecided),
        )

    async def reports_of(self, error: Diagnostic, issues: Sequence[IssuePost], *, but: IssuePost) -> "Search":
        others = [each for each in issues if not (each.pull_request or each.user.is_bot or each.number == but.number)]
        search = Search(self, error, (await self.repository.settings()).config)
        unmatched = [other for other in others if not await search.in_opening(other) and other.comment_count != 0]
        if unmatched:
            comments = await reads.read_recent_comments(self.repository.github, but.repository)
            for other in unmatched:
                await search.in_comments(other, [each for each in comments if each.issue_number == other.number])
        return search

    async def _with_older(self, recent: list[IssuePost], thread: Thread, settings: RepeatSettings) -> list[IssuePost]:
        """In a busy repository, an outbreak's first issue and the one that we linked soon drop off the list."""
        is_full = len(recent) == reads.PAGE_SIZE
        older = await self.repository.open_outbreaks(settings.label) if is_full and settings.label else []
        issues = {each.number: each for each in (*older, *recent, thread.issue)}
        linked = thread.current.state.repeat_of if thread.current else None
        if is_full and linked and linked not in issues:
            found = await reads.read_issue(self.repository.github, thread.issue.repository, linked)
            issues |= {linked: found} if found else {}
        return [issues[number] for number in sorted(issues, reverse=True)]

    async def _best_to_link(self, original: RepeatedIssue, reports: list[RepeatedIssue], thread: Thread) -> Earlier:
        """A fix is often made on another report than the first, and is worth more than any that is still open."""
        completed = [each for each in reports if each.issue.state != "open" and each.issue.state_reason == "completed"]
        last = max(completed, key=lambda each: each.issue.closed_at or each.issue.created_at, default=original)
        earlier = await self._earlier(last, thread)
        return earlier if earlier.fixed_by or last is original else await self._earlier(original, thread)

    async def _earlier(self, finding: RepeatedIssue, thread: Thread) -> Earlier:
        repository, earlier = self.repository, finding.issue
        has_history = earlier.comment_count != 0 or earlier.state != "open"
        timeline = await reads.read_timeline(repository.github, earlier) if has_history else Timeline()
        theirs = replace(thread, issue=earlier)
        answers = [
            comment
            for comment in timeline.comments
            if theirs.is_maintainer(comment) and not (theirs.is_reporter(comment) or comment.user.is_bot)
            if not comment.body.startswith(MARKER_START) and not _is_bare_command(comment.body)
            if comment.id > finding.reply  # What came before the log only asked for it.
        ]
        closed_at = earlier.closed_at if earlier.state != "open" else None
        return Earlier(
            number=earlier.number,
            closed_at=closed_at,
            answer_url=f"{earlier.html_url}#issuecomment-{answers[-1].id}" if answers else None,
            fixed_by=_fixed_by(timeline, closed_at) if closed_at and earlier.state_reason != "not_planned" else None,
            was_fixed_first=closed_at is not None and closed_at < thread.issue.created_at,
        )


@dataclass(slots=True)
class Search:
    """For one failure in other issues. A reply or an attachment counts only if the opening post shows none."""

    finder: RepeatFinder
    error: Diagnostic
    config: Config
    found: dict[int, RepeatedIssue] = field(default_factory=dict)  # By the issue's number.
    undecided: set[int] = field(default_factory=set)  # Some of their comments are too old to have been read.
    _room: int = MAX_CHARACTERS_READ

    async def in_opening(self, issue: IssuePost) -> bool:
        if verdict := await self._if_it_shows_the_failure(issue.title, issue.body):
            self.found[issue.number] = RepeatedIssue(issue, verdict.environment)
        return verdict is not None

    async def in_comments(self, issue: IssuePost, comments: list[IssueComment]) -> None:
        """Attachments are not fetched: our own comment's marker says what we found in them."""
        comments = sorted(comments, key=lambda comment: comment.id)
        finding = None
        for comment in comments:
            author = comment.user.login
            if author == self.finder.repository.login and failure_in(comment.body) == self.error.fingerprint:
                finding = RepeatedIssue(issue, {})
            elif author == issue.user.login != GHOST and (
                verdict := await self._if_it_shows_the_failure("", comment.body)
            ):
                finding = RepeatedIssue(issue, verdict.environment, comment.id)
                break
        if finding is None:
            self.undecided |= {issue.number} if len(comments) != issue.comment_count else set()
        elif not shows_a_failure(opening := await self._analysed(issue.title, issue.body)):
            self.found[issue.number] = finding._replace(environment=opening.environment | finding.environment)

    async def _if_it_shows_the_failure(self, title: str, body: str) -> Verdict | None:
        if search_word(self.error) not in f"{title}\n{body}".lower():
            return None
        verdict = await self._analysed(title, body)
        return verdict if verdict.errors and verdict.errors[0].fingerprint == self.error.fingerprint else None

    async def _analysed(self, title: str, body: str) -> Verdict:
        known, key = self.finder.repository.post_verdicts(self.config), digest(title, body)
        if key not in known and len(body) <= self._room:
            self._room -= len(body)
            try:
                known[key] = _essence(await self.finder.analyse(Issue(title=title, body=body), self.config.knowledge()))
            except ChildFailed:  # That issue's own job reports it. It must not fail this one.
                known[key], self._room = Verdict(), 0
        return known.get(key, Verdict())


def shows_a_failure(verdict: Verdict) -> bool:
    return bool(verdict.errors) and not verdict.errors[0].is_summary


def _essence(verdict: Verdict) -> Verdict:
    """As little as matching needs, since a cache keeps it."""
    errors = tuple(replace(error, text="", symbols=(), raw_symbols=()) for error in verdict.errors[:1])
    return Verdict(errors=errors, environment=verdict.environment)


def _sighting(finding: RepeatedIssue, settings: RepeatSettings) -> ReportedFailure:
    issue = finding.issue
    return ReportedFailure(
        number=issue.number,
        reporter=issue.user.login,
        opened_at=issue.created_at,
        closed_at=issue.closed_at if issue.state != "open" else None,
        is_duplicate=issue.state_reason == "duplicate",
        heads_outbreak=settings.label is not None and issue.has_label(settings.label),
        environment=finding.environment,
    )


def _is_bare_command(body: str) -> bool:
    return all(line.lstrip().startswith("/") for line in body.strip().splitlines())


def _fixed_by(timeline: Timeline, closed_at: datetime) -> str | None:
    """As GitHub links it. A merge that closes an issue leaves no commit on the event, so the times have to tell."""
    for _, source in timeline.mentions:
        merged_at = source.pull_request.merged_at if source.pull_request else None
        if merged_at and abs(closed_at - merged_at) <= MERGE_CLOSES_WITHIN:
            return f"#{source.number}"
    return timeline.closing_commit
