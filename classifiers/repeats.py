"""Which reports are of one failure, and when they add up to an outbreak."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.logs.fingerprint import words_of
from classifiers.providers import index
from classifiers.symbols import short_name

# These tell of the reporter's machine. Two people who lack `cmake` have two problems.
_OF_ONE_MACHINE = (Kind.COMMAND_NOT_FOUND, Kind.COMPILER_NOT_USABLE)
# No rule knew these, so only their words tell one from another, and a crash's banner has few.
_KNOWN_BY_WORDS = (Kind.BUILD_ERROR, Kind.INSTALL_ERROR, Kind.COMPILER_CRASHED)
_FEWEST_WORDS = 9
_CODE_NAME = re.compile(r"[a-z]_[a-z]|[a-z][A-Z]|\w::\w")
# These name a symptom with many causes, and only reports that are close in time are likely to share one.
_SYMPTOMS = (
    *_KNOWN_BY_WORDS,
    Kind.DEPENDENCY_NOT_FOUND,
    Kind.LIBRARY_NOT_FOUND,
    Kind.SHARED_LIBRARY_NOT_FOUND,
    Kind.VERSION_NOT_FOUND,
    Kind.LOAD_ERROR,
    Kind.DOWNLOAD_FAILED,
    Kind.PACKAGE_NOT_FOUND,
)
_SYMPTOM_LASTS = timedelta(days=14)
_PROVIDERS = {
    Kind.DEPENDENCY_NOT_FOUND: index.provider_of_package,
    Kind.HEADER_NOT_FOUND: index.provider_of_header,
    Kind.LIBRARY_NOT_FOUND: index.provider_of_library,
    Kind.SHARED_LIBRARY_NOT_FOUND: index.provider_of_library,
}
_WORD = re.compile(r"[a-z0-9]{3,}")


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportedFailure:
    """One issue's report of a failure."""

    number: int
    reporter: str
    opened_at: datetime
    closed_at: datetime | None = None
    is_duplicate: bool = False  # It was closed as one.
    heads_outbreak: bool = False  # One has been declared on it.
    environment: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Outbreak:
    first: ReportedFailure  # The issue that keeps the list.
    reports: tuple[ReportedFailure, ...]  # Oldest first.

    @property
    def numbers(self) -> list[int]:
        return [report.number for report in self.reports]

    def shared(self, fact: str) -> tuple[str, int] | None:
        """The value that most of the reports give, and how many do."""
        counts = Counter(report.environment[fact] for report in self.reports if fact in report.environment)
        return next((found for found in counts.most_common(1) if 2 * found[1] > len(self.reports)), None)


class Relation(NamedTuple):
    original: ReportedFailure | None  # The earlier report to link.
    outbreak: Outbreak | None  # The one that the report is part of.


def is_specific(error: Diagnostic) -> bool:
    """Whether two people who get this error can be taken to have one problem."""
    if error.is_generic or error.kind in _OF_ONE_MACHINE or error.kind.stage is Stage.GPU_START:
        return False
    if error.kind not in _KNOWN_BY_WORDS or error.subject:
        return True
    message = re.split(r"(?i)error:", error.text)[-1]
    names = (word for word in message.split() if "/" not in word and "\\" not in word)
    return len(words_of(message)) >= _FEWEST_WORDS or any(map(_CODE_NAME.search, names))


def search_word(error: Diagnostic) -> str:
    """A word, in lower case, that every report of this failure holds, or "". It spares most issues an analysis."""
    if error.symbols:
        name = min(map(short_name, error.symbols))
        # Mangling abbreviates these, and keeps other names as they are.
        name = "" if "std::" in name or " " in name or "operator" in name else name.rpartition("::")[2]
    else:
        is_named = error.kind in _PROVIDERS or error.kind in (Kind.UNDECLARED_NAME, Kind.PROJECT_ERROR)
        name = index.base_name(error.subject).rpartition("::")[2].partition(".")[0] if is_named else ""
    return max(_WORD.findall(name.lower()), key=len, default="")


def relate(
    error: Diagnostic, report: ReportedFailure, others: Sequence[ReportedFailure], *, count: int, within: timedelta
) -> Relation:
    """How a report stands to the others of its failure, which must be specific."""
    reports = sorted([report, *others], key=lambda each: each.number)
    wave = _wave_of(report, reports, max(within, _SYMPTOM_LASTS))
    outbreak = _declared(wave, within) or _find_outbreak(wave, count, within)
    if outbreak and report.number in outbreak.numbers:
        return Relation(outbreak.first if outbreak.first.number < report.number else None, outbreak)
    # Many people lack zlib. It takes an outbreak to suggest that the project has begun to need it.
    if error.kind in _PROVIDERS and _PROVIDERS[error.kind](error.subject):
        return Relation(None, None)
    earlier = [each for each in reports if each.number < report.number]
    if error.kind in _SYMPTOMS:
        earlier = [each for each in earlier if report.opened_at - each.opened_at <= _SYMPTOM_LASTS]
    return Relation(min(earlier, key=lambda each: each.is_duplicate, default=None), None)


def names_issue(texts: Iterable[str], number: int) -> bool:
    """Whether the reporter knows of that issue already. A backtrace's `#1 0x…` frames are no mention."""
    return any(re.search(rf"(?:(?<=\S )#|\(#|/issues/){number}\b(?! +0x)", text) for text in texts)


def _wave_of(report: ReportedFailure, reports: list[ReportedFailure], quiet: timedelta) -> list[ReportedFailure]:
    """The reports that no quiet spell parts from this one."""
    wave: list[ReportedFailure] = []
    for each in reports:
        if wave and each.opened_at - wave[-1].opened_at > quiet:
            if report in wave:
                break
            wave = []
        wave.append(each)
    return wave


def _declared(reports: list[ReportedFailure], within: timedelta) -> Outbreak | None:
    """It goes on while its first issue is open, though the other reports that began it may be out of sight."""
    first = next((report for report in reports if report.heads_outbreak and report.closed_at is None), None)
    if first is None:
        return None
    return Outbreak(first, tuple(each for each in reports if each.opened_at >= first.opened_at - within))


def _find_outbreak(reports: list[ReportedFailure], count: int, within: timedelta) -> Outbreak | None:
    """One begins when `count` people have reported the failure `within` that time, and ends with its first issue."""
    for newest in reports:
        window = [report for report in reports if newest.opened_at - within <= report.opened_at <= newest.opened_at]
        still_open = [report for report in window if report.closed_at is None or report.closed_at > newest.opened_at]
        if len({report.reporter for report in window}) < count or not still_open:
            continue
        first = still_open[0]
        if first.closed_at is None:
            return Outbreak(first, tuple(report for report in reports if report.number >= window[0].number))
        return _find_outbreak([report for report in reports if report.opened_at > first.closed_at], count, within)
    return None
