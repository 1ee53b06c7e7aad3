"""What is true of an issue, from its text alone: errors, environment, labels, candidate fixes and precedents."""

from dataclasses import dataclass, replace

from classifiers.diagnostic import Kind, Stage
from classifiers.environment import Environment, read_environment
from classifiers.fixes.circumstances import Circumstances
from classifiers.fixes.evidence import Evidence
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.propose import propose_fixes
from classifiers.issue import Issue
from classifiers.model import Model
from classifiers.model.fields import IssueFields, read_fields
from classifiers.providers import symbols_are_own
from classifiers.text.phrases import says
from classifiers.thread.progress import Progress
from classifiers.thread.report import Report, read_report
from classifiers.verdict import Fix, Labelling, Precedent


@dataclass(frozen=True, slots=True, kw_only=True)
class Diagnosis:
    report: Report
    fields: IssueFields
    environment: Environment
    circumstances: Circumstances
    labelling: Labelling
    similar: tuple[Precedent, ...]
    candidates: tuple[Fix, ...]  # As certain as their entries claim; no record or reporter is weighed yet.
    is_failure: bool  # By its error, its labels or its words.
    symbols_are_own: bool
    author_contributes: bool


def diagnose(issue: Issue, knowledge: Knowledge, model: Model, *, every_environment: bool = True) -> Diagnosis:
    report = read_report(issue.with_valid_unicode(), knowledge.log_rules)
    fields = read_fields(report)
    cause = next(iter(report.failure.errors), None)
    labelling = model.label(fields)
    if cause and cause.kind.stage is Stage.CI and cause.kind is not Kind.STEP_FAILED:
        labelling = _without_building(labelling)
    is_failure = bool(cause) or labelling.is_about_building
    # A repository's own fix may match on a version alone, with no error.
    may_have_fix = is_failure or bool(knowledge.own_fixes)
    is_failure = is_failure or report.progress is Progress.NEW_FAILURE or says("cannot-build", report.title)
    needs_environment = every_environment or is_failure or may_have_fix
    environment = read_environment(report.documents) if needs_environment else Environment()
    log = report.failure.log if cause else report.messages[0].text
    others = [text for text in report.texts if text is not log]
    evidence = Evidence(error=cause, text=log, other_texts=others, prose=report.words, facts=environment.facts)
    circumstances = Circumstances(evidence, issue.repo)
    return Diagnosis(
        report=report,
        fields=fields,
        environment=environment,
        circumstances=circumstances,
        labelling=labelling,
        similar=model.similar(fields, issue.number),
        candidates=tuple(propose_fixes(circumstances, knowledge)) if may_have_fix else (),
        is_failure=is_failure,
        symbols_are_own=cause is not None and symbols_are_own(cause, log),
        author_contributes=issue.author_is_maintainer or issue.association == "CONTRIBUTOR",
    )


def _without_building(labelling: Labelling) -> Labelling:
    """People call any red CI job a failed build. Its log knows better."""
    labels = tuple(label for label in labelling.labels if label not in ("Build", "linker"))
    return replace(labelling, labels=labels, evidence={label: labelling.evidence[label] for label in labels})
