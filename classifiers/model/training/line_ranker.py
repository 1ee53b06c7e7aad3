"""Train the ranker of a failed CI step's lines, from logs in which the cause is marked."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.tree import DecisionTreeRegressor

from classifiers.ci.ranker import TREE_DEPTH, Candidates, Ranker, first_score, read_candidates, with_wording
from classifiers.ci.structure import failed_steps

_FEWEST_PROJECTS = 4  # A rarer word names a project, not a failure.
_FOLDS = 4
_TREES = 150
_LEARNING_RATE = 0.08


class MarkedStep(NamedTuple):
    project: str
    candidates: Candidates
    is_cause: NDArray[np.bool_]


def marked_steps(project: str, log: str, cause_lines: Collection[int]) -> Iterator[MarkedStep]:
    """The first failed step that holds a marked line."""
    for step in failed_steps(log) or ():
        candidates = read_candidates(step)
        is_cause = np.isin(np.array(candidates.lines) + step.first_line, list(cause_lines))
        if is_cause.any():
            yield MarkedStep(project, candidates, is_cause)
            return


def train_ranker(steps: Sequence[MarkedStep]) -> Ranker:
    is_cause = np.concatenate([step.is_cause for step in steps])
    sizes = [len(step.is_cause) for step in steps]
    logs_of = Counter(step.project for step in steps)
    weights = np.concatenate([_line_weights(step.is_cause) / logs_of[step.project] ** 0.5 for step in steps])
    weights /= weights.mean()

    vocabulary = _common_words(steps)
    words = CountVectorizer(analyzer=list, vocabulary=vocabulary).transform(
        line for step in steps for line in step.candidates.words
    )
    linear = LogisticRegression(C=0.06, solver="liblinear", fit_intercept=False)
    # The trees must learn how far to trust the wording of a project that the linear model has not seen.
    wording = cross_val_predict(
        linear,
        words,
        is_cause,
        groups=np.repeat([step.project for step in steps], sizes),
        cv=GroupKFold(_FOLDS),
        method="decision_function",
        params={"sample_weight": weights},
    )
    linear.fit(words, is_cause, sample_weight=weights)

    by_step = np.split(wording.astype(np.float32), np.cumsum(sizes)[:-1])
    table = np.vstack([with_wording(step.candidates, each) for step, each in zip(steps, by_step, strict=True)])
    start = np.concatenate([first_score(step.candidates, each) for step, each in zip(steps, by_step, strict=True)])
    trees = _boost(table, start.astype(np.float64), steps, [logs_of[step.project] ** -0.5 for step in steps])
    features, thresholds, leaves = zip(*map(_full_tree, trees), strict=True)
    return Ranker(
        vocabulary=np.array(vocabulary),
        weights=linear.coef_[0].astype(np.float32),
        features=np.array(features, np.int16),
        thresholds=np.array(thresholds, np.float32),
        leaves=np.array(leaves, np.float32) * np.float32(_LEARNING_RATE),
    )


def _boost(
    table: NDArray[np.float32], scores: NDArray[np.float64], steps: Sequence[MarkedStep], step_weights: list[float]
) -> Iterator[Any]:
    """Only a step's best line is shown, so the loss is the chance that a softmax over its lines misses the cause."""
    step_of = np.repeat(np.arange(len(steps)), [len(step.is_cause) for step in steps])
    weights = np.array(step_weights)[step_of]
    relevance = np.concatenate(
        [
            step.is_cause / np.maximum(step.is_cause.cumsum(), 1) ** 0.5 * (1 - 0.9 * step.candidates.says_nothing)
            for step in steps
        ]
    )
    for seed in range(_TREES):
        odds = np.exp(scores - scores.max())
        given, wanted = (each / np.bincount(step_of, each)[step_of] for each in (odds, odds * relevance))
        curvature = weights * given + 1e-3
        tree = DecisionTreeRegressor(
            max_depth=TREE_DEPTH,
            min_samples_leaf=60,
            min_weight_fraction_leaf=0.02,
            max_features=0.08,
            random_state=seed,
        ).fit(table, weights * (wanted - given) / curvature, sample_weight=curvature)
        scores = scores + _LEARNING_RATE * tree.predict(table)
        yield tree.tree_


def _line_weights(is_cause: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Marked and other lines weigh the same in each log. A marked passage says most in its first lines."""
    marked = is_cause / np.maximum(is_cause.cumsum(), 1)
    weights: NDArray[np.float64] = marked / marked.sum() + ~is_cause / max((~is_cause).sum(), 10)
    return weights


def _common_words(steps: Sequence[MarkedStep]) -> list[str]:
    uses = {(word, step.project) for step in steps for line in step.candidates.words for word in line}
    return sorted(word for word, count in Counter(word for word, _ in uses).items() if count >= _FEWEST_PROJECTS)


def _full_tree(tree: Any) -> tuple[list[int], list[float], list[float]]:
    """A branch that ends early is drawn out to the full depth, with its leaf on both sides."""
    level, features, thresholds = [0], [], []
    for _ in range(TREE_DEPTH):
        features += [max(tree.feature[node], 0) for node in level]
        thresholds += [tree.threshold[node] for node in level]
        sides = (tree.children_left, tree.children_right)
        level = [side[node] if side[node] >= 0 else node for node in level for side in sides]
    return features, thresholds, [tree.value[node, 0, 0] for node in level]
