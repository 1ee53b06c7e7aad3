"""The `repeats` part of the config."""

import re
from datetime import timedelta
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from classifiers.labels import LabelName

_ACCOUNT_OR_TEAM = re.compile(r"[\w-]{1,39}(?:/[\w.-]{1,100})?", re.ASCII)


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
