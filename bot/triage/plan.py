"""From the facts to the writes that are missing. Pure.

People win: unasked, we only add labels, and never one that somebody removed.
"""

from bot.comments.marker import ReplyState, Standing, TriageState
from bot.github.writes import (
    BODY,
    AddLabels,
    CloseAsDuplicate,
    DeleteComment,
    EditComment,
    OnAnotherIssue,
    PostComment,
    React,
    RemoveLabel,
    Write,
)
from bot.triage.command_calls import DONE, REFUSED, CallState
from bot.triage.command_replay import CommandState, LabelCommand, replay
from bot.triage.facts import Facts
from bot.triage.failed_checks import plan_checks
from bot.triage.plan_comment import plan_comment, plan_shrinking
from bot.triage.plan_outbreak import plan_outbreak
from bot.triage.preconditions import may_comment_unasked, reason_to_hold_back
from bot.triage.take_back import plan_taking_back, quotes_in
from classifiers.labels import REMEMBERED_LABEL

MAX_LABELS = 100  # On one issue; GitHub refuses more.


def plan(facts: Facts) -> tuple[Write, ...]:
    commanded = replay(facts)
    comment = plan_comment(facts, commanded)
    standing = comment or facts.thread.current
    state = standing.state if standing and isinstance(standing.state, TriageState) else None

    writes = _forgetting(facts) if commanded.forget else []
    writes += plan_labels(facts, commanded, state)
    if comment:
        writes.append(comment)
    if standing and (commanded.retriage or _was_interrupted(facts) or may_comment_unasked(facts, commanded)):
        writes += [React(BODY, reaction) for reaction in facts.missing_reactions]
        writes += plan_shrinking(facts, is_replaced=isinstance(comment, PostComment))
    if commanded.duplicate_of and facts.thread.issue.state == "open":
        writes.append(CloseAsDuplicate(commanded.duplicate_of))
    rewritten = {write.comment_id for write in writes if isinstance(write, EditComment)}
    taken_back = plan_taking_back(facts.thread, facts.doubts)
    return (
        *map(DeleteComment, facts.thread.twins),
        *(edit for edit in taken_back if edit.comment_id not in rewritten),
        *writes,
        *plan_checks(facts, commanded),
        *plan_outbreak(facts, commanded),
        *_responses(facts, commanded),
    )


def _was_interrupted(facts: Facts) -> bool:
    """Whether a `/triage` got its comment but not the writes that follow it."""
    answered = facts.thread.current.state.commands if facts.thread.current else ()
    return not facts.config_error and any(
        call.progress is CallState.ANSWERED and call.id in answered for call in facts.calls
    )


def _forgetting(facts: Facts) -> list[Write]:
    """Each record of this failure is marked. An issue keeps the label if it holds a record of another."""
    own = facts.thread.issue
    writes: list[Write] = []
    for issue in {ruling.issue.id: ruling.issue for ruling in facts.rulings}.values():
        replies = {ruling.reply.id: ruling.reply for ruling in facts.rulings if ruling.issue.id == issue.id}
        changes: list[EditComment | RemoveLabel] = [
            EditComment(reply.id, reply.state.model_copy(update={"is_forgotten": True}), reply.text)
            for reply in replies.values()
        ]
        if issue.id != own.id and issue.id not in _ruled_on_otherwise(facts):
            changes.insert(0, RemoveLabel(REMEMBERED_LABEL))
        writes += [change if issue.id == own.id else OnAnotherIssue(issue, change) for change in changes]
    return writes


def _ruled_on_otherwise(facts: Facts) -> set[int]:
    return {ruling.issue.id for ruling in facts.other_rulings}


def _responses(facts: Facts, commanded: CommandState) -> list[Write]:
    """A refusal gets a reaction too, or deleting our reply would make us post it again."""
    replies: list[Write] = []
    refused = {}
    for call in facts.calls:
        if call.progress is CallState.ANSWERED and not facts.config_error:
            refused[call.id] = call.id in facts.thread.replies and facts.thread.replies[call.id].state.refused
    for response in commanded.responses:
        refused[response.call_id] = response.refused
        if response.text:
            state = ReplyState(
                command=response.call_id,
                refused=response.refused,
                memory=response.memory,
                overruled=response.overruled,
                quotes=quotes_in(response.text, facts.thread, facts.verdict, command=response.call_id),
            )
            replies.append(PostComment(state, response.text))
    return [*replies, *(React(call_id, REFUSED if is_refused else DONE) for call_id, is_refused in refused.items())]


def plan_labels(facts: Facts, commanded: CommandState, comment: TriageState | None) -> list[Write]:
    """`comment` is the state of the triage comment as it will be after this run."""
    issue = facts.thread.issue
    wanted = {order.name: order.present for order in commanded.labels.values() if _is_due(order, facts)}
    wanted |= _waiting_label(facts, commanded, comment)
    if commanded.retriage or reason_to_hold_back(facts, commanded) is None:
        wanted |= dict.fromkeys(_verdict_labels(facts, commanded), True)

    if commanded.forget and issue.id in _ruled_on_otherwise(facts) and not wanted.get(REMEMBERED_LABEL):
        wanted.pop(REMEMBERED_LABEL, None)

    spelling = {label.name.casefold(): label.name for label in issue.labels}
    removed = [spelling[name.casefold()] for name, present in wanted.items() if not present and issue.has_label(name)]
    added = [name for name, present in wanted.items() if present and not issue.has_label(name)]
    added = [name for name in added if not facts.labels.is_archived(name)]
    added = added[: max(0, MAX_LABELS - len(issue.labels) + len(removed))]

    writes: list[Write] = [RemoveLabel(name) for name in removed]
    if added:
        missing = tuple(facts.labels.design(name) for name in added if not facts.labels.exists(name))
        writes.append(AddLabels(tuple(added), create=missing))
    return writes


def _is_due(order: LabelCommand, facts: Facts) -> bool:
    """A later label event beats an earlier command.

    One of our own may be older work that crossed the command, so it counts only if it carried the command out.
    """
    later = [event for event in facts.events_for(order.name) if event.created_at > order.given_at]
    is_beaten = any(event.actor.login != facts.thread.login or event.added == order.present for event in later)
    return order.is_pending and not is_beaten


def _verdict_labels(facts: Facts, commanded: CommandState) -> list[str]:
    labels = []
    for label in facts.verdict.labelling.labels if facts.verdict else ():
        names = facts.labels.ours(label)
        if names and not any(
            facts.thread.issue.has_label(name) or _is_settled(name, facts, commanded) for name in names
        ):
            labels.append(names[0])
    return labels


def _waiting_label(facts: Facts, commanded: CommandState, comment: TriageState | None) -> dict[str, bool]:
    name, thread = facts.labels.waiting, facts.thread
    if name is None or _is_settled(name, facts, commanded):
        return {}
    is_open = thread.issue.state == "open" and not commanded.duplicate_of
    if is_open and comment and comment.standing is Standing.ASKS and thread.is_unchanged_by_reporter(comment.asked_at):
        return {name: True} if commanded.retriage or may_comment_unasked(facts, commanded) else {}
    # In an Action other workflows share our login, so the label is ours only where we have asked for something.
    have_asked = bool(comment and comment.asked_at) or facts.comment_was_deleted
    is_ours = have_asked and any(event.actor.login == thread.login for event in facts.events_for(name))
    return {name: False} if is_ours and not facts.config_error else {}


def _is_settled(name: str, facts: Facts, commanded: CommandState) -> bool:
    return facts.was_removed(name) or name.casefold() in commanded.labels
