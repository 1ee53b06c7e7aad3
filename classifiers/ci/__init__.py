"""Reading a whole CI log, in which whatever failed the job is the answer."""

from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from classifiers.ci.checks import CheckFailure, Decisiveness, read_reports
from classifiers.ci.ranker import Ranker, shipped_ranker
from classifiers.ci.structure import Step, excerpt, failed_steps, is_exit_status
from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.logs.fingerprint import fingerprint, words_of
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.logs.ranking import MAX_DIAGNOSTICS, LogReading, read_log
from classifiers.text.patterns import search

_MESSAGE_LINES = 7
_LINE_CHARS = 500
_TAG = "##[error]"
_CATCH_ALL = (Kind.BUILD_ERROR, Kind.INSTALL_ERROR)
# Scripts often go on after these, so they count only this near to the step's end.
_SURVIVABLE = (Kind.COMMAND_NOT_FOUND, Kind.DOWNLOAD_FAILED)
_NEAR_THE_END = 30


class CiReading(NamedTuple):
    errors: list[Diagnostic]  # Root cause first; none if the job passed.
    is_cut_short: bool
    excerpt: str  # The log with all left blank that does not bear on the root cause.


def read_ci_log(
    text: str, rules: LogRules = NO_RULES, *, is_step_output: bool = False, ranker: Ranker | None = None
) -> CiReading | None:
    """Why the job failed. None if the text is not a whole CI log.

    With `is_step_output` any other text is taken for what one step printed, which may or may not have failed.
    """
    steps = failed_steps(text)
    if steps is None and is_step_output:
        steps = [Step(raw=text, has_failed=False)]
    if steps is None:
        return None
    readings = [_read_step(step, rules, ranker) for step in steps]
    # When one job fails, others are stopped, and one that waits for them all fails without a word.
    found = sorted(
        (reading.errors for reading in readings if reading.errors),
        key=lambda errors: (errors[0].is_summary, errors[0].kind is Kind.JOB_STOPPED),
    )
    distinct: dict[str, Diagnostic] = {}
    for error in [*(errors[0] for errors in found), *(error for errors in found for error in errors[1:])]:
        distinct.setdefault(error.fingerprint, error)
    errors = list(distinct.values())[:MAX_DIAGNOSTICS]
    is_build = bool(errors) and errors[0].kind.stage is not Stage.CI
    shown = excerpt(text, steps, errors[0].line if errors else 0, is_build=is_build)
    return CiReading(errors, any(reading.is_cut_short for reading in readings), shown)


def _read_step(step: Step, rules: LogRules, ranker: Ranker | None) -> LogReading:
    built, is_cut_short = read_log(step.text, rules=rules)
    shift = step.first_line - 1
    errors = [
        replace(error, line=error.line + shift, end_line=error.end_line + shift, job=step.job, step=step.name)
        for error in _ranked(step, [error for error in built if not _is_a_check(error)], ranker)
        if not any(search(pattern, error.text.encode(errors="replace")) is not None for pattern in rules.ignore)
    ]
    return LogReading(errors, is_cut_short)


def _ranked(step: Step, built: list[Diagnostic], ranker: Ranker | None) -> list[Diagnostic]:
    reports = read_reports(step.text)
    causes = [error for error in built if _is_decisive(error, step)]
    checks = [_from_report(step, report) for report in reports if report.checker.rank <= Decisiveness.WRAPPER]
    if checks and not (causes and _is_behind(causes[0], checks[0], reports[0])):
        return checks + causes
    if causes:
        return causes + checks
    if not step.has_failed:
        return built
    if reports:
        return [_from_report(step, reports[0])]
    guess = _best_guess(step, ranker)
    parsed = [error for error in built if error.line <= guess.line <= error.end_line or guess.is_summary]
    return parsed[:1] or [guess]


def _is_a_check(error: Diagnostic) -> bool:
    """Linters and test runners imitate a compiler's format."""
    reports = read_reports(error.text.partition("\n")[0]) if error.kind.stage is Stage.COMPILE else []
    return any(report.checker.kind is not Kind.STEP_FAILED for report in reports)


def _is_decisive(error: Diagnostic, step: Step) -> bool:
    if error.kind in _SURVIVABLE:
        return step.last_line - error.end_line <= _NEAR_THE_END
    return not error.is_summary and error.kind not in _CATCH_ALL


def _is_behind(cause: Diagnostic, check: Diagnostic, report: CheckFailure) -> bool:
    """Whether the test failed because something did not build or load."""
    if report.checker.rank is Decisiveness.WRAPPER or cause.kind is Kind.PROJECT_ERROR:
        return True
    if check.line <= cause.line <= check.end_line:
        return True
    return cause.line < check.line and cause.kind.stage in (Stage.COMPILE, Stage.LINK)


def _best_guess(step: Step, ranker: Ranker | None) -> Diagnostic:
    last = step.last_line - 1
    verdict = step.lines(last, 1)[0]
    line: int | None = step.text.count("\n", 0, step.text.find(_TAG)) if verdict.startswith(_TAG) else None
    # An action says why it gives up. Azure follows a script's exit status with a copy of its standard error.
    if line is None or is_exit_status(verdict) or is_exit_status(step.lines(line, 1)[0]):
        line = (ranker or shipped_ranker()).best_line(step)
    if line is None:
        return replace(_diagnostic(step, last, Kind.STEP_FAILED, "ci"), is_summary=True, is_generic=True)
    return _diagnostic(step, line, Kind.STEP_FAILED, "unknown")


def _from_report(step: Step, report: CheckFailure) -> Diagnostic:
    checker, length = report.checker, min(report.length or _MESSAGE_LINES, _MESSAGE_LINES)
    return _diagnostic(step, report.line, checker.kind, checker.tool, name=report.name, file=report.file, length=length)


def _diagnostic(
    step: Step, line: int, kind: Kind, tool: str, *, name: str = "", file: str = "", length: int = _MESSAGE_LINES
) -> Diagnostic:
    """The line with the rest of its paragraph, or with the next one if the line only introduces it."""
    first, *below = (text.removeprefix(_TAG)[:_LINE_CHARS] for text in step.lines(line, length))
    gap = len(below) - len(list(dropwhile(lambda text: not text, below))) if first.endswith(":") else 0
    rest = list(takewhile(lambda text: text and not is_exit_status(text), below[gap:]))
    # A test is known by its name, since the values that it prints change from run to run.
    identity = [] if kind is Kind.TEST_FAILED else [file.replace("\\", "/").rpartition("/")[2], *words_of(first)]
    return Diagnostic(
        line=line + 1,
        end_line=line + 1 + (gap + len(rest) if rest else 0),
        tool=tool,
        kind=kind,
        text="\n".join([first, *rest]).strip(),
        subject=name[:_LINE_CHARS],
        file=file[:_LINE_CHARS],
        fingerprint=fingerprint(kind, [name, *identity]),
        is_generic=kind in (Kind.TIMED_OUT, Kind.JOB_STOPPED, Kind.STEP_FAILED),
    )
