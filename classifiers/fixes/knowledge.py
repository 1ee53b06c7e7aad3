"""What one repository adds to the shipped catalogue of fixes."""

from dataclasses import dataclass, field

from classifiers.fixes.schema import FixEntry
from classifiers.logs.project_rules import NO_RULES, LogRules

DEFAULT_MIN_CONFIDENCE = 0.3


@dataclass(frozen=True, slots=True, kw_only=True)
class RememberedAnswer:
    """A comment that a maintainer chose as the repository's fix for one failure."""

    fingerprint: str
    issue_number: int
    url: str  # Of the answer, built by the bot.
    date: str  # ISO date of the answer.
    text: str  # As written, so it is hostile.
    versions: dict[str, str] = field(default_factory=dict)  # Environment facts of the issue that it answered.
    edited_since: bool = False
    markdown: str = ""  # The text made safe to post as it is, if its author has the triage role.

    @property
    def fix_id(self) -> str:
        return f"remembered-{self.issue_number}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Knowledge:
    own_fixes: tuple[FixEntry, ...] = ()
    log_rules: LogRules = NO_RULES
    disabled_fixes: frozenset[str] = frozenset()
    remembered: tuple[RememberedAnswer, ...] = ()
    min_confidence: float = DEFAULT_MIN_CONFIDENCE
    rejected: frozenset[tuple[str, str]] = frozenset()  # A fix's id, and the fingerprint for which it is wrong.
    outbreaks: frozenset[str] = frozenset()  # Fingerprints that so many report that no one's set-up is to blame.
