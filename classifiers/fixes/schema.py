"""One fix, in the form that the catalogue and a repository's `fixes:` share. See docs/writing-a-fix.md."""

from enum import StrEnum
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StrictBool,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from classifiers.diagnostic import Kind, Stage
from classifiers.text.patterns import PLACEHOLDER, compile_pattern, is_range, parse_range
from classifiers.verdict import Certainty

MAX_TEXT_CHARS = 899
MAX_INSTRUCTIONS = 100_000  # For all patterns of a repository's fixes. A shipped fix has about 300.
# The validation context of the shipped catalogue, whose patterns the tests compile so that start-up need not.
SHIPPED = "shipped"

# What may choose among the variants of a text: the values of these facts.
SELECTORS = {
    "build_system": (
        *("cmake", "make", "autotools", "meson", "bazel", "msbuild", "setuptools", "cargo", "direct"),
        *("node-gyp", "gem", "r", "go", "scons"),
    ),
    "package_manager": ("apt", "dnf", "pacman", "apk", "zypper", "brew", "vcpkg", "msys2", "conda"),
    "os_family": ("linux", "windows", "macos"),
    "compiler": ("gcc", "clang", "apple-clang", "msvc", "mingw", "intel"),
    "installer": ("pip", "conda-env"),
    "shell": ("powershell",),
}
_SELECTOR_WORDS = ("default", *(word for words in SELECTORS.values() for word in words))


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


class PatternBudget:
    """The validation context of a repository's config. Once it is spent, no further pattern is even compiled."""

    def __init__(self) -> None:
        self._left = MAX_INSTRUCTIONS

    def spend(self, pattern: str) -> None:
        if self._left >= 0:
            self._left -= compile_pattern(pattern).programsize
        if self._left < 0:
            raise ValueError(
                f"up to here the fixes' patterns cost more than {MAX_INSTRUCTIONS:,} RE2 instructions in all; "
                "use fewer patterns, or smaller counted repeats such as {0,200}"
            )


def _check_pattern(pattern: str, info: ValidationInfo) -> str:
    if isinstance(info.context, PatternBudget):
        info.context.spend(PLACEHOLDER.sub("x", pattern))
    elif info.context != SHIPPED:
        compile_pattern(PLACEHOLDER.sub("x", pattern))
    return pattern


def _check_test(test: bool | str, info: ValidationInfo) -> bool | str:
    if isinstance(test, bool):
        return test
    if is_range(test):
        parse_range(PLACEHOLDER.sub("0", test))
        return test
    return _check_pattern(test, info)


def _refuse_number(test: object) -> object:
    if isinstance(test, int | float) and not isinstance(test, bool):
        raise ValueError(f"write a version as a quoted range, such as '=={test}'")
    return test


def _check_selector(selector: str) -> str:
    for word in selector.replace(",", " ").replace("+", " ").split() or [selector]:
        if word not in _SELECTOR_WORDS:
            raise ValueError(f"{word!r} chooses no variant; use one of {', '.join(_SELECTOR_WORDS)}")
    return selector


Item = TypeVar("Item")
Several = Annotated[tuple[Item, ...], Field(max_length=40), BeforeValidator(_as_list)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Source = Annotated[str, StringConstraints(min_length=1, max_length=1_000)]
Pattern = Annotated[Source, AfterValidator(_check_pattern)]
Test = Annotated[StrictBool | Source, BeforeValidator(_refuse_number), AfterValidator(_check_test)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT_CHARS)]
Selector = Annotated[str, AfterValidator(_check_selector)]


def _as_variants(value: object) -> object:
    return value if isinstance(value, dict) else {"default": value}


# Variants by selector; in each, wordings of which the first that can be filled in is used.
Template = Annotated[dict[Selector, Several[Words]], Field(min_length=1, max_length=20), BeforeValidator(_as_variants)]
Sample = Annotated[str, StringConstraints(min_length=1, max_length=20_000)]


class Priority(StrEnum):
    SPECIFIC = "specific"
    NORMAL = "normal"
    FALLBACK = "fallback"


class Condition(BaseModel):
    """Holds when everything that it names holds."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    # Any one of these values.
    kind: Several[Kind] = ()
    stage: Several[Stage] = ()
    tool: Several[str] = ()
    code: Several[str] = ()
    fingerprint: Several[str] = ()
    # Every one of these patterns.
    symbol: Several[Pattern] = ()
    subject: Several[Pattern] = ()
    file: Several[Pattern] = ()
    message: Several[Pattern] = ()
    nearby: Several[Pattern] = ()
    log: Several[Pattern] = ()
    prose: Several[Pattern] = ()
    facts: dict[Name, Test] = Field(default={}, max_length=20)

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not any(vars(self).values()):
            raise ValueError("an empty condition would match every issue")
        return self

    @property
    def needs_error(self) -> bool:
        about_error = (self.kind, self.stage, self.tool, self.code, self.symbol, self.subject, self.file)
        return any((*about_error, self.fingerprint, self.message, self.nearby))


class Case(BaseModel):
    """One row of an entry's table: what differs from the entry when its condition holds."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    when: Several[Condition] = ()
    certainty: Certainty | None = None
    values: dict[Name, Template] = Field(default={}, max_length=20)
    text: Template | None = None
    run: Template | None = None
    why: Template | None = None
    check: Template | None = None


class FixEntry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9.-]{0,59}$")]
    title: Annotated[str, StringConstraints(max_length=120)] = ""
    when: Annotated[Several[Condition], Field(min_length=1)]
    unless: Several[Condition] = ()
    certainty: Certainty = Certainty.POSSIBLE
    known_when: Several[Condition] = ()
    priority: Priority = Priority.NORMAL
    changes: Literal["setup", "project"] = "setup"
    values: dict[Name, Template] = Field(default={}, max_length=20)
    text: Template | None = None
    run: Template | None = None
    why: Template | None = None
    check: Template | None = None
    cases: tuple[Case, ...] = Field(default=(), max_length=100)
    tried: Several[Pattern] = ()
    source: Several[Annotated[str, StringConstraints(pattern=r"^https?://\S+$")]] = ()
    example: Several[Sample] = ()
    near_miss: Several[Sample] = ()

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.text is None and not (self.cases and all(case.text for case in self.cases)):
            raise ValueError("a fix needs a `text`, or one in each of its `cases`")
        if self.known_when and self.certainty is Certainty.KNOWN:
            raise ValueError("`known_when` has no effect beside `certainty: known`; remove one of them")
        return self

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return (*self.when, *self.unless, *self.known_when, *(when for case in self.cases for when in case.when))
