"""What is filled in from an issue stays text."""

import re
import shlex

import cmarkgfm
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.fixes.quoting import Quoted, to_markdown

BITS = ["`", "``", "\\", "@team", "#1", "<b>", "[a](b)", "www.x.org", "\n", " ", "*", "$(x)", ";", "-", "a", "/", "'"]
hostile = st.lists(st.sampled_from(BITS), min_size=1, max_size=8).map("".join)
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def fill(template, value):
    first, *rest = template.split("{}")
    return to_markdown([first, *(piece for words in rest for piece in (Quoted(value), words))])


@seeded
@given(
    hostile, st.sampled_from(["See `{}` here", "See {} here", "See `x`{}`y` here", "See {}{} here", "See \\{} here"])
)
def test_outside_code_only_the_entry_speaks(value, template):
    html = cmarkgfm.github_flavored_markdown_to_html(fill(template, value))
    outside = re.sub(r"<code>.*?</code>", "", html, flags=re.DOTALL)
    assert re.fullmatch(r"<p>See[ \\a]*here</p>\n", outside)


@seeded
@given(hostile)
def test_a_command_gets_one_plain_argument_or_is_withheld(value):
    text = fill("Run `pip install {}`", value)
    if text is not None:
        assert shlex.split(text[5:-1]) == ["pip", "install", value]
        assert not re.search(r"^-|[`$;*<@#\\]", value)


@pytest.mark.parametrize("value", ["x; rm -rf ~", "--index-url", "CC=evil", "../../etc", "/", "libc6-", "http://x/y"])
@pytest.mark.parametrize("template", ["`run {}`", "```sh\n{}\n```", "~~~\nrun {}\n~~~", "Do:\n\n    run {}", "<pre>{}"])
def test_these_never_reach_a_command(template, value):
    assert fill(template, value) is None


@pytest.mark.parametrize("value", ["g++", "libfoo.so.1", "/opt/lib/", "Foo::Bar", "_private", "3.11"])
def test_these_do(value):
    assert fill("`run {}`", value) == f"`run {value}`"


def test_secrets_and_home_folders_are_masked():
    assert fill("`ls {}`", "/home/alice/lib") is None
    assert fill("See `{}`", "/home/alice/lib") == "See `/home/user/lib`"
    assert "ghp_" not in fill("`{}`", "ghp_" + "a1" * 18)
