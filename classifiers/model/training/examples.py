"""Reduce issue records to what training needs, and keep the newest that fit in memory."""

import heapq
import math
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from classifiers.issue_record import MAINTAINER_ASSOCIATIONS, CommentRecord, Expectation, IssueRecord
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.model.cues import find_cues
from classifiers.model.fields import IssueFields, read_fields
from classifiers.model.precedents import failure_key, precedent_terms
from classifiers.model.terms import Terms, label_terms
from classifiers.text.document import Document, Role
from classifiers.text.masking import mask
from classifiers.text.phrases import pattern_of, says
from classifiers.thread.progress import Progress, read_progress
from classifiers.thread.report import read_report

_FIXED_BY = re.compile(
    rf"(?<!not )(?<!n't ){pattern_of('fixed-by')} (?:(?:the )?PR |pull request )?"
    r"(?:#|https://[^/\s]+/(?P<repo>[\w.-]+/[\w.-]+)/pull/)(?P<number>\d{1,9})\b",
    re.IGNORECASE,
)
_SHORTEST_ANSWER = 30
_LONGEST_COMMENT = 4_000
# Peak memory of training, as measured: the libraries and their caches, then what each issue and each of its terms adds.
_IDLE_BYTES = 195 << 20
_BYTES_PER_ISSUE = 3_000
_BYTES_PER_TERM = 25


class Resolution(NamedTuple):
    comment: int = 0
    pull_request: int = 0


def find_resolution(record: IssueRecord) -> Resolution:
    comments = [comment for comment in record.comments if not comment.author_is_bot]
    answer = _confirmed_answer(comments)
    pull_request = record.linked_prs[-1] if record.linked_prs and record.state != "open" else 0
    return Resolution(comment=(answer and answer.id) or 0, pull_request=pull_request or _named_fix(record, comments))


def _confirmed_answer(comments: Sequence[CommentRecord]) -> CommentRecord | None:
    """The reporter's own account of the fix, or else the advice that they said had worked."""
    advice = answer = None
    for comment in comments:
        post = Document(comment.body[:_LONGEST_COMMENT])
        words = post.prose
        if not comment.author_is_reporter:
            is_advice = len(comment.body) >= _SHORTEST_ANSWER and read_progress(words) is not Progress.STILL_FAILS
            advice = comment if is_advice else advice
            continue
        progress = read_progress(words)
        if progress is Progress.SOLVED and not answer:
            answer = comment if says("tells-how", words) or any(post.blocks_of(Role.CODE)) else advice
        elif progress is Progress.STILL_FAILS:
            advice = answer = None
        elif progress is Progress.NEW_FAILURE:  # What follows is about another failure.
            break
    return answer


def _named_fix(record: IssueRecord, comments: Sequence[CommentRecord]) -> int:
    """The pull request of this repository that a maintainer or the reporter last named as the fix."""
    if record.state == "open":
        return 0
    for comment in reversed(comments):
        is_trusted = comment.author_is_reporter or comment.association in MAINTAINER_ASSOCIATIONS
        match = _FIXED_BY.search(comment.body[:_LONGEST_COMMENT]) if is_trusted else None
        if match and (not match["repo"] or match["repo"].lower() == (record.repo or "").lower()):
            return int(match["number"])
    return 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Example:
    repo: str | None
    number: int | None
    title: str  # Masked, as the index stores it.
    terms: Terms
    cues: tuple[str, ...]
    labels: frozenset[str]  # Set by people.
    bot_labels: frozenset[str]  # Set by a bot and left on: neither right nor wrong.
    removed_labels: frozenset[str]  # Set by a bot and taken off by a person.
    expect: Expectation | None
    precedent_terms: Terms
    failure_key: int
    resolution: Resolution
    outcomes: tuple[tuple[str, bool], ...]  # Each fix that was judged on this issue, and whether it was right.


def read_example(record: IssueRecord, rules: LogRules = NO_RULES) -> Example:
    reading = read_record(record, rules)
    bot_labels = frozenset(label for label in record.labels if record.labelled_by.get(label) == "bot")
    return Example(
        repo=record.repo and sys.intern(record.repo),
        number=record.number,
        title=mask(reading.title).encode(errors="replace").decode(),
        terms=label_terms(reading, with_text=True),
        cues=tuple(map(sys.intern, sorted(find_cues(reading)))),
        labels=frozenset(map(sys.intern, record.labels)) - bot_labels,
        bot_labels=bot_labels,
        removed_labels=frozenset(record.removed_labels).difference(record.labels),
        expect=record.expect,
        precedent_terms=precedent_terms(reading),
        failure_key=failure_key(reading),
        resolution=find_resolution(record) if reading.errors else Resolution(),
        outcomes=tuple({offer.fix: offer.was_right for offer in record.offers if offer.was_right is not None}.items()),
    )


def read_record(record: IssueRecord, rules: LogRules = NO_RULES) -> IssueFields:
    """Read an issue as the bot first met it: as it was opened, unless the failure came only in a reply."""
    thread = record.to_issue()
    opening = read_report(replace(thread, comments=()), rules)
    is_all = opening.failure.has_cause or not any(comment.author_is_reporter for comment in thread.comments)
    return read_fields(opening if is_all else read_report(thread, rules))


def newest_examples(
    records: Iterable[IssueRecord], memory_mb: int | None = None, rules: LogRules = NO_RULES
) -> list[Example]:
    """Return the newest issues that training can hold in this much memory, oldest first, from records in any order."""
    budget = math.inf if memory_mb is None else (memory_mb << 20) - _IDLE_BYTES
    kept: dict[int, Example] = {}
    ages: list[tuple[float, int, int]] = []
    positions: dict[tuple[str | None, int], int] = {}
    newest_dropped = (-math.inf, 0, 0)
    for position, record in enumerate(records):
        age = (record.created_at.timestamp() if record.created_at else 0, record.number or 0, position)
        if age < newest_dropped:
            continue
        if record.number is not None:  # An issue that is listed again has changed since.
            if earlier := kept.pop(positions.get((record.repo, record.number), -1), None):
                budget += _cost(earlier)
            positions[record.repo, record.number] = position
        kept[position] = read_example(record, rules)
        budget -= _cost(kept[position])
        heapq.heappush(ages, age)
        while budget < 0 and ages:
            newest_dropped = heapq.heappop(ages)
            if dropped := kept.pop(newest_dropped[-1], None):
                budget += _cost(dropped)
    return [kept[position] for *_, position in sorted(ages) if position in kept]


def _cost(example: Example) -> int:
    return _BYTES_PER_ISSUE + _BYTES_PER_TERM * (len(example.terms.hashes) + len(example.precedent_terms.hashes))
