"""The hidden first line of each of our comments, which holds what the next run has to know.

    <!-- buildmedic v1 issue=2811 {"kind":"reply","command":9001} -->

`issue` is GitHub's global id, so it names the repository too and survives a rename. A marker records what was done,
never who may do what.
"""

import hashlib
import re
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from classifiers.errors import UserError

FORMAT_VERSION = 1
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
    SUPERSEDED = "superseded"


class TriageState(_State):
    """In the triage comment. A new one inherits from the one that it replaces."""

    kind: Literal["triage"] = "triage"
    standing: Standing = Standing.INFORMS
    text: str = ""  # Digest of the text as we wrote it, to notice a person's edit.
    unasked: int = 0  # How many triage comments were posted without a command, this one included.
    last_reply: int = 0  # The reporter's newest comment when this was written.
    fixes: tuple[str, ...] = ()  # Digests of every fix shown so far.
    asked_at: str = ""  # Digest of everything that people had written when we first asked for something.
    commands: tuple[int, ...] = ()  # The `/triage` comments that this answers.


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


State = TriageState | ReplyState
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
