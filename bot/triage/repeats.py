"""Find the other reports of an issue's failure among the repository's recent issues, and what became of the first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from bot.comments.marker import MARKER_START, digest
from bot.config.schema import RepeatSettings
from bot.github import reads
from bot.github.types import IssuePost, Timeline
from bot.sandbox.child import ChildFailed
from bot.triage.facts import Analyse, Earlier, Repeats
from bot.triage.repository import Repository
from bot.triage.thread import Thread
from classifiers.diagnostic import Diagnostic
from classifiers.issue import Issue
from classifiers.repeats import Sighting, is_specific, names_issue, relate, telltale
from classifiers.verdict import Verdict

MAX_CHARACTERS_READ = 1_000_000  # Of other issues, in one look.
MERGE_CLOSES_WITHIN = timedelta(minutes=1)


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
        reports = await self.reports_of(error, list(issues.values()), but=issue)
        original, outbreak = relate(
            error,
            _sighting(issue, verdict, settings),
            [_sighting(other, found, settings) for other, found in reports],
            count=settings.count,
            within=settings.window,
        )
        # A reply that names the issue may only be answering our link.
        texts = thread.until(
            thread.triage_comments[0].id if thread.triage_comments else thread.newest
        ).reporters_texts()
        linked = issues[original.number] if original and not names_issue(texts, original.number) else None
        now = max(each.updated_at for each in (issue, *recent))
        return Repeats(
            earlier=await self._earlier(linked, thread) if linked else None,
            outbreak=outbreak,
            is_news=bool(outbreak and now - outbreak.reports[-1].opened_at <= settings.window),
            oldest_listed=min((each.number for each in recent), default=0),
        )

    async def reports_of(
        self, error: Diagnostic, issues: Sequence[IssuePost], *, but: IssuePost
    ) -> list[tuple[IssuePost, Verdict]]:
        """The issues whose opening post shows this failure."""
        config = (await self.repository.settings()).config
        known, word, room = self.repository.opening_verdicts(config), telltale(error), MAX_CHARACTERS_READ
        reports = []
        for other in issues:
            if other.pull_request or other.user.is_bot or other.number == but.number:
                continue
            if word not in f"{other.title}\n{other.body}".lower():
                continue
            key = digest(other.title, other.body)
            if key not in known and (room := room - len(other.body)) >= 0:
                try:
                    known[key] = _essence(
                        await self.analyse(Issue(title=other.title, body=other.body), config.knowledge())
                    )
                except ChildFailed:  # That issue's own job reports it. It must not fail this one.
                    known[key], room = Verdict(), 0
            verdict = known.get(key)
            if verdict and verdict.errors and verdict.errors[0].fingerprint == error.fingerprint:
                reports.append((other, verdict))
        return reports

    async def _with_older(
        self, recent: list[IssuePost], thread: Thread, settings: RepeatSettings
    ) -> dict[int, IssuePost]:
        """In a busy repository, an outbreak's first issue and the one that we linked soon drop off the list."""
        is_full = len(recent) == reads.PAGE_SIZE
        older = await self.repository.open_outbreaks(settings.label) if is_full and settings.label else []
        issues = {each.number: each for each in (*older, *recent, thread.issue)}
        linked = thread.current.state.repeat_of if thread.current else None
        if is_full and linked and linked not in issues:
            found = await reads.read_issue(self.repository.github, thread.issue.repository, linked)
            issues |= {linked: found} if found else {}
        return dict(sorted(issues.items(), reverse=True))

    async def _earlier(self, earlier: IssuePost, thread: Thread) -> Earlier:
        repository = self.repository
        has_history = earlier.comment_count != 0 or earlier.state != "open"
        timeline = await reads.read_timeline(repository.github, earlier) if has_history else Timeline()
        theirs = replace(thread, issue=earlier)
        answers = [
            comment
            for comment in timeline.comments
            if theirs.is_maintainer(comment) and not (theirs.is_reporter(comment) or comment.user.is_bot)
            if not comment.body.startswith(MARKER_START) and not _is_bare_command(comment.body)
        ]
        closed_at = earlier.closed_at if earlier.state != "open" else None
        return Earlier(
            number=earlier.number,
            closed_at=closed_at,
            answer_url=f"{earlier.html_url}#issuecomment-{answers[-1].id}" if answers else None,
            fixed_by=_fixed_by(timeline, closed_at) if closed_at and earlier.state_reason != "not_planned" else None,
            was_fixed_first=closed_at is not None and closed_at < thread.issue.created_at,
        )


def _essence(verdict: Verdict) -> Verdict:
    """As little as matching needs, since a cache keeps it."""
    errors = tuple(replace(error, text="", symbols=(), raw_symbols=()) for error in verdict.errors[:1])
    return Verdict(errors=errors, environment=verdict.environment)


def _sighting(issue: IssuePost, verdict: Verdict, settings: RepeatSettings) -> Sighting:
    return Sighting(
        number=issue.number,
        reporter=issue.user.login,
        opened_at=issue.created_at,
        closed_at=issue.closed_at if issue.state != "open" else None,
        is_duplicate=issue.state_reason == "duplicate",
        heads_outbreak=settings.label is not None and issue.has_label(settings.label),
        environment=verdict.environment,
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
