"""A report on a repository's build failures, counted in one pass that keeps no issue's text."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Self

from bot.comments.excerpts import excerpt
from bot.comments.preview import Preview
from bot.comments.wording import markdown_templates
from bot.pages import render_page
from classifiers.diagnostic import Diagnostic
from classifiers.issue_record import MAINTAINER_ASSOCIATIONS, IssueRecord

MOST_PERIODS = 24
_PERIODS = {1: "month", 3: "quarter", 12: "year"}
ROWS_SHOWN = 15
SAMPLES_SHOWN = 4
_REPOSITORY_NAME = re.compile(r"[\w.-]+/[\w.-]+", re.ASCII)


@dataclass(frozen=True, slots=True)
class Timeline:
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


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueLine:
    number: int | None
    title: str
    opened: date | None
    url: str | None
    note: str = ""  # What it waits for, or the comment that it would get.


@dataclass(slots=True)
class FailureGroup:
    """The issues whose root causes share a fingerprint."""

    cause: Diagnostic
    issues: list[IssueLine] = field(default_factory=list)
    fix_ids: Counter[str] = field(default_factory=Counter)

    @property
    def error_line(self) -> str:
        return excerpt(self.cause.text, 200)

    @property
    def newest(self) -> list[IssueLine]:
        return _newest_first(self.issues)[:3]

    @property
    def days(self) -> list[date]:
        return [issue.opened for issue in self.issues if issue.opened]


@dataclass(frozen=True, slots=True)
class LabelRecord:
    label: str
    applied: int
    removed: int


class Survey:
    def __init__(self, *, server_url: str, waiting_label: str | None) -> None:
        self._server_url = server_url
        self._waiting_label = waiting_label.casefold() if waiting_label else None
        self._groups: dict[str, FailureGroup] = {}
        self._waiting: list[IssueLine] = []
        self._unanswered: list[IssueLine] = []
        self._samples: list[IssueLine] = []
        self._kept_labels = Counter[str]()
        self._removed_labels = Counter[str]()
        self.repositories: set[str] = set()
        self.issue_count = self.failure_count = self.fixed_count = self.comment_count = 0

    def add(self, record: IssueRecord, result: Preview) -> None:
        verdict = result.verdict
        self.issue_count += 1
        self.repositories.update([record.repo] if record.repo else [])
        if verdict.errors and not verdict.errors[0].is_summary:
            self.failure_count += 1
            self.fixed_count += bool(verdict.fixes)
            group = self._groups.setdefault(verdict.errors[0].fingerprint, FailureGroup(verdict.errors[0]))
            group.issues.append(self._line(record))
            group.fix_ids.update(fix.id for fix in verdict.fixes[:1])
        if result.comment:
            self.comment_count += 1
            self._samples = _newest_first([*self._samples, self._line(record, result.comment)])[:SAMPLES_SHOWN]
        if record.state != "closed":
            self._add_open_issue(record, result)
        self._kept_labels.update(label for label in record.labels if record.labelled_by.get(label) == "bot")
        self._removed_labels.update(record.removed_labels)

    def _add_open_issue(self, record: IssueRecord, result: Preview) -> None:
        is_answered = _is_answered(record)
        if self._waiting_label in {label.casefold() for label in record.labels}:
            self._waiting.append(self._line(record, "a reply"))
        elif result.verdict.asks and not is_answered:
            self._waiting.append(self._line(record, ", ".join(ask.description for ask in result.verdict.asks)))
        elif result.verdict.errors and not (is_answered or result.verdict.solved):
            self._unanswered.append(self._line(record))

    def _line(self, record: IssueRecord, note: str = "") -> IssueLine:
        is_linkable = record.number and record.repo and _REPOSITORY_NAME.fullmatch(record.repo)
        return IssueLine(
            number=record.number,
            title=record.title,
            opened=record.created_at.date() if record.created_at else None,
            url=f"{self._server_url}/{record.repo}/issues/{record.number}" if is_linkable else None,
            note=note,
        )

    @property
    def failure_days(self) -> list[date]:
        return [day for group in self._groups.values() for day in group.days]

    @cached_property
    def timeline(self) -> Timeline | None:
        return Timeline.covering(self.failure_days)

    @property
    def commonest(self) -> list[FailureGroup]:
        return self._by_frequency()[:ROWS_SHOWN]

    @property
    def without_fix(self) -> list[FailureGroup]:
        return [group for group in self._by_frequency() if not group.fix_ids][:ROWS_SHOWN]

    @property
    def waiting(self) -> list[IssueLine]:
        return _newest_first(self._waiting)

    @property
    def unanswered(self) -> list[IssueLine]:
        return _newest_first(self._unanswered)

    @property
    def samples(self) -> list[IssueLine]:
        return self._samples

    @property
    def bot_labels(self) -> list[LabelRecord]:
        applied = self._kept_labels + self._removed_labels
        return [
            LabelRecord(label, count, self._removed_labels[label])
            for label, count in applied.most_common()
            if label.casefold() != self._waiting_label
        ]

    def _by_frequency(self) -> list[FailureGroup]:
        groups = self._groups.values()
        return sorted(groups, key=lambda group: (len(group.issues), max(group.days, default=date.min)), reverse=True)


def _is_answered(record: IssueRecord) -> bool:
    """By a maintainer or, in a file that does not say who is one, by anyone but the reporter."""
    return any(
        not (comment.author_is_reporter or comment.author_is_bot)
        and (comment.association in MAINTAINER_ASSOCIATIONS or not comment.association)
        for comment in record.comments
    )


def _newest_first(issues: list[IssueLine]) -> list[IssueLine]:
    return sorted(issues, key=lambda issue: (issue.opened or date.min, issue.number or 0), reverse=True)


def render_html(survey: Survey) -> str:
    return render_page("report.html", survey=survey)


def render_markdown(survey: Survey) -> str:
    return markdown_templates("bot.pages").get_template("report.md").render(survey=survey)
