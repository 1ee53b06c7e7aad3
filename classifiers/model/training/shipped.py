"""Train the shipped model, from labelled cases and the histories of several repositories."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from classifiers.errors import UserError
from classifiers.labels import BUILT_IN, LabelSettings
from classifiers.model.cues import bears_on
from classifiers.model.labeller import Labeller, Layer, as_signals
from classifiers.model.terms import Field
from classifiers.model.training.examples import Example
from classifiers.model.training.matrix import Design, choose_vocabulary, fit_logistic, fit_scaled
from classifiers.model.training.targets import TOPICS, LabelTargets, Target, is_taught, words_of

_THRESHOLDS = {"Build": 0.65, "CUDA": 0.5, "Windows": 0.5, "linker": 0.5}
_TOPIC_FIELDS = {Field.TITLE: 1.0, Field.TITLE_LETTERS: 1.0, Field.WORDS: 1.0}
_CASE_FIELDS = {Field.TITLE: 0.7, Field.TITLE_LETTERS: 0.7, Field.WORDS: 0.7, Field.ERRORS: 0.7}
_CASE_WEIGHT = 3.0
_ASIDE_SCALE = 0.3  # Cues about another label are regularised more strongly: their correlations are spurious.
# Weak supervision: cues that stand in for labels which histories mostly lack.
_STAND_INS = {
    "Build": {"cause:any-build", "title:build-failed", "text:build-log"},
    "CUDA": {"title:cuda", "text:cuda-failure", "cuda-error"},
    "Windows": {"windows-log", "windows-title"},
    "linker": {"cause:link", "cause:load"},
    "asking": {"title:question"},
    "requesting": {"title:request"},
}


def train_base(examples: Sequence[Example]) -> Labeller:
    cases = [example for example in examples if example.expect]
    case_titles = {case.title for case in cases}
    topics = train_topics([example for example in examples if example.title not in case_titles])
    return Labeller(topics=topics, built_in=train_built_in(cases, topics), thresholds=_THRESHOLDS)


def train_topics(history: Sequence[Example]) -> Layer:
    documents = [example.terms for example in history]
    vocabulary = choose_vocabulary(documents, _TOPIC_FIELDS, least_issues=5, most_terms=60_000)
    design = Design(vocabulary=vocabulary, field_scales=_TOPIC_FIELDS, signal_scales={})
    matrix = design.matrix(documents, ({} for _ in history))
    repos = np.array([example.repo or "" for example in history])
    fitted = {}
    for topic, (rows, truth) in _topic_targets(history).items():
        weights = _balance(repos[rows], truth[rows])
        if weights.any():
            weighty = np.flatnonzero(rows)[weights > 0]
            fitted[topic] = fit_logistic(matrix[weighty], truth[weighty], weights[weights > 0])
    return design.layer(fitted)


def train_built_in(cases: Sequence[Example], topics: Layer) -> Layer:
    documents = [case.terms for case in cases]
    topic_signals = [as_signals("topic", topics.logits(terms, {})) for terms in documents]
    design = Design(
        vocabulary=choose_vocabulary(documents, _CASE_FIELDS, least_issues=4, most_terms=30_000),
        field_scales=_CASE_FIELDS,
        signal_scales=dict.fromkeys(sorted({cue for case in cases for cue in case.cues}), 1.0)
        | {f"topic:{topic}": 1.0 for topic in topics.outputs},
    )
    signals = (dict.fromkeys(case.cues, 1.0) | topic for case, topic in zip(cases, topic_signals, strict=True))
    matrix = design.matrix(documents, signals)
    label_targets, fitted = LabelTargets(cases, LabelSettings()), {}
    for label in BUILT_IN:
        column = label_targets.column(label)
        if Target.YES not in column or Target.NO not in column:
            raise UserError(f"Training from scratch needs cases with and without {label} under `expect.labels`.")
        rows = is_taught(column)
        signal_scales = [1 if bears_on(signal, label) else _ASIDE_SCALE for signal in design.signal_scales]
        scales = np.concatenate((np.ones(len(design.vocabulary.hashes)), signal_scales), dtype=np.float32)
        fitted[label] = fit_scaled(matrix[rows], column[rows] == Target.YES, _CASE_WEIGHT, scales)
    return design.layer(fitted)


def _topic_targets(history: Sequence[Example]) -> dict[str, tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
    """For each topic, a mask of the training rows, and the targets."""
    filed = {}
    for topic, pattern in TOPICS.items():
        has_topic = (any(re.search(pattern, words_of(label)) for label in example.labels) for example in history)
        filed[topic] = np.fromiter(has_topic, np.bool_)
    is_filed = np.logical_or.reduce(list(filed.values()))
    targets = {topic: (is_filed, truth) for topic, truth in filed.items()}
    label_targets = LabelTargets(history, LabelSettings())
    for label, cues in _STAND_INS.items():
        has_cue = np.fromiter((not cues.isdisjoint(example.cues) for example in history), np.bool_)
        targets[label] = (np.ones_like(has_cue), has_cue | (label_targets.column(label) == Target.YES))
    return targets


def _balance(repos: NDArray[np.str_], truth: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Sample weights that balance the classes within each repository, so that its jargon predicts neither."""
    groups = list(zip(repos.tolist(), truth.tolist(), strict=True))
    sizes = Counter(groups)
    return np.array([np.sqrt(sizes[repo, not answer] / sizes[repo, answer]) for repo, answer in groups])
