"""All toolchains' rules, compiled on first use so that one pass over a log finds the lines worth parsing."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, NamedTuple

import re2

from classifiers.precomputed import precomputed
from classifiers.toolchains import all_rules
from classifiers.toolchains.cues import cues_of
from classifiers.toolchains.rule import Rank, Rule

# Which rule gets a line that several match. What is known to be harmless goes first, so that nothing else claims it.
_PRECEDENCE = (Rank.HARMLESS, Rank.HINT, Rank.DECISIVE, Rank.CAUSE, Rank.SUMMARY, Rank.VAGUE)


class Match(NamedTuple):
    rule: Rule
    start: int  # In bytes.
    values: dict[str, str]


def _cue_options() -> Any:
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1  # Folding case by Unicode's rules makes the automaton far larger.
    options.case_sensitive = False
    options.max_mem = 32 << 20  # A ceiling: the automaton is built as the text calls for it.
    return options


def _cues_of_each(notations: list[str]) -> Any:
    source = (files("classifiers.toolchains") / "cues.py").read_bytes() + "\n".join(notations).encode()
    return precomputed(source, lambda: [sorted(cues_of(notation)) for notation in notations])


class Rulebook:
    def __init__(self, rules: list[Rule]) -> None:
        rules = sorted(rules, key=lambda rule: (rule.is_shape, _PRECEDENCE.index(rule.rank)))
        self._messages = [(rule, message) for rule in rules for message in rule.messages]
        messages_by_cue = defaultdict(list)
        for index, cues in enumerate(_cues_of_each([message.notation for _, message in self._messages])):
            for cue in map(str.encode, cues):
                messages_by_cue[cue].append(index)
        self._cues = sorted(messages_by_cue)  # RE2 merges the common prefixes of neighbours.
        self._messages_of_cue = [messages_by_cue[cue] for cue in self._cues]
        self._cue_set = re2.Set.SearchSet(_cue_options())
        for cue in self._cues:
            self._cue_set.Add(cue)
        self._cue_set.Compile()

    @cached_property
    def cues(self) -> Any:
        """Finds every line that may hold an error."""
        return self._scanner(Rank.HINT)

    @cached_property
    def decisive_cues(self) -> Any:
        return self._scanner(Rank.DECISIVE)

    def _scanner(self, lowest: Rank) -> Any:
        pairs = zip(self._cues, self._messages_of_cue, strict=True)
        cues = [cue for cue, indexes in pairs if any(self._messages[index][0].rank <= lowest for index in indexes)]
        return re2.compile(b"|".join(cues), _cue_options())

    def cues_in(self, line: bytes) -> tuple[int, ...]:
        return tuple(sorted(self._cue_set.Match(line) or ()))

    def matches(self, line: bytes) -> Iterator[Match]:
        """The rules that this line fits, the most specific first."""
        for index in sorted({index for cue in self.cues_in(line) for index in self._messages_of_cue[cue]}):
            rule, message = self._messages[index]
            if found := message.match(line):
                yield Match(rule, *found)


@cache
def rulebook() -> Rulebook:
    return Rulebook(all_rules())


def refine(match: Match, text: str) -> Match:
    """The first of a rule's refinements that fits the whole message, or else the rule itself."""
    encoded = " ".join(text.split()).encode() if match.rule.refinements else b""
    for refinement in match.rule.refinements:
        for message in refinement.messages:
            if found := message.match(encoded):
                return Match(refinement, match.start, match.values | found[1])
    return match
