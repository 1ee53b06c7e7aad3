"""What the analysis concludes about an issue."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from classifiers.diagnostic import Diagnostic

COMPILER_FACTS = frozenset({"compiler_version", "visual_studio", "xcode"})  # Any of them tells which compiler it is.


class Certainty(StrEnum):
    KNOWN = "known"
    POSSIBLE = "possible"


class Ask(StrEnum):
    LOG = "log"
    DIAGNOSE = "diagnose"
    COMMAND = "command"
    CUDA = "cuda"

    @property
    def description(self) -> str:
        return {
            Ask.LOG: "the log",
            Ask.DIAGNOSE: "system details",
            Ask.COMMAND: "the build command",
            Ask.CUDA: "CUDA versions",
        }[self]


class Basis(StrEnum):
    """Where a fix comes from, best first. The last three are the priorities of the catalogue's entries."""

    REMEMBERED = "remembered"
    OWN = "own"
    SPECIFIC = "specific"
    NORMAL = "normal"
    FALLBACK = "fallback"


class FixRecord(NamedTuple):
    """On how many threads a fix was right, and on how many wrong."""

    right: int
    wrong: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Fix:
    id: str
    certainty: Certainty
    text: str  # Markdown that is safe to post: whatever was filled in from the issue is inert.
    basis: Basis = Basis.NORMAL
    confidence: float = 0  # The chance that it helps this reporter.

    @property
    def step(self) -> str:
        """What a reader sees without unfolding anything."""
        return self.text.partition("<details>")[0].rstrip()

    @property
    def is_shipped(self) -> bool:
        return self.basis not in (Basis.REMEMBERED, Basis.OWN)


@dataclass(frozen=True, slots=True, kw_only=True)
class Precedent:
    """An earlier issue of the same repository with the same failure."""

    number: int
    title: str
    score: float
    same_failure: bool = False  # Close enough to link; the others are only neighbours by their text.
    resolved_by_comment: int | None = None  # A comment id on that issue.
    resolved_by_pull_request: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Labelling:
    labels: tuple[str, ...] = ()
    scores: dict[str, float] = field(default_factory=dict)
    evidence: dict[str, tuple[str, ...]] = field(default_factory=dict)  # Plain text, for each applied label.

    @property
    def is_about_building(self) -> bool:
        return "Build" in self.labels or "linker" in self.labels


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    labelling: Labelling = field(default_factory=Labelling)
    errors: tuple[Diagnostic, ...] = ()  # Root cause first.
    environment: dict[str, str] = field(default_factory=dict)
    fixes: tuple[Fix, ...] = ()  # The best candidates, however unsure.
    advice: Fix | None = None  # The one that a comment gives unasked.
    confidence: float = 0  # The chance that the best comment would help.
    silent_because: str | None = "No failure to build, install or load was found."  # None if we speak unasked.
    asks: tuple[Ask, ...] = ()
    missing_facts: tuple[str, ...] = ()  # The environment facts behind the asks.
    similar: tuple[Precedent, ...] = ()
    symbols_are_own: bool = False  # The undefined symbols are the project's, so no library is missing.
    log_is_unreadable: bool = False  # There is only a screenshot, or an attachment that could not be read.
    is_cut_short: bool = False  # A log held more errors than are worth reading.
    solved: bool = False  # The reporter's last word is that it works now.

    def fixes_shown(self, *, commanded: bool) -> tuple[Fix, ...]:
        return self.fixes if commanded else (self.advice,) if self.advice else ()

    @property
    def precedents(self) -> list[Precedent]:
        return [precedent for precedent in self.similar if precedent.same_failure and self.errors]
