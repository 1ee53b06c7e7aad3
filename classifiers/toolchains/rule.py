"""A rule: the messages by which one kind of failure is known, and how much it counts.

The notation in which rules spell a tool's messages.

A message is an RE2 pattern that ignores letter case, with these additions:

    {subject} {file} {word}   one word, or anything in quotes; {word} is not kept
    {path}                    the subject, if it is a word without a colon
    {quoted}                  the subject, if it is in quotes
    {symbol}                  a symbol, which may hold spaces
    …                         any text
    '  :  and a space         any quotation mark; a colon in any language; any white space or none
"""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Any

import re2

from classifiers.diagnostic import Kind

QUOTES = "'\"`‘’“”„«»「」"
_QUOTE = f"[{QUOTES}]"
_WORD = rf"«[^»]+»|{_QUOTE}[^\s{QUOTES}][^{QUOTES}]*{_QUOTE}|{_QUOTE}?[^\s{QUOTES}]+{_QUOTE}?"
_SLOTS = {
    "{subject}": f"(?P<subject>{_WORD})",
    "{file}": f"(?P<file>{_WORD})",
    "{path}": rf"{_QUOTE}?(?P<subject>(?:\b[A-Za-z]:)?[^\s:：{QUOTES}]+){_QUOTE}?",
    "{quoted}": f"(?P<subject>{_QUOTE}[^{QUOTES}]+{_QUOTE})",
    "{word}": f"(?:{_WORD})",
    "{symbol}": "(?P<symbol>.+?)",
    "…": ".*?",
}
_SLOT = re.compile(f"({'|'.join(map(re.escape, _SLOTS))})")
_SHORTHAND = {"'": _QUOTE, ":": r"\s?[:：]", " ": r"\s*", "(": "(?:"}
# Escapes, classes and group openers are matched first, so that shorthand inside them is left alone.
_TOKEN = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]|\(\?P<\w+>|\(\?-?i?:|[': (]")


def _expand(fragment: str) -> str:
    return _TOKEN.sub(lambda token: _SHORTHAND.get(token[0], token[0]), fragment)


class Message:
    def __init__(self, notation: str) -> None:
        self.notation = notation

    def match(self, text: bytes) -> tuple[int, dict[str, str]] | None:
        """Where the text holds this message, in bytes, and its placeholders' values. `phrase` is the whole."""
        found = self._pattern.search(text)
        if found is None:
            return None
        values = {name: value.decode() for name, index in self._groups if (value := found[index])}
        return found.start(), values | {"phrase": found[0].decode()}

    @cached_property
    def _pattern(self) -> Any:
        pattern = "".join(_SLOTS.get(part) or _expand(part) for part in _SLOT.split(self.notation))
        if self.notation.endswith("{symbol}"):
            pattern = pattern.removesuffix(_SLOTS["{symbol}"]) + "(?P<symbol>.*)"
        return re2.compile(f"(?i){pattern}")

    @cached_property
    def _groups(self) -> list[tuple[str, int]]:
        return list(self._pattern.groupindex.items())


class Rank(IntEnum):
    """Findings are ordered by rank, then by their place in the log."""

    DECISIVE = 0  # Makes other tools fail around it, as a full disk does.
    CAUSE = 1
    VAGUE = 2  # Probably the cause, from a tool or in words that we do not know well.
    SUMMARY = 3  # Says only that something failed. Reported when nothing better exists.
    HINT = 4  # No failure by itself. Reported only behind a cause.
    HARMLESS = 5  # Looks like an error and is none.


class Needs(Enum):
    """Running programs print some messages too. Those count only in these surroundings."""

    NOTHING = auto()
    TITLE = auto()  # Nothing else at all: a person picked this line as the problem.
    BUILD = auto()  # A build's command or output, or the reporter's word that one failed.
    BUILD_ALONGSIDE = auto()  # The same, but a command or output counts only under the same heading.
    FAILED_BUILD = auto()  # A build tool's own word that it failed.


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    kind: Kind
    messages: tuple[Message, ...]
    tool: str
    rank: Rank
    is_shape: bool
    needs: Needs
    body_lines: int
    takes_next_line: bool
    refinements: tuple["Rule", ...]


@dataclass(frozen=True, slots=True)
class Tool:
    """Makes the rules of one tool. A line that names its own tool (`ld.lld: …`) overrides the name."""

    name: str

    def __call__(
        self,
        kind: Kind,
        *messages: str,
        rank: Rank = Rank.CAUSE,
        is_shape: bool = False,
        needs: Needs = Needs.NOTHING,
        body_lines: int = 0,
        takes_next_line: bool = False,
        refinements: tuple[Rule, ...] = (),
    ) -> Rule:
        """Make a rule from messages in the notation of `message.py`.

        is_shape: it knows a line by its form alone, so it is tried after the rules that know the words.
        body_lines: the message goes on below its first line, for at most this many.
        takes_next_line: the next line says why, though it is a message of its own.
        refinements: tried in order on the whole message; the first to match gives the kind, rank and subject.
        """
        parsed = tuple(map(Message, messages))
        return Rule(kind, parsed, self.name, rank, is_shape, needs, body_lines, takes_next_line, refinements)
