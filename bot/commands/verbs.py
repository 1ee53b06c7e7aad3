"""Every command: how it is written, who may use it and what it does. To add one, add a function here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum

from bot.commands.effects import Effect, Situation, Stop, refusal
from bot.commands.parser import BARE_VERB, Command, Takes, closest_verb
from bot.comments import render_explanation
from bot.comments.wording import reply

Handler = Callable[[Command, Situation], Effect]


class Audience(Enum):
    REPORTER = "the reporter and the triage role or above"
    TRIAGE_ROLE = "the triage role or above"


@dataclass(frozen=True, slots=True, kw_only=True)
class Verb:
    name: str
    usage: str
    does: str  # For `help`, in a few words. Empty for one that gets no line there.
    audience: Audience
    takes: Takes
    reads_verdict: bool
    handler: Handler

    @property
    def call(self) -> str:
        return "/triage" if self.name == BARE_VERB else f"/triage {self.name}"


VERBS: dict[str, Verb] = {}
GRAMMAR: dict[str, Takes] = {}


def run(command: Command, situation: Situation) -> Effect | None:
    """What the command asks for, or its refusal. None if it turns out to be no command."""
    if command.may_be_prose and not _names_a_label(command, situation):
        return None
    verb = VERBS.get(command.verb)
    if verb is None:
        return refusal("unknown_verb", word=command.verb, closest=VERBS.get(closest_verb(command.verb, GRAMMAR) or ""))
    if verb.takes is not Takes.LABELS:  # Label commands check each label, since some may be open to all.
        if not (situation.has_triage_role or (situation.is_reporter and verb.audience is Audience.REPORTER)):
            return refusal("roles_are_hidden") if situation.roles_are_hidden else refusal("not_allowed", verb=verb)
        if situation.is_pull_request and verb.reads_verdict and verb.name != "triage":
            return refusal("not_on_pull_requests", verb=verb)
    if situation.config_error and (verb.reads_verdict or verb.takes is not Takes.NOTHING):
        return refusal("broken_config", error=situation.config_error)
    return verb.handler(command, situation)


def _verb(
    usage: str, does: str, audience: Audience, *, takes: Takes = Takes.NOTHING, reads_verdict: bool = False
) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        name = usage.split()[:2][-1].removeprefix("/")
        GRAMMAR[name] = takes
        VERBS[name] = Verb(
            name=name,
            usage=usage,
            does=does,
            audience=audience,
            takes=takes,
            reads_verdict=reads_verdict,
            handler=handler,
        )
        return handler

    return register


@_verb("/triage", "checks again", Audience.REPORTER, reads_verdict=True)
def _triage(command: Command, situation: Situation) -> Effect:
    if not situation.has_triage_role:
        if situation.stop is Stop.BY_MAINTAINER:
            return refusal("stopped_by_maintainer")
        if situation.comment_was_deleted:
            return refusal("comment_was_deleted")
    return Effect(retriage=True)


@_verb("/triage explain", "shows why", Audience.REPORTER, reads_verdict=True)
def _explain(command: Command, situation: Situation) -> Effect:
    return Effect(reply=render_explanation(situation.verdict))


@_verb("/triage wrong", "retracts my advice", Audience.REPORTER, reads_verdict=True)
def _wrong(command: Command, situation: Situation) -> Effect:
    if not situation.has_comment:
        return refusal("nothing_to_retract")
    if situation.has_triage_role and situation.shown_fixes:
        return Effect(retract=True, overruled=situation.shown_fixes, reply=reply("overruled"))
    return Effect(retract=True)


@_verb("/triage stop", "silences me here", Audience.REPORTER)
def _stop(command: Command, situation: Situation) -> Effect:
    is_maintainers = situation.has_triage_role or situation.stop is Stop.BY_MAINTAINER
    return Effect(stop=Stop.BY_MAINTAINER if is_maintainers else Stop.BY_REPORTER)


@_verb("/triage resume", "undoes that", Audience.REPORTER)
def _resume(command: Command, situation: Situation) -> Effect:
    if situation.stop is Stop.BY_MAINTAINER and not situation.has_triage_role:
        return refusal("stopped_by_maintainer")
    return Effect(stop=Stop.NONE)


@_verb("/triage help", "", Audience.REPORTER)
def _help(command: Command, situation: Situation) -> Effect:
    listed = [verb for verb in VERBS.values() if verb.does]
    groups = [[verb for verb in listed if verb.audience is audience] for audience in Audience]
    return Effect(reply=reply("help", groups=groups, open_labels=situation.open_labels))


@_verb("/triage add A, B", "adds labels", Audience.TRIAGE_ROLE, takes=Takes.LABELS)
def _add(command: Command, situation: Situation) -> Effect:
    labels, objection = _find_labels(command, situation, partly=True)
    return replace(objection, labels=dict.fromkeys(labels, True))


@_verb("/triage remove A, B", "", Audience.TRIAGE_ROLE, takes=Takes.LABELS)
def _remove(command: Command, situation: Situation) -> Effect:
    labels, objection = _find_labels(command, situation, partly=True)
    return replace(objection, labels=dict.fromkeys(labels, False))


@_verb("/triage update A, B", "", Audience.TRIAGE_ROLE, takes=Takes.LABELS)
def _update(command: Command, situation: Situation) -> Effect:
    labels, objection = _find_labels(command, situation)
    if objection.refused:
        return objection
    within_reach = situation.labels if situation.has_triage_role else situation.open_labels
    return Effect(labels=dict.fromkeys(within_reach, False) | dict.fromkeys(labels, True))


@_verb("/triage replace OLD, NEW", "", Audience.TRIAGE_ROLE, takes=Takes.LABELS)
def _replace(command: Command, situation: Situation) -> Effect:
    if len(command.arguments) == 1:
        command = replace(command, arguments=tuple(name.strip() for name in command.arguments[0].split(" with ")))
    labels, objection = _find_labels(command, situation)
    if objection.refused:
        return objection
    if len(labels) != 2:
        return refusal("usage", verb=VERBS[command.verb])
    return Effect(labels={labels[0]: False, labels[1]: True})


@_verb("/triage duplicate #N", "closes this", Audience.TRIAGE_ROLE, takes=Takes.ISSUE)
def _duplicate(command: Command, situation: Situation) -> Effect:
    if situation.is_pull_request:
        return refusal("not_on_pull_requests", verb=VERBS[command.verb])
    if situation.original is None:
        return refusal("no_original")
    if situation.is_closed:
        return refusal("already_closed")
    return Effect(duplicate_of=situation.original, reply=reply("duplicate", number=situation.original.number))


@_verb("/triage remember", "reuses your answer", Audience.TRIAGE_ROLE, takes=Takes.LINK, reads_verdict=True)
def _remember(command: Command, situation: Situation) -> Effect:
    errors = situation.verdict.errors
    if not errors or errors[0].is_summary:  # `make: *** Error 1` would match every failed build.
        return refusal("no_failure")
    if situation.answer is None:
        return refusal("no_answer")
    if situation.answer.was_rewritten:
        return refusal("answer_was_rewritten")
    return Effect(remember=situation.answer, reply=reply("remembered", error=errors[0]))


@_verb("/triage forget", "undoes that, and `wrong`", Audience.TRIAGE_ROLE, reads_verdict=True)
def _forget(command: Command, situation: Situation) -> Effect:
    return Effect(forget=True, reply=reply("forgotten"))


def _find_labels(command: Command, situation: Situation, *, partly: bool = False) -> tuple[list[str], Effect]:
    """The labels to act on, and the objection to the others. `partly` lets the known ones through regardless."""
    found = {typed: situation.find_label(typed) for typed in command.arguments}
    labels = [label for label in found.values() if label]
    unknown = [typed for typed, label in found.items() if label is None]
    if not situation.has_triage_role and not (situation.open_labels and set(labels) <= set(situation.open_labels)):
        if situation.roles_are_hidden:
            return [], refusal("roles_are_hidden")
        return [], refusal("labels_not_open", open_labels=situation.open_labels)
    if not found:
        return [], refusal("usage", verb=VERBS[command.verb])
    if not unknown:
        return labels, Effect()
    labels = labels if partly else []
    closest = _closest_labels(unknown, situation)
    return labels, refusal("unknown_labels", labels=unknown, closest=closest, did_the_rest=bool(labels))


def _names_a_label(command: Command, situation: Situation) -> bool:
    names = [name for argument in command.arguments for name in argument.split(" with ")]
    return any(map(situation.find_label, names)) or bool(_closest_labels(names, situation))


def _closest_labels(typed: Sequence[str], situation: Situation) -> list[str]:
    spellings = {label.casefold(): label for label in situation.labels}
    matches = (get_close_matches(name[:60].casefold(), spellings, n=1, cutoff=0.75) for name in typed[:5])
    return list(dict.fromkeys(spellings[match[0]] for match in matches if match))
