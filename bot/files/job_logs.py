"""Store a CI job's log of any length in a file of bounded size, as it arrives."""

from bisect import bisect_right
from dataclasses import replace
from typing import IO

from classifiers.issue import Attachment

_BLOCK_BYTES = 1 << 15
_RUNNER_MARKS = (b"##[group]Run ", b"##[error]")


class JobLogFile:
    """Keeps the log's start, its end, and in between the blocks in which a step starts or fails."""

    def __init__(self, file: IO[bytes], limit: int) -> None:
        self._file = file
        self._limit = limit
        self._settled = 0  # So many bytes of the file stay for good,
        self._line = 1  # and the rest starts at this line.
        self._jumps = [(1, 1)]  # As an attachment's.

    def write(self, chunk: bytes) -> None:
        if self._file.tell() + len(chunk) > self._limit:
            self._drop_middle()
        self._file.write(chunk)

    def renumbered(self, log: Attachment) -> Attachment:
        """What was read from the file, with the line numbers of the whole log."""
        if self._jumps == [(1, 1)]:
            return log
        stored = Attachment(name=log.name, text=None, jumps=tuple(self._jumps))
        parts = log.jumps or ((1, 1),)
        starts = {here for here, _ in parts}
        for line, _ in self._jumps:
            here, in_file = parts[bisect_right(parts, line, key=lambda part: part[1]) - 1]
            starts.add(here + line - in_file)
        return replace(log, jumps=tuple((here, stored.line_in_file(log.line_in_file(here))) for here in sorted(starts)))

    def _drop_middle(self) -> None:
        file = self._file
        read = written = self._settled
        end_starts = file.tell() - self._limit // 3
        while block := self._block_at(read):
            is_end = read >= end_starts
            read += len(block)
            is_marked = any(mark in block for mark in _RUNNER_MARKS) and written < self._limit // 3
            if is_end or is_marked or not written:
                file.seek(written)
                written += file.write(block)
                if not is_end:
                    self._settled, self._line = written, self._line + block.count(b"\n")
            else:
                here, in_log = self._jumps[-1]
                if here == self._line:
                    self._jumps.pop()
                self._jumps.append((self._line, in_log + self._line - here + block.count(b"\n")))
        file.seek(file.truncate(written))

    def _block_at(self, position: int) -> bytes:
        self._file.seek(position)
        return self._file.read(_BLOCK_BYTES) + self._file.readline(_BLOCK_BYTES)
