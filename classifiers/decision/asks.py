"""Decide what to ask the reporter for: only what this failure needs and the thread does not hold."""

from typing import NamedTuple

from classifiers.diagnosis import Diagnosis
from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.environment import Environment
from classifiers.text.phrases import says
from classifiers.thread.progress import Progress
from classifiers.thread.report import Report, ReporterPost
from classifiers.verdict import COMPILER_FACTS, Ask

_RUN_TIME = (Stage.LOAD, Stage.GPU_START)
_SAME_ON_EVERY_SYSTEM = (Kind.DOWNLOAD_FAILED, Kind.MISSING_INPUT)
_OTHER_LANGUAGES = (".cs", ".go", ".java", ".kt", ".pyx", ".rs", ".scala", ".swift", ".ts")
_SYSTEM_REPORTS = {"diagnose", "collect_env", "toolchain"}
# Past this much pasted output, the error is likelier to be one that we cannot read than to be missing.
_LONGEST_LOG_WITHOUT_ERROR = 1000


class Request(NamedTuple):
    asks: tuple[Ask, ...] = ()
    facts: tuple[str, ...] = ()  # The environment facts behind the asks.
    is_unreadable: bool = False  # The log is only a screenshot, or an attachment that could not be read.


def find_request(diagnosis: Diagnosis) -> Request:
    report = diagnosis.report
    cause = report.failure.errors[0] if report.failure.has_cause else None
    if says("docs-or-tests-fail", report.title) or (cause and cause.kind.stage in (Stage.RUN, Stage.CI)):
        return Request()
    if report.failure.is_ci_log and report.failure.errors:  # The whole log is here, and the workflow says how it ran.
        return Request()
    if cause is None and (report.is_about_a_compiler or not _lacks_the_log(report)):
        return Request()
    involves_cuda = "CUDA" in diagnosis.labelling.labels and not diagnosis.circumstances.has_amd_gpu
    missing = _missing_facts(cause, report, diagnosis.environment, involves_cuda=involves_cuda)
    wanted = {*missing.values()} if cause else {*missing.values(), Ask.LOG}
    asks = tuple(ask for ask in Ask if ask in wanted)
    return Request(asks, tuple(missing), is_unreadable=cause is None and _has_unreadable_log(report))


def _lacks_the_log(report: Report) -> bool:
    links_a_log = any(says("links-log", message.words) for message in report.on_this_failure)
    if links_a_log and not _has_unreadable_log(report):
        return False
    if report.progress is Progress.NEW_FAILURE:
        return not _may_hold_the_error(report.messages[-1])
    if report.failure.errors:  # Only `make: ***` and the like, which name no cause.
        return all(_pasted_length(message) <= _LONGEST_LOG_WITHOUT_ERROR for message in report.messages)
    if says("quotes-error", report.title) or any(map(_may_hold_the_error, report.messages)):
        return False
    opening = report.messages[0]
    is_about_failing = says("cannot-build", report.title) or (
        says("cannot-build", opening.words) and (says("failure", report.title) or not report.title)
    )
    return is_about_failing and not any(attachment.text for attachment in report.attachments)


def _may_hold_the_error(message: ReporterPost) -> bool:
    return _pasted_length(message) > _LONGEST_LOG_WITHOUT_ERROR or says("quotes-error", message.text)


def _pasted_length(message: ReporterPost) -> int:
    return len(message.text) - len(message.words)


def _has_unreadable_log(report: Report) -> bool:
    unread = any(attachment.text is None for attachment in report.attachments)
    return unread or any(says("shows-image", message.text) for message in report.messages)


def _missing_facts(
    cause: Diagnostic | None, report: Report, environment: Environment, *, involves_cuda: bool
) -> dict[str, Ask]:
    """Each fact that is wanted, with the request that would bring it."""
    stage = cause.kind.stage if cause else None
    wanted: dict[str, Ask] = {}
    depends_on_system = not (cause and cause.kind in _SAME_ON_EVERY_SYSTEM)
    if depends_on_system and _SYSTEM_REPORTS.isdisjoint(environment.reports):
        wanted["os"] = Ask.DIAGNOSE
        if cause and _depends_on_compiler(cause) and COMPILER_FACTS.isdisjoint(environment.facts):
            wanted["compiler_version"] = Ask.DIAGNOSE
    if cause and stage not in _RUN_TIME:
        wanted["command"] = Ask.COMMAND
    # Our own script lists every CUDA that there is.
    if involves_cuda and depends_on_system and "toolchain" not in environment.reports:
        wanted["cuda"] = Ask.CUDA
        if cause and "cudnn" in cause.text.lower():
            wanted["cudnn"] = Ask.CUDA
        if stage is Stage.GPU_START:
            wanted["driver"] = Ask.CUDA
    return {fact: ask for fact, ask in wanted.items() if fact not in environment.facts and not report.states(fact)}


def _depends_on_compiler(cause: Diagnostic) -> bool:
    if cause.kind is Kind.HEADER_NOT_FOUND and "." in cause.subject:  # Only the compiler's own headers have no suffix.
        return False
    return cause.kind.stage in (Stage.COMPILE, Stage.LINK) and not cause.file.endswith(_OTHER_LANGUAGES)
