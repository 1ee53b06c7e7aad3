import re

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.pages import comment_as_html
from classifiers.text.markdown import code_block, code_span, plain

PIECES = [
    "`",
    "```",
    "`" * 300,
    "~~~",
    "\n",
    "\r",
    "\n\n",
    " ",
    "@team",
    "<img src=x>",
    "[a](http://b)",
    "\\",
    "-->",
    "x",
]
hostile_text = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


def tags(markdown):
    return re.findall(r"<(\w+)", comment_as_html(markdown))


@settings(derandomize=True, max_examples=300)
@given(hostile_text)
def test_a_span_stays_one_span(text):
    assert tags(f"before {code_span(text)} *after*") == ["p", "code", "em"]


@settings(derandomize=True, max_examples=300)
@given(hostile_text)
def test_a_block_stays_one_block(text):
    assert tags(f"{code_block(text)}\n*after*") == ["pre", "code", "p", "em"]


def test_a_secret_across_the_cut_is_masked_whole():
    assert (
        plain("x " * 10 + "https://dana:hunter2hunter2@example.org/" + "y" * 99, 38) == "x " * 10 + "https://***@examp…"
    )


def test_invisible_characters_neither_show_nor_hide_a_secret():
    assert plain("\x1b\u202eghp_\u200b" + "a" * 36, 100) == "***"
