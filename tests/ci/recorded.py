"""Small projects whose checks fail or pass, and what the real tools print: python -m tests.ci.recorded [NAME_PREFIX]

Recording needs Debian's g++, cmake, meson, libgtest-dev, catch2, doctest-dev, libboost-dev, golang-go, clang-tidy and
clang-format, valgrind, and cargo with rustfmt, clippy and nextest.
"""

# ruff: noqa: E501 (a table, one case a line)

import sys
from dataclasses import dataclass
from pathlib import Path

from classifiers.diagnostic import Kind
from tests.logs.regenerate import run

FIXTURES = Path(__file__).with_name("fixtures")


@dataclass(frozen=True)
class Case:
    name: str
    command: str
    files: dict[str, str]
    kind: Kind | None = None  # None if the command succeeds.
    subject: str = ""
    says: str = ""
    place: str = ""
    language = ""

    @property
    def log(self):
        return (FIXTURES / f"{self.name}.log").read_text(encoding="utf-8")


def cmake(*lines):
    return "\n".join(["cmake_minimum_required(VERSION 3.16)", "project(demo C CXX)", "enable_testing()", *lines, ""])


def crate(source):
    return {
        "Cargo.toml": '[package]\nname = "demo"\nversion = "0.1.0"\nedition = "2021"\n[lib]\npath = "lib.rs"\n',
        "lib.rs": source,
    }


GTEST = "#include <gtest/gtest.h>\nTEST(Ring, Starts) { EXPECT_EQ(0, 0); }\nTEST(Ring, Wraps) {\n  EXPECT_EQ(7 % 4, 2);\n  EXPECT_TRUE(false);\n}\n"
CATCH = '#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\nTEST_CASE("ring starts") { CHECK(true); }\nTEST_CASE("ring wraps") {\n  SECTION("full") { REQUIRE(7 % 4 == 2); }\n}\n'
DOCTEST = '#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\nTEST_CASE("ring wraps") {\n  CHECK(7 % 4 == 2);\n}\n'
BOOST = "#define BOOST_TEST_MODULE demo\n#include <boost/test/included/unit_test.hpp>\nBOOST_AUTO_TEST_CASE(ring_wraps) {\n  BOOST_CHECK_EQUAL(7 % 4, 2);\n}\n"
GO = 'package ring\n\nimport "testing"\n\nfunc TestStarts(t *testing.T) { t.Log("empty") }\nfunc TestWraps(t *testing.T) {\n\tt.Run("full", func(t *testing.T) { t.Errorf("got 3, want 2") })\n}\n'
GO_FILES = {"go.mod": "module ring\n\ngo 1.19\n", "ring_test.go": GO}
ASSERTS = {"t.c": "#include <assert.h>\nint main(int count, char **words) {\n  assert(count == 2);\n}\n"}
ONE_TEST = ("add_executable(t t.c)", "add_test(NAME ring_wraps COMMAND t)")
CTEST = "cmake -B build && cmake --build build && ctest --test-dir build"
GTEST_PROJECT = {
    "t.cc": GTEST,
    "CMakeLists.txt": cmake(
        "add_executable(t t.cc)", "target_link_libraries(t gtest gtest_main)", "add_test(NAME all COMMAND t)"
    ),
}
RUN = "g++ t.cc -o t {} && ./t"
TEST, SANITIZER = Kind.TEST_FAILED, Kind.SANITIZER_REPORT

FAILING = (
    Case("googletest", RUN.format("-lgtest -lgtest_main"), {"t.cc": GTEST}, TEST, "Ring.Wraps", "7 % 4", "t.cc:4"),
    Case("googletest-in-ctest", f"{CTEST} -V", GTEST_PROJECT, TEST, "Ring.Wraps", "7 % 4", "t.cc:4"),
    Case("googletest-brief", RUN.format("-lgtest -lgtest_main") + " --gtest_brief=1", {"t.cc": GTEST}, TEST, "Ring.Wraps", "7 % 4", "t.cc:4"),
    Case("googletest-aborts", RUN.format("-lgtest -lgtest_main"), {"t.cc": GTEST.replace("EXPECT_EQ(7 % 4, 2)", "assert(7 % 4 == 2)")}, TEST, "Ring.Wraps", "7 % 4", "t.cc:4"),
    Case("catch2-with-successes", RUN.format("") + " -s", {"t.cc": CATCH}, TEST, "ring wraps", "REQUIRE( 7 % 4 == 2 )", "t.cc:5"),
    Case("catch2", RUN.format(""), {"t.cc": CATCH}, TEST, "ring wraps", "REQUIRE( 7 % 4 == 2 )", "t.cc:5"),
    Case("doctest", RUN.format(""), {"t.cc": DOCTEST}, TEST, "ring wraps", "CHECK( 7 % 4 == 2 )", "t.cc:4"),
    Case("boost", RUN.format(""), {"t.cc": BOOST}, TEST, "ring_wraps", "[3 != 2]", "t.cc:4"),
    Case("ctest-quiet", CTEST, ASSERTS | {"CMakeLists.txt": cmake(*ONE_TEST)}, TEST, "ring_wraps", "aborted"),
    Case("ctest-assert", f"{CTEST} --output-on-failure", ASSERTS | {"CMakeLists.txt": cmake(*ONE_TEST)}, TEST, "ring_wraps", "count == 2", "t.c:3"),
    Case("ctest-script", f"{CTEST} --output-on-failure", {"t.sh": "seq 9; echo 'ERROR: slot 9 is lost'; exit 1\n", "CMakeLists.txt": cmake("add_test(ring_wraps sh ../t.sh)")}, TEST, "ring_wraps", "slot 9 is lost"),
    Case("ctest-not-built", "cmake -B build; cmake --build build; ctest --test-dir build", {"t.c": "#include <ring.h>\n", "CMakeLists.txt": cmake(*ONE_TEST)}, Kind.HEADER_NOT_FOUND, "ring.h", "ring.h", "t.c:1"),
    Case("meson", "meson setup build && meson test -C build", ASSERTS | {"meson.build": "project('demo', 'c')\ntest('ring wraps', executable('t', 't.c'))\n"}, TEST, "ring wraps", "ring wraps"),
    Case("pytest", "pytest", {"test_ring.py": "def test_wraps():\n    size = 7 % 4\n    assert size == 2\n"}, TEST, "test_wraps", "assert 3 == 2", "test_ring.py:3"),
    Case("pytest-one-line", "pytest --tb=no", {"test_ring.py": "import pytest\n\n\n@pytest.mark.parametrize('ring', ['a b'])\ndef test_wraps(ring):\n    assert not ring\n"}, TEST, "test_wraps[a b]", "assert not"),
    Case("pytest-crashes", "pytest 2>&1 | head -11", {"test_ring.py": "import os\n\n\ndef test_wraps():\n    os.abort()\n"}, TEST, "test_wraps", "Aborted", "test_ring.py:5"),
    Case("nextest", "RUST_BACKTRACE=0 cargo nextest run -j1 --retries 1", crate('#[test]\nfn flaky() {\n    assert!(std::fs::create_dir("once").is_err());\n}\n#[test]\nfn wraps() {\n    assert_eq!(7 % 4, 2);\n}\n'), TEST, "wraps", "left: 3", "lib.rs:7"),
    Case("cargo-test", "cargo test", crate("#[test]\nfn starts() {}\n#[test]\nfn wraps() {\n    assert_eq!(7 % 4, 2);\n}\n"), TEST, "wraps", "left: 3", "lib.rs:5"),
    Case("go-test", "go test ./...", GO_FILES, TEST, "TestWraps", "got 3, want 2", "ring_test.go:7"),
    Case("go-test-verbose", "go test -v ./...", GO_FILES, TEST, "TestWraps", "got 3, want 2", "ring_test.go:7"),
    Case("asan", RUN.format("-g -fsanitize=address"), {"t.cc": "int main() {\n  int *slots = new int[4];\n  return slots[4];\n}\n"}, SANITIZER, "AddressSanitizer", "heap-buffer-overflow", "t.cc:3"),
    Case("ubsan", RUN.format("-fsanitize=undefined -fno-sanitize-recover"), {"t.cc": "int main(int count, char **) {\n  return 2147483647 + count;\n}\n"}, SANITIZER, "", "signed integer overflow", "t.cc:2"),
    Case("valgrind", "cc -g t.c -o t && valgrind --error-exitcode=1 ./t", {"t.c": "#include <stdlib.h>\nint main(void) {\n  ((int *)malloc(4))[1] = 2;\n}\n"}, SANITIZER, "", "Invalid write of size 4", "t.c:3"),
    Case("clang-tidy", "clang-tidy -checks=modernize-use-nullptr -warnings-as-errors=* t.cc --", {"t.cc": "int *slot = 0;\n"}, Kind.LINT, "modernize-use-nullptr", "use nullptr", "t.cc:1"),
    Case("clang-format", "clang-format --dry-run -Werror t.cc", {"t.cc": "int  head;\nint  tail;\n"}, Kind.NOT_FORMATTED, "", "clang-formatted", "t.cc:1"),
    Case("format-and-diff", "git init -q -b main && git add . && clang-format -i t.cc && git diff --exit-code", {"t.cc": "int  head;\n"}, Kind.NOT_FORMATTED, "", "+int head;", "t.cc:1"),
    Case("format-into-diff", "clang-format t.cc | diff -u t.cc -", {"t.cc": "int  head;\n"}, Kind.NOT_FORMATTED, "", "+int head;"),
    Case("rustfmt", "cargo fmt --check -- --color never", crate("pub fn  head() {}\n"), Kind.NOT_FORMATTED, "", "+pub fn head", "lib.rs:1"),
    Case("clippy", "cargo clippy -- -D warnings", crate("pub fn head() -> u8 {\n    return 1;\n}\n"), Kind.LINT, "needless_return", "unneeded `return`", "lib.rs:2"),
)  # fmt: skip

# Each prints something that looks like a failure.
PASSING = (
    Case("passes-cmake-probes", "cmake -B build --debug-trycompile && cat build/CMakeFiles/CMakeError.log", {"CMakeLists.txt": cmake("include(CheckIncludeFile)", "check_include_file(ring.h HAVE_RING)")}),
    Case("passes-will-fail", f"{CTEST} -V", {"bad.c": "#include <ring.h>\n", "CMakeLists.txt": cmake("add_test(NAME rejects COMMAND cc bad.c WORKING_DIRECTORY ..)", "set_tests_properties(rejects PROPERTIES WILL_FAIL ON)")}),
    Case("passes-after-fallback", "cc t.c -lring || cc t.c; ccache -s; echo built", {"t.c": "int main(void) { return 0; }\n"}),
    Case("passes-should-panic", "cargo test -- --nocapture", crate('#[test]\n#[should_panic]\nfn rejects() {\n    panic!("error: ring is full");\n}\n')),
    Case("passes-xfail", "pytest -rx", {"test_ring.py": "import pytest\n\n\n@pytest.mark.xfail(reason='ImportError: libring.so.1: cannot open shared object file')\ndef test_wraps():\n    assert False\n"}),
    Case("passes-with-warnings", "g++ -Wall -c t.cc && clang-tidy -checks=modernize-use-nullptr t.cc --", {"t.cc": "void f() { int *slot = 0; }\n"}),
)  # fmt: skip

if __name__ == "__main__":
    for case in (*FAILING, *PASSING):
        if case.name.startswith("".join(sys.argv[1:])):
            (FIXTURES / f"{case.name}.log").write_text(run(case), encoding="utf-8")
