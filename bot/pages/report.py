"""A report on a repository's failures: the counting over reviewed issues."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple, Self

from bot.comments.excerpts import excerpt
from bot.comments.wording import markdown_templates
from bot.config import Config
from bot.pages import fix_title, render_page
from bot.pages.review import Awaited, ReviewedIssue
from classifiers.diagnostic import Diagnostic, Stage
from classifiers.repeats import Outbreak, is_specific, relate
from classifiers.verdict import Certainty

MOST_PERIODS = 24
_PERIODS = {1: "month", 3: "quarter", 12: "year"}
ROWS_SHOWN = 10
TASKS_SHOWN = 5
SAMPLES_SHOWN = 4
OUTBREAK_LASTS = timedelta(days=30)  # After its last report.
RECENT = timedelta(days=90)
_BUILDING = (Stage.CONFIGURE, Stage.COMPILE, Stage.LINK, Stage.BUILD, Stage.INSTALL)
_SHARED_FACTS = {"os": "", "arch": "", "compiler": "", "cuda": "CUDA "}
_DRAFT = """\
fixes:
  - id: {cause.kind}-{suffix}
    when:
      fingerprint: {cause.fingerprint}
    certainty: known
    text: Write your answer here."""


@dataclass(frozen=True, slots=True)
class Periods:
    months_in_period: int
    periods: range

    @classmethod
    def covering(cls, days: list[date]) -> Self | None:
        """The finest timeline that fits; of a very long history, its end."""
        if not days:
            return None
        for months in _PERIODS:
            periods = range(_month_of(min(days)) // months, _month_of(max(days)) // months + 1)
            if len(periods) <= MOST_PERIODS:
                break
        return cls(months, periods[-MOST_PERIODS:])

    @property
    def unit(self) -> str:
        return _PERIODS[self.months_in_period]

    @property
    def names(self) -> list[str]:
        starts = (divmod(period * self.months_in_period, 12) for period in self.periods)
        forms = {"month": "{year}-{month:02}", "quarter": "{year} Q{quarter}", "year": "{year}"}
        return [forms[self.unit].format(year=year, month=month + 1, quarter=month // 3 + 1) for year, month in starts]

    def count(self, days: list[date]) -> list[int]:
        counts = Counter(_month_of(day) // self.months_in_period for day in days)
        return [counts[period] for period in self.periods]


def _month_of(day: date) -> int:
    return day.year * 12 + day.month - 1


@dataclass(frozen=True)
class FailureGroup:
    """The issues whose root causes share a fingerprint, or that one of the project's fixes knows by other text."""

    issues: list[ReviewedIssue]  # Newest first.

    @property
    def cause(self) -> Diagnostic | None:
        return self.issues[0].cause

    @property
    def error_line(self) -> str:
        """The commonest wording, since a single paste is often damaged."""
        wordings = Counter(issue.cause.text if issue.cause else issue.title for issue in self.issues)
        return excerpt(wordings.most_common(1)[0][0], 200)

    @property
    def is_of_building(self) -> bool:
        """A compiler's error may also come at run time, from a JIT, so the issues have to be about building too."""
        is_early = self.cause is None or self.cause.kind.stage in _BUILDING
        return is_early and 2 * sum(issue.is_about_building for issue in self.issues) >= len(self.issues)

    @property
    def days(self) -> list[date]:
        return _days_of(self.issues)

    @property
    def open_count(self) -> int:
        return sum(issue.is_open for issue in self.issues)

    @property
    def fixed_count(self) -> int:
        return sum(issue.fix is not None for issue in self.issues)

    @property
    def fix(self) -> tuple[str, Certainty] | None:
        """The id of the commonest, which is `known` if it is so for at least half of the issues that get it."""
        fixes = [issue.fix for issue in self.issues if issue.fix]
        for fix_id, count in Counter(fix.id for fix in fixes).most_common(1):
            known = sum(fix.id == fix_id and fix.certainty is Certainty.KNOWN for fix in fixes)
            return fix_id, Certainty.KNOWN if 2 * known >= count else Certainty.POSSIBLE
        return None

    @property
    def has_own_answer(self) -> bool:
        """In an outbreak no other will do, since our fixes mostly blame the reporter's set-up."""
        return any(issue.fix and not issue.fix.is_shipped for issue in self.issues)

    @property
    def is_answered(self) -> bool:
        return self.has_own_answer or any(issue.has_sure_fix for issue in self.issues)

    @property
    def reporter_count(self) -> int:
        return len({issue.sighting.reporter if issue.sighting else row for row, issue in enumerate(self.issues)})

    @property
    def draft(self) -> str | None:
        """An entry for the config. It names the failure by its fingerprint, so it holds no text of any issue."""
        return _DRAFT.format(cause=self.cause, suffix=self.cause.fingerprint[-6:]) if self.cause else None


class FailureTable(NamedTuple):
    """The commonest failures. With the rest, they add up to the whole."""

    rows: list[FailureGroup]
    rest: list[FailureGroup]

    @classmethod
    def of(cls, groups: list[FailureGroup]) -> Self:
        return cls(groups[:ROWS_SHOWN], groups[ROWS_SHOWN:])

    @property
    def rest_count(self) -> int:
        return sum(len(group.issues) for group in self.rest)

    @property
    def total(self) -> int:
        return self.rest_count + sum(len(group.issues) for group in self.rows)


class OpenOutbreak(NamedTuple):
    group: FailureGroup
    outbreak: Outbreak

    @property
    def issues(self) -> list[ReviewedIssue]:
        return [issue for issue in self.group.issues if issue.sighting in self.outbreak.reports]

    @property
    def first(self) -> ReviewedIssue:
        return next(issue for issue in self.group.issues if issue.sighting == self.outbreak.first)

    @property
    def shared(self) -> list[str]:
        return [name + found[0] for fact, name in _SHARED_FACTS.items() if (found := self.outbreak.shared(fact))]


class FixTally(NamedTuple):
    fix: str
    offered: int
    worked: int
    failed: int
    overruled: int
    thumbs_up: int
    thumbs_down: int


class LabelTally(NamedTuple):
    label: str
    applied: int
    removed: int


class Survey:
    def __init__(self, issues: Iterable[ReviewedIssue], config: Config, *, since: date | None, has_comments: bool):
        self.issues = sorted(issues, key=lambda each: (_days_of([each]), each.number or 0), reverse=True)
        self.since = since
        self.has_comments = has_comments  # Without them, nothing is known of who waits for whom.
        self._config = config
        self.repositories = sorted({issue.repo for issue in self.issues if issue.repo})
        self.failures = [issue for issue in self.issues if issue.cause or issue.fix]
        self.failure_days = _days_of(self.failures)
        self.timeline = Periods.covering(self.failure_days)
        self.last_day = max(_days_of(self.issues), default=None)  # "Now", so that an old export reads as it did then.

        self._groups = _grouped(self.failures)
        self.building = FailureTable.of([group for group in self._groups if group.is_of_building])
        self.running = FailureTable.of([group for group in self._groups if not group.is_of_building])
        self.without_fix = FailureTable.of(_grouped(issue for issue in self.failures if not issue.fix))
        self.waiting, self.unanswered, self.solved = (
            [issue for issue in self.issues if issue.awaits is awaited]
            for awaited in (Awaited.INFORMATION, Awaited.ANSWER, Awaited.CLOSING)
        )
        self.commented = [issue for issue in self.issues if issue.comment]

    @cached_property
    def outbreaks(self) -> list[OpenOutbreak]:
        settings, found = self._config.repeats, []
        for group in self._groups:
            sightings = [issue.sighting for issue in group.issues if issue.sighting]
            if not (settings and group.cause and sightings[1:] and self._count_within(group, OUTBREAK_LASTS)):
                continue
            relation = relate(group.cause, sightings[0], sightings[1:], count=settings.count, within=settings.window)
            if relation.outbreak and is_specific(group.cause):
                found.append(OpenOutbreak(group, relation.outbreak))
        return found

    @cached_property
    def repeated(self) -> list[FailureGroup]:
        """Failures that several people have met, that still come or stand open, and to which the bot has no answer."""
        listed = {id(each.group) for each in self.outbreaks}
        groups = [
            group
            for group in self._groups
            if group.cause and is_specific(group.cause) and group.reporter_count > 1
            if not group.is_answered and id(group) not in listed
            if group.open_count or self._count_within(group, RECENT)
        ]
        return sorted(groups, key=self._urgency, reverse=True)

    @cached_property
    def fix_tallies(self) -> list[FixTally]:
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for offer in (offer for issue in self.issues for offer in issue.offers):
            counts[offer.fix].update({offer.outcome: 1, "offered": 1})
            counts[offer.fix].update(thumbs_up=offer.thumbs_up, thumbs_down=offer.thumbs_down)
        tallies = (FixTally(fix, *(count[name] for name in FixTally._fields[1:])) for fix, count in counts.items())
        return sorted(tallies, key=lambda tally: (-tally.offered, tally.fix))

    @cached_property
    def label_tallies(self) -> list[LabelTally]:
        removed = Counter(label for issue in self.issues for label in issue.removed_labels)
        applied = removed + Counter(label for issue in self.issues for label in issue.kept_labels)
        waiting = (self._config.waiting_label or "").casefold()
        return [
            LabelTally(label, count, removed[label])
            for label, count in applied.most_common()
            if label.casefold() != waiting
        ]

    def title_of(self, fix_id: str) -> str:
        return fix_title(fix_id, self._config.fixes)

    def _urgency(self, group: FailureGroup) -> int:
        """Each report counts, and more so if it is open or recent."""
        return len(group.issues) + group.open_count + 3 * self._count_within(group, RECENT)

    def _count_within(self, group: FailureGroup, span: timedelta) -> int:
        return sum(self.last_day - day <= span for day in group.days) if self.last_day else 0


def _days_of(issues: Iterable[ReviewedIssue]) -> list[date]:
    return [issue.opened_at.date() for issue in issues if issue.opened_at]


def _grouped(failures: Iterable[ReviewedIssue]) -> list[FailureGroup]:
    """Commonest first. Among equals the order of the issues holds."""
    groups = defaultdict(list)
    for issue in failures:
        groups[issue.cause.fingerprint if issue.cause else issue.fix and issue.fix.id].append(issue)
    return [FailureGroup(issues) for issues in sorted(groups.values(), key=len, reverse=True)]


_LIMITS = {"rows_shown": ROWS_SHOWN, "tasks_shown": TASKS_SHOWN, "samples_shown": SAMPLES_SHOWN}


def render_html(survey: Survey) -> str:
    return render_page("report.html", survey=survey, **_LIMITS)


def render_markdown(survey: Survey) -> str:
    return markdown_templates("bot.pages").get_template("report.md").render(survey=survey, **_LIMITS)
