"""Is the root cause so deep in a log that pointing at it saves a reader time?"""

from classifiers.diagnostic import Kind
from classifiers.text.document import Block, Role, start_of_line
from classifiers.thread.report import Report

# Readers look at a log's two ends. Lengths are in characters, since line breaks are often lost.
_SEEN_FROM_THE_START = 3000
_SEEN_FROM_THE_END = 1200


def cause_is_buried(report: Report) -> bool:
    failure = report.failure
    if not failure.has_cause or failure.errors[0].kind is Kind.BUILD_ERROR:
        return False
    cause = failure.errors[0]
    if _reporter_names(report.words, cause.subject, *cause.symbols[:1], cause.text.rpartition(": ")[2]):
        return False
    if cause.source not in ("body", "comment", "title"):
        return True
    fenced = (code for code in failure.document.blocks_of(Role.CODE) if code.line <= cause.line <= code.end_line)
    log = next(fenced, None) or Block(Role.LOG, 1, failure.log)
    start, end = (start_of_line(log.text, line - log.line + 1) for line in (cause.line, cause.end_line + 1))
    return start > _SEEN_FROM_THE_START and len(log.text) - end > _SEEN_FROM_THE_END


def _reporter_names(words: str, *parts: str) -> bool:
    return any(len(part) > 5 and part.partition("(")[0] in words for part in parts)
