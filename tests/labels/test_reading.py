"""From an issue to the fields and terms that the model sees."""

import numpy as np
import pytest

from classifiers.issue import Issue
from classifiers.model.fields import read_issue, split_template
from classifiers.model.terms import FIELD_SHIFT, Field, Vocabulary, label_terms


@pytest.mark.parametrize(
    ("prose", "words", "setup"),
    [
        ("Please provide the compiler that you build with.\nIt hangs.", "It hangs.", ""),
        ("- [ ] Windows\n- [x] Linux", "", "Linux"),
        ("- OS (e.g. Windows 10): Debian 12", "", "Debian 12"),
        ("### Platform\nWindows\n### Steps\nOpen any file and save it.", "Open any file and save it.", "Windows"),
        ("### Backend\nCUDA\n### Notes\n_No response_", "", "CUDA"),
        ("### Build command\nmake -j8", "", "make -j8"),
        ("### What happened?\nBuild fails", "Build fails", ""),
        ("See https://example.org/cuda/build now", "See  now", ""),
    ],
)
def test_the_template_is_told_from_the_reporters_words(prose, words, setup):
    found_words, found_setup = split_template(prose)
    assert (found_words, found_setup.strip()) == (words, setup)


def test_words_and_output_are_kept_apart():
    reading = read_issue(Issue(title="Hang", body="<!-- Windows? -->\nIt hangs.\n```\nstep 4 of 9\n```"), ())
    assert reading.words == "It hangs."
    assert "step 4 of 9" in reading.output
    assert "It hangs." not in reading.output


def test_pasted_text_takes_its_first_line_as_the_title():
    assert read_issue(Issue(body="Cannot build\nAny ideas?"), ()).title == "Cannot build"


def test_a_huge_issue_is_cut_to_its_start_and_end():
    reading = read_issue(Issue(title="x" * 10_000, body="first\n" + "so it goes on\n" * 500_000 + "last"), ())
    assert reading.text.startswith("first")
    assert reading.text.endswith("last")
    assert sum(map(len, (reading.title, reading.words, reading.prose, reading.text))) < 30_000


def test_a_long_field_weighs_no_more_than_a_short_one():
    body = " ".join(f"word{number}" for number in range(200))
    terms = label_terms(read_issue(Issue(title="Hang", body=body), ()), with_text=False)
    _, weights = Vocabulary(terms.hashes, np.ones(len(terms.hashes), np.float32)).weigh(terms)
    for field in (Field.TITLE, Field.WORDS):
        assert np.linalg.norm(weights[terms.hashes >> FIELD_SHIFT == field]) == pytest.approx(1)
