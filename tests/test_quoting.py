import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.pages import comment_as_html
from classifiers.text.markdown import code_block, code_span, plain
from classifiers.text.masking import mask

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


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("token ghp_" + "a1" * 18 + " refused", "token *** refused"),
        ("ghs_123_eyJhbGciOi.eyJpc3MiOiIx.c2lnbmF0dXJl end", "*** end"),
        ("https://dana:p@ss@example.org/x.git", "https://***@example.org/x.git"),
        (
            "https://dana:a/b+c@example.org/x https://example.org:8080/x@v1",
            "https://***@example.org/x https://example.org:8080/x@v1",
        ),
        ("-DAPI_KEY=abc123 -O2", "-DAPI_KEY=*** -O2"),
        ("get https://example.org/a?sig=abc&x=1", "get https://example.org/a?sig=***&x=1"),
        ("Authorization: Bearer abc.def", "Authorization: Bearer ***"),
        ("curl -u dana:hunter2 -O x; docker run -u 0:0", "curl -u dana:*** -O x; docker run -u 0:0"),
        ("/home/dana/src/a.cc:1: error", "/home/user/src/a.cc:1: error"),
        ("'/Users/dana.k/lib'", "'/Users/user/lib'"),
        (r"C:\Users\Dana K\src\a.cpp(3)", r"C:\Users\user\src\a.cpp(3)"),
        ("c:\\\\users\\\\张三\\\\a.obj", "c:\\\\users\\\\user\\\\a.obj"),
        ("/mnt/c/Users/Dana K/a.o", "/mnt/c/Users/user/a.o"),
        (".cache/bazel/_bazel_dana/1f", ".cache/bazel/_bazel_user/1f"),
    ],
)
def test_masks_secrets_and_home_folders(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize(
    "text", ["error: expected ';' before '}' token", "memcpy@GLIBC_2.14", "/usr/lib/task-manager-x"]
)
def test_leaves_ordinary_errors_alone(text):
    assert mask(text) == text


def test_a_secret_across_the_cut_is_masked_whole():
    assert (
        plain("x " * 10 + "https://dana:hunter2hunter2@example.org/" + "y" * 99, 38) == "x " * 10 + "https://***@examp…"
    )


def test_invisible_characters_neither_show_nor_hide_a_secret():
    assert plain("\x1b\u202eghp_\u200b" + "a" * 36, 100) == "***"
