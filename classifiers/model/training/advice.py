"""Train the confidence model from judged threads."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from classifiers.model.confidence import BIAS, ConfidenceModel, Signals, Weights
from classifiers.model.file_format import LayerNames
from classifiers.model.labeller import Layer
from classifiers.model.terms import Field, Terms
from classifiers.model.training.matrix import Design, choose_vocabulary, fit_logistic
from classifiers.verdict import FixRecord

# Chosen with each project left out in turn. A larger scale or weight means weaker regularisation.
_FIELD_SCALES = {Field.TITLE: 0.6, Field.WORDS: 1.5}
_CUE_SCALE = 0.15
_STRUCTURE_SCALE = 0.4
_PROJECT_VALUE = 2.0
_POST_WEIGHT = 3.0
_FIX_C = 0.3
_REQUEST_C = 2.0


@dataclass(frozen=True, slots=True, kw_only=True)
class JudgedFix:
    signals: Signals
    is_right: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class JudgedThread:
    project: str
    reporter: str  # "stuck", "knows" or "other".
    terms: Terms
    signals: Signals
    fixes: tuple[JudgedFix, ...] = ()  # The candidates on which there is a judgement.
    request: tuple[Signals, bool] | None = None  # What we would ask, and whether any of it was needed.


def train_confidence(threads: Sequence[JudgedThread], records: dict[str, FixRecord]) -> ConfidenceModel:
    layer = _train_reporter(threads)
    stuck = [thread for thread in threads if thread.reporter == "stuck"]
    fixes = [(fix.signals, fix.is_right) for thread in stuck for fix in thread.fixes]
    weights = Weights(
        reporter=LayerNames(outputs=layer.outputs, signals=layer.signals),
        fix=_fit_signals(fixes, _FIX_C),
        request=_fit_signals([thread.request for thread in stuck if thread.request], _REQUEST_C),
        records=records,
    )
    return ConfidenceModel(layer, weights)


def _train_reporter(threads: Sequence[JudgedThread]) -> Layer:
    """Two steps, since the words that show a topic differ from those that show a reporter who knows the cause."""
    documents = [thread.terms for thread in threads]
    # A fixed effect for each project takes up how many of its reporters are developers. A new project has none.
    signals = [{**thread.signals, f"project:{thread.project}": _PROJECT_VALUE} for thread in threads]
    names = sorted({name for each in signals for name in each})
    design = Design(
        vocabulary=choose_vocabulary(documents, _FIELD_SCALES, least_issues=3, most_terms=40_000),
        field_scales=_FIELD_SCALES,
        signal_scales={name: _CUE_SCALE if name.startswith("cue:") else _STRUCTURE_SCALE for name in names},
    )
    matrix = design.matrix(documents, signals)
    reporters = np.array([thread.reporter for thread in threads])
    on_topic, weights = reporters != "other", np.full(len(threads), _POST_WEIGHT)
    fitted = {
        "on_topic": fit_logistic(matrix, on_topic, weights),
        "stuck": fit_logistic(matrix[on_topic], reporters[on_topic] == "stuck", weights[on_topic]),
    }
    return design.layer(fitted)


def _fit_signals(rows: Sequence[tuple[Signals, bool]], c: float) -> dict[str, float]:
    columns = DictVectorizer(sparse=False)
    matrix = columns.fit_transform([signals for signals, _ in rows])
    fit = LogisticRegression(C=c).fit(matrix, [outcome for _, outcome in rows])
    weights = {BIAS: fit.intercept_[0], **dict(zip(columns.feature_names_, fit.coef_[0], strict=True))}
    return {name: round(float(weight), 3) for name, weight in weights.items()}
