"""Learn one repository's labels on top of what the shipped model knows, and choose their thresholds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import bdtr, expit
from sklearn.linear_model import Ridge

from classifiers.labels import BUILT_IN
from classifiers.model.labeller import Holdout, Labeller
from classifiers.model.terms import Field, Floats
from classifiers.model.training.examples import Example
from classifiers.model.training.matrix import Coefficients, Design, Signals, choose_vocabulary, fit_scaled
from classifiers.model.training.targets import Column, LabelTargets, Target, is_right, is_taught

LEAST_EXAMPLES = 10
MOST_LABELS = 150
_FIELDS = {
    Field.TITLE: 0.6,
    Field.TITLE_LETTERS: 0.6,
    Field.WORDS: 0.8,
    Field.ERRORS: 0.3,
    Field.TEXT: 1.1,
    Field.OPENING: 0.8,
    Field.LINES: 0.6,
    Field.SHAPE: 0.6,
}
_CUE_SCALE = 0.05
_GENERAL_SCALE = 0.5
_SMALL_HISTORY = 2_000

Fit = Callable[[int], Coefficients]  # Fits one label on the oldest so many examples.
Track = Callable[[Sequence[str]], Iterable[str]]
_MOST_PER_ANSWER = 2_000
_EXAMPLE_WEIGHT = 5.0
_LEAST_SCALE = 0.2
_SURE_LOGIT = 4.0
_ANCHOR_WEIGHT = 0.3
_LEAST_APPLIED = 5
_LEAST_SCORE = 0.5
_CHANCE = 0.05
_LUCK = 0.2


def train_own(
    base: Labeller, examples: Sequence[Example], label_targets: LabelTargets, min_precision: float, track: Track
) -> Labeller:
    """Examples are oldest first. Each label is validated on a temporal holdout, and then refitted on all."""
    design, matrix, shipped_logits = _design(base, examples)
    holdout_rows = _holdout_rows(len(examples))
    newest = slice(holdout_rows[0], None)
    fitted: dict[str, Coefficients] = {}
    scores: dict[str, Floats] = {}
    thresholds: dict[str, float | None] = {}
    for label in track([*BUILT_IN, *_frequent_labels(examples, label_targets)]):
        column = label_targets.column(label)
        if label in BUILT_IN:
            offsets = shipped_logits[:, BUILT_IN.index(label)]
            fit: Fit = partial(fit_correction, matrix, column, offsets)
            scores[label] = expit(offsets[newest] + _held_out_logits(fit, matrix, holdout_rows))
            thresholds[label] = built_in_threshold(scores[label], column[newest], min_precision, base.thresholds[label])
        elif Target.NO in column:
            fit = partial(fit_label, matrix, column, len(design.vocabulary.hashes))
            scores[label] = expit(_held_out_logits(fit, matrix, holdout_rows))
            thresholds[label] = lowest_precise_threshold(scores[label], column[newest], min_precision)
        else:
            continue
        fitted[label] = fit(len(examples))
    applied = {label: threshold for label, threshold in thresholds.items() if threshold is not None}
    labeller = replace(base, own=design.layer(fitted), thresholds=applied)
    answers = {
        example.number: labeller.choose({label: float(scores[label][row]) for label in applied})
        for row, example in enumerate(examples[newest])
        if example.number is not None
    }
    return replace(labeller, holdout=Holdout(min_precision=min_precision, answers=answers))


def _frequent_labels(examples: Sequence[Example], label_targets: LabelTargets) -> list[str]:
    counts = Counter(label for example in examples for label in sorted(example.labels & label_targets.topic_labels))
    frequent = [label for label, count in counts.most_common() if count >= LEAST_EXAMPLES and label not in BUILT_IN]
    return frequent[:MOST_LABELS]


def _design(base: Labeller, examples: Sequence[Example]) -> tuple[Design, csr_array, Floats]:
    documents = [example.terms for example in examples]
    general = [f"topic:{topic}" for topic in base.topics.outputs] + [f"label:{label}" for label in BUILT_IN]
    design = Design(
        vocabulary=choose_vocabulary(documents, _FIELDS, least_issues=2, most_terms=80_000),
        field_scales=_FIELDS,
        signal_scales=dict.fromkeys(base.built_in.signals, _CUE_SCALE) | dict.fromkeys(general, _GENERAL_SCALE),
    )
    shipped_logits = np.empty((len(examples), len(BUILT_IN)), np.float32)

    def signals() -> Iterator[Signals]:
        for row, example in enumerate(examples):
            row_signals, logits = base.general_view(example.terms, set(example.cues))
            shipped_logits[row] = list(logits.values())
            yield row_signals

    return design, design.matrix(documents, signals()), shipped_logits


def _holdout_rows(count: int) -> list[int]:
    """Bound the validation folds. A quarter of a small history is too little to measure on."""
    shares = (0.5, 0.625, 0.75, 0.875, 1) if count < _SMALL_HISTORY else (0.75, 1)
    return [int(share * count) for share in shares]


def _held_out_logits(fit: Fit, matrix: csr_array, bounds: Sequence[int]) -> Floats:
    """Forward-chaining cross-validation: score each fold with weights fitted only on older issues."""
    blocks = []
    for start, stop in pairwise(bounds):
        weights, bias = fit(start)
        blocks.append((matrix @ weights)[start:stop] + bias)
    return np.concatenate(blocks)


def fit_label(matrix: csr_array, column: Column, term_count: int, count: int) -> Coefficients:
    yes, no = np.flatnonzero(column[:count] == Target.YES), np.flatnonzero(column[:count] == Target.NO)
    if not len(yes) or not len(no):
        return np.zeros(matrix.shape[1], np.float32), -_SURE_LOGIT
    kept_yes, kept_no = _subsample(yes), _subsample(no)
    rows = np.concatenate((kept_yes, kept_no))
    sample = matrix[rows]
    scales = _log_count_ratios(sample, len(kept_yes))
    scales[term_count:] = 1
    weights, bias = fit_scaled(sample, column[rows] == Target.YES, _EXAMPLE_WEIGHT, scales)
    # Correct the intercept for subsampling.
    return weights, bias + float(np.log(len(yes) / len(kept_yes) * len(kept_no) / len(no)))


def fit_correction(matrix: csr_array, column: Column, shipped_logits: Floats, count: int) -> Coefficients:
    """Ridge regression on a built-in logit's residual: towards people's overrulings, and towards zero elsewhere."""
    wanted = np.where(column == Target.YES, _SURE_LOGIT, -_SURE_LOGIT)
    overruled = (is_taught(column) & (wanted * shipped_logits < 0))[:count]
    if not overruled.any():
        return np.zeros(matrix.shape[1], np.float32), 0.0
    rows = np.concatenate((_subsample(np.flatnonzero(overruled)), _subsample(np.flatnonzero(~overruled))))
    shifts = np.where(overruled[rows], wanted[rows] - shipped_logits[rows], 0).astype(np.float32)
    fit = Ridge(solver="lsqr", fit_intercept=False, tol=0.01)
    fit.fit(matrix[rows], shifts, sample_weight=np.where(is_taught(column[rows]), 1, _ANCHOR_WEIGHT))
    return fit.coef_.astype(np.float32), 0.0


def _log_count_ratios(sample: csr_array, yes_count: int) -> Floats:
    """Scale each term by its naive Bayes log-count ratio, as NB-SVM does."""
    split = sample.indptr[yes_count]
    with_label, without = (np.bincount(part, minlength=sample.shape[1]) for part in np.split(sample.indices, [split]))
    share = (split + 1) / (len(sample.indices) + 2)
    # How often a term came with the label, over how often it would have by chance.
    ratio = (with_label + 1) / (without * share / (1 - share) + 1)
    scales: Floats = (_LEAST_SCALE + np.abs(np.log(ratio))).astype(np.float32)
    return scales


def _subsample(rows: NDArray[np.intp]) -> NDArray[np.intp]:
    """Subsample systematically over the whole history."""
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), _MOST_PER_ANSWER), dtype=np.intp)]


def lowest_precise_threshold(scores: Floats, column: Column, min_precision: float) -> float | None:
    """Return `None` if no threshold reaches the precision."""
    judged = np.flatnonzero((column != Target.NOTHING) & (scores >= _LEAST_SCORE))
    ranked = judged[np.argsort(-scores[judged])]
    right = is_right(column[ranked])
    applied = np.arange(1, len(ranked) + 1)
    is_cut = np.diff(scores[ranked], append=-1) < 0  # Equal scores are applied together or not at all.
    is_precise = right.cumsum() >= min_precision * applied
    if not is_precise[-1:].all():  # Among many thresholds one is precise by chance, so apply a binomial test.
        is_precise &= bdtr(applied - right.cumsum(), applied, 1 - min_precision) <= _LUCK
    precise = np.flatnonzero(is_precise & (applied >= _LEAST_APPLIED) & right & is_cut)
    return float(scores[ranked[precise[-1]]]) if len(precise) else None


def built_in_threshold(scores: Floats, column: Column, min_precision: float, shipped: float) -> float | None:
    """Keep the shipped threshold, unless a one-sided binomial test shows its precision to be too low."""
    right = is_right(column[(column != Target.NOTHING) & (scores >= shipped)])
    if not len(right) or bdtr(right.sum(), len(right), min_precision) > _CHANCE:
        return shipped
    return lowest_precise_threshold(scores, column, min_precision)
