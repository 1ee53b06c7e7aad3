"""Our labels, and which of a repository's labels stands for each of them or for what someone typed."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, field_validator

BUILT_IN = ("Build", "CUDA", "Windows", "linker")
REMEMBERED_LABEL = "buildmedic:remembered"
MAX_LABEL_LENGTH = 50  # GitHub's limit.


class NewLabel(NamedTuple):
    name: str
    colour: str
    description: str


OUTBREAK_LOOK = ("b60205", "Several people have just reported this failure")
_REMEMBERED_LOOK = ("c5def5", "Holds an answer or a correction that buildmedic reuses")
_WAITING_LOOK = ("d4c5f9", "Waiting for the reporter to add information")
_OTHER_LOOK = ("ededed", "Applied by buildmedic")
_LOOKS = {
    "Build": ("fbca04", "Configuring, compiling, linking or installing fails"),
    "CUDA": ("76b900", "The CUDA toolchain, libraries or driver"),
    "Windows": ("0078d4", "Specific to Windows"),
    "linker": ("d93f0b", "A link-time or dynamic-loader failure"),
}


def _name_or_switch(value: object) -> str | bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and 0 < len(value.strip()) <= MAX_LABEL_LENGTH:
        return value.strip()
    raise ValueError(f"give a label name of at most {MAX_LABEL_LENGTH} characters, true or false")


LabelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LABEL_LENGTH)]


class LabelSettings(BaseModel):
    """The part of a repository's config that is about labels."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    # Our label to the repository's name for it; false turns one off, and true turns a learned one on.
    labels: dict[LabelName, Annotated[str | bool, BeforeValidator(_name_or_switch)]] = {}
    waiting_label: LabelName | None = None
    open_labels: tuple[LabelName, ...] = ()  # Anyone may add or remove these.
    min_precision: float = Field(default=0.9, gt=0, le=1)

    def name_for(self, label: str) -> str | None:
        """The name under which to apply one of the model's labels, or None if it is turned off."""
        settings = {name.casefold(): setting for name, setting in self.labels.items()}
        setting = settings.get(label.casefold(), label in BUILT_IN)
        return label if setting is True else setting or None

    @field_validator("labels")
    @classmethod
    def _spell_built_in_labels(cls, labels: dict[str, str | bool]) -> dict[str, str | bool]:
        spelling = {label.lower(): label for label in BUILT_IN}
        return {spelling.get(label.lower(), label): name for label, name in labels.items()}


# "component: build", "area/build", and Rust's "O-windows"; but "nightly-build" is one segment.
_PREFIX = re.compile(r".*[:/]|[A-Za-z]-")
# Under these a label gives an order or a state, and does not name a topic.
_WORKFLOW_PREFIX = re.compile(r"(?:ciflow|skip|no|not|run|trigger|force|needs|status)\b", re.IGNORECASE)


class Labels:
    def __init__(self, names: Iterable[str], config: LabelSettings, *, archived: Iterable[str] = ()) -> None:
        self._archived = {name.casefold() for name in archived}
        self._config = config
        self._existing = {name.casefold(): name for name in names}

    @property
    def names(self) -> tuple[str, ...]:
        """All that a command may touch, with those of ours that are yet to be created."""
        ours = [name for label in BUILT_IN for name in self.ours(label)[:1]]
        return tuple(name for name in dict.fromkeys([*self._existing.values(), *ours]) if name != REMEMBERED_LABEL)

    @property
    def waiting(self) -> str | None:
        return self._config.waiting_label and self._spelling(self._config.waiting_label)

    @property
    def open_to_all(self) -> tuple[str, ...]:
        return tuple(name for name in map(self.find, self._config.open_labels) if name)

    def ours(self, label: str) -> list[str]:
        """The names under which a label of the verdict may appear here, best first. Empty if it is turned off."""
        name = self._config.name_for(label)
        if name is None:
            return []
        if name in self._config.labels.values():
            return [self._spelling(name)]
        if label in BUILT_IN:
            return self._matching(label) or [label]
        # A learned label that the repository has since deleted is not brought back.
        return [self._spelling(label)] if self.exists(label) else []

    def find(self, typed: str) -> str | None:
        """The label that a person means."""
        key = typed.casefold()
        if key == REMEMBERED_LABEL:
            return None
        if key in self._existing:
            return self._existing[key]
        for label in BUILT_IN:
            if (names := self.ours(label)) and key in (label.casefold(), names[0].casefold()):
                return names[0]
        if self.waiting and key == self.waiting.casefold():
            return self.waiting
        if bracketed := self._existing.get(f"[{key}]"):  # The parser took its brackets for those of a list.
            return bracketed
        matching = self._matching(typed)
        return matching[0] if len(matching) == 1 else None

    def design(self, name: str) -> NewLabel:
        """For a label that we have to create."""
        looks = {ours: look for label, look in _LOOKS.items() for ours in self.ours(label)}
        looks |= {self.waiting or "": _WAITING_LOOK, REMEMBERED_LABEL: _REMEMBERED_LOOK}
        return NewLabel(name, *looks.get(name, _OTHER_LOOK))

    def exists(self, name: str) -> bool:
        return name.casefold() in self._existing

    def is_archived(self, name: str) -> bool:
        """GitHub lets such a label be neither applied nor created again."""
        return name.casefold() in self._archived

    def _spelling(self, name: str) -> str:
        return self._existing.get(name.casefold(), name)

    def _matching(self, segment: str) -> list[str]:
        return self._by_last_segment.get(segment.casefold(), [])

    @cached_property
    def _by_last_segment(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in sorted(self._existing.values(), key=lambda name: (len(name), name)):
            prefix = _PREFIX.match(name)
            if name != REMEMBERED_LABEL and not (prefix and _WORKFLOW_PREFIX.match(name)):
                names.setdefault(name[prefix.end() if prefix else 0 :].strip().casefold(), []).append(name)
        return names
