"""What is worth saying: who is writing, how likely we are to help, and so whether to speak unasked."""

import math
from collections.abc import Mapping
from dataclasses import replace

from classifiers.decision.asks import find_request
from classifiers.decision.signals import fix_evidence, only_asks_or_warns, reporter_evidence, request_evidence
from classifiers.diagnosis import Diagnosis
from classifiers.diagnostic import Kind, Stage
from classifiers.fixes.knowledge import Knowledge
from classifiers.model.confidence import ConfidenceModel, Reporter
from classifiers.text.phrases import says
from classifiers.thread.progress import Progress
from classifiers.thread.report import Report
from classifiers.verdict import Ask, Basis, Certainty, Fix, FixRecord, Verdict

KNOWN_CONFIDENCE = 0.6
# A repository's own fixes, remembered answers and precedents have no record of ours, so these are assumed.
_VOUCHED = {Certainty.KNOWN: 0.9, Certainty.POSSIBLE: 0.6}
_FINDING = 0.8
_FEW_WORDS_CHARS = 200  # Room to say that a run failed, but hardly why.
_SURELY_KNOWS = 0.8
_LIKELY_STUCK = 0.5  # Below this even a right fix is needless more often than not.
_CLEARLY_STUCK = 0.65
_STUCK = Reporter(stuck=0.95, knows=0.05, other=0)
_LOG_REQUEST_BAR = 0.65  # As a share of `min_confidence`: without the log nobody can help, and asking cannot mislead.


def decide(
    diagnosis: Diagnosis,
    knowledge: Knowledge,
    model: ConfidenceModel,
    own_records: Mapping[str, FixRecord],
) -> Verdict:
    report = diagnosis.report
    verdict = Verdict(
        labelling=diagnosis.labelling,
        errors=report.failure.errors,
        environment=diagnosis.environment.facts,
        similar=diagnosis.similar,
        symbols_are_own=diagnosis.symbols_are_own,
        is_cut_short=report.is_cut_short,
        solved=report.progress is Progress.SOLVED,
    )
    if not (diagnosis.is_failure or diagnosis.candidates):
        return verdict

    reporter = _reporter(diagnosis, model)
    fixes = [_weighed(fix, diagnosis, reporter, model, own_records.get(fix.id)) for fix in diagnosis.candidates]
    fixes.sort(key=lambda fix: (fix.is_shipped, -fix.confidence if fix.is_shipped else 0))
    verdict = replace(verdict, fixes=tuple(fixes), confidence=max((fix.confidence for fix in fixes), default=0))
    if verdict.solved:
        return replace(verdict, silent_because="The reporter says that it is solved.")
    if fixes and not fixes[0].is_shipped:
        return _with_own_fix(verdict, diagnosis, reporter)

    if verdict.errors and verdict.errors[0].kind.stage is Stage.CI:
        return _with_failed_job(verdict, diagnosis, reporter, knowledge.min_confidence)

    # Whoever has tried our advice and says that it failed is waiting for what comes next.
    has_tried_ours = bool(verdict.errors) and any(key == verdict.errors[0].fingerprint for _, key in knowledge.rejected)
    bar = 0 if has_tried_ours and report.progress is Progress.STILL_FAILS else knowledge.min_confidence
    if reporter.stuck < min(_LIKELY_STUCK, 2 * bar):
        bar = math.inf
    if fixes and fixes[0].confidence >= bar and not verdict.symbols_are_own:
        return replace(verdict, advice=fixes[0], silent_because=None)
    return _without_sure_fix(verdict, diagnosis, reporter, model, bar)


def _reporter(diagnosis: Diagnosis, model: ConfidenceModel) -> Reporter:
    report = diagnosis.report
    if says("faulty-wording", report.title):  # The error is only an example.
        return Reporter(stuck=0, knows=0, other=1)
    is_bare_log = report.failure.has_cause and not report.title
    # The model learned from pasted logs, beside which talk of CI is a sign of someone who knows the project.
    is_bare_log |= report.failure.is_ci_log and _cause_is_in_a_file(diagnosis) and _says_little(diagnosis)
    says_it_fails = report.progress in (Progress.STILL_FAILS, Progress.NEW_FAILURE)
    # It also knows only opening posts. Whoever comes back to one with the log, and no remedy, wants help.
    is_bare_log |= report.failure.has_cause and _only_adds_the_log(report)
    if is_bare_log or (says_it_fails and (report.failure.errors or diagnosis.labelling.is_about_building)):
        return _STUCK
    return model.reporter(*reporter_evidence(diagnosis))


def _only_adds_the_log(report: Report) -> bool:
    has_remedy = says("explains-cause", report.words) or says("offers-patch", report.words)
    return report.failure.errors[0].source != "title" and not (report.messages[0].failure.has_cause or has_remedy)


def _says_little(diagnosis: Diagnosis) -> bool:
    return len(diagnosis.fields.words) <= _FEW_WORDS_CHARS and not diagnosis.fields.output


def _weighed(
    fix: Fix, diagnosis: Diagnosis, reporter: Reporter, model: ConfidenceModel, record: FixRecord | None
) -> Fix:
    if not fix.is_shipped:
        return replace(fix, confidence=_VOUCHED[fix.certainty])
    confidence = reporter.stuck * model.fix_is_right(fix.id, fix_evidence(diagnosis, fix), record)
    is_known = confidence >= KNOWN_CONFIDENCE and fix.certainty is Certainty.KNOWN
    return replace(fix, confidence=round(confidence, 3), certainty=Certainty.KNOWN if is_known else Certainty.POSSIBLE)


def _with_own_fix(verdict: Verdict, diagnosis: Diagnosis, reporter: Reporter) -> Verdict:
    """A project's own answer may be for any kind of issue, so the reporter need not be stuck with a build."""
    fix = verdict.fixes[0]
    if reporter.knows >= _SURELY_KNOWS:
        return replace(verdict, silent_because=_why_not_stuck(reporter))
    if not verdict.errors and fix.basis is Basis.OWN and only_asks_or_warns(diagnosis.report.title):
        return replace(verdict, silent_because="The issue is a question or a wish, and shows no error.")
    return replace(verdict, advice=fix, confidence=fix.confidence, silent_because=None)


def _with_failed_job(verdict: Verdict, diagnosis: Diagnosis, reporter: Reporter, bar: float) -> Verdict:
    """The log says all that a request could. A check that failed is worth naming, but no guess and no time-out."""
    if verdict.fixes and verdict.fixes[0].confidence >= bar:
        return replace(verdict, advice=verdict.fixes[0], silent_because=None)
    is_news = not verdict.errors[0].is_generic and _cause_is_in_a_file(diagnosis)
    finding = (1 - reporter.knows) * _FINDING if is_news else 0
    why_not = None if 0 < finding >= bar else "The job failed for another reason than its build, and no fix is known."
    return replace(verdict, confidence=round(max(verdict.confidence, finding), 3), silent_because=why_not)


def _without_sure_fix(
    verdict: Verdict, diagnosis: Diagnosis, reporter: Reporter, model: ConfidenceModel, bar: float
) -> Verdict:
    """What is left to offer is a finding about the log, or a request."""
    request = find_request(diagnosis)
    verdict = replace(verdict, asks=request.asks, missing_facts=request.facts, log_is_unreadable=request.is_unreadable)
    needed = reporter.stuck * model.request_is_needed(request_evidence(diagnosis, request.asks)) if request.asks else 0
    if diagnosis.report.progress is Progress.NEW_FAILURE and Ask.LOG in request.asks:
        needed = reporter.stuck
    finding = reporter.stuck * _FINDING if verdict.precedents or _cause_is_in_a_file(diagnosis) else 0
    verdict = replace(verdict, confidence=round(max(verdict.confidence, finding, needed), 3))
    asks_for_system = _turns_on_the_system(verdict) and reporter.stuck * _FINDING >= bar
    is_clearly_stuck = reporter.stuck >= _CLEARLY_STUCK
    request_bar = bar * _LOG_REQUEST_BAR if Ask.LOG in request.asks and is_clearly_stuck else bar
    asks_alone = bool(request.asks) and not verdict.fixes and needed >= request_bar
    fix = next((fix for fix in verdict.fixes if fix.confidence >= bar or asks_for_system), None)
    if fix or asks_for_system or asks_alone or 0 < finding >= bar:
        return replace(verdict, advice=fix, silent_because=None)
    return replace(verdict, silent_because=_why_not(verdict, reporter, bar))


def _turns_on_the_system(verdict: Verdict) -> bool:
    """Why a symbol that no known library has is undefined depends on the toolchain, which nobody can guess."""
    if Ask.DIAGNOSE not in verdict.asks or not verdict.errors or verdict.errors[0].kind is not Kind.UNDEFINED_SYMBOL:
        return False
    return verdict.symbols_are_own or not (verdict.fixes or "os_family" in verdict.environment)


def _cause_is_in_a_file(diagnosis: Diagnosis) -> bool:
    """Then pointing at it spares every reader the download, unless the reporter has done so."""
    failure = diagnosis.report.failure
    if not failure.has_cause or not failure.errors[0].is_in_a_file:
        return False
    cause = failure.errors[0]
    parts = (cause.subject, *cause.symbols[:1], cause.text.rpartition(": ")[2])
    return not any(len(part) > 5 and part.partition("(")[0] in diagnosis.report.words for part in parts)


def _why_not_stuck(reporter: Reporter) -> str:
    if reporter.knows > reporter.other:
        return "The reporter seems to know the cause or a way around it."
    return "The issue seems to be about something other than a failure to build, install or load."


def _why_not(verdict: Verdict, reporter: Reporter, bar: float) -> str:
    if reporter.stuck < _LIKELY_STUCK:
        return _why_not_stuck(reporter)
    if verdict.fixes:
        return f"The best fix has a {verdict.fixes[0].confidence:.0%} chance of helping, and a comment needs {bar:.0%}."
    if verdict.asks:
        return "No fix is known for this failure, and a request for details seldom helps with one like it."
    return "No fix is known for this failure, and nothing that a maintainer needs is missing."
