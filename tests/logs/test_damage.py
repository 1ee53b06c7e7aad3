"""No kind of damage changes the root cause of a real log."""

import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classifiers.diagnostic import Kind
from classifiers.logs import find_errors, undamage
from tests.logs.cases import CASES
from tests.logs.written import WRITTEN

LOGS = {case.name: case.log.rstrip() for case in CASES} | {name: log for name, (log, _, _) in WRITTEN.items()}
del LOGS["cmake-title"]  # Counts only where it stands alone.
OTHER_JOB = "[ 57%] Building CXX object other/CMakeFiles/other.dir/b.cc.o"


def each_line(template):
    return lambda log: "\n".join(template.format(line) if line else line for line in log.split("\n"))


def wrapped(width):
    def wrap(log):
        # A terminal's width shows only in its full lines, and a real build prints plenty.
        lines = [f"g++ {'-Iinclude/geo ' * 30}-c b{n}.cc" for n in range(2)] + undamage(log).split("\n")
        return "\n".join(line[at : at + width] for line in lines for at in range(0, len(line) or 1, width))

    return wrap


def interleaved(log):
    return re.sub(r"(?m)^(?=[^\s>]\S*:\S)", f"{OTHER_JOB}\n", log)


# These leave every line where it is.
LINE_DAMAGE = {
    "quote": each_line("> {}"),
    "nested quote": each_line("> > {}"),
    "bold": each_line("**{}**"),
    "bold words": lambda log: re.sub(r"(error:|undefined reference|cannot find)", r"**\1**", log),
    "italics": lambda log: re.sub(r"(?m)^\w.*", r"_\g<0>_", log),
    "copied as HTML": lambda log: re.sub("error: ", '<font color="#EF2929"><b>error: </b></font>', log),
    "single backticks": each_line("`{}`"),
    "colour": each_line("\x1b[01;31m\x1b[K{}\x1b[m\x1b[K"),
    "colour without its escape": each_line("\ufffd[1m{}\ufffd[0m"),
    "CRLF": lambda log: log.replace("\n", "\r\n"),
    "progress": each_line("Downloading 10%\rDownloading 99%\r{}"),
    "Actions timestamp": each_line("2024-05-01T10:00:00.1234567Z {}"),
    "gh run view": each_line("linux\tBuild\t2024-05-01T10:00:00.1234567Z {}"),
    "Jenkins": each_line("[2024-05-01T10:00:00.123Z] {}"),
    "Docker": each_line("#12 34.56 {}"),
    "Compose": each_line("builder-1  | {}"),
    "VS Code": each_line("[build] {}"),
    "torchrun": each_line("[rank0]: {}"),
    "vLLM": each_line("(EngineCore_0 pid=41) ERROR 08-12 10:01:02 [core.py:700] {}"),
    "MSBuild": each_line("2>{}"),
    "pytest": each_line("E   {}"),
    "indented": each_line("      {}"),
    "indentation eaten": lambda log: re.sub(r"(?m)^[ \t]+", "", log),
    "text on the fence line": lambda log: f"```{log}```",
    "BOM": lambda log: f"\ufeff{log}",
}
FRAMES = {
    "fence": "It broke:\n```console\n{}\n```\nAny ideas?",
    "unclosed fence": "It broke:\n```\n{}",
    "no fence": "It broke:\n\n{}\n\nAny ideas?",
    "details": "<details><summary>Log</summary>\n<pre>\n{}</pre></details>",
}
RESHAPING = {
    "wrapped at 80": wrapped(80),
    "wrapped at 97": wrapped(97),
    "wrapped at 120": wrapped(120),
    "wrapped, then quoted": lambda log: each_line("> {}")(wrapped(80)(log)),
    "interleaved": interleaved,
}


def cause(log):
    first = find_errors(log)[0]
    return first.kind, first.subject, first.symbols[:1]


@pytest.mark.parametrize("damage", (LINE_DAMAGE | RESHAPING).values(), ids=LINE_DAMAGE | RESHAPING)
def test_damage_leaves_the_cause(damage):
    assert [
        name for name, log in LOGS.items() if not find_errors(damage(log)) or cause(damage(log)) != cause(log)
    ] == []


def test_a_log_joined_into_one_line_keeps_its_cause():
    def joined(log):
        return " ".join([OTHER_JOB, OTHER_JOB, *log.split("\n")])

    assert [case.name for case in CASES if cause(joined(case.log)) != cause(case.log)] == []


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    name=st.sampled_from(sorted(LOGS)),
    inner=st.sampled_from(["colour", "MSBuild", "Docker", "Actions timestamp", "pytest", "indented"]),
    outer=st.sampled_from(sorted(set(LINE_DAMAGE) - {"indented"})),
    frame=st.sampled_from(sorted(FRAMES.values())),
)
def test_damage_upon_damage_leaves_the_cause_on_its_line(name, inner, outer, frame):
    log = LOGS[name]
    damaged = frame.format(LINE_DAMAGE[outer](LINE_DAMAGE[inner](log)))
    assert cause(damaged) == cause(log)
    assert find_errors(damaged)[0].line == find_errors(log)[0].line + frame.partition("{}")[0].count("\n")


def test_a_wrapped_error_spans_its_lines():
    symbol = f"geo::{'lengthy' * 22}(int)"
    text = "It broke:\n" + wrapped(80)(
        f"main.cc:(.text+0x5): undefined reference to `{symbol}'\nld: library not found for -lz"
    )
    first, second = find_errors(text)
    assert (first.line, first.end_line, first.symbols, second.line) == (14, 16, (symbol,), 17)


def test_a_message_wrapped_between_words():
    log = "ImportError: /opt/python/site-packages/frob/_core.so: cannot open shared object file: No such file"
    assert all(
        find_errors(textwrap.fill(log, width))[0].kind is Kind.SHARED_LIBRARY_NOT_FOUND for width in range(55, 90)
    )


@pytest.mark.parametrize(
    ("sentence", "error"),
    [
        ('When I run make I get "{}" every time.', "a.c:1:10: fatal error: frob.h: No such file or directory"),
        ("I tried twice but got `{}`, why?", "ld: library not found for -lfrob"),
        ("The paths are lost on the way, leading to `{}` errors.", "cannot find -lfrob"),
        ("I only get {}", "ImportError: libfrob.so.2: cannot open shared object file"),
    ],
)
def test_an_error_quoted_in_a_sentence_is_cut_out_of_it(sentence, error):
    assert find_errors(sentence.format(error))[0].text == error


def test_an_error_in_a_list_loses_its_marks():
    assert find_errors("- `/usr/bin/ld: cannot find -lfrob`")[0].text == "/usr/bin/ld: cannot find -lfrob"


def test_pointers_are_not_bold():
    line = "a.c:1:1: error: conflicting types for 'run(char **argv, int**)' and 'run(char**, int**)'"
    assert find_errors(line)[0].text == line


def test_underscores_turned_into_stars():
    assert find_errors("undefined reference to `**atomic_load_8'")[0].symbols == ("__atomic_load_8",)


def test_escaped_line_breaks_split_a_line_but_not_a_windows_path():
    log = r"b'Traceback (most recent call last):\n  File x.py\nImportError: /opt/geo.so: undefined symbol: frob_open\n'"
    assert find_errors(log)[0].symbols == ("frob_open",)
    path = r"C:\Program Files (x86)\Microsoft Visual Studio\2019\native\new.h"
    assert find_errors(f"{path}(12): error C2061: syntax error: identifier 'frob_t'")[0].file == path


def test_undamage_keeps_line_numbers():
    assert undamage("```\r\n> \x1b[1m2>a.c\x1b[0m\r\n#4 0.31 **b &lt;T&gt;**") == "\na.c\nb <T>"
