"""Decide what becomes of the triage comment. Pure."""

from bot.commands.replies import reply
from bot.comments import is_worth_saying, render_result
from bot.comments.marker import Standing, TriageState, digest
from bot.github.writes import EditComment, PostComment
from bot.triage.command_replay import CommandState
from bot.triage.facts import Facts
from bot.triage.preconditions import may_comment_unasked
from bot.triage.thread import OurComment
from classifiers.verdict import Fix, Verdict

MAX_UNASKED_COMMENTS = 3
OUT_OF_SIGHT = 5  # With more comments than this below ours, `/triage` posts its result anew.
MAX_RECORDED = 100


def plan_comment(facts: Facts, commanded: CommandState) -> PostComment | EditComment | None:
    verdict, current = facts.verdict, facts.thread.current
    if verdict is None or not (commanded.retriage or _is_due_unasked(facts, commanded, verdict)):
        return None
    if commanded.retriage or verdict.solved or _has_substance(verdict):
        page = facts.thread.issue.repository_page
        text = render_result(verdict, diagnose_command=facts.diagnose_command, repository_url=page)
    else:
        text = reply("withdrawn")
    state = _next_state(facts, commanded, verdict, text)
    if current is None or _deserves_new_comment(facts, commanded, verdict, current):
        return PostComment(state.model_copy(update={"unasked": state.unasked + (not commanded.retriage)}), text)
    if text != current.text or state.commands != current.state.commands:
        return EditComment(current.id, state, text)
    return None


def plan_shrinking(facts: Facts, *, is_replaced: bool) -> list[EditComment]:
    """Only one triage comment stands. The others keep their markers, which count towards the limit."""
    earlier = facts.thread.triage_comments if is_replaced else facts.thread.triage_comments[:-1]
    return [
        EditComment(old.id, old.state.model_copy(update={"standing": Standing.SUPERSEDED}), reply("superseded"))
        for old in earlier
        if old.state.standing is not Standing.SUPERSEDED
    ]


def _is_due_unasked(facts: Facts, commanded: CommandState, verdict: Verdict) -> bool:
    if not may_comment_unasked(facts, commanded) or facts.comment_was_deleted:
        return False
    current = facts.thread.current
    if current is None:
        return is_worth_saying(verdict) and not _is_old(facts)
    if digest(current.text) != current.state.text:  # A person has edited it, and people win.
        return False
    # With nothing left to say we withdraw a request, but leave advice for the next reader.
    return current.state.standing is Standing.ASKS or (_has_substance(verdict) and not verdict.solved)


def _has_substance(verdict: Verdict) -> bool:
    return bool(verdict.errors) or is_worth_saying(verdict)


def _deserves_new_comment(
    facts: Facts, commanded: CommandState, verdict: Verdict, current: OurComment[TriageState]
) -> bool:
    """An edit notifies nobody, so what somebody is waiting for is posted."""
    shown = set(current.state.fixes)
    reply_brought_fix = (
        _last_reply(facts, commanded) > current.state.last_reply
        and not verdict.solved
        and any(_is_new(fix, verdict, shown) for fix in verdict.fixes)
    )
    if commanded.retriage:
        below = [comment for comment in facts.thread.comments if comment.id > current.id]
        return reply_brought_fix or sum(comment.id not in commanded.only_commands for comment in below) > OUT_OF_SIGHT
    return reply_brought_fix and current.state.unasked < MAX_UNASKED_COMMENTS and not _is_old(facts)


def _next_state(facts: Facts, commanded: CommandState, verdict: Verdict, text: str) -> TriageState:
    thread = facts.thread
    last = thread.triage_comments[-1].state if thread.triage_comments else TriageState()
    fixes = [identity for fix in verdict.fixes for identity in _identities(fix, verdict)]
    # A call that also gets a reply is recorded there, so that it counts as run only when both are written.
    commands = [response.call_id for response in commanded.responses if response.retriage and not response.text]
    return TriageState(
        standing=Standing.ASKS if verdict.asks else Standing.INFORMS,
        text=digest(text),
        unasked=last.unasked,
        last_reply=_last_reply(facts, commanded),
        fixes=tuple(dict.fromkeys([*last.fixes, *fixes]))[-MAX_RECORDED:],
        asked_at=last.asked_at or (thread.digest if verdict.asks else ""),
        commands=(*last.commands, *commands)[-MAX_RECORDED:],
    )


def _last_reply(facts: Facts, commanded: CommandState) -> int:
    replies = {comment.id for comment in facts.thread.comments if facts.thread.is_reporter(comment)}
    return max(replies - commanded.only_commands, default=0)


def _is_new(fix: Fix, verdict: Verdict, shown: set[str]) -> bool:
    earlier = [digest(fix.id, error.fingerprint_v1) for error in verdict.errors[:1]]
    return shown.isdisjoint([*_identities(fix, verdict), *earlier])


def _identities(fix: Fix, verdict: Verdict) -> tuple[str, str]:
    """A fix is not new if it was shown for the same failure, or in the same words."""
    return digest(fix.id, *(error.fingerprint for error in verdict.errors[:1])), digest(fix.text)


def _is_old(facts: Facts) -> bool:
    return facts.options.predates_installation(facts.thread.issue.created_at)
