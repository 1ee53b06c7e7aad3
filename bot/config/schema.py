"""What `.github/buildmedic.yml` may say."""

import re
from collections.abc import Iterable
from datetime import timedelta
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from classifiers.fixes.knowledge import DEFAULT_MIN_CONFIDENCE, Knowledge, RememberedAnswer
from classifiers.fixes.schema import FixEntry
from classifiers.labels import BUILT_IN, LabelName, LabelSettings
from classifiers.logs.project_rules import MAX_TOTAL_PROGRAM_SIZE, ErrorRule, LinePattern, LogRules

_ACCOUNT_OR_TEAM = re.compile(r"[\w-]{1,39}(?:/[\w.-]{1,100})?", re.ASCII)
FORMAT_VERSION = 1


def _account_or_team(name: str) -> str:
    if not _ACCOUNT_OR_TEAM.fullmatch(name := name.strip().removeprefix("@")):
        raise ValueError("give a GitHub login, or a team as ORGANISATION/TEAM")
    return name


def _none_for_false(value: Any) -> Any:
    return None if value is False else value


class RepeatSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    count: int = Field(default=3, ge=2, le=100)  # So many people within `hours` are an outbreak.
    hours: float = Field(default=24, gt=0, le=24 * 365)
    label: Annotated[LabelName | None, BeforeValidator(_none_for_false)] = "outbreak"
    mention: Annotated[
        tuple[Annotated[str, AfterValidator(_account_or_team)], ...],
        BeforeValidator(lambda names: [names] if isinstance(names, str) else names or ()),
        Field(max_length=10),
    ] = ()

    @property
    def window(self) -> timedelta:
        return timedelta(hours=self.hours)


RepeatsOrOff = Annotated[
    RepeatSettings | None, BeforeValidator(lambda value: {} if value is True else _none_for_false(value))
]


def _login(name: str) -> str:
    login = name.strip().removeprefix("@").lower()
    if not (login.isascii() and login.replace("-", "").replace("_", "").isalnum()):
        raise ValueError("give a GitHub login: letters, digits and hyphens")
    return login


Login = Annotated[str, AfterValidator(_login)]


class Mode(StrEnum):
    FULL = "full"
    LABELS = "labels"
    DRY_RUN = "dry-run"


class Config(LabelSettings):
    version: int = Field(default=FORMAT_VERSION, ge=1)
    mode: Annotated[Mode, BeforeValidator(lambda mode: str(mode).lower())] = Mode.FULL
    diagnose_command: Annotated[str, StringConstraints(min_length=1, max_length=300)] | None = None
    command_names: tuple[Login, ...] = ()  # Further names that `@name add [...]` may address.
    maintainers: tuple[Login, ...] = ()
    min_confidence: float = Field(default=DEFAULT_MIN_CONFIDENCE, ge=0, le=1)
    fixes: tuple[FixEntry, ...] = ()
    disabled_fixes: tuple[str, ...] = ()
    errors: tuple[ErrorRule, ...] = Field(default=(), max_length=100)
    ignore: tuple[LinePattern, ...] = Field(default=(), max_length=100)
    repeats: RepeatsOrOff = RepeatSettings()

    def knowledge(self, remembered: Iterable[RememberedAnswer] = ()) -> Knowledge:
        disabled = frozenset(fix_id.lower() for fix_id in self.disabled_fixes)
        return Knowledge(
            own_fixes=self.fixes,
            log_rules=LogRules(errors=self.errors, ignore=self.ignore),
            disabled_fixes=disabled,
            remembered=tuple(remembered),
            min_confidence=self.min_confidence,
        )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_settings(cls, settings: Any) -> Any:
        """A key whose lines are all commented out has no value, and keeps its default."""
        if not isinstance(settings, dict):
            return settings
        return {key: value for key, value in settings.items() if value is not None or key not in cls.model_fields}

    @model_validator(mode="after")
    def _turn_on_labels_of_errors(self) -> Self:
        settled = {label.casefold() for label in (*BUILT_IN, *self.labels)}
        self.labels.update(
            {name: name for rule in self.errors for name in rule.labels if name.casefold() not in settled}
        )
        return self

    @field_validator("errors", "ignore")
    @classmethod
    def _refuse_costly_patterns(cls, entries: tuple[Any, ...], info: ValidationInfo) -> tuple[Any, ...]:
        size = LogRules(**{"errors": info.data.get("errors", ()), str(info.field_name): entries}).program_size
        if size > MAX_TOTAL_PROGRAM_SIZE:
            raise ValueError(
                f"the patterns of errors and ignore take {size:,} RE2 instructions, and may take "
                f"{MAX_TOTAL_PROGRAM_SIZE:,}; use fewer, or smaller counted repeats such as {{0,200}}"
            )
        return entries

    @field_validator("version")
    @classmethod
    def _refuse_newer_format(cls, version: int) -> int:
        if version > FORMAT_VERSION:
            raise ValueError(f"this buildmedic reads version {FORMAT_VERSION}; upgrade it")
        return version

    @field_validator("fixes")
    @classmethod
    def _refuse_repeated_ids(cls, fixes: tuple[FixEntry, ...]) -> tuple[FixEntry, ...]:
        ids = [fix.id for fix in fixes]
        if repeated := [fix_id for fix_id in ids if ids.count(fix_id) > 1]:
            raise ValueError(f"two fixes have the id {repeated[0]}")
        return fixes
