"""Precision, recall and coverage of a model's labels against people's, out of sample."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from classifiers.model import Model
from classifiers.model.training.examples import Example
from classifiers.model.training.targets import LabelTargets, Target, is_right

Answer = tuple[str, ...] | None  # None: the model has learned from this issue, so its answer proves nothing.


@dataclass(frozen=True, kw_only=True)
class Tally:
    issues: int  # That were answered.
    covered: int  # Issues that got the label.
    right: int
    wrong: int
    wanted: int  # Issues that should have got it.

    @property
    def precision(self) -> float | None:
        return self.right / (self.right + self.wrong) if self.right + self.wrong else None

    @property
    def recall(self) -> float | None:
        return self.right / self.wanted if self.wanted else None

    @property
    def coverage(self) -> float | None:
        return self.covered / self.issues if self.issues else None

    @property
    def f_half_score(self) -> float:
        """F0.5, in which a wrong label costs more than a missed one."""
        return 1.25 * self.right / (self.right + self.wrong + 0.25 * self.wanted) if self.right else 0


def fair_answers(model: Model, examples: Sequence[Example]) -> list[Answer]:
    """For an issue in the training set, take its holdout prediction."""
    labeller, index = model.labeller, model.precedents
    learned = set(zip(index.issues["number"].tolist(), index.titles, strict=True)) if index else set()
    earlier = labeller.holdout.answers if labeller.holdout else {}
    return [
        earlier.get(example.number)
        if example.number is not None and (example.number, example.title) in learned
        else labeller.choose(labeller.score(example.terms, set(example.cues)))
        for example in examples
    ]


def tally_labels(answers: Sequence[Answer], label_targets: LabelTargets, labels: Iterable[str]) -> dict[str, Tally]:
    answered = np.array([answer is not None for answer in answers], np.bool_)
    tallies = {}
    for label in labels:
        column = label_targets.column(label)
        applied = np.array([label in (answer or ()) for answer in answers], np.bool_)
        tallies[label] = Tally(
            issues=int(answered.sum()),
            covered=int(applied.sum()),
            right=int((applied & is_right(column)).sum()),
            wrong=int((applied & (column == Target.NO)).sum()),
            wanted=int((answered & is_right(column)).sum()),
        )
    return tallies


def tally_all(answers: Sequence[Answer], tallies: dict[str, Tally]) -> Tally:
    return Tally(
        issues=sum(answer is not None for answer in answers),
        covered=sum(not tallies.keys().isdisjoint(answer or ()) for answer in answers),
        right=sum(tally.right for tally in tallies.values()),
        wrong=sum(tally.wrong for tally in tallies.values()),
        wanted=sum(tally.wanted for tally in tallies.values()),
    )


def format_tallies(tallies: Mapping[str, Tally], applied: Container[str]) -> str:
    names = {label: label if label.isprintable() else repr(label) for label in tallies}
    width = max(map(len, ["label", *names.values()]))
    lines = [f"{'label':{width}}  precision  recall  coverage  issues"]
    for label, tally in tallies.items():
        shares = f"{_share(tally.precision):>9}  {_share(tally.recall):>6}  {_share(tally.coverage):>8}"
        note = "" if label in applied else "  scored, but not precise enough to apply"
        lines.append(f"{names[label]:{width}}  {shares}  {tally.wanted:6}{note}")
    return "\n".join(lines)


def _share(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"
