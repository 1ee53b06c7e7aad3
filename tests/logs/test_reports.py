"""Logs of many ecosystems, written by us as reporters paste them.

In reports.txt a case starts with `=== name | kind`, and `→` marks the line of its root cause.
The kind `summary` says that the log gives no reason, and `none` that nothing failed to build or load.
"""

from pathlib import Path

import pytest

from classifiers.logs import find_errors

_CASES = Path(__file__).with_name("reports.txt").read_text(encoding="utf-8").split("=== ", 1)[1].split("\n=== ")
REPORTS = dict(case.split("\n", 1) for case in _CASES)


@pytest.mark.parametrize("heading", REPORTS)
def test_root_cause_comes_first(heading):
    kind, marked = heading.rpartition(" | ")[2], REPORTS[heading]
    errors = find_errors(marked.replace("→", ""))
    if kind == "none":
        assert errors == []
    else:
        cause = errors[0]
        assert cause.line <= marked[: marked.index("→")].count("\n") + 1 <= cause.end_line
        assert ("summary" if cause.is_summary else cause.kind) == kind


@pytest.mark.parametrize(
    "prompt", ["$ ", "ada@box:~/src$ ", "(base) ada@box:/src# ", "[ada@box src]$ ", "C:\\src>", "PS C:\\My src> "]
)
def test_a_message_ends_at_the_next_prompt(prompt):
    message = "CMake Error: Could not create named generator Ninjaa"
    assert find_errors(f"{message}\n{prompt}ls\nREADME")[0].text == message
