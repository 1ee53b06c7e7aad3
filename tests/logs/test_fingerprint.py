import pytest

from classifiers.logs import find_errors

INLINING = "avx.h:63:1: error: inlining failed in call to {}: target specific option mismatch"
NO_HEADER = "a.c:1:10: fatal error: {}: No such file or directory"
CMAKE = "CMake Error at CMakeLists.txt:9 (message):\n  {}"


def cause(log):
    return find_errors(log)[0]


def undefined(*symbols):
    return "\n".join(f"a.c:(.text+0x1c): undefined reference to `{symbol}'" for symbol in symbols)


@pytest.mark.parametrize(
    ("log", "value"),
    [
        (NO_HEADER.format("brook/version.h"), "v2-a69646573042bb75"),
        (undefined("tide_open", "tide_close"), "v2-adfe1c32c0999fdb"),
        (INLINING.format("‘always_inline’ ‘int _mm_add(int)’"), "v2-9be8b67c533f63b0"),
        (CMAKE.format("The glyph tables are stale."), "v2-9c51f21f57792950"),
        (
            "ImportError: libbrook.so.3: cannot open shared object file: No such file or directory",
            "v2-a59e1fb3ca634fb2",
        ),
        ("RuntimeError: CUDA error: no kernel image is available for execution on the device", "v2-4caacbccc46a1da4"),
        ("job.cc:3:9: error: ‘class Job’ has no member named ‘stop’", "v2-83c107d8d2200607"),
    ],
)
def test_values_never_change_within_a_version(log, value):
    assert cause(log).fingerprint == value


@pytest.mark.parametrize(
    "logs",
    [
        (undefined("tide_open", "tide_close"), undefined("tide_close", "tide_open")),
        (undefined(*"abcdefgh"), undefined(*"dcba")),
        (undefined("void tide::fill<float>(int)"), undefined("void tide::fill<double>(long)")),
        (
            INLINING.format("always_inline ‘__m256 _mm_add(__m256)’"),
            INLINING.format("‘always_inline’ ‘__m256 _mm_add(__m256)’"),
            INLINING.format("'always_inline' '_mm_add'"),
        ),
        (
            "a.cc:1:2: error: the type ‘Job’ of constexpr variable ‘first’ is not literal",
            "a.cc:1:2: error: the type ‘const Job’ of ‘constexpr’ variable ‘first’ is not literal",
        ),
        (
            "a.cc:3:9: error: ‘class Job’ has no member named ‘stop’; did you mean ‘step’?",
            "b.cc:3:9: error: no member named 'stop' in 'app::Job'",
        ),
        (
            "a.cc:3:9: error: cannot convert ‘Id’ to ‘Job*’",
            "a.cc:3:9: error: cannot convert ‘Id’ {aka ‘long int’} to ‘Job*’",
        ),
        (
            NO_HEADER.format("../brook/version.h"),
            r"a.c(1): fatal error C1083: Cannot open include file: 'brook\version.h'",
        ),
        ('a.h:9:2: error: #error "Unknown CPU"', 'a.h(9): fatal error C1189: #error:  "Unknown CPU"'),
        (
            "gpu.cc:119: Check failed: CUDA: no CUDA-capable device is detected",
            "RuntimeError: no CUDA-capable device is detected ; hostname=ada",
        ),
        ("Unable to load DLL 'brook': 0x8007007E", "Unable to load DLL 'Brook.dll': 0x8007007E"),
        ("No matching distribution found for brook_gpu", "No matching distribution found for Brook-GPU"),
        (
            "a.cc:1:2: internal compiler error: in tsubst, at cp/pt.c:120",
            "b.cc:7:7: internal compiler error: in tsubst, at cp/pt.cc:9981",
        ),
    ],
)
def test_one_failure_has_one_fingerprint(logs):
    assert len({cause(log).fingerprint for log in logs}) == 1


@pytest.mark.parametrize(
    "logs",
    [
        (NO_HEADER.format("openssl/version.h"), NO_HEADER.format("linux/version.h"), NO_HEADER.format("version.h")),
        (undefined("(anonymous namespace)::open()"), undefined("(anonymous namespace)::close()")),
        (undefined("tide_open", "tide_close"), undefined("tide_open", "tide_seek")),
        ("a.cc:3:9: error: no member named 'size' in 'Job'", "a.cc:3:9: error: no member named 'size' in 'Task'"),
        ("a.cc:3:9: error: expected ‘;’ before ‘}’ token", "a.cc:3:9: error: ‘;’ cannot follow ‘}’"),
        (CMAKE.format("sqlite3 is too old."), CMAKE.format("hdf5 is too old.")),
        (CMAKE.format("编译器版本太旧"), CMAKE.format("不支持这个平台")),
        ("OSError: libbrook.so: wrong ELF class: ELFCLASS32", "OSError: libbrook.so: file too short"),
        (
            'LoadLibrary failed with error 126 "" when trying to load "C:\\app\\gpu.dll"',
            'LoadLibrary failed with error 126 "" when trying to load "C:\\app\\audio.dll"',
        ),
        (
            "make: *** No rule to make target 'zlib/Makefile'.  Stop.",
            "make: *** No rule to make target 'docs/Makefile'.  Stop.",
        ),
    ],
)
def test_different_failures_have_different_fingerprints(logs):
    assert len({cause(log).fingerprint for log in logs}) == len(logs)


@pytest.mark.parametrize(
    ("log", "is_generic"),
    [
        ("ImportError: DLL load failed: The specified module could not be found.", True),
        ("g++: fatal error: Killed signal terminated program cc1plus", True),
        ("clang: error: clang frontend command failed with exit code 139", True),
        ("make: *** [Makefile:3: all] Error 1", True),
        ("ImportError: DLL load failed while importing _brook: The specified module could not be found.", False),
        (undefined("tide_open"), False),
    ],
)
def test_a_line_that_names_nothing_is_generic(log, is_generic):
    assert cause(log).is_generic is is_generic
