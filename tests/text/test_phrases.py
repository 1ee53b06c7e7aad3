import re
from pathlib import Path

import pytest

import classifiers
from classifiers.text.phrases import ideas, ideas_in, quote, says


@pytest.mark.parametrize("name", ideas())
def test_an_idea_holds_in_its_examples_and_not_in_its_near_misses(name):
    idea = ideas()[name]
    assert idea["example"] and idea["near_miss"]
    assert [text for text in idea["example"] if not says(name, text)] == []
    assert [text for text in idea["near_miss"] if says(name, text)] == []


def test_the_code_asks_only_for_ideas_that_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(classifiers.__file__).parent.rglob("*.py"))
    assert set(re.findall(r'\b(?:says|quote|pattern_of)\("([\w-]+)"', source)) <= set(ideas())


def test_many_ideas_are_found_at_once_and_can_be_quoted():
    assert ideas_in(("cuda", "windows", "cannot"), "I can’t load libcudnn8") == ["cuda", "cannot"]
    assert quote("cuda", "I can’t load libcudnn8 here") == "libcudnn8"
