"""What `.github/buildmedic.yml` may say."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from classifiers.fixes.knowledge import Knowledge, RememberedAnswer
from classifiers.fixes.schema import FixEntry
from classifiers.labels import LabelSettings

FORMAT_VERSION = 1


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
    fixes: tuple[FixEntry, ...] = ()
    disabled_fixes: tuple[str, ...] = ()

    def knowledge(self, remembered: Iterable[RememberedAnswer] = ()) -> Knowledge:
        disabled = frozenset(fix_id.lower() for fix_id in self.disabled_fixes)
        return Knowledge(own_fixes=self.fixes, disabled_fixes=disabled, remembered=tuple(remembered))

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_settings(cls, settings: Any) -> Any:
        """A key whose lines are all commented out has no value, and keeps its default."""
        if not isinstance(settings, dict):
            return settings
        return {key: value for key, value in settings.items() if value is not None or key not in cls.model_fields}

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
