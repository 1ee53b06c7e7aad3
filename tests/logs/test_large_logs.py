import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from classifiers.diagnostic import Kind
from classifiers.logs import find_errors, read_log, undamage
from classifiers.logs.parsing import MAX_TEXT_CHARS
from classifiers.logs.ranking import MAX_DIAGNOSTICS
from classifiers.logs.scanning import MAX_SYMBOLS
from classifiers.text.document import Document
from tests.logs.hostile import HOSTILE
from tests.logs.written import WRITTEN

PROGRESS = "[ 10%] Building CXX object src/CMakeFiles/geo.dir/shape.cc.o\n"
ERROR = "late.cc:1:10: fatal error: late.h: No such file or directory\n"
KILLED = "c++: fatal error: Killed signal terminated program cc1plus\n"


def assert_well_formed(text):
    errors = find_errors(text)
    assert len(errors) <= MAX_DIAGNOSTICS
    for error in errors:
        assert 1 <= error.line <= error.end_line <= text.count("\n") + 1
        assert 0 < len(error.text.encode().decode()) <= MAX_TEXT_CHARS
        assert len(error.symbols) == len(error.raw_symbols) <= error.symbol_count
    assert len(Document(text).prose) <= len(text)


@pytest.mark.parametrize("lines_before", [0, 17_189, 60_000])
def test_an_error_is_found_wherever_it_is(lines_before):
    [cause] = find_errors(PROGRESS * lines_before + ERROR + PROGRESS * 20_000)
    assert (cause.line, cause.subject) == (lines_before + 1, "late.h")


def test_an_error_is_found_in_megabytes_without_a_line_break():
    flat = PROGRESS.replace("\n", " ") * 40_000
    [cause] = find_errors(flat + ERROR.replace("\n", " ") + flat)
    assert cause.text == ERROR.strip()


def test_an_error_is_found_behind_a_flood_of_look_alikes():
    noise = "".join(f"color.cpp:{n}: error: (-215) empty image\n" for n in range(3_000))
    assert find_errors(noise + ERROR + noise)[0].line == 3_001


@pytest.mark.parametrize(
    "reference",
    [
        "a.cc:(.text+{0:#x}): undefined reference to `geo::op{1}(int)'",
        "ld.lld: error: undefined symbol: geo::op{1}(int)\n>>> referenced by a{0}.cc",
        'a{0}.obj : error LNK2001: unresolved external symbol "int __cdecl geo::op{1}(int)" (?op{1}@geo@@YAHH@Z)',
    ],
)
def test_a_flood_of_references_is_counted_in_full(reference):
    [cause] = find_errors("\n".join(reference.format(n, n % 2_000) for n in range(3_000)))
    assert (cause.count, cause.symbol_count, len(cause.symbols), cause.origin) == (3_000, 2_000, MAX_SYMBOLS, "geo")


def test_a_killed_compiler_outranks_a_flood_of_errors_before_it():
    flood = "".join(f"a.s:{n}: Error: unknown pseudo-op: `.l{n}'\n" for n in range(2_000))
    cause = find_errors(flood + KILLED)[0]
    assert (cause.kind, cause.line) == (Kind.COMPILER_KILLED, 2_001)


@pytest.mark.parametrize("body", HOSTILE.values(), ids=HOSTILE)
def test_a_hostile_body_gives_a_bounded_answer(body):
    assert_well_formed(body)


_PIECES = sorted({word for log, _, _ in WRITTEN.values() for word in log.split(": ")})


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(_PIECES) | st.sampled_from([": ", "\n", "\r", "\f", "`", "\\n"]) | st.text(max_size=4)))
@example([])
def test_any_text_gives_a_well_formed_answer(pieces):
    text = "".join(pieces)
    assert_well_formed(text)
    assert undamage(text).count("\n") == text.count("\n")


@pytest.mark.parametrize("line", ["error:\n", "error:\r", "color.cpp:1: error: (-215) empty\n"])
def test_a_flood_is_cut_short_and_its_end_is_still_read(line):
    flood = line * 200_000 + "\n"
    reading = read_log(flood + ERROR)
    assert (reading.errors[0].line, reading.is_cut_short) == (flood.count("\n") + 1, True)
    assert not read_log(line * 3_000 + "\n" + ERROR).is_cut_short
