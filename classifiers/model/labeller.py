"""Stacked one-vs-rest linear classifiers: each of up to three layers takes the earlier ones' logits as features."""

import math
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from classifiers.labels import BUILT_IN
from classifiers.model.cues import bears_on, find_cues, quote_cue
from classifiers.model.fields import IssueFields
from classifiers.model.terms import Field, Floats, Terms, Vocabulary, hash_words, label_terms, split_words
from classifiers.verdict import Labelling

_TELLING_WEIGHT = 0.1
_RULE_LOGIT = 3.0  # A probability of 0.95.
_LOGIT_LIMIT = 6.0
_CUES_QUOTED = 2
_WORDS_QUOTED = 5


@dataclass(frozen=True, kw_only=True)
class Layer:
    outputs: tuple[str, ...]
    vocabulary: Vocabulary
    term_weights: NDArray[np.float16]  # Terms by outputs.
    signals: tuple[str, ...]  # Cues, and the outputs of earlier layers.
    signal_weights: Floats  # Signals by outputs.
    bias: Floats

    def logits(self, terms: Terms, signals: Mapping[str, float]) -> dict[str, float]:
        columns, values = self.vocabulary.weigh(terms)
        strengths = np.zeros(len(self.signals), np.float32)
        for name in signals.keys() & self._signal_rows.keys():
            strengths[self._signal_rows[name]] = signals[name]
        totals = values @ self.term_weights.take(columns, axis=0) + strengths @ self.signal_weights + self.bias
        return dict(zip(self.outputs, totals.tolist(), strict=True))

    def signal_weight(self, signal: str, output: str) -> float:
        row = self._signal_rows.get(signal)
        return 0.0 if row is None else float(self.signal_weights[row, self.outputs.index(output)])

    def telling_words(self, texts: Mapping[Field, str], output: str) -> list[str]:
        """Return the words of these texts with a positive weight for an output, the largest first."""
        weights: dict[bytes, float] = {}
        for field, text in texts.items():
            words = list(dict.fromkeys(split_words(text)))
            columns, known = self.vocabulary.find(hash_words(words, field)[: len(words)])
            found = self.term_weights[columns, self.outputs.index(output)]
            telling = found > _TELLING_WEIGHT
            for position, weight in zip(known.nonzero()[0][telling].tolist(), found[telling].tolist(), strict=True):
                weights[words[position]] = weights.get(words[position], 0) + weight
        return [word.decode(errors="ignore") for word in sorted(weights, key=weights.__getitem__, reverse=True)]

    @cached_property
    def _signal_rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.signals)}


class CauseRule(NamedTuple):
    label: str
    cue: str
    reason: str
    settles: bool  # Right on about 95% of the labelled issues or more. The others only explain a label.


_RULES = (
    CauseRule("Build", "cause:configure", "The root cause is a configure error", settles=True),
    CauseRule("Build", "build-compile-error", "The root cause is a compile error", settles=True),
    CauseRule("Build", "cause:link", "The root cause is a link error", settles=True),
    CauseRule("Build", "cause:install", "The root cause is an installation error", settles=True),
    CauseRule("linker", "cause:link", "The root cause is a link error", settles=True),
    CauseRule("linker", "cause:load", "The root cause is a library that did not load", settles=True),
    CauseRule("CUDA", "cuda-library", "The root cause is about a CUDA library", settles=True),
    CauseRule("CUDA", "kind:unsupported-gpu", "The root cause is a GPU architecture that CUDA refuses", settles=True),
    CauseRule("CUDA", "cuda-tool", "The root cause comes from the CUDA toolchain", settles=False),
    CauseRule("CUDA", "cause:gpu-start", "The root cause is that CUDA did not start", settles=False),
    CauseRule("Windows", "windows-tool", "The root cause comes from a Windows toolchain", settles=True),
)


@dataclass(frozen=True, kw_only=True)
class Holdout:
    """Out-of-sample predictions for a repository's newest issues, on which later models are compared."""

    min_precision: float
    answers: dict[int, tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class Labeller:
    topics: Layer  # What issues are about in any repository: bugs, questions, builds and so on.
    built_in: Layer  # Build, CUDA, Windows and linker.
    own: Layer | None = None  # One repository's labels. For a built-in label it holds a correction.
    thresholds: Mapping[str, float]  # A label that is missing here is scored but never applied.
    holdout: Holdout | None = None

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(BUILT_IN + (self.own.outputs if self.own else ())))

    def label(self, reading: IssueFields) -> Labelling:
        cues = find_cues(reading)
        scores = self.score(label_terms(reading, with_text=self.own is not None), cues)
        labels = self.choose(scores)
        return Labelling(
            labels=labels,
            scores={label: round(score, 4) for label, score in scores.items()},
            evidence={label: tuple(self._evidence(label, reading, cues)) for label in labels},
        )

    def score(self, terms: Terms, cues: Set[str]) -> dict[str, float]:
        signals, logits = self.general_view(terms, cues)
        if self.own:
            for label, logit in self.own.logits(terms, signals).items():
                logits[label] = logits.get(label, 0) + logit
        return {label: probability(logit) for label, logit in logits.items()}

    def choose(self, scores: Mapping[str, float]) -> tuple[str, ...]:
        return tuple(label for label, score in scores.items() if score >= self.thresholds.get(label, math.inf))

    def general_view(self, terms: Terms, cues: Set[str]) -> tuple[dict[str, float], dict[str, float]]:
        """Return the base layers' outputs: the features for the repository's layer, and the built-in logits."""
        signals = dict.fromkeys(cues, 1.0) | as_signals("topic", self.topics.logits(terms, {}))
        logits = self.built_in.logits(terms, signals)
        for rule in _RULES:
            if rule.settles and rule.cue in cues:
                logits[rule.label] = max(logits[rule.label], _RULE_LOGIT)
        if "gpu-is-amd" in cues:  # ROCm and HIP borrow CUDA's words.
            logits["CUDA"] = min(logits["CUDA"], -_RULE_LOGIT)
        return signals | as_signals("label", logits), logits

    def _evidence(self, label: str, reading: IssueFields, cues: Set[str]) -> Iterator[str]:
        layer = self.built_in if label in BUILT_IN or not self.own else self.own
        if reason := next((rule.reason for rule in _RULES if rule.label == label and rule.cue in cues), None):
            yield reason
        elif label == "Build" and "cause:any-build" in cues:
            yield f"The log holds an error from {reading.errors[0].tool}"
        weights = {cue: layer.signal_weight(cue, label) for cue in sorted(cues) if bears_on(cue, label)}
        strongest = sorted((cue for cue in weights if weights[cue] > 0), key=weights.__getitem__, reverse=True)
        quotable = filter(None, (quote_cue(cue, reading) for cue in strongest))
        quotes = list(islice(quotable, _CUES_QUOTED))
        yield from quotes
        if not (reason or quotes):
            texts = {Field.TITLE: reading.title, Field.WORDS: reading.words, Field.ERRORS: reading.error_lines}
            words = ", ".join(layer.telling_words(texts, label)[:_WORDS_QUOTED])
            yield f"It reads like other issues with this label{words and f' ({words})'}"


def as_signals(prefix: str, logits: Mapping[str, float]) -> dict[str, float]:
    """Scale and clip logits to [-1, 1], to serve as features beside the binary cues."""
    return {f"{prefix}:{name}": max(-1.0, min(1.0, logit / _LOGIT_LIMIT)) for name, logit in logits.items()}


def probability(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
