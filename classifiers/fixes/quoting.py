"""Put values from an issue into an entry's Markdown, so that they stay text and change no command."""

import re
from collections.abc import Sequence
from typing import Self

from classifiers.text.markdown import code_span
from classifiers.text.masking import mask_part

_LONGEST_READ = 4000


class Quoted(str):
    """A piece that came from the issue, unlike the entry's own words around it."""

    source: str  # The text that it was taken from, which tells whether it is part of a secret.

    def __new__(cls, value: str, source: str = "") -> Self:
        piece = super().__new__(cls, value)
        piece.source = source
        return piece

    @property
    def masked(self) -> str:
        return mask_part(self[:_LONGEST_READ], self.source)


_SLOT = "\0"
_CODE = re.compile(
    r"(?P<block>^ {0,3}(?P<fence>```++|~~~++)[^`\n]*+\n.*?(?:^ {0,3}(?P=fence)|\Z)|^(?: {4}|\t)[^\n]*"
    r"|<(?:code|pre)\b.*?(?:</(?:code|pre)>|\Z))"
    r"|(?<![`\\])(?P<ticks>`+)(?!`)(?P<span>(?:(?!\n\s*\n).)+?)(?<!`)(?P=ticks)(?!`)",
    re.DOTALL | re.MULTILINE,
)
# One argument that is no option, assignment, address or pattern. apt reads a final hyphen as "remove".
_ARGUMENT = re.compile(r"(?!.*\.\.)[/.]{0,2}\w(?:[\w./+-]|::){0,200}(?<![.-])", re.ASCII)
# A version, or a word that GitHub does not take for a commit.
_HARMLESS = re.compile(r"\d{1,6}(?:\.\d{1,6}){0,4}|(?![0-9a-fA-F]{7})[A-Za-z][A-Za-z0-9+]{0,19}", re.ASCII)


def to_markdown(pieces: Sequence[str], *, limit: int = 120) -> str | None:
    """Join the pieces; None if a quoted one stands in a command and is not a plain argument, or not one to repeat."""
    quoted = [piece for piece in reversed(pieces) if isinstance(piece, Quoted)]
    outline = "".join(_SLOT if isinstance(piece, Quoted) else piece.replace(_SLOT, "") for piece in pieces)
    if not quoted:
        return outline

    def fill_prose(text: str, *, follows_code: bool) -> str:
        first, *rest = text.split(_SLOT)
        filled = first
        for words in rest:
            value = quoted.pop().masked
            if _HARMLESS.fullmatch(value):
                filled += value + words
            else:
                # A backslash or backtick before the span would undo it.
                gap = " " if filled.endswith(("`", "\\")) or (follows_code and not filled) else ""
                filled += gap + code_span(value, limit) + (words or " ")
        return filled

    result, position = "", 0
    for code in _CODE.finditer(outline):
        result += fill_prose(outline[position : code.start()], follows_code=position > 0)
        position = code.end()
        if code["span"] == _SLOT:
            result += code_span(quoted.pop().masked, limit)
            continue
        first, *rest = code[0].split(_SLOT)
        arguments = [quoted.pop() for _ in rest]
        # Masked, a path is one that the reporter does not have.
        if not all(_ARGUMENT.fullmatch(argument[:300]) and argument.masked == argument for argument in arguments):
            return None
        result += first + "".join(argument + words for argument, words in zip(arguments, rest, strict=True))
    return (result + fill_prose(outline[position:], follows_code=position > 0)).rstrip()
