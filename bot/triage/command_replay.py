"""Replay a thread's commands, oldest first, into what they order now. Pure.

Commands that have run are replayed too, with no reply and no write, because they still bind: a `stop` lasts, and a
label that somebody ruled out stays out.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime

from bot.commands.effects import Effect, Situation, Stop, refusal
from bot.commands.parser import MAX_COMMANDS, Command
from bot.commands.verbs import VERBS, run
from bot.comments.marker import FixOutcome, Memory, OfferedFix
from bot.github.types import IssuePost
from bot.triage.command_calls import Call, CallState, is_lasting
from bot.triage.facts import Facts
from bot.triage.remembering import memory_of
from classifiers.labels import REMEMBERED_LABEL
from classifiers.verdict import Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class LabelCommand:
    name: str
    present: bool
    given_at: datetime
    is_pending: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Response:
    """What a pending call gets."""

    call_id: int
    text: str
    refused: bool
    retriage: bool
    retracts: bool
    memory: Memory | None
    overruled: tuple[OfferedFix, ...]


@dataclass(slots=True)
class CommandState:
    stop: Stop = Stop.NONE
    resumed_at: int = 0  # The comment with which the triage role last told us to go on.
    labels: dict[str, LabelCommand] = field(default_factory=dict)  # The last word on each, by its folded name.
    forget: bool = False
    retracted_by: FixOutcome | None = None  # What `wrong` makes of the fixes shown, which depends on who said it.
    duplicate_of: IssuePost | None = None
    responses: list[Response] = field(default_factory=list)
    only_commands: set[int] = field(default_factory=set)  # Comments that are no part of the conversation.

    @property
    def retriage(self) -> bool:
        return any(response.retriage for response in self.responses)


def reads_verdict(command: Command) -> bool:
    return command.verb in VERBS and VERBS[command.verb].reads_verdict


def replay(facts: Facts) -> CommandState:
    commanded = CommandState()
    if not facts.calls:
        return commanded
    issue = facts.thread.issue
    situation = Situation(
        has_triage_role=False,
        is_reporter=False,
        roles_are_hidden=facts.roles_are_hidden,
        is_pull_request=issue.pull_request is not None,
        is_closed=issue.state != "open" and issue.state_reason != "duplicate",
        has_comment=facts.thread.current is not None,
        shown_fixes=tuple(offer for offer in facts.offers if offer.is_latest),
        comment_was_deleted=facts.comment_was_deleted,
        config_error=facts.config_error,
        verdict=facts.verdict or Verdict(),
        labels=facts.labels.names,
        open_labels=facts.labels.open_to_all,
        find_label=facts.labels.find,
    )
    for call in facts.calls:
        callers = replace(
            situation,
            has_triage_role=call.has_triage_role,
            is_reporter=facts.thread.is_reporter(call.post),
            answer=facts.answers.get(call.id),
            original=facts.originals.get(call.id),
        )
        _replay_call(call, callers, commanded)
    return commanded


def _replay_call(call: Call, situation: Situation, commanded: CommandState) -> None:
    is_pending = call.progress is CallState.PENDING
    effects = []
    is_prose = call.says_more
    if len(call.commands) > MAX_COMMANDS:
        effects.append(refusal("too_many", limit=MAX_COMMANDS))
    else:
        for command in dict.fromkeys(call.commands):
            if not (is_pending or _still_binds(command, call)):
                continue
            effect = run(command, replace(situation, stop=commanded.stop))
            is_prose |= effect is None
            if effect:
                _take_effect(effect, call, commanded)
                effects.append(effect)
    if not is_prose:
        commanded.only_commands.add(call.id)
    if is_pending and effects:
        commanded.responses.append(_respond(call, effects, situation.verdict))


def _still_binds(command: Command, call: Call) -> bool:
    return is_lasting(command) or (call.progress is not CallState.NEVER_RUNS and not reads_verdict(command))


def _take_effect(effect: Effect, call: Call, commanded: CommandState) -> None:
    if effect.stop is not None:
        commanded.stop = effect.stop
        if effect.stop is Stop.NONE and call.has_triage_role:
            commanded.resumed_at = call.id
    if effect.retract and commanded.retracted_by is not FixOutcome.OVERRULED:
        commanded.retracted_by = FixOutcome.OVERRULED if call.has_triage_role else FixOutcome.FAILED
    commanded.duplicate_of = effect.duplicate_of or commanded.duplicate_of
    labels = dict(effect.labels)
    if effect.remember or effect.overruled or effect.forget:
        labels[REMEMBERED_LABEL] = not effect.forget
        commanded.forget |= effect.forget
    for name, present in labels.items():
        commanded.labels[name.casefold()] = LabelCommand(
            name=name, present=present, given_at=call.post.created_at, is_pending=call.progress is CallState.PENDING
        )


def _respond(call: Call, effects: list[Effect], verdict: Verdict) -> Response:
    answer = next((effect.remember for effect in effects if effect.remember), None)
    return Response(
        call_id=call.id,
        text="\n\n".join(dict.fromkeys(effect.reply for effect in effects if effect.reply)),
        refused=any(effect.refused for effect in effects),
        retriage=any(effect.retriage for effect in effects),
        retracts=any(effect.retract for effect in effects),
        memory=memory_of(answer, verdict) if answer else None,
        overruled=tuple(offer for effect in effects for offer in effect.overruled),
    )
