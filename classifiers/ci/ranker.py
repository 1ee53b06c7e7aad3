"""Rank a failed step's lines, for tools that we have no parser for.

A linear model scores each line's words. Boosted trees weigh that score with the line's shape, place and neighbours.
"""

import io
import re
from dataclasses import dataclass, fields
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from classifiers.ci.structure import Step, is_exit_status, visible
from classifiers.errors import UserError
from classifiers.text.patterns import PatternSet, compile_pattern

FORMAT_VERSION = 1  # Raise it, and train again, whenever the features change.
TREE_DEPTH = 5
_WINDOW_LINES = 5_000
_LAST_LINES, _FIRST_CUES, _LAST_CUES = 40, 15, 30
_LINE_CHARS = 200

Floats = NDArray[np.float32]

_CUE = (
    r"(?i:\b(?:fail(?:s|ed|ures?|ing)?|errors?|fatal|panic(?:ked)?|cannot|can't|could not|couldn't|unable to|not found"
    r"|no such|denied|timed out|(?:un)?expected|traceback|not ok|aborted|killed)\b[^-/=_])"
    r"|\w(?:Error|Exception)\b|[✗✖✘✕×●❌]|^ *\d+\)|FAIL|Assertion|terminate called|Segmentation fault"
    r"|^\S+\.\w+:\d+:\d*:? |^\s+\d+:\d+ "
)
_SHAPES = (
    _CUE,
    r"(?i)\berr(?:or)?\b",
    r"(?i)\bfail",
    r"\bFAIL|[✗✖✘✕×●❌]|^\s*not ok|^\s*\d+\)(?: |$)|(?i:^\W*fail(?:ure|ed)?s?:|^\W*fail\w* tests?:)",
    r"(?i)(?:error|fatal|exception|panic)(?:\[\w+\]| \w+\d+)?(?::|\]) +\S|^E: |Exception in thread",
    r"\w(?:Error|Exception)\b",
    r"(?i)cannot|can't|could not|couldn't|unable to|not found|no such|denied|does ?n.t"
    r"|missing|invalid|unknown|undefined",
    r"(?i)expected|assert|actual|should|\bgot\b|must ",
    r"(?i)timed? ?out|killed|abort|segmentation|refused|crash|terminate called",
    r"(?i)\bwarn|deprecat",
    r"(?i)\b(?:ok|pass(?:ed|ing)?|success\w*|done|skip\w*)\b|[✓✔√]",
    r"(?i)\b(?:0|no) (?:error|fail|warning|issue|problem)|(?:errors?|failed|failures?): 0",
    r"(?i)exit(?:ed)? (?:with|code|status)|non-zero|\*\*\* \[|npm (?:ERR!|error)|ELIFECYCLE|(?:build|command) fail",
    r"(?i)\b[1-9]\d* (?:\w+ )?(?:errors?|fail\w+|problems?|tests?|examples?|offenses?)|(?:failures|errors|failed): \d",
    r"(?i)for more|more info|re-?run|\bsee |please|help|hint|note:",
    r"(?i)^\W*(?:download|install|compil|build|fetch|runn|us|check|generat|creat|clon|load|start|upload)ing\b",
    r"\w\.\w{1,5}(?::\[? ?\d+|\(\d+[,)])|^\s*\d+:\d+\s",
    r"^\S+\.\w{1,5}(?::\[? ?\d+|\(\d+[,)])\S* +\S",
    r'^\s*(?:at |from |File "|#\d+ |\d+: +0x)',
    r"^\s*[\w./\\-]+\.\w{1,5}:?$",
    r"^(?:\$|\++|>|\[command\]) ?\S",
    r"^(?:[-+]|@@ |diff )",
    r"^[\s\W]*$",
    r"^\s*[=_*#-]{3,} .*\w",
    r"[\^~]{1,}\s*$|^\s*\d* +\|",
    r"https?://",
    r":$",
    r"\d ?m?s\b|\d%",
    r"['`\"‘].+['`\"’]",
    r"##\[error\]",
    r"(?i)^\W*(?:info|debug)\b",
)
_WORD = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}|[^\w\s]")
_PATH = re.compile(r"(?<!\S)\S*[/\\]\S*")
_RED = re.compile(r"\x1b\[(?:\d{1,2};){0,3}[39]1[;m]")


class Candidates(NamedTuple):
    """The few lines of a step that are worth ranking."""

    lines: list[int]  # From 0 in the step.
    words: list[set[str]]
    facts: Floats


def read_candidates(step: Step) -> Candidates:
    texts = step.text.rsplit("\n", _WINDOW_LINES)[-_WINDOW_LINES:]
    raws = step.raw.rsplit("\n", _WINDOW_LINES)[-_WINDOW_LINES:]
    cued = _cued_lines("\n".join(texts).encode(errors="replace"))
    chosen = {line + offset for line in (*cued[:_FIRST_CUES], *cued[-_LAST_CUES:]) for offset in (0, 1)}
    chosen.update(range(len(texts))[-_LAST_LINES:])
    whole = {line: visible(texts[line]) for line in sorted(chosen) if line < len(texts)}
    shown = {line: text[:_LINE_CHARS] for line, text in whole.items() if text and not is_exit_status(text)}
    lines = np.array(list(shown), dtype=np.int64)
    shapes = np.zeros((len(shown), len(_SHAPES)), np.float32)
    for row, text in enumerate(shown.values()):
        shapes[row, _shapes().found_in(text.encode(errors="replace"))] = 1
    words = [_words(text) for text in shown.values()]
    kinds = [frozenset(each) for each in words]
    cues_above = np.searchsorted(cued, lines)
    place: list[Any] = [
        len(texts) - lines,
        np.arange(len(lines))[::-1],
        lines,
        lines / len(texts),
        cues_above,
        len(cued) - cues_above,
        cues_above - np.searchsorted(cued, lines - 8),
        np.searchsorted(cued, lines + 8) - cues_above,
        [len(text) for text in shown.values()],
        [len(text) - len(text.lstrip()) for text in shown.values()],
        [bool(_RED.search(raws[line], 0, 2 * _LINE_CHARS)) for line in shown],
        [not line or not texts[line - 1].strip() for line in shown],
        [kinds.count(kind) for kind in kinds],
    ]
    firsts = shapes[:, 3:9] * shapes[:, 3:9].cumsum(axis=0)
    facts = np.column_stack([*place, shapes, firsts, _shifted(shapes, 1), _shifted(shapes, -1)]).astype(np.float32)
    skipped = step.last_line - len(texts)
    return Candidates([line + skipped for line in shown], words, facts)


def _cued_lines(data: bytes) -> list[int]:
    lines, line, position = [], 0, 0
    for hit in compile_pattern(rf"(?:{_CUE}).*").finditer(data):
        line += data.count(b"\n", position, start := hit.start())
        position = start
        lines.append(line)
    return lines


@cache
def _shapes() -> PatternSet:
    return PatternSet(_SHAPES)


def _words(text: str) -> set[str]:
    words = _WORD.findall(_PATH.sub("/", text))
    return {*map(str.lower, words), f"^{words[0]}" if words else "^"}


def _shifted(values: Floats, by: int) -> Floats:
    """Each row's neighbour above, or with a negative distance, below."""
    moved = np.roll(values, by, axis=0)
    moved[slice(by) if by > 0 else slice(by, None)] = 0
    return moved


def with_wording(candidates: Candidates, wording: Floats) -> Floats:
    """All that the trees see: the facts, and how each line's wording compares with that of the others."""
    near = [_shifted(wording, by) for by in (1, -1, 2, -2)]
    best_above = _shifted(np.maximum.accumulate(wording), 1)
    best_below = _shifted(np.maximum.accumulate(wording[::-1])[::-1], -1)
    compared = [wording - wording.max(), wording - best_above, wording - best_below, wording + sum(near)]
    return np.column_stack([candidates.facts, wording, *near[:2], *compared])


@dataclass(frozen=True)
class Ranker:
    """Each tree is full, and stored level by level: node n has the children 2n+1 and 2n+2."""

    vocabulary: NDArray[np.str_]
    weights: Floats
    features: NDArray[np.int16]
    thresholds: Floats
    leaves: Floats

    @cached_property
    def _weight_of(self) -> dict[str, float]:
        return dict(zip(self.vocabulary.tolist(), self.weights.tolist(), strict=True))

    def wording(self, candidates: Candidates) -> Floats:
        weights = self._weight_of
        sums = [sum(weights[word] for word in sorted(words & weights.keys())) for words in candidates.words]
        return np.array(sums, np.float32)

    def scores(self, candidates: Candidates) -> Floats:
        wording = self.wording(candidates)
        table = with_wording(candidates, wording)
        count, branches = self.features.shape
        trees, rows = np.arange(count), np.arange(len(table))[:, None] * table.shape[1]
        nodes = np.zeros((len(table), count), np.intp)
        for _ in range(TREE_DEPTH):
            at = trees * branches + nodes
            nodes = 2 * nodes + 1 + (table.take(rows + self.features.take(at)) > self.thresholds.take(at))
        total: Floats = self.leaves.take(trees * (branches + 1) + nodes - branches).sum(axis=1)
        return total + wording / np.float32(2)  # The trees' steps are coarse, and fitted to few projects.

    def best_line(self, step: Step) -> int | None:
        """The line, from 0, that most likely says why the step failed."""
        candidates = read_candidates(step)
        return candidates.lines[self.scores(candidates).argmax()] if candidates.lines else None

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        np.savez_compressed(file, format=FORMAT_VERSION, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes) -> Self:
        with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
            if arrays["format"] != FORMAT_VERSION:
                raise UserError(f"The line ranker has format {arrays['format']}, not {FORMAT_VERSION}. Train it again.")
            return cls(*(arrays[field.name] for field in fields(cls)))


@cache
def shipped_ranker() -> Ranker:
    return Ranker.from_bytes(files(__package__).joinpath("ranker.npz").read_bytes())
