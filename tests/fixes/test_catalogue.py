"""Every shipped entry, run against the whole catalogue."""

import re
from collections import Counter

import pytest

from classifiers.environment import read_environment
from classifiers.fixes.examples import check_examples, fixes_for
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.schema import FixEntry
from classifiers.fixes.shipped import catalogue
from scripts import catalogue_page

PROVEN = set(catalogue_page.proofs())
each_entry = pytest.mark.parametrize("entry", catalogue(), ids=lambda entry: entry.id)


@each_entry
def test_examples_get_the_fix_and_near_misses_do_not(entry):
    problems = check_examples(entry, Knowledge())
    assert not problems, "\n".join(problems)


@each_entry
def test_entry_is_complete(entry):
    # Loading skips the compilation of patterns, which this does.
    FixEntry.model_validate(entry.model_dump())
    assert entry.title
    assert entry.example
    assert entry.near_miss
    assert entry.source or entry.id in PROVEN, "needs a source or a proof"
    for case in entry.cases or [entry]:
        if (case.certainty or entry.certainty) == "possible":
            assert case.check or entry.check, "a possible cause needs a check"


@each_entry
def test_a_windows_user_gets_no_unix_command(entry):
    for example in entry.example:
        if read_environment([example]).facts.get("os_family") == "windows":
            for fix in fixes_for(example, Knowledge()):
                assert not re.search(r"\b(sudo|apt|apt-get|dnf|brew|ldconfig|LD_LIBRARY_PATH)\b", fix.text)


@each_entry
def test_filled_in_texts_have_no_seams(entry):
    for example in entry.example:
        for fix in fixes_for(example, Knowledge()):
            words = re.sub(r"```.*?```|`[^`]*`", "§", fix.text, flags=re.DOTALL)
            assert not re.search(r"\b(\w+) \1\b|§[(\w§]|\w§|\w [,.:;] |\w\.\.(?!\.)", words), fix.text


def test_the_prefilter_drops_nothing_that_would_be_offered(monkeypatch):
    bodies = [entry.example[-1] for entry in catalogue()]
    sifted = [fixes_for(body, Knowledge()) for body in bodies]
    monkeypatch.setattr("classifiers.fixes.propose.candidates", lambda _: catalogue())
    assert [fixes_for(body, Knowledge()) for body in bodies] == sifted


def test_ids_are_distinct():
    assert [name for name, count in Counter(entry.id for entry in catalogue()).items() if count > 1] == []


def test_every_proof_names_an_entry():
    assert PROVEN - {entry.id for entry in catalogue()} == set()


def test_the_catalogue_is_broad_and_proven():
    assert len(catalogue()) >= 120
    assert len(PROVEN) >= 50


def test_the_docs_page_is_current():
    written = catalogue_page.PAGE.read_text(encoding="utf-8")
    is_current = written == catalogue_page.page()
    assert is_current, "run: python -m scripts.catalogue_page"


@pytest.mark.parametrize(
    ("package", "error"),
    [
        ("python3-dev", "a.c:1:10: fatal error: Python.h: No such file or directory"),
        ("libpng-dev", "a.c:1:10: fatal error: png.h: No such file or directory"),
        ("zlib1g-dev", "CMake Error at CMakeLists.txt:3 (message):\n  Could NOT find ZLIB (missing: ZLIB_LIBRARY)"),
    ],
)
def test_a_package_that_the_reporter_has_is_not_offered_again(package, error):
    [before] = fixes_for(f"On Ubuntu 22.04.\n```\n{error}\n```", Knowledge())
    [after] = fixes_for(f"On Ubuntu 22.04. I have installed {package}.\n```\n{error}\n```", Knowledge())
    assert f"apt install {package}" in before.text
    assert "apt install" not in after.text


@pytest.mark.parametrize(
    ("version", "advice"), [("6.3.0", "Upgrade from your GCC 6.3.0"), ("9.4.0", "add `-std=c++17`")]
)
def test_a_compiler_too_old_for_the_standard_is_told_to_upgrade(version, advice):
    [fix] = fixes_for(f"GCC version: {version}\na.cpp:2:6: error: 'optional' is not a member of 'std'", Knowledge())
    assert advice in fix.text
