"""Feature hashing and TF-IDF weighting, for training and inference alike.

A term is 32 bits: its field, then a hash of a unigram, a bigram or a character 4-gram. So the weights hold no
text; a repository's model does, in the titles of its index.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from classifiers.model.fields import IssueFields, clip

Hashes = NDArray[np.uint32]
Floats = NDArray[np.float32]

FIELD_SHIFT = 29
_HASH_MASK = np.uint32((1 << FIELD_SHIFT) - 1)
_MIXER = np.uint32(0x9E3779B1)
_SEPARATORS = bytes(byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "+?" else 32 for byte in range(256))
_LONGEST_TEXT = 3_000
_OPENING = 300
_LINE_START = 40


class Field(IntEnum):
    TITLE = 0
    TITLE_LETTERS = 1
    WORDS = 2
    ERRORS = 3
    TEXT = 4
    OPENING = 5  # The first sentences, or the name of the template that was chosen.
    LINES = 6  # How each line starts: headings and ticked boxes.
    SHAPE = 7  # First words and lengths.


@dataclass(frozen=True, slots=True)
class Terms:
    hashes: Hashes  # Sorted and distinct.
    counts: NDArray[np.uint8]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    hashes: Hashes  # Sorted.
    idf: Floats  # Times the weight of the term's field.

    def find(self, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
        """Return the columns of the known terms, and which of the given terms those are."""
        if not len(self.hashes):
            return np.empty(0, np.intp), np.zeros(len(hashes), np.bool_)
        columns = self.hashes.searchsorted(hashes)
        known = self.hashes.take(columns, mode="clip") == hashes
        return columns[known], known

    def weigh(self, terms: Terms) -> tuple[NDArray[np.intp], Floats]:
        """Return sparse sublinear TF-IDF, L2-normalised by field so that a long log cannot drown the title."""
        columns, known = self.find(terms.hashes)
        weights = (1 + np.log(terms.counts[known], dtype=np.float32)) * self.idf[columns]
        fields = terms.hashes[known] >> FIELD_SHIFT
        lengths = np.sqrt(np.bincount(fields, weights * weights), dtype=np.float32)
        return columns, weights / lengths[fields]


def split_words(text: str) -> list[bytes]:
    return text.lower().replace("?", " ? ").encode(errors="ignore").translate(_SEPARATORS).split()


def hash_words(words: list[bytes], field: Field) -> Hashes:
    """Hash the unigrams, then the bigrams."""
    singles = _hash_each(words)
    return _in_field(np.concatenate((singles, singles[:-1] * _MIXER + singles[1:])), field)


def count_terms(parts: Iterable[Hashes]) -> Terms:
    hashes, counts = np.unique(np.concatenate(list(parts)), return_counts=True)
    return Terms(hashes, np.minimum(counts, 255).astype(np.uint8))


def label_terms(reading: IssueFields, *, with_text: bool) -> Terms:
    """The whole text tells much within one repository, but its template would mislead in any other."""
    title = split_words(reading.title)
    parts = [
        hash_words(title, Field.TITLE),
        _hash_letters(title),
        hash_words(split_words(reading.words), Field.WORDS),
    ]
    if reading.errors:
        parts.append(hash_words(split_words(reading.error_lines), Field.ERRORS))
    if with_text:
        text = clip(reading.text, _LONGEST_TEXT)
        line_starts = [line.strip()[:_LINE_START] for line in text.encode(errors="ignore").split(b"\n")]
        parts += [
            hash_words(split_words(text), Field.TEXT),
            hash_words(split_words(text[:_OPENING]), Field.OPENING),
            _in_field(_hash_each(line_starts), Field.LINES),
            _in_field(_hash_each(_shape(reading, title)), Field.SHAPE),
        ]
    return count_terms(parts)


def _shape(reading: IssueFields, title: list[bytes]) -> list[bytes]:
    facts = (
        title[:1],
        title[:2],
        title[-1:],
        split_words(reading.words[:_LINE_START])[:1],
        split_words(reading.text[:_LINE_START])[:3],
        reading.title[:1].isupper(),
        reading.words.count("?").bit_length(),
        *(len(text).bit_length() for text in (reading.text, reading.words, reading.output, reading.setup)),
    )
    return [b"%a" % (fact,) for fact in enumerate(facts)]


def _hash_each(words: list[bytes]) -> Hashes:
    return np.fromiter(map(crc32, words), np.uint32, len(words))


def _hash_letters(words: list[bytes]) -> Hashes:
    """Hash the character 4-grams, which stand in for stemming and forgive typing errors."""
    letters = b" %b " % b" ".join(words)
    runs: Hashes = np.ndarray(max(len(letters) - 3, 0), "<u4", letters, strides=(1,))
    return _in_field((runs * _MIXER) >> np.uint32(32 - FIELD_SHIFT), Field.TITLE_LETTERS)


def _in_field(hashes: Hashes, field: Field) -> Hashes:
    return (hashes & _HASH_MASK) | np.uint32(field << FIELD_SHIFT)
