"""Patterns that run in linear time, and version ranges. Both may come from a stranger's repository."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import re2

MAX_PROGRAM_SIZE = 5_000  # RE2 instructions; a search costs at worst this much for each byte.
PLACEHOLDER = re.compile(r"\$(\$?)\{([a-z][a-z0-9_]*)\}")

_GROUP_NAME = re.compile(r"(?<!\\)\(\?P<\w+")
_COMPARISONS: dict[str, Callable[[tuple[int, ...], tuple[int, ...]], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
}
_BOUND = re.compile(r"\s*(<=|>=|==|!=|<|>)\s*([0-9]{1,9}(?:\.[0-9]{1,9})*)\s*")
_VERSION = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})*")


@lru_cache(maxsize=2048)
def compile_pattern(pattern: str, *, within_line: bool = False) -> Any:
    """An RE2 pattern in which `^` and `$` match at each line. Raises ValueError with the cause."""
    options = re2.Options()
    options.log_errors = False
    options.max_mem = 2 << 20
    options.never_nl = within_line
    # Alternatives may each have a group of the same name, of which RE2 would report only the first.
    distinct = _GROUP_NAME.sub(lambda name: f"{name[0]}_{name.start()}", pattern)
    try:
        compiled = re2.compile(f"(?m){distinct}".encode(), options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace").replace("(?m)", "")
        raise ValueError(f"not a valid RE2 pattern: {cause}") from None
    if compiled.programsize > MAX_PROGRAM_SIZE:
        raise ValueError("the pattern is too large: use fewer or smaller counted repeats such as {0,200}")
    return compiled


class PatternSet:
    """Tells which of many trusted patterns a text holds, in one pass for each batch of them.

    If a batch is too large, RE2's states outgrow its cache and it runs ten times slower.
    """

    def __init__(
        self, sources: Sequence[str], *, batch_size: int = 48, flags: str = "(?m)", options: re2.Options | None = None
    ) -> None:
        self.sources = sources
        self._batches = {start: re2.Set.SearchSet(options) for start in range(0, len(sources), batch_size)}
        for start, batch in self._batches.items():
            for source in sources[start : start + batch_size]:
                batch.Add(f"{flags}{source}")
            batch.Compile()

    def found_in(self, text: bytes) -> list[int]:
        """Their places in `sources`, in order."""
        return [start + index for start, batch in self._batches.items() for index in sorted(batch.Match(text) or ())]


def search(pattern: str, text: bytes) -> dict[str, str] | None:
    """The named groups that took part in the first match, or None without a match."""
    match = compile_pattern(pattern).search(text)
    return None if match is None else named_groups(match)


def named_groups(match: Any) -> dict[str, str]:
    return {name: value.decode(errors="replace") for name, index in _names(match.re) if (value := match[index])}


@lru_cache(maxsize=2048)
def _names(compiled: Any) -> list[tuple[str, int]]:
    return [(name.decode().rpartition("_")[0], index) for name, index in compiled.groupindex.items()]


def is_range(test: str) -> bool:
    return test.startswith(tuple(_COMPARISONS))


def parse_version(text: str) -> tuple[int, ...]:
    """The first dotted number in the text; empty if there is none."""
    match = _VERSION.search(text)
    return tuple(map(int, match[0].split("."))) if match else ()


def parse_range(text: str) -> list[tuple[str, tuple[int, ...]]]:
    bounds = [_BOUND.fullmatch(part) for part in text.split(",")]
    if not all(bounds):
        raise ValueError(f"{text!r} is not a version range such as '>=11.2, <12'")
    return [(bound[1], parse_version(bound[2])) for bound in bounds if bound]


def in_range(value: str, version_range: str) -> bool:
    """Compare to as many parts as each bound has, so that 4.4.1 is `==4.4` and 12.3 is `<=12`."""
    version = parse_version(value)
    return bool(version) and all(
        _COMPARISONS[sign]((version + (0,) * len(bound))[: len(bound)], bound)
        for sign, bound in parse_range(version_range)
    )
