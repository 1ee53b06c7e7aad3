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
TREE_DEPTH = 4
_WINDOW_LINES = 5_000
_LAST_LINES, _FIRST_CUES, _LAST_CUES = 40, 15, 30
_LINE_CHARS = 200

Floats = NDArray[np.float32]

_CUE = (
    r"(?i:\b(?:fail(?:s|ed|ures?|ing)?|errors?|fatal|panic(?:ked)?|cannot|can't|could not|couldn't|unable to|not found"
    r"|no such|denied|timed out|(?:un)?expected|traceback|not ok|aborted|killed)\b[^-/=_])"
    r"|\w(?:Error|Exception)\b|[✗✖✘✕×●❌]|^ *\d+\)|FAIL|Assertion|terminate called|Segmentation fault"
    r"|^\S+\.\w+:\d+:\d*:? |^\s+\d+:\d+ |^\*\* \("
)
_SHAPES = {
    "cue": _CUE,
    "error": r"(?i)\berr(?:or)?\b",
    "fail": r"(?i)\bfail",
    "failed-test": r"\bFAIL|[✗✖✘✕×●❌]|^\s*not ok|^\s*\d+\)(?: |$)|(?i:^\W*fail(?:ure|ed)?s?:|^\W*fail\w* tests?:)",
    "message": r"(?i)(?:error|fatal|exception|panic)(?:\[\w+\]| \w+\d+)?(?::|\]) +\S|^E: |Exception in thread",
    "exception": r"\w(?:Error|Exception)\b",
    "cannot": r"(?i)cannot|can't|could not|couldn't|unable to|not found|no such|denied|does ?n.t"
    r"|missing|invalid|unknown|undefined",
    "expectation": r"(?i)expected|assert|actual|should|\bgot\b|must ",
    "crash": r"(?i)timed? ?out|killed|abort|segmentation|refused|crash|terminate called",
    "warning": r"(?i)\bwarn|deprecat",
    "passed": r"(?i)\b(?:ok|pass(?:ed|ing)?|success\w*|done|skip\w*)\b|[✓✔√]",
    "no-errors": r"(?i)\b(?:0|no) (?:error|fail|warning|issue|problem)|(?:errors?|failed|failures?): 0",
    "wrapper": r"(?i)exit(?:ed)? (?:with|code|status)|non-zero|\*\*\* \[|npm (?:ERR!|error)"
    r"|ELIFECYCLE|(?:build|command) fail",
    "count": r"(?i)\b[1-9]\d* (?:\w+ )?(?:errors?|fail\w+|problems?|tests?|examples?|offenses?)"
    r"|(?:failures|errors|failed): \d",
    "advice": r"(?i)for more|more info|re-?run|\bsee |please|help|hint|note:",
    "progress": r"(?i)^\W*(?:download|install|compil|build|fetch|runn|us|check|generat|creat|clon|load"
    r"|start|upload)ing\b",
    "place": r"\w\.\w{1,5}(?::\[? ?\d+|\(\d+[,)])|^\s*\d+:\d+\s",
    "diagnostic": r"^\S+\.\w{1,5}(?::\[? ?\d+|\(\d+[,)])\S* +\S",
    "frame": r"""^\s*(?:at |from |File "|#\d+ +0x|\d+: +0x)|:\d+:in [`']\S+( \S+)*'$""",
    "file": r"^\s*[\w./\\-]+\.\w{1,5}:?$",
    "command": r"^(?:\$|\++|>|\[command\]) ?\S",
    "diff": r"^(?:[-+]|@@ |diff )",
    "rule": r"^[\s\W]*$",
    "heading": r"^\s*[=_*#-]{3,} .*\w",
    "source": r"[\^~]{1,}\s*$|^\s*\d* +\|",
    "address": r"https?://",
    "opens": r":$",
    "duration": r"\d ?m?s\b|\d%",
    "quotation": r"""['`\"‘].+['`\"’]""",
    "tagged": r"##\[error\]",
    "info": r"(?i)^\W*(?:info|debug)\b",
}
_COMPLAINTS = ("failed-test", "message", "exception", "cannot", "expectation", "crash")
_WORD = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]{2,}|[^\w\s]")
_PATH = re.compile(r"(?<!\S)\S*[/\\]\S*")
_RED = re.compile(r"\x1b\[(?:\d{1,2};){0,3}[39]1[;m]")


class Candidates(NamedTuple):
    """The few lines of a step that are worth ranking."""

    lines: list[int]  # From 0 in the step.
    words: list[set[str]]
    facts: Floats
    says_nothing: NDArray[np.bool_]  # A stack frame, a passed test: even in a marked passage it is not the message.
    prior: (
        Floats  # What is known of a line's shape in any language. The marked logs come from too few tools to show it.
    )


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
    has = dict(zip(_SHAPES, shapes.T > 0, strict=True))
    firsts = [has[name] * has[name].cumsum() for name in _COMPLAINTS]
    is_loud = has["failed-test"] | has["message"]
    is_routine = has["passed"] | has["warning"] | has["no-errors"] | has["progress"]
    says_nothing = has["frame"] | has["rule"] | (is_routine & ~is_loud)
    prior = is_loud.astype(np.float32) - 2 * says_nothing - has["wrapper"]
    facts = np.column_stack([*place, shapes, *firsts, _shifted(shapes, 1), _shifted(shapes, -1)]).astype(np.float32)
    skipped = step.last_line - len(texts)
    return Candidates([line + skipped for line in shown], words, facts, says_nothing, prior.astype(np.float32))


def _cued_lines(data: bytes) -> list[int]:
    lines, line, position = [], 0, 0
    for hit in compile_pattern(rf"(?:{_CUE}).*").finditer(data):
        line += data.count(b"\n", position, start := hit.start())
        position = start
        lines.append(line)
    return lines


@cache
def _shapes() -> PatternSet:
    return PatternSet(list(_SHAPES.values()))


def _words(text: str) -> set[str]:
    words = _WORD.findall(_PATH.sub("/", text))
    return {*map(str.lower, words), f"^{words[0]}" if words else "^"}


def _shifted(values: Floats, by: int) -> Floats:
    """Each row's neighbour above, or with a negative distance, below."""
    moved = np.roll(values, by, axis=0)
    moved[slice(by) if by > 0 else slice(by, None)] = 0
    return moved


def first_score(candidates: Candidates, wording: Floats) -> Floats:
    """What the trees correct."""
    return candidates.prior + wording / np.float32(2)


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
        return total + first_score(candidates, wording)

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
