"""An inverted index of one repository's issues, by text and by the fingerprint of their root cause."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifiers.diagnostic import Kind
from classifiers.model.fields import IssueFields, clip
from classifiers.model.terms import Field, Terms, Vocabulary, count_terms, hash_words, split_words
from classifiers.text.masking import mask
from classifiers.verdict import Precedent

# One issue. A comment or pull request of 0 means that none is known to have resolved it.
ISSUE_ROW = np.dtype([("number", "<i8"), ("failure", "<u4"), ("comment", "<i8"), ("pull_request", "<i8")])

_MOST_PRECEDENTS = 3
_FINGERPRINT_SHARE = 0.5
_LEAST_SCORE = 0.05
_LEAST_TEXT_OF_SAME_FAILURE = 0.05
# Unrelated failures of these kinds print the same line, so the rest of the two reports must agree too.
_VAGUE_KINDS = (Kind.COMPILER_CRASHED, Kind.BUILD_ERROR)
_LEAST_TEXT_OF_VAGUE_FAILURE = 0.4
_LONGEST_OUTPUT = 2_000
_TITLE_REPEATS = 3


@dataclass(frozen=True, kw_only=True)
class PrecedentIndex:
    issues: NDArray[np.void]  # Of ISSUE_ROW.
    titles: tuple[str, ...]
    vocabulary: Vocabulary
    starts: NDArray[np.int32]  # Where each term's postings start, and where the last ones end.
    rows: NDArray[np.int32]  # Postings: the issues that hold a term,
    weights: NDArray[np.float16]  # and its weight in each.

    def similar(self, reading: IssueFields, number: int | None) -> tuple[Precedent, ...]:
        """Return the closest issues from before `number`, the closest first."""
        text_scores = self._cosines(precedent_terms(reading))
        same_failure = self._same_failure(reading, text_scores)
        scores = text_scores + same_failure * _FINGERPRINT_SHARE * (1 - text_scores)
        if number is not None:
            scores[self.issues["number"] >= number] = 0
        candidates = np.flatnonzero(scores >= _LEAST_SCORE)
        best = candidates[np.argsort(-scores[candidates], kind="stable")[:_MOST_PRECEDENTS]]
        return tuple(
            Precedent(
                number=int(self.issues["number"][row]),
                title=mask(self.titles[row]),  # An older release stored it with fewer masks.
                score=round(min(float(scores[row]), 1.0), 3),
                same_failure=bool(same_failure[row]),
                resolved_by_comment=int(self.issues["comment"][row]) or None,
                resolved_by_pull_request=int(self.issues["pull_request"][row]) or None,
            )
            for row in best
        )

    def without(self, numbers: Collection[int]) -> Self:
        """Erase these issues: their titles, their postings, and the terms that only they held."""
        kept = ~np.isin(self.issues["number"], list(numbers))
        kept_postings = kept[self.rows]
        starts = np.concatenate(([0], kept_postings.cumsum(dtype=np.int32)), dtype=np.int32)[self.starts]
        kept_terms = np.diff(starts) > 0
        return replace(
            self,
            issues=self.issues[kept],
            titles=tuple(title for title, keep in zip(self.titles, kept, strict=True) if keep),
            vocabulary=Vocabulary(self.vocabulary.hashes[kept_terms], self.vocabulary.idf[kept_terms]),
            starts=starts[np.append(kept_terms, True)],
            rows=(kept.cumsum(dtype=np.int32) - 1)[self.rows[kept_postings]],
            weights=self.weights[kept_postings],
        )

    def _same_failure(self, reading: IssueFields, text_scores: NDArray[np.float64]) -> NDArray[np.bool_]:
        if not failure_key(reading):
            return np.zeros(len(self.issues), np.bool_)
        cause = reading.errors[0]
        is_vague = cause.is_generic or cause.kind in _VAGUE_KINDS
        least_text = _LEAST_TEXT_OF_VAGUE_FAILURE if is_vague else _LEAST_TEXT_OF_SAME_FAILURE
        same_key: NDArray[np.bool_] = np.isin(self.issues["failure"], list(map(_key, cause.fingerprints)))
        return same_key & (text_scores >= least_text)

    def _cosines(self, terms: Terms) -> NDArray[np.float64]:
        columns, query = self.vocabulary.weigh(terms)
        starts = self.starts[columns]
        lengths = self.starts[columns + 1] - starts
        postings = np.arange(lengths.sum()) + np.repeat(starts - (lengths.cumsum() - lengths), lengths)
        products = self.weights[postings] * np.repeat(query, lengths)
        return np.bincount(self.rows[postings], products, len(self.issues)).astype(np.float64)


def precedent_terms(reading: IssueFields) -> Terms:
    """All in one field, since one reporter's title is another's log line. Template and set-up are left out."""
    title = hash_words(split_words(reading.title), Field.TEXT)
    texts = (reading.words, reading.error_lines, clip(reading.output, _LONGEST_OUTPUT))
    return count_terms([np.tile(title, _TITLE_REPEATS), *(hash_words(split_words(text), Field.TEXT) for text in texts)])


def failure_key(reading: IssueFields) -> int:
    """Identify the root cause; 0 if there is none, or if it says only that something failed."""
    if not reading.errors or reading.errors[0].is_summary:
        return 0
    return _key(reading.errors[0].fingerprint)


def _key(fingerprint: str) -> int:
    return crc32(fingerprint.encode())
