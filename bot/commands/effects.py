"""What a command may look at, and what it may ask for. Both are plain data, so running a command is pure."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.comments.marker import OfferedFix
from bot.comments.wording import reply
from bot.github.types import IssuePost
from classifiers.verdict import Verdict


class Stop(Enum):
    NONE = auto()
    BY_REPORTER = auto()
    BY_MAINTAINER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """The comment that `remember` points at."""

    comment_id: int
    text: str
    was_rewritten: bool = False  # After the command, by someone without the triage role.


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    has_triage_role: bool
    is_reporter: bool
    roles_are_hidden: bool = False  # GitHub will not tell this token who has the triage role.
    is_pull_request: bool = False
    is_closed: bool = False  # Other than as a duplicate.
    has_comment: bool = False  # A triage comment of ours stands.
    shown_fixes: tuple[OfferedFix, ...] = ()
    stop: Stop = Stop.NONE
    comment_was_deleted: bool = False
    config_error: str | None = None
    verdict: Verdict = field(default_factory=Verdict)
    answer: Answer | None = None
    original: IssuePost | None = None  # The issue that `duplicate` names.
    labels: tuple[str, ...] = ()  # Those of the repository that a command may touch.
    open_labels: tuple[str, ...] = ()
    find_label: Callable[[str], str | None]  # From what someone typed to the repository's name for it.


@dataclass(frozen=True, slots=True, kw_only=True)
class Effect:
    reply: str = ""
    refused: bool = False  # In whole or in part; the reply says why.
    labels: Mapping[str, bool] = field(default_factory=dict)  # Whether each is to be on the issue.
    retriage: bool = False
    stop: Stop | None = None
    remember: Answer | None = None
    forget: bool = False
    retract: bool = False
    overruled: tuple[OfferedFix, ...] = ()
    duplicate_of: IssuePost | None = None


def refusal(name: str, **values: object) -> Effect:
    return Effect(reply=reply(name, **values), refused=True)
