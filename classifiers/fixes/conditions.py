"""Decide whether an entry's conditions hold, and collect their named groups."""

from collections.abc import Callable, Iterator, Sequence

import re2

from classifiers.diagnostic import Diagnostic
from classifiers.fixes.evidence import encode
from classifiers.fixes.schema import Condition
from classifiers.fixes.scope import Scope
from classifiers.text.patterns import PLACEHOLDER, compile_pattern, in_range, is_range, parse_version, search

_MAX_SUBSTITUTED_CHARS = 300


def first_that_holds(conditions: Sequence[Condition], scope: Scope) -> Scope | None:
    """The scope with the groups of the first condition that holds."""
    for condition in conditions:
        if (matched := _match(condition, scope)) is not None:
            return matched
    return None


def was_tried(patterns: Sequence[str], scope: Scope) -> bool:
    return any(_search(f"(?i){pattern}", scope.evidence.attempts, scope) for pattern in patterns)


def _match(condition: Condition, scope: Scope) -> Scope | None:
    if not _admits(condition, scope.evidence.error):
        return None
    for index, pattern in enumerate(condition.symbol):
        if (found := _match_symbol(pattern, scope)) is None:
            return None
        symbol, groups = found
        scope = scope.with_groups(groups if index else {"symbol": symbol, **groups})
    for pattern, text in _searches(condition, scope):
        if (matched := _search(pattern, text, scope)) is None:
            return None
        scope = matched
    for name, test in condition.facts.items():
        if (matched := _test(scope.get(name), test, scope)) is None:
            return None
        scope = matched
    return scope


def _admits(condition: Condition, error: Diagnostic | None) -> bool:
    if error is None:
        return not condition.needs_error
    return (
        (not condition.kind or error.kind in condition.kind)
        and (not condition.stage or error.kind.stage in condition.stage)
        and (not condition.tool or error.tool in condition.tool)
        and (not condition.code or error.code in condition.code)
        and (not condition.fingerprint or not error.fingerprints.isdisjoint(condition.fingerprint))
    )


def _searches(condition: Condition, scope: Scope) -> Iterator[tuple[str, bytes]]:
    evidence = scope.evidence
    if error := evidence.error:
        yield from ((pattern, encode(error.subject)) for pattern in condition.subject)
        yield from ((pattern, encode(error.file)) for pattern in condition.file)
        yield from ((pattern, encode(error.text)) for pattern in condition.message)
    yield from ((pattern, evidence.nearby) for pattern in condition.nearby)
    yield from ((pattern, evidence.log) for pattern in condition.log)
    yield from ((f"(?i){pattern}", evidence.own_words) for pattern in condition.prose)


def _match_symbol(pattern: str, scope: Scope) -> tuple[str, dict[str, str]] | None:
    """The first symbol that matches, in its readable form, and the pattern's groups."""
    error, filled = scope.evidence.error, _substitute(pattern, scope, re2.escape)
    if error is None or filled is None or not error.symbols:
        return None
    for spellings in scope.evidence.symbol_spellings:
        if match := compile_pattern(filled).search(spellings):
            index = min(spellings.count(b"\n", 0, match.start()), len(error.symbols) - 1)
            return error.symbols[index], search(filled, spellings) or {}
    return None


def _search(pattern: str, text: bytes, scope: Scope) -> Scope | None:
    filled = _substitute(pattern, scope, re2.escape)
    groups = None if filled is None else search(filled, text)
    return None if groups is None else scope.with_groups(groups)


def _test(value: str | None, test: bool | str, scope: Scope) -> Scope | None:
    if isinstance(test, bool):
        return scope if test == (value is not None) else None
    if value is None:
        return None
    if not is_range(test):
        return _search(f"(?i){test}", encode(value), scope)
    bounds = _substitute(test, scope, lambda bound: ".".join(map(str, parse_version(bound))))
    return scope if bounds and in_range(value, bounds) else None


def _substitute(source: str, scope: Scope, spell: Callable[[str], str]) -> str | None:
    """The pattern or range with its values filled in; None if one is unknown or unfit."""
    if "${" not in source:
        return source
    spelled = {}
    for _, name in PLACEHOLDER.findall(source):
        value = scope.get(name) or ""
        spelled[name] = spell(value) if len(value) <= _MAX_SUBSTITUTED_CHARS else ""
    return PLACEHOLDER.sub(lambda match: spelled[match[2]], source) if all(spelled.values()) else None
