"""The label and the one comment that an outbreak's first issue gets. Pure."""

from bot.commands.effects import Stop
from bot.comments.marker import OutbreakState, digest
from bot.comments.wording import notice
from bot.config import Mode
from bot.github.writes import AddLabels, EditComment, PostComment, Write
from bot.triage.command_replay import CommandState
from bot.triage.facts import Facts
from bot.triage.preconditions import reason_to_leave_alone
from classifiers.labels import OUTBREAK_LOOK, NewLabel
from classifiers.repeats import Outbreak

# For each line of what the reports share, the facts that can fill it, the most exact first.
_SHARED = {
    "System": ("os", "os_family"),
    "Architecture": ("arch",),
    "Compiler": ("compiler",),
    "Compiler version": ("compiler_version",),
    "CUDA": ("cuda",),
}
MAX_LISTED = 200


def plan_outbreak(facts: Facts, commanded: CommandState) -> list[Write]:
    """A maintainer's answer does not hold this back: they may not know how many others have the failure."""
    issue, outbreak, settings = facts.thread.issue, facts.repeats.outbreak, facts.config.repeats
    if not settings or not outbreak or outbreak.first.number != issue.number:
        return []
    if reason_to_leave_alone(facts) or commanded.stop is not Stop.NONE:
        return []
    label, standing = settings.label, facts.thread.outbreak
    if not standing and len(outbreak.reports) < settings.count:  # A person has put the label on.
        return []
    if not standing and (
        not facts.repeats.is_news or facts.options.predates_installation(outbreak.reports[-1].opened_at)
    ):
        return []
    writes: list[Write] = []
    # The label follows the comment, so our label without our comment means that somebody deleted it.
    was_deleted = any(event.actor.login == facts.thread.login for event in facts.events_for(label or ""))
    if facts.config.mode is not Mode.LABELS and not (standing.was_edited if standing else was_deleted):
        state, text = _comment(facts, outbreak, settings.mention)
        if standing is None:
            writes.append(PostComment(state, text))
        elif text != standing.text:
            writes.append(EditComment(standing.id, state, text))
    if label and not (issue.has_label(label) or facts.was_removed(label) or facts.labels.is_archived(label)):
        missing = () if facts.labels.exists(label) else (NewLabel(label, *OUTBREAK_LOOK),)
        writes.append(AddLabels((label,), create=missing))
    return writes


def _comment(facts: Facts, outbreak: Outbreak, mention: tuple[str, ...]) -> tuple[OutbreakState, str]:
    standing = facts.thread.outbreak
    numbers = sorted({*facts.repeats.out_of_sight, *outbreak.numbers})[:MAX_LISTED]
    shared = {name: next(filter(None, map(outbreak.shared, choices)), None) for name, choices in _SHARED.items()}
    mentioned = standing.state.mentioned if standing else mention  # Nobody is added by an edit.
    text = notice(
        "outbreak",
        numbers=numbers,
        shared={name: value for name, value in shared.items() if value},
        counted=len(outbreak.reports),
        mention=mentioned,
    )
    fingerprint = facts.repeats.fingerprint
    return OutbreakState(text=digest(text), fingerprint=fingerprint, reports=tuple(numbers), mentioned=mentioned), text
