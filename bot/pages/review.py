"""What a report needs of one issue. Each is reviewed by itself, and the result is small and holds no whole post."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from bot.comments.preview import preview
from bot.config import Config
from bot.triage.remembering import Ruling, as_remembered, in_force
from classifiers.analysis import analyse
from classifiers.diagnostic import Diagnostic
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue_record import MAINTAINER_ASSOCIATIONS, IssueRecord, OfferRecord
from classifiers.model import Model
from classifiers.repeats import ReportedFailure
from classifiers.verdict import Basis, Fix, Verdict

_REPOSITORY_NAME = re.compile(r"[\w.-]+/[\w.-]+", re.ASCII)


class Awaited(Enum):
    """What an open issue waits for."""

    INFORMATION = auto()
    ANSWER = auto()
    CLOSING = auto()  # Its reporter calls it solved.


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewedIssue:
    repo: str | None
    number: int | None
    title: str
    url: str | None
    opened_at: datetime | None
    is_open: bool
    cause: Diagnostic | None
    fix: Fix | None  # The best candidate for its failure. With no cause, a project's own that matched on other text.
    has_sure_fix: bool  # One that is likely enough to be given, or that was given and worked.
    is_about_building: bool
    sighting: ReportedFailure | None
    comment: str | None
    awaits: Awaited | None
    lacks: str
    offers: list[OfferRecord]
    kept_labels: list[str]  # Of those that a bot set.
    removed_labels: list[str]


@dataclass(frozen=True, slots=True)
class Reviewer:
    config: Config
    knowledge: Knowledge
    model: Model
    server_url: str

    def review(self, record: IssueRecord) -> ReviewedIssue:
        verdict = analyse(record.to_issue(), self.knowledge, self.model, every_environment=False)
        cause = verdict.errors[0] if verdict.errors and not verdict.errors[0].is_summary else None
        fix = next(iter(verdict.fixes), None)
        if fix and not cause and not (fix.basis is Basis.OWN and (verdict.advice or verdict.solved)):
            fix = None
        has_worked = any(offer.was_right for offer in record.offers)
        page = _repository_page(record, self.server_url)
        return ReviewedIssue(
            repo=record.repo,
            number=record.number,
            title=record.title,
            url=record.html_url or (f"{page}/issues/{record.number}" if page and record.number else None),
            opened_at=record.created_at,
            is_open=record.state != "closed",
            cause=cause,
            fix=fix,
            has_sure_fix=bool(fix and (verdict.advice or fix.confidence >= self.config.min_confidence or has_worked)),
            is_about_building=verdict.labelling.is_about_building,
            sighting=self._sighting(record, verdict) if cause else None,
            comment=preview(verdict, self.config).comment,
            awaits=self._awaited(record, verdict),
            lacks=", ".join(ask.description for ask in verdict.asks) or "a reply",
            offers=record.offers,
            kept_labels=[label for label in record.labels if record.labelled_by.get(label) == "bot"],
            removed_labels=record.removed_labels,
        )

    def _awaited(self, record: IssueRecord, verdict: Verdict) -> Awaited | None:
        if record.state == "closed":
            return None
        if verdict.solved:
            return Awaited.CLOSING
        if _has_label(record, self.config.waiting_label):
            return Awaited.INFORMATION
        if _is_answered(record):
            return None
        if verdict.asks and not verdict.silent_because:
            return Awaited.INFORMATION
        return Awaited.ANSWER if verdict.errors else None

    def _sighting(self, record: IssueRecord, verdict: Verdict) -> ReportedFailure | None:
        if record.number is None or record.created_at is None or record.author_is_bot:
            return None
        closed_at = record.closed_at or record.updated_at or record.created_at
        return ReportedFailure(
            number=record.number,
            reporter=record.author_key or f"#{record.number}",
            opened_at=record.created_at,
            closed_at=closed_at if record.state == "closed" else None,
            heads_outbreak=_has_label(record, self.config.repeats.label if self.config.repeats else None),
            environment=verdict.environment,
        )


def knowledge_with_rulings(config: Config, records: Iterable[IssueRecord], server_url: str) -> Knowledge:
    """The config's, with the remembered answers and the overruled fixes that these issues hold."""
    rulings = []
    for record in records:
        page = _repository_page(record, server_url) or ""
        for each in record.rulings:
            ruling = Ruling(fingerprint=each.fingerprint, given_at=each.given_at, wrong_fix=each.wrong_fix)
            if chosen := each.answer:
                is_trusted = chosen.association in MAINTAINER_ASSOCIATIONS
                ruling = replace(ruling, answer=as_remembered(each.fingerprint, chosen, page, is_trusted=is_trusted))
            rulings.append(ruling)
    rulings = in_force(rulings)
    rejected = frozenset((each.wrong_fix, each.fingerprint) for each in rulings if each.wrong_fix)
    return replace(config.knowledge(each.answer for each in rulings if each.answer), rejected=rejected)


def _repository_page(record: IssueRecord, server_url: str) -> str | None:
    return f"{server_url}/{record.repo}" if record.repo and _REPOSITORY_NAME.fullmatch(record.repo) else None


def _has_label(record: IssueRecord, label: str | None) -> bool:
    return label is not None and label.casefold() in map(str.casefold, record.labels)


def _is_answered(record: IssueRecord) -> bool:
    """By a maintainer or, in a file that does not say who is one, by anyone but the reporter."""
    return any(
        not (comment.author_is_reporter or comment.author_is_bot)
        and (comment.association in MAINTAINER_ASSOCIATIONS or not comment.association)
        for comment in record.comments
    )
