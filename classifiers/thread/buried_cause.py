"""Is the root cause so deep in a log that pointing at it saves a reader time?"""

from classifiers.diagnostic import Kind
from classifiers.thread.report import Report

# Readers look at a log's two ends. Lengths are in characters, since line breaks are often lost.
_SEEN_FROM_THE_START = 3000
_SEEN_FROM_THE_END = 1200
_STRIDE = 1 << 16  # Counting line breaks is far quicker than visiting each.
_FENCE = "\n```"


def cause_is_buried(report: Report) -> bool:
    failure = report.failure
    if not failure.has_cause or failure.errors[0].kind is Kind.BUILD_ERROR:
        return False
    cause = failure.errors[0]
    if _reporter_names(report.words, cause.subject, *cause.symbols[:1], cause.text.rpartition(": ")[2]):
        return False
    if cause.source not in ("body", "comment", "title"):
        return True
    before, after = _around(failure.log, cause.line, cause.end_line)
    return len(before.rpartition(_FENCE)[2]) > _SEEN_FROM_THE_START and (
        len(after.partition(_FENCE)[0]) > _SEEN_FROM_THE_END
    )


def _reporter_names(words: str, *parts: str) -> bool:
    return any(len(part) > 5 and part.partition("(")[0] in words for part in parts)


def _around(log: str, line: int, end_line: int) -> tuple[str, str]:
    """The text on either side of these lines, in a log of any size."""
    start = _start_of_line(log, line)
    end = start + _start_of_line(log[start : start + 100_000], end_line - line + 2)
    return log[max(start - 2 * _SEEN_FROM_THE_START, 0) : start], log[end - 1 : end + 2 * _SEEN_FROM_THE_END]


def _start_of_line(text: str, line: int) -> int:
    position = 0
    while position < len(text) and (breaks := text.count("\n", position, position + _STRIDE)) < line - 1:
        position += _STRIDE
        line -= breaks
    for _ in range(line - 1):
        position = text.find("\n", position) + 1
        if not position:
            return len(text)
    return position
