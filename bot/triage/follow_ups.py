"""Which other issues need a look because of what happened on this one."""

from collections.abc import Sequence
from http import HTTPStatus

from gidgethub.abc import GitHubAPI

from bot.github import reads
from bot.github.types import Timeline
from bot.github.writes import PostComment, Write, tolerating
from bot.triage.command_calls import CallState
from bot.triage.facts import Facts
from bot.triage.remembering import is_ruling
from bot.triage.repeats import RepeatFinder
from classifiers.labels import REMEMBERED_LABEL


async def related_issues(facts: Facts, writes: Sequence[Write], finder: RepeatFinder) -> list[int]:
    """A follow-up calls for more only when it declares an outbreak, which happens once, so the chain ends."""
    related = _members_of_new_outbreak(facts, writes)
    if not facts.options.is_follow_up:
        related |= _keeper_of_the_list(facts)
        related |= await _reached_by_new_ruling(facts, finder)
        related |= await _with_copies_of_changed_answer(facts, finder)
    return sorted(related - {facts.thread.issue.number})


async def issues_that_quote(github: GitHubAPI, repository: str, deleted: int, *, login: str) -> set[int]:
    """A deleted issue has no timeline to list the copies of its answer, so our latest comments are looked through."""
    with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        comments = await reads.read_latest_comments(github, repository)
        link = f"/issues/{deleted}#issuecomment-"
        return {comment.issue_number for comment in comments if comment.user.login == login and link in comment.body}
    return set()


def _members_of_new_outbreak(facts: Facts, writes: Sequence[Write]) -> set[int]:
    """We may have blamed their set-ups."""
    outbreak = facts.repeats.outbreak
    if outbreak and any(isinstance(write, PostComment) and write.state.kind == "outbreak" for write in writes):
        return {report.number for report in outbreak.reports if report.closed_at is None}
    return set()


def _keeper_of_the_list(facts: Facts) -> set[int]:
    if facts.repeats.outbreak:
        return {facts.repeats.outbreak.first.number}
    earlier, errors = facts.repeats.earlier, facts.verdict.errors if facts.verdict else ()
    # Others learn of an attachment's failure from our comment, so two reports at once have not seen each other.
    if earlier and earlier.closed_at is None and errors[0].is_in_a_file:
        return {earlier.number}
    linked = facts.thread.current.state.repeat_of if facts.thread.current else None
    may_have_left = not earlier and bool(facts.verdict or facts.doubts.comments)
    return {linked} if linked and may_have_left else set()


async def _reached_by_new_ruling(facts: Facts, finder: RepeatFinder) -> set[int]:
    """The open reports of the failure: the newest, and any that we have linked to this one."""
    unfinished = (call for call in facts.calls if call.progress in (CallState.PENDING, CallState.ANSWERED))
    if not (
        facts.verdict and facts.verdict.errors and any(call.has_triage_role and is_ruling(call) for call in unfinished)
    ):
        return set()
    github, issue = finder.repository.github, facts.thread.issue
    newest = await reads.read_recent_issues(github, issue.repository, state="open")
    search = await finder.reports_of(facts.verdict.errors[0], newest, but=issue)
    linked = _linked_by(facts.thread.login, await reads.read_timeline(github, issue), only_open=True)
    return search.found.keys() | linked


async def _with_copies_of_changed_answer(facts: Facts, finder: RepeatFinder) -> set[int]:
    thread, changed = facts.thread, facts.options.changed_post
    if not changed or not (await finder.repository.labels()).exists(REMEMBERED_LABEL):
        return set()
    timeline = await reads.read_timeline(finder.repository.github, thread.issue)
    answers_here = {reply.state.memory.answer for reply in thread.replies.values() if reply.state.memory}
    is_remembered_elsewhere = any(source.has_label(REMEMBERED_LABEL) for _, source in timeline.mentions)
    is_answer = changed in answers_here or is_remembered_elsewhere
    return _linked_by(thread.login, timeline, only_open=False) if is_answer else set()


def _linked_by(login: str, timeline: Timeline, *, only_open: bool) -> set[int]:
    """Our link to an issue or to its answer shows on that issue's timeline, which so lists every copy."""
    linked = (source for actor, source in timeline.mentions if actor.login == login)
    return {source.number for source in linked if source.state == "open" or not only_open}
