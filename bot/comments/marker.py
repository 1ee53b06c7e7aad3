"""The hidden first line of each of our comments, which holds what the next run has to know.

    <!-- buildmedic v2 issue=2811 {"kind":"reply","command":9001} -->

`issue` is GitHub's global id, so it names the repository too and survives a rename. A marker records what was done,
never who may do what.
"""

import hashlib
import re
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from classifiers.errors import UserError

FORMAT_VERSION = 2  # Version 2 only added to version 1, so one reader opens both.
MARKER_START = "<!-- buildmedic "
_MARKER = re.compile(re.escape(MARKER_START) + r"v(?P<version>\d{1,9}) issue=(?P<issue>\d{1,20}) (?P<state>[^\n]*) -->")
# Nothing inside the marker may end the HTML comment, or read as a mention or a link where it is shown raw.
_ESCAPES = {ord(character): f"\\u{ord(character):04x}" for character in "<>@&/`"}


class NewerMarker(UserError):
    """The message holds nothing of the issue."""


class _State(BaseModel):
    model_config = ConfigDict(frozen=True)


class Standing(StrEnum):
    INFORMS = "informs"
    ASKS = "asks"
    RETRACTED = "retracted"  # By `/triage wrong`.
    SUPERSEDED = "superseded"


class FixOutcome(StrEnum):
    OFFERED = "offered"  # Nobody has said.
    WORKED = "worked"
    FAILED = "failed"  # The reporter tried it, or called it wrong.
    OVERRULED = "overruled"  # Someone with the triage role called it wrong.


class OfferedFix(_State):
    fix: str  # Its id.
    fingerprint: str  # Of the failure that it was offered for.
    outcome: FixOutcome = FixOutcome.OFFERED
    is_latest: bool = True  # False once later advice has taken its place.
    after: int = 0  # The newest comment on the issue when it was offered.


class QuotedAnswer(_State):
    """A remembered answer that a comment repeats."""

    comment: int
    digest: str  # Of its text.
    piece: str  # Digest of our copy.


class Quotes(_State):
    """What a comment may have quoted, and from where."""

    pieces: tuple[str, ...] = ()  # A digest of each code span, code block and quoted line.
    until: int = 0  # The newest comment that had been read.
    source: str = ""  # Digest of what the reporter, and whoever gave the command, had written until then.
    from_attachment: bool = False
    answer: QuotedAnswer | None = None


class TriageState(_State):
    """In the triage comment. A new one inherits from the one that it replaces."""

    kind: Literal["triage"] = "triage"
    standing: Standing = Standing.INFORMS
    text: str = ""  # Digest of the text as we wrote it, to notice a person's edit.
    unasked: int = 0  # How many triage comments were posted without a command, this one included.
    last_reply: int = 0  # The reporter's newest comment when this was written.
    fixes: tuple[str, ...] = ()  # Digests of every fix shown so far.
    asked_at: str = ""  # Digest of what the reporter had written when we first asked for something.
    commands: tuple[int, ...] = ()  # The `/triage` comments that this answers.
    is_commanded: bool = False  # It shows every candidate, because `/triage` asked.
    fingerprint: str = ""  # Of the failure that this is about.
    offers: tuple[OfferedFix, ...] = ()  # Every fix shown on the issue so far.
    repeat_of: int | None = None  # The earlier issue that this links.
    quotes: Quotes | None = None  # None in version 1.


class Memory(_State):
    """What `/triage remember` chose."""

    fingerprint: str
    answer: int  # A comment id.
    digest: str  # Of the answer, to notice a later edit.
    versions: dict[str, str] = {}


class ReplyState(_State):
    """In the reply to a command."""

    kind: Literal["reply"] = "reply"
    command: int  # The comment's id, or 0 for the issue's body.
    refused: bool = False
    memory: Memory | None = None
    overruled: tuple[OfferedFix, ...] = ()  # What `/triage wrong` stopped in the whole repository.
    is_forgotten: bool = False  # `/triage forget` has undone `memory` and `overruled`.
    quotes: Quotes | None = None  # None in version 1.


class OutbreakState(_State):
    """In the comment that lists the reports of one failure, on the first of them."""

    kind: Literal["outbreak"] = "outbreak"
    text: str = ""  # Digest of the text as we wrote it, to notice a person's edit.
    fingerprint: str = ""
    reports: tuple[int, ...] = ()
    mentioned: tuple[str, ...] = ()


class ChecksState(_State):
    """In the comment that explains a pull request's failed checks."""

    kind: Literal["checks"] = "checks"
    text: str = ""  # Digest of the text as we wrote it, to notice a person's edit.
    commands: tuple[int, ...] = ()  # The `/triage` comments that this answers.


State = TriageState | ReplyState | OutbreakState | ChecksState
_STATE: TypeAdapter[State] = TypeAdapter(Annotated[State, Field(discriminator="kind")])


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:12]


def mark(issue_id: int, state: State, text: str) -> str:
    """The whole body of a comment."""
    encoded = state.model_dump_json(exclude_none=True).translate(_ESCAPES)
    return f"{MARKER_START}v{FORMAT_VERSION} issue={issue_id} {encoded} -->\n{text.strip()}"


def unmark(issue_id: int, body: str) -> tuple[State, str] | None:
    """The state and the visible text, if the body starts with a marker for this issue."""
    marker = _MARKER.match(body)
    if marker is None or int(marker["issue"]) != issue_id:
        return None
    if int(marker["version"]) > FORMAT_VERSION:
        raise NewerMarker(
            f"A newer buildmedic commented on this issue (format {marker['version']}, and this one reads "
            f"{FORMAT_VERSION}). Upgrade buildmedic."
        )
    try:
        state = _STATE.validate_json(marker["state"])
    except ValidationError:
        return None
    return state, body[marker.end() :].replace("\r\n", "\n").strip()


def state_of(body: str) -> State | None:
    """For counting: it takes a marker of whichever issue, and passes over a newer one. Check the author first."""
    marker = _MARKER.match(body)
    found = unmark(int(marker["issue"]), body) if marker and int(marker["version"]) <= FORMAT_VERSION else None
    return found[0] if found else None


def offered_fixes(body: str) -> tuple[OfferedFix, ...]:
    """The fixes offered on an issue and what came of each, from the body of a comment that the bot wrote.

    Only the triage comment that stands gives any, so summing over an issue's comments counts each once.
    """
    state = state_of(body)
    return state.offers if isinstance(state, TriageState) and state.standing is not Standing.SUPERSEDED else ()


def failure_in(body: str) -> str:
    """The fingerprint of the failure that a comment of ours says its issue has, if any."""
    match state_of(body):
        case OutbreakState(fingerprint=fingerprint):
            return fingerprint
        case TriageState(fingerprint=fingerprint, standing=Standing.INFORMS | Standing.ASKS):
            return fingerprint
    return ""
