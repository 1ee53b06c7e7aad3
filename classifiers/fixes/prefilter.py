"""Rule out most of the catalogue in a few passes over the error, so that more entries cost no more time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.fixes.evidence import Evidence, encode
from classifiers.fixes.schema import FixEntry
from classifiers.fixes.shipped import entry_at, written_entries
from classifiers.text.patterns import PatternSet

# The keys of a condition that can rule it out, the most telling first, and the text that each searches.
_TEXTS: dict[str, Callable[[Diagnostic, Evidence], bytes]] = {
    "symbol": lambda _, evidence: b"\n".join(evidence.symbol_spellings),
    "subject": lambda error, _: encode(error.subject),
    "message": lambda error, _: encode(error.text),
    "file": lambda error, _: encode(error.file),
    "nearby": lambda _, evidence: evidence.nearby,
    "code": lambda error, _: encode(error.code),
    "kind": lambda error, _: encode(error.kind),
}
_STAGES = {kind.value: kind.stage for kind in Kind}
_ENTRY = -1  # In place of a case's number: the entry's own `when`.


def candidates(evidence: Evidence) -> Sequence[FixEntry]:
    """The shipped entries that may match, in their order, each with only the cases that may hold."""
    error = evidence.error
    return list(_prefilter(error.kind.stage).passing(error, evidence)) if error else _needing_no_error()


@cache
def _needing_no_error() -> list[FixEntry]:
    entries = (
        entry_at(number)
        for number, written in enumerate(written_entries())
        if any(not any(map(when.get, _TEXTS)) for when in _several(written, "when"))
    )
    return [entry for entry in entries if not all(condition.needs_error for condition in entry.when)]


@cache
def _prefilter(stage: Stage) -> "_Prefilter":
    return _Prefilter(stage)


class _Prefilter:
    """Knows one pattern of each condition that can hold at a stage. Without that one, the condition fails."""

    def __init__(self, stage: Stage) -> None:
        self._owners: dict[str, dict[str, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
        for number, entry in enumerate(written_entries()):
            if not any(_can_hold(when, stage) for when in _several(entry, "when")):
                continue
            for part, written in enumerate([entry, *entry.get("cases", ())], _ENTRY):
                conditions = _several(written, "when")
                for key, pattern in (_telling_pattern(when) for when in conditions if _can_hold(when, stage)):
                    self._owners[key][pattern].append((number, part))
        self._patterns = {key: PatternSet(list(owners)) for key, owners in self._owners.items()}

    def passing(self, error: Diagnostic, evidence: Evidence) -> Iterator[FixEntry]:
        passed = {
            owner
            for key, patterns in self._patterns.items()
            for index in patterns.found_in(_TEXTS[key](error, evidence))
            for owner in self._owners[key][patterns.sources[index]]
        }
        for number in sorted(number for number, part in passed if part == _ENTRY):
            entry = entry_at(number)
            cases = tuple(case for part, case in enumerate(entry.cases) if (number, part) in passed or not case.when)
            if len(cases) == len(entry.cases):
                yield entry
            elif cases or entry.text:
                yield entry.model_copy(update={"cases": cases})


def _several(written: dict[str, Any], key: str) -> list[Any]:
    return values if isinstance(values := written.get(key, []), list) else [values]


def _can_hold(condition: dict[str, Any], stage: Stage) -> bool:
    stages_of_kinds = [_STAGES[kind] for kind in _several(condition, "kind")]
    return all(stage in stages for stages in (_several(condition, "stage"), stages_of_kinds) if stages)


def _telling_pattern(condition: dict[str, Any]) -> tuple[str, str]:
    patterns = {key: _several(condition, key) for key in _TEXTS}
    patterns |= {key: ["|".join(patterns[key])] for key in ("code", "kind")}
    fixed = ((key, pattern) for key in _TEXTS for pattern in patterns[key] if pattern and "${" not in pattern)
    return next(fixed, ("kind", ""))  # The empty pattern lets every error pass.
