"""Training targets: what people said about each label on each issue, and what a label's name says about it."""

import re
from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from classifiers.labels import BUILT_IN, Labels, LabelSettings
from classifiers.model.training.examples import Example

# Labels that follow from what people did or plan to do, and so cannot be read off a new issue.
_WORKFLOW = re.compile(
    r"""\b(?:
        stale|inactive|needs?|awaiting|waiting|pending|blocked|blocker|triaged?|untriaged|unconfirmed|confirmed
        |prio|priority|severity|urgent|critical|duplicate|invalid|wont\ ?fix|won\ t\ fix|wip|in\ progress|backlog|todo
        |good\ first|help\ wanted|contributions?|beginner|hacktoberfest|up\ for\ grabs|easy|mentor|bounty
        |fixed|resolved|answered|closed|locked|approved|accepted|rejected|assigned|backport|milestone|cherry\ pick
        |(?:more|missing)\ info(?:rmation)?|info\ needed|incomplete|no\ response|(?:not|cannot)\ reproduc\w+
        |has\ (?:workaround|pr|repro\w*)|final\ comment\ period|buildmedic|spam|outdated|p[0-5]
    )\b
    |^(?:stat|status|state|resolution|lifecycle|release|effort|difficulty|size)\ \w
    |^[eps]\ (?:low|medium|high|hard)$""",
    re.VERBOSE,
)
# What the shipped model learns from many repositories, and the names under which they file it.
TOPICS = {
    "bug": r"(?:^|type )bug$",
    "feature": r"(?:^|type |^c )(?:feature|feature request|enhancement)$",
    "question": r"(?:^|type )(?:question|support|howto)$",
    "documentation": r"\b(?:docs?|documentation)\b",
    "performance": r"\b(?:performance|slow)$",
}


class Target(IntEnum):
    NOTHING = 0
    NO = 1
    YES = 2
    UNOPPOSED = 3  # A bot set it and nobody took it off. That counts as right, but teaches nothing.


Column = NDArray[np.int8]  # One `Target` for each example.


def is_right(column: Column) -> NDArray[np.bool_]:
    return column >= Target.YES


def is_taught(column: Column) -> NDArray[np.bool_]:
    taught: NDArray[np.bool_] = (column == Target.YES) | (column == Target.NO)
    return taught


class LabelTargets:
    def __init__(self, examples: Sequence[Example], config: LabelSettings) -> None:
        self._examples = examples
        names = {name for example in examples for name in example.labels | example.bot_labels | example.removed_labels}
        self._labels = Labels(names, config)
        self.topic_labels = frozenset(name for name in names if not is_workflow(name)) - {self._labels.waiting}
        self._triaged = np.array([not self.topic_labels.isdisjoint(example.labels) for example in examples], np.bool_)

    def column(self, label: str) -> Column:
        return self._built_in_column(label) if label in BUILT_IN else self._own_column(label)

    def _built_in_column(self, label: str) -> Column:
        """Our definition may be wider than the repository's habit, so only a removal says no."""
        column = self._stated(set(self._labels.ours(label)))
        for row, example in enumerate(self._examples):
            if example.expect and label not in example.expect.either:
                column[row] = Target.YES if label in example.expect.labels else Target.NO
        return column

    def _own_column(self, label: str) -> Column:
        """A missing label says no if somebody gave the issue other topics."""
        column = self._stated({label})
        # Where labels are the exception, or this is the only one in use, having none is an answer too.
        others = self._triaged & (column == Target.NOTHING)
        counts_as_no = others if self._triaged.mean() >= 0.5 and others.sum() >= is_right(column).sum() else True
        column[(column == Target.NOTHING) & counts_as_no] = Target.NO
        return column

    def _stated(self, names: set[str]) -> Column:
        def target(example: Example) -> Target:
            if not names.isdisjoint(example.labels):
                return Target.YES
            if not names.isdisjoint(example.removed_labels):
                return Target.NO
            return Target.NOTHING if names.isdisjoint(example.bot_labels) else Target.UNOPPOSED

        return np.fromiter(map(target, self._examples), np.int8, len(self._examples))


def words_of(label: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", label.lower()))


def is_workflow(label: str) -> bool:
    return bool(_WORKFLOW.search(words_of(label)))
