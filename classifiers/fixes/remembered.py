"""Offer the answer that a maintainer chose for this very failure."""

import textwrap
from collections.abc import Mapping, Sequence

from classifiers.diagnostic import Diagnostic
from classifiers.environment import versions
from classifiers.fixes.knowledge import RememberedAnswer
from classifiers.fixes.schema import MAX_TEXT_CHARS
from classifiers.text.document import Document
from classifiers.text.markdown import code_block, plain
from classifiers.text.patterns import parse_version
from classifiers.verdict import Certainty, Fix

_LINE_WIDTH = 76  # A code block does not wrap by itself.
_FENCE_CHARS = 30


def recall(answers: Sequence[RememberedAnswer], error: Diagnostic, facts: Mapping[str, str]) -> Fix | None:
    """The newest answer for the error's fingerprint, preferring one that was given for the same versions."""
    matching = [answer for answer in answers if answer.fingerprint in error.fingerprints]
    if not matching:
        return None
    answer = max(matching, key=lambda answer: (_doubt(answer, facts) is None, answer.date))
    doubt = _doubt(answer, facts)
    heading = f"A maintainer chose [this answer]({answer.url}) of {answer.date[:10]} for the same failure."
    heading += f" {doubt}" if doubt else ""
    return Fix(
        id=answer.fix_id,
        certainty=Certainty.POSSIBLE if doubt else Certainty.KNOWN,
        text=f"{heading}\n\n{_quoted(answer, MAX_TEXT_CHARS - len(heading) - _FENCE_CHARS)}",
    )


def _quoted(answer: RememberedAnswer, room: int) -> str:
    """A stranger's links and markup may hide what the maintainer never saw, so what was visible is shown as code."""
    if answer.markdown:
        return textwrap.indent(answer.markdown, "> ", lambda _: True)
    lines = plain(Document(answer.text).text, room).splitlines()
    return code_block("\n".join(_wrap(line) for line in lines if not line.startswith("```")), room)


def _doubt(answer: RememberedAnswer, facts: Mapping[str, str]) -> str | None:
    if answer.edited_since:
        return "It has been edited since."
    if any(_differ(version, facts[name]) for name, version in versions(answer.versions).items() if name in facts):
        return "It was given for other versions than yours."
    return None


def _differ(one: str, other: str) -> bool:
    """Versions agree if their major and minor parts do, as far as both are given."""
    first, second = parse_version(one)[:2], parse_version(other)[:2]
    if first and second and one[0].isdigit() and other[0].isdigit():
        return any(left != right for left, right in zip(first, second, strict=False))
    return one.casefold() != other.casefold()


def _wrap(line: str) -> str:
    """Wrap sentences only: a command that is broken in two does something else when pasted."""
    is_sentence = line[:1].isupper() and line.rstrip().endswith((".", ":", "!", "?", "…"))
    return textwrap.fill(line, _LINE_WIDTH, break_long_words=False, break_on_hyphens=False) if is_sentence else line
