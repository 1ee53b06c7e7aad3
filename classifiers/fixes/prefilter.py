"""Rule out most of the catalogue in a few passes over the error, so that more entries cost no more time."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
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

Written = dict[str, Any]  # An entry, a case or a condition, as it stands in its file.


def candidates(evidence: Evidence) -> Sequence[FixEntry]:
    """The shipped entries that may match, in their order, each with only the cases that may hold."""
    error = evidence.error
    return list(_passing(error, evidence)) if error else _needing_no_error()


@cache
def _needing_no_error() -> list[FixEntry]:
    entries = (
        entry_at(number)
        for number, written in enumerate(written_entries())
        if any(not any(map(when.get, _TEXTS)) for when in _several(written, "when"))
    )
    return [entry for entry in entries if not all(condition.needs_error for condition in entry.when)]


class _Prefilter:
    """Knows one pattern of each condition of some entries or cases. Without that one, the condition fails."""

    def __init__(self, conditions_of_each: Iterable[list[Written]]) -> None:
        self._owners: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for number, conditions in enumerate(conditions_of_each):
            for key, pattern in map(_telling_pattern, conditions):
                self._owners[key][pattern].append(number)
        self._patterns = {key: PatternSet(list(owners)) for key, owners in self._owners.items()}

    def passing(self, error: Diagnostic, evidence: Evidence) -> set[int]:
        return {
            owner
            for key, patterns in self._patterns.items()
            for index in patterns.found_in(_TEXTS[key](error, evidence))
            for owner in self._owners[key][patterns.sources[index]]
        }


@cache
def _of_entries(stage: Stage) -> _Prefilter:
    return _Prefilter(
        [when for when in _several(entry, "when") if _can_hold(when, stage)] for entry in written_entries()
    )


@cache
def _of_cases(entry: int) -> _Prefilter:
    return _Prefilter(_several(case, "when") for case in written_entries()[entry].get("cases", ()))


def _passing(error: Diagnostic, evidence: Evidence) -> Iterator[FixEntry]:
    for number in sorted(_of_entries(error.kind.stage).passing(error, evidence)):
        entry, passed = entry_at(number), _of_cases(number).passing(error, evidence)
        cases = tuple(case for index, case in enumerate(entry.cases) if index in passed or not case.when)
        if len(cases) == len(entry.cases):
            yield entry
        elif cases or entry.text:
            yield entry.model_copy(update={"cases": cases})


def _several(written: Written, key: str) -> list[Any]:
    return values if isinstance(values := written.get(key, []), list) else [values]


def _can_hold(condition: Written, stage: Stage) -> bool:
    stages_of_kinds = [_STAGES[kind] for kind in _several(condition, "kind")]
    return all(stage in stages for stages in (_several(condition, "stage"), stages_of_kinds) if stages)


def _telling_pattern(condition: Written) -> tuple[str, str]:
    patterns = {key: _several(condition, key) for key in _TEXTS}
    patterns |= {key: ["|".join(patterns[key])] for key in ("code", "kind")}
    fixed = ((key, pattern) for key in _TEXTS for pattern in patterns[key] if pattern and "${" not in pattern)
    return next(fixed, ("kind", ""))  # The empty pattern lets every error pass.
