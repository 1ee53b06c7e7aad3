"""What an issue offers for entries to match on. Each part is prepared only if some entry asks for it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from classifiers.diagnostic import Diagnostic
from classifiers.fixes.attempts import find_attempts
from classifiers.text.document import start_of_line
from classifiers.text.patterns import compile_pattern

_NEARBY_LINES = 15
_NEARBY_CHARS = 64_000  # Either side: one link command can be tens of kilobytes.
_HEAD_CHARS = 64_000
_BEFORE_CHARS = 128_000
_AFTER_CHARS = 64_000
_LOG_CHARS = _HEAD_CHARS + _BEFORE_CHARS + _AFTER_CHARS
_DRIVER = r"(?:[gc]\+\+|g?cc|clang(?:\+\+)?|gfortran|nvcc|mpi(?:cc|cxx|c\+\+)|ic[px]?[cx]|ld(?:\.\w+)?|link|LINK|cl)"
# A driver that is followed by an option or a file, and not by the rest of a sentence.
_COMMAND = rf"""(?:^|[\s/\\`"'$-]){_DRIVER}(?:-[\d.]+)?(?:\.exe)?["']? +(?:[-/@"]|\S+\.\w+\b)[^\n`]*"""
_LINKS = re.compile(r" -o ?\S| -l\w| /OUT:|\.(?:c|cc|cpp|cxx|cu|f90|o|obj)(?:\s|$)", re.IGNORECASE)
_ONLY_COMPILES = re.compile(r" [-/](?:c|E|S|M|dc|-compile)\s")
_OBJECT = re.compile(r"\.(?:c|cc|cpp|cxx|cu|f|f90|o|obj)[\"']?(?=\s|$)")
_HIDES_INPUTS = re.compile(r"[ ,]@\S|\.\.\.|…|\$\(")


def encode(text: str) -> bytes:
    return text.encode(errors="replace")


@dataclass(frozen=True, kw_only=True)
class Evidence:
    error: Diagnostic | None
    text: str  # The one in which the error's line numbers count.
    other_texts: Sequence[str]
    prose: str
    facts: Mapping[str, str]

    @cached_property
    def excerpt(self) -> str:
        """All that the reporter wrote, or of long texts the start and the part around the error."""
        others = "\n".join(_shorten(other, len(other)) for other in self.other_texts)
        return f"{_shorten(self.text, self._error_start)}\n{others[:_LOG_CHARS]}".replace("\r\n", "\n")

    @cached_property
    def log(self) -> bytes:
        return encode(self.excerpt)

    @cached_property
    def nearby(self) -> bytes:
        own_lines = self.error.end_line - self.error.line + 1 if self.error else 0
        before = self._before_error[-_NEARBY_CHARS:].split("\n")[-_NEARBY_LINES - 1 :]
        after = self._from_error[:_NEARBY_CHARS].split("\n")[: own_lines + _NEARBY_LINES]
        return encode(("\n".join(before) + "\n".join(after)).replace("\r\n", "\n"))

    @cached_property
    def own_words(self) -> bytes:
        return encode(self.prose[:_LOG_CHARS])

    @cached_property
    def attempts(self) -> bytes:
        return encode(find_attempts(self.prose))

    @cached_property
    def symbol_spellings(self) -> tuple[bytes, bytes]:
        """The readable symbols and the printed ones, one a line."""
        readable, printed = (self.error.symbols, self.error.raw_symbols) if self.error else ((), ())
        return encode("\n".join(readable)[:_LOG_CHARS]), encode("\n".join(printed)[:_LOG_CHARS])

    @cached_property
    def link_line(self) -> str | None:
        return find_link_line(before=self._before_error, after=self._from_error)

    @cached_property
    def _error_start(self) -> int:
        return start_of_line(self.text, self.error.line) if self.error else len(self.text)

    @property
    def _before_error(self) -> str:
        return self.text[max(self._error_start - _BEFORE_CHARS, 0) : self._error_start]

    @property
    def _from_error(self) -> str:
        return self.text[self._error_start : self._error_start + _AFTER_CHARS]


def _shorten(text: str, focus: int) -> str:
    if len(text) <= _LOG_CHARS:
        return text
    start = max(focus - _BEFORE_CHARS, _HEAD_CHARS)
    return f"{text[:_HEAD_CHARS]}\n{text[start : start + _BEFORE_CHARS + _AFTER_CHARS]}"


def find_link_line(*, before: str, after: str) -> str | None:
    """The last link command before the error, else the first after it, where people often quote theirs."""
    return next(_link_commands(reversed(_commands(before))), None) or next(_link_commands(_commands(after)), None)


def library_position(link_line: str, library: str) -> str | None:
    """Whether the library is "absent", or "before" or "after" the objects; None if the line does not show it."""
    name = re.escape(library)
    spelling = rf"(?<![\w-])(?:-l ?{name}|(?:lib)?{name}\.(?:a|so|dylib|tbd|lib|dll))(?![\w+-])"
    mentions = list(re.finditer(spelling, link_line, re.IGNORECASE))
    if library == "pthread" and " -pthread" in link_line:
        return "after"  # The driver itself puts the library last.
    if not mentions:
        return None if _HIDES_INPUTS.search(link_line) else "absent"
    return "before" if _OBJECT.search(link_line, mentions[-1].end()) else "after"


def _commands(text: str) -> list[bytes]:
    joined = text.replace("\r\n", "\n").replace("\\\n", " ")
    return [match[0] for match in compile_pattern(_COMMAND).finditer(joined.encode(errors="replace"))]


def _link_commands(commands: Iterable[bytes]) -> Iterator[str]:
    for command in map(bytes.decode, commands):
        if _LINKS.search(command) and not _ONLY_COMPILES.search(command):
            yield command[1:] if not command[0].isalpha() else command
