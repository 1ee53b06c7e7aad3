import pytest

from bot.config.parse import parse_config
from classifiers.diagnostic import Kind
from classifiers.errors import UserError
from classifiers.fixes.examples import check_examples
from classifiers.logs import find_errors, read_log

CONFIG = r"""
errors:
  - pattern: "^load: unknown model: '(\\w+)'$"
    labels: [model, cuda]
  - pattern: BROOK_ASSERT
ignore: ['libbrook-net\.so', 'tables are stale']
"""
RULES = parse_config(CONFIG.encode()).knowledge().log_rules
NO_LIBRARY = "OSError: {}: cannot open shared object file: No such file or directory"


def errors(log):
    return find_errors(log, rules=RULES)


@pytest.mark.parametrize("form", ["{}", "```\r\n{}\r\n```", "> {}", "2026-03-01T10:00:00.1Z {}", "\x1b[31m{}\x1b[0m"])
def test_an_own_error_is_found_however_it_is_pasted(form):
    [error] = errors("It stops:\n" + form.format("load: unknown model: 'heron'"))
    assert (error.kind, error.subject, error.labels) == (Kind.PROJECT_ERROR, "heron", ("model", "CUDA"))
    assert (error.line, error.text) == (2 + form.startswith("`"), "load: unknown model: 'heron'")
    assert (error.fingerprint, error.is_generic) == ("v2-b00555e2cc8e4349", False)


def test_groups_tell_failures_apart():
    found = errors("\n".join(f"load: unknown model: '{name}'" for name in ("heron", "crane", "heron")))
    assert [(error.subject, error.count) for error in found] == [("heron", 2), ("crane", 1)]


def test_without_groups_the_rest_of_the_line_does():
    logs = ["/a/op.c:1: BROOK_ASSERT(rows > 0)", "/b/op.c:9: BROOK_ASSERT(rows > 0)", "op.c:1: BROOK_ASSERT(cols > 0)"]
    first, second, third = (errors(log)[0].fingerprint for log in logs)
    assert first == second != third


def test_an_own_error_takes_its_line_from_our_rules_and_its_place_in_the_log():
    found = errors(f"{NO_LIBRARY.format('libtide.so')}\nop.c:3:1: error: BROOK_ASSERT(rows)")
    assert [error.kind for error in found] == [Kind.SHARED_LIBRARY_NOT_FOUND, Kind.PROJECT_ERROR]


def test_an_ignored_line_is_never_a_cause():
    log = "\n".join(map(NO_LIBRARY.format, ["libbrook-net.so", "libtide.so"]))
    assert [error.subject for error in errors(log)] == ["libtide.so"]
    assert not errors("CMake Error at a.cmake:3 (message):\n  The tables are stale.")
    assert not errors("BROOK_ASSERT(libbrook-net.so)")
    assert errors("gen: cannot use libbrook-net.so\nmake: *** [all] Error 1")[0].is_summary


def test_of_a_huge_log_the_end_is_searched_and_the_reading_says_so():
    reading = read_log(f"{'step ' * 40}\n" * 20_000 + "BROOK_ASSERT(rows)", rules=RULES)
    assert (reading.errors[0].line, reading.is_cut_short) == (20_001, True)


@pytest.mark.parametrize(
    ("config", "problem"),
    [
        ("errors: [{pattern: '(a'}]", "line 1: errors.pattern: not a valid RE2 pattern"),
        ("mode: full\nignore: ['x*']", "line 2: ignore: this pattern matches even an empty line"),
        ("errors: [{pattern: 'a.{200}b'}]\nignore: ['c.{200}d']", "line 2: ignore: .* may take 3,000"),
        ("errors: [{pattern: a, label: b}]", "unknown key errors.label"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_line(config, problem):
    with pytest.raises(UserError, match=problem):
        parse_config(config.encode())


def test_a_message_condition_that_meets_no_error_is_told_what_to_use():
    fixes = "fixes: [{id: rows, when: {message: rows}, text: Add rows., example: BROOK_ASSERT(rows)}]"
    without, with_errors = (parse_config(text.encode()) for text in (fixes, CONFIG + fixes))
    [problem] = check_examples(without.fixes[0], without.knowledge())
    assert "Use `log:`" in problem
    assert not check_examples(with_errors.fixes[0], with_errors.knowledge())
