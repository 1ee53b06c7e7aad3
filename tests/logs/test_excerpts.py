"""A diagnostic's text is the tool's message: all of it, and nothing else."""

import pytest

from bot.comments.excerpts import excerpt
from classifiers.issue import Issue
from classifiers.logs import find_errors
from classifiers.thread.report import read_report

NO_LIBRARY = "libtide.so.2: cannot open shared object file: No such file or directory"
NO_HEADER = "src/fuzz/wire_requests.cpp:12:10: fatal error: 'tideway/buffer.h' file not found"
UNUSED = "a.cc:8:6: error: unused parameter ‘state’ [-Werror=unused-parameter]"
CRASH = "clang++: error: clang frontend command failed with exit code 139"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (f"{NO_LIBRARY}. I installed it twice. Can anyone help?", f"{NO_LIBRARY}."),
        (f"The wheel on the index seems to hold only files for old systems because of {NO_LIBRARY}", NO_LIBRARY),
        (f"{UNUSED}{' ' * 70}void dump(State& state) {{", UNUSED),
        (f"{NO_HEADER} #include <tideway/buffer.h>", NO_HEADER),
        (f"{NO_HEADER}\n#include <tideway/buffer.h>\n         ^", NO_HEADER),
        ("a.o: undefined reference to `void fill<b>(int)'", "a.o: undefined reference to `void fill<b>(int)'"),
        (f"<b>{NO_HEADER}</b>", NO_HEADER),
        ("".join(f"2026-01-05T08:00:01Z {line}\n" for line in ("CMake Error:", "", " No.")), "CMake Error:\n No."),
        (
            "a.c:1:2: error: macro takes 2 arguments, but 1 given",
            "a.c:1:2: error: macro takes 2 arguments, but 1 given",
        ),
        (
            "CMake Error at a.cmake:3 (message):\n### Expected behavior\nIt builds",
            "CMake Error at a.cmake:3 (message):",
        ),
        ("```\nCMake Error: no tide\n```\nOS and version\nDebian 12", "CMake Error: no tide"),
        (f"CMake Error at a:3 (message):\n{' ' * 90}No tide.", "CMake Error at a:3 (message):\n  No tide."),
    ],
)
def test_the_text_is_the_message_alone(body, text):
    assert find_errors(body)[0].text == text


@pytest.mark.parametrize("library", ["@rpath/libtide.2.dylib", "/Users/ann/My Libraries/libtide.2.dylib"])
@pytest.mark.parametrize("line_break", ["\n  ", " "])
def test_dylds_library_keeps_its_name(library, line_break):
    caller = f"/Volumes/Work Disk/{'Deep Folder/' * 20}_core.so"
    log = f"ImportError: dlopen({caller}, 0x0002): Library not loaded: {library}{line_break}Referenced from: {caller}"
    [error] = find_errors(log)
    assert error.subject == library
    assert "libtide.2.dylib" in excerpt(error.text, 200)


def test_dylds_library_may_stand_on_the_next_line():
    assert find_errors("dyld: Library not loaded:\n@rpath/libtide.dylib")[0].subject == "@rpath/libtide.dylib"


def test_a_repeated_line_is_not_taken_for_a_wrapped_one():
    error = "src/net/wire.cc:12:10: error: the value of ‘limit’ is not a constant here"
    assert find_errors(f"{error}\nstatic int table[limit];\n" * 4)[0].text == error


@pytest.mark.parametrize(
    ("repo", "title", "body", "is_failure"),
    [
        ("llvm/llvm-project", "Nested lambdas", CRASH, False),
        ("llvm/llvm-project", "Valid code does not compile", UNUSED, False),
        ("llvm/llvm-project", "Crash when building a kernel", f"{CRASH}\nmake: *** [a.o] Error 1", False),
        ("", "[Clang] Nested lambdas", CRASH, False),
        ("llvm/llvm-project", "Bootstrap stops on FreeBSD", NO_HEADER, True),
        ("llvm/llvm-project", "FreeBSD 14", f"{NO_HEADER}\nninja: build stopped: subcommand failed.", True),
        ("ziglang/zig", "Does not start", NO_LIBRARY, True),
        ("acme/engine", "[clang] Nested lambdas", CRASH, True),
    ],
)
def test_in_a_compilers_tracker_a_test_case_is_no_failure(repo, title, body, is_failure):
    assert bool(read_report(Issue(repo=repo, title=title, body=body)).failure.errors) is is_failure
