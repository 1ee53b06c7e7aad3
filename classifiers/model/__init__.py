"""What has been learned: the label weights and, for one repository, the index of its earlier issues."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from typing import Self

from classifiers.model.fields import IssueFields
from classifiers.model.file_format import read_model_file, write_model_file
from classifiers.model.labeller import Labeller
from classifiers.model.precedents import PrecedentIndex
from classifiers.verdict import FixRecord, Labelling, Precedent


@dataclass(frozen=True)
class Model:
    labeller: Labeller
    precedents: PrecedentIndex | None = None
    fix_records: Mapping[str, FixRecord] = field(default_factory=dict)  # How each fix has done in the repository.

    def label(self, fields: IssueFields) -> Labelling:
        """The model's labels, and those that the repository's config gives to the errors found."""
        labelling = self.labeller.label(fields)
        given = dict.fromkeys(label for error in fields.errors for label in error.labels)
        return Labelling(
            labels=tuple(dict.fromkeys([*labelling.labels, *given])),
            scores=labelling.scores | dict.fromkeys(given, 1.0),
            evidence=labelling.evidence | dict.fromkeys(given, ("A pattern under `errors` in the config matches",)),
        )

    def similar(self, fields: IssueFields, number: int | None) -> tuple[Precedent, ...]:
        return self.precedents.similar(fields, number) if self.precedents else ()

    def without_issues(self, numbers: Collection[int]) -> Self:
        """Forget deleted issues."""
        return replace(self, precedents=self.precedents and self.precedents.without(numbers))

    def to_bytes(self) -> bytes:
        return write_model_file(self.labeller, self.precedents, self.fix_records)


def load_model(content: bytes) -> Model:
    """Raise `UserError` unless this is a whole model of a version that we know."""
    return Model(*read_model_file(content))


@cache
def shipped_model() -> Model:
    return load_model(files(__name__).joinpath("shipped.npz").read_bytes())
