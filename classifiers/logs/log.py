"""A text held as bytes, so that RE2 can scan it without copying, and read back a line at a time."""

import io
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import re2

from classifiers.logs.damage import CONTINUED, clean_line, undo_across_lines
from classifiers.text.line_starts import LINE_START, PLACE

MAX_LINE_BYTES = 6_000  # Read on each side of a cue. Templates make lines this long; a lost line break, any length.
_SHORT_LOG_BYTES = 1 << 18
_BLOCK_CHARS = 1 << 20
_SHORTEST_LINE = 8  # Anything shorter is a prefix, such as `[error]`.
_SHORTEST_JOINED_LINES = 100
# A space before the start of a line, unless the colon of a prefix (`ld: `) is before it; or an escaped line break.
_LOST_BREAK = re2.compile(
    (
        rf'[^:\s>] +(?:{LINE_START}|"[^"]+", referenced from)|[\'’]: +(?:{PLACE})'
        rf"|\\n(?:\s|{LINE_START}|\w+Error: )"
    ).encode()
)
# Windows paths hold both: `C:\Program Files\nvidia`.
_PATH_BEFORE_SPACE = re.compile(rb"\\[\w(.-]+(?: [\w(.-]+){0,4}(?<!\.obj)(?<!\.cpp)(?<!\.lib)(?<!\.exe)(?<!\.cc)$")
_PATH_BEFORE_ESCAPE = re.compile(rb"(?:\\[^n\s'\"]\S*|\b[A-Za-z]:(?:\\\S*)?)$")
_BEFORE_ERROR = (b"Project", b"LLVM", b"FATAL")  # `LLVM ERROR:` is no two lines.
_LONGEST_PATH = 80
_CONTINUED_LINE = f"\n{CONTINUED}".encode()


class Line(NamedTuple):
    """One line as its tool printed it. In the text it may be part of a line, or several."""

    number: int
    start: int
    end: int


class Log:
    def __init__(self, text: str, title: str) -> None:
        self.title = title  # Of the issue that the text belongs to.
        buffer = io.BytesIO()
        for block in _blocks(text):
            buffer.write(undo_across_lines(block).encode(errors="replace"))
        self.data = buffer.getvalue()
        self.is_cut_short = False  # Set by a reader that ran out of its budget.
        self._occurs: dict[str, bool] = {}

    def lines_with(self, cues: Any, position: int = 0) -> Iterator[Line]:
        """Each line that holds a cue, from this position on."""
        data = self.data
        number = data.count(b"\n", 0, position) + 1
        while hit := cues.search(data, position):
            cue_start, cue_end = hit.span()
            earliest = max(position, cue_start - MAX_LINE_BYTES)
            start = max(earliest, data.rfind(b"\n", earliest, cue_start) + 1)
            end = self._line_end(cue_end - 1)  # A cue may span a line break, or end with one.
            number += data.count(b"\n", position, start)
            yield Line(number, start, end)
            number += data.count(b"\n", start, end)
            position = end

    def parts(self, line: Line) -> Iterator[Line]:
        """Split a line where progress output overwrote it, or where its line breaks were lost."""
        number, start, end = line
        may_be_joined = end - start >= _SHORTEST_JOINED_LINES
        while start < end:
            stop = self.data.find(b"\r", start, end)
            stop = end if stop < 0 else stop
            stop, following = self._first_lost_break(start, stop) if may_be_joined else (stop, stop + 1)
            yield Line(number, start, stop)
            number += self.data.count(b"\n", start, stop)
            start = following

    def below(self, line: Line) -> Iterator[Line]:
        """The lines that follow, without those that were joined to the one above."""
        while line.end < len(self.data):
            start = line.end + self.data.startswith(b"\r", line.end)
            start += self.data.startswith(b"\n", start)
            number = line.number + self.data.count(b"\n", line.start, start)
            whole = Line(number, start, self._line_end(start))
            line = next(self.parts(whole), whole)
            if line.end == line.start and self.data[start : start + 1] not in b"\r\n":
                return
            is_overwritten = self.data.startswith(b"\r", line.end) and whole.end > line.end + 1
            if not is_overwritten and not self.data.startswith(CONTINUED.encode(), start):
                yield line

    def above(self, line: Line) -> Line | None:
        end = self.data.rfind(b"\n", 0, line.start)
        start = max(end - MAX_LINE_BYTES, self.data.rfind(b"\n", 0, max(0, end)) + 1)
        return Line(line.number - 1, start, end) if end > start else None

    def text(self, line: Line) -> str:
        first, *rest = self.data[line.start : line.end].decode(errors="ignore").split("\n")
        return " ".join([clean_line(first), *(clean_line(more).strip() for more in rest)])

    def last_number(self, line: Line) -> int:
        number = line.number + self.data.count(b"\n", line.start, line.end)
        position = line.end
        while self.data.startswith(_CONTINUED_LINE, position):
            number += 1
            position += len(_CONTINUED_LINE)
        return number

    def holds(self, pattern: str, start: int, end: int) -> bool:
        """Whether the pattern occurs in this range. Most never occur at all, which one search of a short text shows."""
        if len(self.data) <= _SHORT_LOG_BYTES:
            if pattern not in self._occurs:
                self._occurs[pattern] = bool(_compiled(pattern).search(self.data))
            if not self._occurs[pattern]:
                return False
        return bool(_compiled(pattern).search(self.data, start, end))

    def before(self, line: Line, size: int) -> bytes:
        return self.data[max(0, line.start - size) : line.start]

    def _line_end(self, position: int) -> int:
        limit = min(len(self.data), position + MAX_LINE_BYTES)
        end = self.data.find(b"\n", position, limit)
        return limit if end < 0 else end

    def _first_lost_break(self, start: int, end: int) -> tuple[int, int]:
        """Where the first line in this range ends, and where the next starts."""
        position = start + _SHORTEST_LINE
        while lost := _LOST_BREAK.search(self.data, position, end):
            is_escape = self.data.startswith(b"\\n", lost.start())
            stop = lost.start() if is_escape else self.data.index(b" ", lost.start())
            position = stop + (2 if is_escape else 1)
            path = _PATH_BEFORE_ESCAPE if is_escape else _PATH_BEFORE_SPACE
            before = self.data[max(start, stop - _LONGEST_PATH) : stop]
            is_only_prefix = stop - start <= _LONGEST_PATH and not clean_line(
                before.decode(errors="ignore") + " ."
            ).strip(" .")
            if not is_only_prefix and not path.search(before) and not before.endswith(_BEFORE_ERROR):
                return stop, position
        return end, end + 1


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(pattern.encode())


def _blocks(text: str) -> Iterator[str]:
    """Whole lines, about a megabyte at a time, so that a large log is never copied at once."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK_CHARS, start + 2 * _BLOCK_CHARS) + 1 or start + 2 * _BLOCK_CHARS
        yield text[start:end]
        start = end
