"""Search text for the ideas of phrases.yml, in time that is linear whatever the text holds."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypedDict

import re2

from classifiers.precomputed import read_yaml
from classifiers.text.patterns import PatternSet

_OTHER_IDEA = re.compile(r"\$\{([a-z-]+)\}")
_LOST_APOSTROPHE = re2.compile(
    rb"(?i)\b((?:ca|wo|do|does|did|is|was|are|were|has|have|had|could|would|should)n)[`\s]?(t)\b|\b(i)(m|ve)\b"
)
_IDEAS_PER_PASS = 8


class Idea(TypedDict):
    patterns: str  # One a line.
    example: list[str]
    near_miss: list[str]


@cache
def ideas() -> dict[str, Idea]:
    loaded: dict[str, Idea] = read_yaml(files(__package__) / "phrases.yml")
    return loaded


def says(idea: str, text: str) -> bool:
    return _compiled(idea).search(_searchable(text)) is not None


def quote(idea: str, text: str) -> str:
    """The first match, widened to whole words, or nothing."""
    match = _compiled(idea, around=r"\w*").search(_searchable(text))
    return str(match[0].decode(errors="ignore")) if match else ""


def ideas_in(names: tuple[str, ...], text: str) -> list[str]:
    """Those of many ideas that the text holds, in a few passes."""
    return [names[index] for index in _pattern_set(names).found_in(_searchable(text))] if text else []


@cache
def pattern_of(idea: str) -> str:
    """RE2 source, for use within a larger pattern."""
    alternatives = "|".join(ideas()[idea]["patterns"].splitlines())
    return f"(?im:{_OTHER_IDEA.sub(lambda other: pattern_of(other[1]), alternatives)})"


@lru_cache(maxsize=8)  # One text is searched for several ideas in turn.
def _searchable(text: str) -> bytes:
    """Give every contraction its plain apostrophe."""
    encoded = text.replace("’", "'").replace("´", "'").encode(errors="ignore")
    if _LOST_APOSTROPHE.search(encoded):
        encoded = _LOST_APOSTROPHE.sub(lambda word: b"'".join(filter(None, word.groups())), encoded)
    return encoded


def _options() -> re2.Options:
    options = re2.Options()
    options.never_capture = True
    return options


@cache
def _compiled(idea: str, around: str = "") -> Any:
    return re2.compile(f"{around}{pattern_of(idea)}{around}".encode(), _options())


@cache
def _pattern_set(names: tuple[str, ...]) -> PatternSet:
    return PatternSet(list(map(pattern_of, names)), batch_size=_IDEAS_PER_PASS, options=_options())
