"""The whole analysis: text → failure → environment → labels, fixes, requests and precedents."""

from dataclasses import replace

from classifiers.diagnostic import Stage
from classifiers.environment import Environment, read_environment
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.propose import propose_fixes
from classifiers.issue import Issue
from classifiers.model import Model, shipped_model
from classifiers.model.fields import read_fields
from classifiers.providers import symbols_are_own
from classifiers.thread import intent
from classifiers.thread.asks import with_asks
from classifiers.thread.buried_cause import cause_is_buried
from classifiers.thread.progress import Progress
from classifiers.thread.report import Report, read_report
from classifiers.verdict import Certainty, Verdict

NO_KNOWLEDGE = Knowledge()


def analyse(issue: Issue, knowledge: Knowledge = NO_KNOWLEDGE, model: Model | None = None) -> Verdict:
    model = model or shipped_model()
    issue = issue.with_valid_unicode()
    report = read_report(issue)
    errors = report.failure.errors
    environment = read_environment(report.documents)
    fields = read_fields(report)
    verdict = Verdict(
        labelling=model.label(fields),
        errors=errors,
        environment=environment.facts,
        similar=model.similar(fields, issue.number),
        solved=report.progress is Progress.SOLVED,
    )
    is_failure = _is_build_or_load_failure(verdict, report)
    # A repository's own fix may match on a version alone, with no error.
    if not (errors or is_failure or (knowledge.own_fixes and not intent.only_asks_or_warns(issue.title))):
        return verdict

    knows_the_project = issue.author_is_maintainer or intent.blames_the_project(report.words)
    verdict = _with_fixes(verdict, report, environment, knowledge, doubt_setup=knows_the_project)
    offers_patch = any(intent.offers_patch(message.document.own_words) for message in report.on_this_failure)
    if offers_patch or intent.is_about_wording(report.title):
        return replace(verdict, needs_no_advice=True)
    if not is_failure or verdict.solved or knows_the_project or _knows_the_remedy(report):
        return verdict

    verdict = replace(verdict, cause_is_buried=cause_is_buried(report))
    if verdict.fixes and verdict.fixes[0].certainty is Certainty.KNOWN:
        return verdict
    return with_asks(verdict, report, environment)


def _is_build_or_load_failure(verdict: Verdict, report: Report) -> bool:
    """The labels are a second opinion: an error-like line alone is not enough to speak on."""
    if report.progress is Progress.NEW_FAILURE:
        return True
    if verdict.errors and verdict.errors[0].kind.stage is Stage.GPU_START:
        return True
    is_on_topic = not {"Build", "linker"}.isdisjoint(verdict.labelling.labels)
    return is_on_topic and (report.failure.has_cause or not intent.only_asks_or_warns(report.title))


def _with_fixes(
    verdict: Verdict, report: Report, environment: Environment, knowledge: Knowledge, *, doubt_setup: bool
) -> Verdict:
    errors = verdict.errors
    log = report.failure.log if errors else report.messages[0].text
    fixes = propose_fixes(
        errors=errors,
        text=log,
        other_texts=[text for text in report.texts if text is not log],
        environment=environment,
        prose=report.words,
        knowledge=knowledge,
        doubt_setup=doubt_setup,
    )
    return replace(verdict, fixes=tuple(fixes), symbols_are_own=bool(errors) and symbols_are_own(errors[0], log))


def _knows_the_remedy(report: Report) -> bool:
    return any(
        intent.shows_diff(message.text)
        or (report.progress is not Progress.NEW_FAILURE and intent.explains_the_cause(message.words))
        for message in report.on_this_failure
    )
