"""Three other ways to label issues. Each learns from cases, and returns a function from issues to their labels."""

import re
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import snowballstemmer
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import SVC

from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN

Predict = Callable[[Sequence[IssueRecord]], list[list[str]]]

# For each label: a pattern for the title, and one for the body.
_KEYWORDS = {
    "Build": (
        r"\b(?:build|compil|install|c?make\b)",
        r"make.*: \*\*\*|CMake Error|ld returned|fatal error|error C\d{4}",
    ),
    "CUDA": (r"cuda|cudnn|nvcc|cublas", r"nvcc fatal|CUDA[ _]error|CUDNN_STATUS|cudaSuccess"),
    "Windows": (r"windows|msvc|visual studio|win32", r"LNK\d{4}|error C\d{4}|DLL load failed"),
    "linker": (
        r"\blink(?:er|ing)|undefined",
        r"undefined (?:reference|symbol)|LNK\d{4}|cannot find -l|DLL load failed",
    ),
}
_stem = cache(snowballstemmer.stemmer("english").stemWord)


def keyword_regexes(_cases: Sequence[IssueRecord]) -> Predict:
    def label(issue: IssueRecord) -> list[str]:
        return [
            name
            for name, (title, body) in _KEYWORDS.items()
            if re.search(title, issue.title, re.I) or re.search(body, issue.body, re.I)
        ]

    return lambda issues: [label(issue) for issue in issues]


def mxnet_label_bot(cases: Sequence[IssueRecord]) -> Predict:
    """Its recipe: the title three times and the body without code, stemmed; 1- to 3-grams; an RBF SVC."""

    def text(issue: IssueRecord) -> str:
        body = re.sub(r"```.*?```", " ", issue.body, flags=re.S)
        return " ".join(map(_stem, re.findall(r"[a-z]+", f"{issue.title} ".lower() * 3 + body.lower())))

    classifier = CalibratedClassifierCV(SVC(gamma=0.5, C=100), ensemble=False)
    terms = TfidfVectorizer(ngram_range=(1, 3), max_features=10_000)
    return _fit(make_pipeline(terms, OneVsRestClassifier(classifier)), text, cases, threshold=0.3)


def plain_tf_idf(cases: Sequence[IssueRecord]) -> Predict:
    classifier = LogisticRegression(C=10, class_weight="balanced", solver="liblinear")
    terms = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    pipeline = make_pipeline(terms, OneVsRestClassifier(classifier))
    return _fit(pipeline, lambda issue: f"{issue.title} " * 3 + issue.body, cases, threshold=0.5)


def _fit(
    pipeline: Pipeline, text: Callable[[IssueRecord], str], cases: Sequence[IssueRecord], threshold: float
) -> Predict:
    truth = np.array([[label in case.expect.labels for label in BUILT_IN] for case in cases])
    pipeline.fit([text(case) for case in cases], truth)

    def predict(issues: Sequence[IssueRecord]) -> list[list[str]]:
        scores = pipeline.predict_proba([text(issue) for issue in issues])
        return [[label for label, score in zip(BUILT_IN, row, strict=True) if score >= threshold] for row in scores]

    return predict
