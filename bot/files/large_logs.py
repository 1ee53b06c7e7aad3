"""Cut a large log down to what the analysis needs, a block at a time: its start, its end and what is near an error."""

import time
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, pairwise

from classifiers.ci import read_ci_log
from classifiers.ci.structure import landmarks
from classifiers.diagnostic import Diagnostic
from classifiers.issue import Attachment
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.logs.ranking import read_log

KEPT_CHARS = 400_000  # A log up to this size is kept whole. What is kept of a larger one is less.
_AT_EACH_END = 48_000
_AROUND_CAUSE = 96_000
_AROUND_OTHERS = 4_000
_AROUND_LANDMARK = 1_500
_MOST_LANDMARKS = 9
_MOST_FLOODED_BLOCKS = 2
_LONGEST_LINE = 2_000  # A longer one may be cut in its middle.


class LogCutter:
    """Past its time, or in a flood of errors, it skips to each log's last block, and notes that it `was_hurried`."""

    def __init__(self, seconds: float, rules: LogRules = NO_RULES) -> None:
        self.deadline = time.monotonic() + seconds
        self._rules = rules
        self.was_hurried = False

    def keep(self, name: str, blocks: Iterable[str]) -> Attachment:
        """What was kept of earlier blocks competes with each new one, so the whole log's root cause stays."""
        log, floods = Attachment(name=name, text=""), 0
        for block, following in pairwise(chain(blocks, [None])):
            text = f"{log.text}{block}"
            log = replace(log, text=text)
            if len(text) <= KEPT_CHARS:
                continue
            if following is None or (floods < _MOST_FLOODED_BLOCKS and time.monotonic() < self.deadline):
                reading = read_ci_log(text, self._rules) or read_log(text, rules=self._rules)
                floods += reading.is_cut_short
                ranges = [(0, _AT_EACH_END), *_near_errors(text, reading.errors)]
            else:
                self.was_hurried = True
                ranges = [(0, KEPT_CHARS - 2 * _AT_EACH_END)]
            log = _cut(log, [*ranges, (len(text) - _AT_EACH_END, len(text))])
        return log


def _near_errors(text: str, errors: list[Diagnostic]) -> Iterator[tuple[int, int]]:
    for line in landmarks(text)[:_MOST_LANDMARKS]:
        yield (position := _start_of(line, text)) - _AROUND_LANDMARK, position + _AROUND_LANDMARK
    for rank, error in enumerate(errors):
        position, reach = _position_of(error, text), _AROUND_OTHERS if rank else _AROUND_CAUSE
        yield position - reach, position + reach


def _start_of(line: int, text: str) -> int:
    return len(text) - len(text.split("\n", line - 1)[-1])


def _position_of(error: Diagnostic, text: str) -> int:
    start = _start_of(error.line, text)
    end = text.find("\n", start)
    return max(start, text.find(error.text[:20], start, end if end >= 0 else None))


def _cut(log: Attachment, ranges: list[tuple[int, int]]) -> Attachment:
    """An empty line stands for each part that is left out."""
    text = log.text or ""
    pieces, jumps = [], []
    position, old_line, new_line = 0, 1, 1
    for start, end in _merged(text, ranges):
        old_line += text.count("\n", position, start)
        pieces.append(text[start:end])
        breaks = pieces[-1].count("\n")
        first, last = (
            bisect_right(log.jumps, line, key=lambda jump: jump[0]) for line in (old_line, old_line + breaks)
        )
        jumps.append((new_line, log.line_in_file(old_line)))
        jumps += [(line - old_line + new_line, in_file) for line, in_file in log.jumps[first:last]]
        position, old_line, new_line = end, old_line + breaks, new_line + breaks + 2
    return replace(log, text="\n\n".join(pieces), jumps=tuple(jumps))


def _merged(text: str, ranges: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Widened to whole lines, in order, and none overlapping."""
    merged: list[tuple[int, int]] = []
    for start, end in sorted((max(0, start), min(len(text), end)) for start, end in ranges):
        start = text.rfind("\n", max(0, start - _LONGEST_LINE), start) + 1 or start
        end = max(end, text.find("\n", end, end + _LONGEST_LINE))
        if merged and start <= merged[-1][1] + 1:
            start, earlier_end = merged.pop()
            end = max(end, earlier_end)
        merged.append((start, end))
    return merged
