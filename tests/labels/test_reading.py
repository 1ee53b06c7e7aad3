"""From an issue to the fields and terms that the model sees."""

import numpy as np
import pytest

from classifiers.issue import Issue
from classifiers.model.fields import read_fields
from classifiers.model.terms import FIELD_SHIFT, Field, Vocabulary, label_terms
from classifiers.thread.report import read_report


def read_issue(issue):
    return read_fields(read_report(issue))


def test_words_and_output_are_kept_apart():
    reading = read_issue(Issue(title="Hang", body="<!-- Windows? -->\nIt hangs.\n```\nstep 4 of 9\n```"))
    assert reading.words == "It hangs."
    assert "step 4 of 9" in reading.output
    assert "It hangs." not in reading.output


def test_pasted_text_takes_its_first_line_as_the_title():
    assert read_issue(Issue(body="Cannot build\nAny ideas?")).title == "Cannot build"


def test_a_huge_issue_is_cut_to_its_start_and_end():
    reading = read_issue(Issue(title="x" * 10_000, body="first\n" + "so it goes on\n" * 500_000 + "last"))
    assert reading.text.startswith("first")
    assert reading.text.endswith("last")
    assert sum(map(len, (reading.title, reading.words, reading.output, reading.text))) < 30_000


def test_a_long_field_weighs_no_more_than_a_short_one():
    body = " ".join(f"word{number}" for number in range(200))
    terms = label_terms(read_issue(Issue(title="Hang", body=body)), with_text=False)
    _, weights = Vocabulary(terms.hashes, np.ones(len(terms.hashes), np.float32)).weigh(terms)
    for field in (Field.TITLE, Field.WORDS):
        assert np.linalg.norm(weights[terms.hashes >> FIELD_SHIFT == field]) == pytest.approx(1)
