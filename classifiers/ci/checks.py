"""What test runners, sanitizers, linters and the CI system itself say when they fail a job."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import re2

from classifiers.diagnostic import Kind
from classifiers.text.patterns import PatternSet, compile_pattern, named_groups

_CHECK_WITHIN_BYTES = 200_000
_NAME_CHARS = 300


class Decisiveness(IntEnum):
    """How surely a report is why the step failed."""

    FATAL = 0
    WRAPPER = 1  # Runs programs that can say more.
    STOPPED = 2
    POSSIBLE = 3  # Passing steps print these too.


@dataclass(frozen=True)
class Checker:
    """`fails` announces a failure, and may capture its `name` and `file`. `check` is the first failed check.

    That is looked for below the announcement, or below `opens` where a test's output has a header of its own.
    """

    tool: str
    kind: Kind
    fails: str
    check: str = ""
    opens: str = ""  # NAME stands for the test's name.
    closes: str = ""
    rank: Decisiveness = Decisiveness.FATAL


class CheckFailure(NamedTuple):
    checker: Checker
    line: int  # Of the failed check if there is one, from 0.
    name: str
    file: str
    length: int | None  # In lines, where the tool goes on with something else.


_LEAD = r"^(?:##\[\w+\])?(?:\d+: )?"  # A problem matcher tags lines, and `ctest -V` numbers them.
_PLACE = r"(?P<file>(?:[A-Z]:)?[^\s:(][^:(\n]*)(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\))"
_CRASH = r"Assertion .*failed|terminate called |terminating (?:due to|with) uncaught|Fatal Python error: "
_COMPLAINT = r"^\W*(?:ERROR|[Ee]rror|FATAL|FAIL(?:ED|URE)?)\]?: "
_NO_GTEST_STATUS = r"(?:[^\[\n]*(?:\[[^ \n][^\[\n]*)*\n)*?"  # Lines, of which none has "[ ".
_NO_RULE = r"(?:(?:.*[^=\r\n-][=-]{0,9})?\r?\n)*?"  # Lines, of which none parts this test from the next.
_NEXTEST_FAILS = r" +(?:TRY \d+ )?(?:FAIL|SIG[A-Z]+|ABORT|TIMEOUT) \[ *[\d.]+s\] (?:\(.*\) )?\S+ "
_PANIC = r"^ *thread '.*panicked at '?(?P<file>[^\s:]+\.rs)?|^ *Error: "
_BACKTRACE = r"^ *(?:stack backtrace:|note: run with `RUST_BACKTRACE)"
_NEXT_FINDING = rf"{_LEAD}{_PLACE}: (?:error|warning): "
_TIDY_CHECK = r"(?P<name>(?:clang-analyzer|[a-z]+)-[\w.-]+)"
_RUST_ERROR = rf"{_LEAD}error: .*\n *--> (?P<file>\S+\.rs):.*\n"
_TEST = Kind.TEST_FAILED

CHECKERS = (
    Checker(
        "sanitizer",
        Kind.SANITIZER_REPORT,
        r"(?:==\d+== ?(?:ERROR|WARNING)|WARNING|FATAL): (?P<name>\w+Sanitizer): ",
    ),
    Checker("sanitizer", Kind.SANITIZER_REPORT, rf"{_LEAD}{_PLACE}: runtime error: ", rank=Decisiveness.WRAPPER),
    Checker(
        "valgrind",
        Kind.SANITIZER_REPORT,
        r"==\d+== (?:Invalid (?:read|write|free)|Conditional jump or|Mismatched free|.* are definitely lost in)",
        rank=Decisiveness.WRAPPER,
    ),
    Checker(
        "googletest",
        _TEST,
        r"\[  FAILED  \] (?P<name>[\w/]+\.[\w/]+)",
        check=rf"{_LEAD}(?:{_PLACE}|unknown file): (?:Failure|error: )",
        opens=rf"\[ RUN      \] NAME\s*$|^.*: Failure\r?\n{_NO_GTEST_STATUS}.*\[  FAILED  \] NAME\b",  # Or if brief.
        closes=r"\[  FAILED  \] ",
    ),
    Checker(
        "googletest",
        _TEST,
        rf"\[ RUN      \] (?P<name>\S+)\r?\n{_NO_GTEST_STATUS}.*(?:{_CRASH}|Segmentation fault)",
        check=f"{_CRASH}|Segmentation fault",
    ),
    Checker(
        "catch2",
        _TEST,
        rf"{_LEAD}-{{79}}\r?\n(?:\d+: )?(?P<name>\S.*)\n(?:.*\n){{0,8}}?(?:\d+: )?\.{{79}}\r?\n"
        rf"{_NO_RULE}.*: FAILED:",
        check=rf"{_LEAD}{_PLACE}: FAILED:",
    ),
    Checker(
        "doctest",
        _TEST,
        rf"{_LEAD}TEST CASE:  (?P<name>.*)\n{_NO_RULE}.*: (?:FATAL )?ERROR: ",
        check=rf"{_LEAD}{_PLACE}: (?:FATAL )?ERROR: ",
    ),
    Checker(
        "boost.test", _TEST, rf'{_LEAD}(?:unknown location\(0\)|{_PLACE}): (?:fatal )?error:? in "(?P<name>[^"\n]+)": '
    ),
    Checker(
        "pytest",
        _TEST,
        r"^=+ (?:FAILURES|ERRORS) =+\r?\n_+ (?:ERROR (?:at \w+ of|collecting) )?(?P<name>.+?) _+\r?$",
        check=r"^E +(?:assert |[\w.]+: +\S|[\w.]*(?:Error|Exception)\r?$|fixture )|^\S+:\d+: \w+\r?$",
        closes=r"^=+ .* =+\r?$",
    ),
    Checker(
        "pytest",
        _TEST,
        r"^(?:FAILED|ERROR) (?P<file>\S+\.py)::(?P<name>[^\s\[]+(?:\[.*?\])?)",
        rank=Decisiveness.WRAPPER,
    ),
    Checker(
        "pytest", _TEST, r'Fatal Python error: .*\n(?:.*\n)+?  File "(?P<file>.+)", line \d+ in (?P<name>test_\w+)'
    ),
    Checker(
        "cargo",
        _TEST,
        rf"{_LEAD}test (?P<name>\S.*?)(?: - should panic)? \.\.\. FAILED|^---- (?P<name>\S+) stdout ----",
        check=rf"{_PANIC}|^error(?:\[E\d+\])?: |^note: test did not",
        opens=r"^---- NAME stdout ----|^ *thread 'NAME'.* panicked at",
        closes=f"^test result: |{_BACKTRACE}",
    ),
    Checker(
        "cargo",  # Only nextest's summary leaves out the tests that passed when tried again.
        _TEST,
        rf"^ +Summary \[.*\n(?: +[A-Z].*\n)*?{_NEXTEST_FAILS}(?P<name>\S+)",
        check=_PANIC,
        opens=rf"^{_NEXTEST_FAILS}NAME\r?$",
        closes=rf"^ +(?:TRY \d+ )?\w+ \[ *[\d.]+s\] |{_BACKTRACE}",
    ),
    Checker(
        "go",
        _TEST,
        r"^--- FAIL: (?P<name>\S+) \(",
        check=r"^(?:##\[error\])?\s+(?P<file>\S+\.go):\d+: |^panic: ",
        opens=r"^=== [A-Z]+ +NAME(?:/\S+)?\r?\n(?:##\[error\])? +\S+\.go:",
        closes=r"^(?:FAIL|ok|PASS|=== RUN|--- \w+:)\s",
    ),
    Checker("go", Kind.TIMED_OUT, r"^panic: test timed out after "),
    Checker(
        "ctest",
        _TEST,
        r"Test +#\d+: (?P<name>\S.*?) \.* *(?:\*\*\*(?:Failed|Exception|Timeout|Not Run)|\w+ aborted\*\*\*)",
        check=f"{_CRASH}|{_COMPLAINT}",
        closes=r"^ *(?:Start +\d+: |\d+/\d+ Test +#|\d+% tests passed)",
        rank=Decisiveness.WRAPPER,
    ),
    Checker(
        "meson",
        _TEST,
        r"^ *\d+/\d+ (?P<name>\S.*?) +(?:FAIL|TIMEOUT|ERROR) +[\d.]+ ?s",
        check=f"{_CRASH}|{_COMPLAINT}",
        closes=r"^ *\d+/\d+ ",
        rank=Decisiveness.WRAPPER,
    ),
    Checker(
        "clang-format",
        Kind.NOT_FORMATTED,
        rf"{_LEAD}{_PLACE}: error: .*\[-Wclang-format-violations\]",
        closes=_NEXT_FINDING,
    ),
    Checker(
        "clang-format",
        Kind.NOT_FORMATTED,
        rf"{_LEAD}{_PLACE}: warning: .*\[-Wclang-format-violations\]",
        rank=Decisiveness.POSSIBLE,
    ),
    Checker("rustfmt", Kind.NOT_FORMATTED, r"^Diff in (?P<file>\S.*?\.rs)(?::| at line )\d+"),
    Checker(
        "clang-tidy",
        Kind.LINT,
        rf"{_LEAD}{_PLACE}: error: .* \[{_TIDY_CHECK}[\w.,-]*,-warnings-as-errors\]",
        closes=_NEXT_FINDING,
    ),
    Checker(
        "clang-tidy",
        Kind.LINT,
        rf"{_LEAD}{_PLACE}: warning: .* \[{_TIDY_CHECK}[\w.,-]*\]\r?$",
        rank=Decisiveness.POSSIBLE,
    ),
    Checker("clippy", Kind.LINT, rf"{_RUST_ERROR}(?:.*\S.*\n)*?.*/rust-clippy/\S*#(?P<name>\w+)"),
    Checker("cargo", Kind.COMPILE_ERROR, _RUST_ERROR),  # Without a code, only the arrow tells that it is rustc's.
    Checker("unknown", Kind.STEP_FAILED, rf"{_LEAD}{_PLACE}: (?:fatal )?error: ", rank=Decisiveness.POSSIBLE),
    Checker(
        "diff",
        Kind.NOT_FORMATTED,
        r"^--- (?P<file>\S+).*\n\+\+\+ (?:-\s|.*\((?:(?:re)?formatted|after formatting)\))",
        rank=Decisiveness.POSSIBLE,
    ),
    Checker("diff", Kind.NOT_FORMATTED, r"^diff --git a/(?P<file>\S+)", rank=Decisiveness.POSSIBLE),
    Checker(
        "ci",
        Kind.TIMED_OUT,
        r"##\[error\].*(?:has timed out|exceeded the maximum execution time|ran longer than the maximum time)"
        r"|^No output has been received in the last|^The job exceeded the maximum time limit"
        r"|^ERROR: Job failed: execution took longer|^Build timed out \(after|^Cancelling nested steps due to timeout",
        rank=Decisiveness.STOPPED,
    ),
    Checker(
        "ci",
        Kind.JOB_STOPPED,
        r"##\[error\].*(?:received a shutdown signal|lost communication with|[Tt]he [Oo]peration (?:was|will be) cancel"
        r"|We stopped hearing from)|^The (?:job exceeded the maximum log length|log length has exceeded)"
        r"|^ERROR: Job failed(?: \(system failure\)|: canceled)|^Aborted by ",
        rank=Decisiveness.STOPPED,
    ),
)


def read_reports(text: str) -> list[CheckFailure]:
    """The first failure that each tool reports, the surest first."""
    data = text.encode(errors="replace")
    reports = [_report(CHECKERS[index], data) for index in _announcements().found_in(data)]
    one_a_line = {report.line: report for report in reversed(reports)}
    return sorted(one_a_line.values(), key=lambda report: (report.checker.rank, report.line))


@cache
def _announcements() -> PatternSet:
    return PatternSet([checker.fails for checker in CHECKERS])


def _report(checker: Checker, data: bytes) -> CheckFailure:
    failure = compile_pattern(checker.fails).search(data)
    facts = named_groups(failure)
    name = facts.get("name", "").strip()
    start = failure.start()
    if checker.opens:
        header = compile_pattern(checker.opens.replace("NAME", re2.escape(name[:_NAME_CHARS]))).search(data)
        start = header.start() if header else start
    end = _end_of_output(checker, data, start)
    check = (
        compile_pattern(checker.check).search(data, start, end or start + _CHECK_WITHIN_BYTES)
        if checker.check
        else None
    )
    file = (named_groups(check) if check else {}).get("file") or facts.get("file", "")
    position = (check or failure).start()
    length = max(1, data.count(b"\n", position, end)) if end and end > position else None
    return CheckFailure(checker, data.count(b"\n", 0, position), name, file, length)


def _end_of_output(checker: Checker, data: bytes, start: int) -> int | None:
    below = data.find(b"\n", start) + 1
    closing = (
        below and checker.closes and compile_pattern(checker.closes).search(data, below, below + _CHECK_WITHIN_BYTES)
    )
    return closing.start() if closing else None
