import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.environment import read_environment
from classifiers.logs import find_errors
from classifiers.text.document import Document, Role, telling_lines

ERROR = "/usr/bin/ld: cannot find -lfrob"
POST = """<!-- Describe
the bug -->
### What happened?
I added `-latomic`, <!-- why? -->and it still fails:
```
it works now
```
> Did you try a clean build?
main.c:(.text+0x5): undefined reference to `frob_open'
make: *** [all] Error 1
- [x] I searched
- [ ] I can send a patch
- OS (e.g. Windows): Debian 12
### Notes

_No response_
```
[ 10%] Building C object a.o
Thanks"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_part_has_its_role_and_its_lines(newline):
    blocks = Document(POST.replace("\n", newline)).blocks
    assert [(block.role.name, block.line, block.end_line) for block in blocks] == [
        ("HIDDEN", 1, 2),
        ("HEADING", 3, 3),
        ("HIDDEN", 4, 4),
        ("PROSE", 4, 4),
        ("CODE", 5, 7),
        ("QUOTE", 8, 8),
        ("LOG", 9, 10),
        ("TICKED", 11, 11),
        ("UNTICKED", 12, 12),
        ("SETUP", 13, 13),
        ("HEADING", 14, 14),
        ("INSTRUCTION", 16, 16),
        ("LOG", 18, 18),
        ("PROSE", 19, 19),
    ]


def test_prose_keeps_the_answered_form_and_own_words_drop_it():
    post = Document(POST)
    assert post.own_words == "I added -latomic, and it still fails:\nThanks"
    assert "### What happened?" in post.prose and "I searched" in post.prose
    assert "Notes" not in post.prose and "patch" not in post.prose


@pytest.mark.parametrize(
    "frame",
    [
        "```\nwriting <!-- top\n{}\n-->\n```",
        "~~~\n<!--\n{}\n~~~\n<!-- Thanks -->",
        "````\n```\n<!--\n{}\n-->\n````",
        "<pre>\n<!--\n{}\n</pre> -->",
        "It stops at `<!--`:\n{}\nand not at `-->`.",
        "It writes <!-- and stops.\n\n{}\n\n<!-- Thanks -->",
        "<!-- Put the log between ``` marks -->\n{}\n<!-- ``` -->",
        "<!-- never closed\n{}",
    ],
)
def test_what_a_reader_sees_is_not_hidden(frame):
    text = frame.format(f"{ERROR}\nCUDA version: 11.8")
    assert find_errors(text)[0].line == text.split("\n").index(ERROR) + 1
    assert read_environment([text]).facts["cuda"] == "11.8"


def test_a_templates_sample_is_hidden_with_its_fence():
    text = f"<!-- Such as:\n\n```\n{ERROR}\nCUDA version: 11.8\n```\n-->\nIt is slow."
    assert (find_errors(text), read_environment([text]).facts, Document(text).prose) == ([], {}, "It is slow.")


def test_a_compilers_underline_does_not_end_a_fence():
    assert Document("```\nf(x);\n~~~~\nmore output\n```\nWhy?").prose == "Why?"


@pytest.mark.parametrize(
    ("text", "words", "setup"),
    [
        ("Please provide the compiler that you build with.\nIt hangs.", "It hangs.", ""),
        ("- [ ] Windows\n- [x] Linux", "", "Linux"),
        ("- OS (e.g. Windows 10): Debian 12", "", "Debian 12"),
        ("### Platform\nWindows\n### Steps\nOpen any file and save it.", "Open any file and save it.", "Windows"),
        ("### Backend\nCUDA\n### Notes\n_No response_", "", "CUDA"),
        ("### Build command\nmake -j8", "", "make -j8"),
        ("### What happened?\nBuild fails", "Build fails", ""),
    ],
)
def test_the_template_is_told_from_the_writers_words(text, words, setup):
    assert (Document(text).own_words, Document(text).setup.strip()) == (words, setup)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("- **OS (e.g. Linux)**: Haiku\n- Compiler:", [("OS", "Haiku")]),
        ("### OS\n\nHaiku\n\n### Compiler\n\n_No response_", [("OS", "Haiku")]),
        ("### OS\n- [ ] Linux\n- [x] Haiku", [("OS", "Haiku")]),
        ("| Name | OS |\n|---|---|\n| desk | Haiku |", [("Name", "desk"), ("OS", "Haiku"), ("desk", "Haiku")]),
    ],
)
def test_fields_are_what_was_filled_in(text, fields):
    assert [(field.name, field.value) for field in Document(text).fields] == fields


def test_a_reply_loses_the_quotes_of_earlier_posts_only():
    earlier = telling_lines("Did you try a *clean* build?")
    reply = Document.of_reply(f"> Did you try a clean build?\n\nYes:\n> {ERROR}", earlier)
    assert reply.text == f"\n\nYes:\n> {ERROR}"


def test_unquoted_text_keeps_a_prompt_within_code():
    assert Document("> ```\n> theirs\n> ```\n```\n> mine\n```").unquoted == "\n\n\n```\n> mine\n```"


MARKS = ["```", "````", "~~~", "<!--", "-->", "`", "\n", "\n\n", "> ", "- [ ] ", "# ", "|-|", "a: b", "word ", ERROR]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(MARKS), max_size=30).map("".join))
def test_line_numbers_hold_in_any_markup(text):
    post, lines = Document(text), text.split("\n")
    assert post.text.count("\n") == post.unquoted.count("\n") == text.count("\n")
    for block in post.blocks_of(Role.CODE, Role.HIDDEN):
        assert block.text in "\n".join(lines[block.line - 1 : block.end_line]) or "<!--" in text
    assert all(1 <= part.line <= len(lines) for part in [*post.blocks, *post.fields])
