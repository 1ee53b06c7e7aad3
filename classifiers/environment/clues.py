"""A clue is a pattern whose named groups are facts. A few passes over a text tell which clues it holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import islice
from typing import Any

from classifiers.text.patterns import PatternSet, compile_pattern, named_groups
from classifiers.text.phrases import pattern_of

_CLUES_IN_A_BATCH = 16
_GROUP = re.compile(r"\(\?P<(\w+)>")
_MAX_MENTIONS = 6
_CONTEXT_BYTES = 48
# A version that is required, or with which things went well, is not the one that fails.
_NOT_THEIRS_BEFORE = re.compile(
    rf"(?i)(?:(?<!not )(?<!n't ){pattern_of('went-well-with')}|{pattern_of('before-other-version')})[ a]*\Z".encode()
)
_NOT_THEIRS_AFTER = re.compile(rf"\+|[ ,]*{pattern_of('after-other-version')}".encode())


class Weight(IntEnum):
    """Which source to believe when two disagree."""

    TRACE = 1  # A path or a turn of phrase in the log.
    MENTION = 2  # "I am on CUDA 11.2".
    FIELD = 3  # "CUDA version: 11.2".
    TOOL = 4  # What the tool itself printed.


@dataclass(frozen=True)
class Clue:
    weight: Weight
    pattern: str
    implies: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def groups(self) -> frozenset[str]:
        return frozenset(_GROUP.findall(self.pattern))

    def read(self, text: bytes) -> dict[str, str]:
        matches = compile_pattern(self.pattern).finditer(text)
        if self.weight is Weight.MENTION:
            facts = _agreed_mention(matches, text)
        else:
            facts = next(map(named_groups, matches), None)
        return {} if facts is None else {**self.implies, **facts}


@dataclass(frozen=True)
class Clues:
    clues: Sequence[Clue]

    def read(self, text: bytes) -> dict[str, tuple[Weight, str]]:
        """Each fact from its weightiest clue, and among equals from the one listed first."""
        found: dict[str, tuple[Weight, str]] = {}
        held = (self.clues[index] for index in self._patterns.found_in(text))
        for clue in sorted(held, key=lambda clue: -clue.weight):
            if clue.groups.union(clue.implies) <= found.keys():
                continue
            facts = clue.read(text) if clue.groups or clue.weight is Weight.MENTION else clue.implies
            for name, value in facts.items():
                found.setdefault(name, (clue.weight, value))
        return found

    @cached_property
    def _patterns(self) -> PatternSet:
        return PatternSet([clue.pattern for clue in self.clues], batch_size=_CLUES_IN_A_BATCH)


def _agreed_mention(matches: Iterator[Any], text: bytes) -> dict[str, str] | None:
    """The most precise mention, unless the reporter names different versions."""
    mentions = [
        named_groups(match)
        for match in islice(matches, _MAX_MENTIONS)
        if not _NOT_THEIRS_BEFORE.search(text[max(match.start() - _CONTEXT_BYTES, 0) : match.start() + 1])
        and not _NOT_THEIRS_AFTER.match(text, match.end())
    ]
    spellings = ["".join(mention.values()).lower().replace(" ", "") for mention in mentions]
    longest = max(spellings, key=len, default="")
    if not mentions or not all(map(longest.startswith, spellings)):
        return None
    return mentions[spellings.index(longest)]
