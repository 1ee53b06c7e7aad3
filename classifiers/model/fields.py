"""Reduce an issue of any size to the few short fields that labels and precedents are computed from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classifiers.diagnostic import Diagnostic
from classifiers.text.document import without_addresses
from classifiers.thread.report import Report

_LONGEST_TITLE = 256  # GitHub's own limit.
_LONGEST_TEXT = 12_000
_LONGEST_WORDS = 2_000
_LONGEST_ERROR = 500
_ERRORS_READ = 3


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class IssueFields:
    title: str
    words: str  # The reporter's own, without template, logs or code.
    setup: str  # The answers to the template's questions about system and versions.
    error_lines: str
    output: str  # Logs and code.
    text: str  # The start and the end of everything, as written.
    errors: Sequence[Diagnostic]
    is_about_a_compiler: bool


def read_fields(report: Report) -> IssueFields:
    """Replies count only if the failure is in one of them, or in an attachment."""
    errors = report.failure.errors
    is_in_opening = not errors or errors[0].source in ("body", "title")
    posts = [message.document for message in report.messages[: 1 if is_in_opening else None]]
    words = without_addresses(_joined(post.own_words for post in posts)).strip()
    # Pasted text has no title, but people start with what they would have put there.
    title = report.title.strip() or words.partition("\n")[0]
    return IssueFields(
        title=title[:_LONGEST_TITLE],
        words=clip(words, _LONGEST_WORDS),
        setup=without_addresses(_joined(post.setup for post in posts)),
        error_lines="\n".join(f"{error.file} {error.text[:_LONGEST_ERROR]}" for error in errors[:_ERRORS_READ]),
        output=_joined(post.output for post in posts),
        text=_joined(clip(post.source, 2 * _LONGEST_TEXT).replace("\r\n", "\n") for post in posts),
        errors=errors,
        is_about_a_compiler=report.is_about_a_compiler,
    )


def clip(text: str, length: int) -> str:
    """Keep the start, where the problem is stated, and the end, where logs fail."""
    if len(text) <= length:
        return text
    tail = length // 3
    return f"{text[: length - tail]}\n{text[-tail:]}"


def _joined(texts: Iterable[str]) -> str:
    return clip("\n\n".join(clip(text, _LONGEST_TEXT) for text in texts), _LONGEST_TEXT)
