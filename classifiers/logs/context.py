"""What the lines around an error say about it."""

import re
from functools import lru_cache

from classifiers.logs.log import Line, Log
from classifiers.text.phrases import pattern_of, says
from classifiers.toolchains.rule import Needs

_NEARBY_BYTES = 2_500
_PROBE_BYTES = 600
_BACKTRACE_BYTES = 6_000
_TITLE_BYTES = 300

_FAILED_BUILD = "|".join(
    (
        r"make(?:\.exe)?(?:\[\d+\])?: \*\*|recipe for target|\*\*\* Error code|scons: \*\*\*",
        r"ninja: build stopped|(?m:^\W{0,3}FAILED: \S*[/.])|CMake Error|error MSB\d|BUILD FAIL(?:ED|URE)",
        r"Build did NOT complete|failed to build\r?\n|(?:BUILD|\.bzl):\d+:\d",
        r'\b(?:setup|configure|build_ext|build_meta)\.py", line|\bbuild\.py", line \d+, in (?:<module>|main)',
        r'(?:tools|ci|ci_build|scripts)[/\\]build\.py", line',
        r"subprocess-exited-with-error|egg_info|metadata-generation-failed|\[end of output\]|Failed +<<< ",
        r"Error in \w+\(\) method|failed with: BUILD_FAILED|Failed to build (?:gem|iOS)|ERROR: \w+ failed for package",
        r"Command errored out|[Ff]ailed building wheel|Failed to build `|non-zero exit status\r?\n",
        r"[Cc]ould not compile `|custom build command|linking with `|gyp ERR!|build\.rs:\d|build script failed",
        r'SCons(?:truct|cript)[\w.]*", line|ANTICONF|vcpkg install - failed',
        r"returned a non-zero code|did not complete successfully",
    )
)
_BUILD = "|".join(
    (
        _FAILED_BUILD,
        # What build tools print as they go.
        r"make(?:\.exe)?(?:\[\d+\])?: |ninja: |\] (?:Building|Built|Linking|Compiling|Generating) |\.vcxproj",
        r"CMake Warning|-- (?:Configuring|Detecting|Found|Looking for|Check for|The \w+ comp)|meson\.build",
        r"\bchecking (?:for|whether) |INFO: (?:Analy[sz]ed|Found \d+ target)|Step \d+/\d+ : |\d/\d+\] RUN ",
        r"running (?:build|install|bdist|develop)|[Bb]uilding wheels? for|Getting requirements to build",
        r"\d errors? generated\.|scons: (?:Reading|Building)|-- Running vcpkg install|# pkg-config --",
        r"gyp info|Compiling [\w-]+ v\d|installing \*source\* package|submodule path",
        # The commands that start them.
        r"(?m:(?:^|[$#>%`] ?)(?:sudo )?(?:make(?: -j| install| all|\s*$|`)|cmake [-.]|bazel build|ninja\b|meson \w))",
        r"\b(?:vcpkg|conan|rosdep|pod|gem) (?:install|create)|\b(?:colcon|catkin|zig|swift|west|idf\.py) build",
        r"catkin_make|\b(?:xcodebuild|ndk-build|bitbake|gn gen|msbuild) |\b(?:install|download|fetch)\w*\.sh\b",
        r"(?m:(?:^|[$#>%`] ?)make (?:-[fC] |\w+=))",
        r"\./configure\b|\bautogen\.sh|setup\.py (?:install|build|develop|bdist)|\bbuild\w*\.(?:sh|bat|py)\b",
        r"\b(?:g\+\+|gcc|nvcc|clang\+*) -[a-zA-Z]|\b(?:cargo|go) (?:build|install)|git submodule",
    )
)
_SAID_TO_FAIL = pattern_of("own-build-stopped")
_EVIDENCE = {
    Needs.BUILD: f"{_BUILD}|{_SAID_TO_FAIL}",
    Needs.BUILD_ALONGSIDE: f"{_FAILED_BUILD}|{_SAID_TO_FAIL}",
    Needs.FAILED_BUILD: _FAILED_BUILD,
}
_HEADING = re.compile(rb"\n(?:#{2,4} |\*\*[A-Z])")
_STARTS_DUMP = re.compile(
    rb"Collecting environment information|== (?:cat /etc/issue|check python|are we in docker|compiler|check pips) ="
    rb"|-{6}Python Info-|Doctor summary"
)
_ENDS_DUMP = re.compile(rb"```|</details>|Traceback \(most|\n(?:#{1,4} |\*\*[A-Z]|\S*\$ )")
_DUMP_BYTES = 12_000
_FAILED_IMPORT = r"(?m)^\W*(?:Import|ModuleNotFound|Attribute|Name)Error: "
_TITLE_OF_A_FAILED_TEST = re.compile(r"(?i)\btests? (?:is |are )?fail|\b(?:fail\w*|flaky) (?:\w+ )?tests?\b")
_FAILED_TESTS = (
    r"\[  FAILED  \]|\[ RUN      \]|Errors while running CTest|tests? failed out of|The following tests FAILED"
    r"|Tests run: \d|surefire|There (?:are|were) test failures|FAILED \((?:errors|failures|SKIP)|FAIL: +\w"
    r"|test result: FAILED|=+ \d+ failed|\bctest(?:\.exe)?', '|nosetests|ERROR: test\w+ \("
    r"|(?:recipe for target '|\*\*\* \[)(?:run|train|bench|demo)\b"
)
_PROBE = (
    r"\bcmTC_|cmTryCompileExec|CMakeTmp|CMakeScratch|CMake\w+CompilerId\.c|/Check\w+\.c(?:xx)?\b"
    r"|\bconftest\.[co]|meson-private|(?m:^configure:\d+: \S+ -(?:V|qversion|-version) >&5)"
)
_RUN_TIME_COMPILER = r"NVRTC Compilation failed|nvrtc compil|OpenCL program build log|CL_BUILD_PROGRAM_FAILURE"
_STARTS_PROGRAM = r"(?m)^[$>%` ]*(?:\./(?:build/|bin/)\S+|\./[\w-]+ -|python3? \S+\.py\b)|\[100%\] Built target"
_BUILD_SCRIPT = r"(?:\./|python3? )\S*(?:configure|setup|build|install|bootstrap|autogen)[\w.-]*\s"
_COMPILER = (
    r"llvm|clang|flang|lld|gcc|gfortran|lfortran|binutils|mold|tinycc|rustc?|swift|zig|go|ldc|dmd|nim|crystal|ponyc"
    r"|ispc|circt|slang|glslang|cython|odin|c3c|dxc|mlir"
)
_COMPILERS_REPOSITORY = re.compile(rf"(?i)/(?:(?:{_COMPILER})(?:-project|-lang|-gdb)?|[\w-]*compiler)$")
_COMPILERS_TAG = re.compile(rf"(?i)\[(?:{_COMPILER})[\]+-]")
_TITLE_OF_A_COMPILERS_BUG = re.compile(
    r"(?i:crash|assert|panic|internal (?:compiler )?error|seg\w{,9} ?fault|unreachable|miscompil|compiler bug)|\bICE\b"
)
_TITLE_ABOUT_BUILDING = re.compile(r"(?i)(?<![\w-])(?:build|built\b(?!-)|bootstrap|install|configure|c?make\b|ninja)")
_SHOWS_OWN_BUILD = r"make(?:\[\d+\])?: \*\*\*|ninja: build stopped|CMake Error|\bx\.py "
SYSTEM_HEADER = re.compile(
    r"^/usr/(?:local/)?(?:include|lib)/|/include/c\+\+/|\.sdk/|/sysroot/"
    r"|[\\/]MSVC[\\/]|[\\/]VC[\\/]include|Windows Kits"
)
_BACKTRACE_PLACE = re.compile(
    r"(?:from |^|\s)(?P<file>[^\s:()]{1,300})(?::(?P<line>\d+)(?::\d+)?[:,]|\((?P<msvc_line>\d+)(?:,\d+)?\):)"
)
_LEADS_HERE = re.compile(
    r"required from here|requested here|see reference to|In file included from|^\s*from \S+[,:]$|instantiated from here"
)


def is_a_compilers_tracker(repo: str) -> bool:
    return _COMPILERS_REPOSITORY.search(repo) is not None


def is_about_a_compiler(repo: str, title: str, body: str) -> bool:
    """In a compiler's own tracker, a crash or a diagnostic is the report, unless the compiler itself fails to build."""
    if not (is_a_compilers_tracker(repo) if repo else _COMPILERS_TAG.match(title)):
        return False
    if _TITLE_OF_A_COMPILERS_BUG.search(title):
        return True
    return not (_TITLE_ABOUT_BUILDING.search(title) or re.search(_SHOWS_OWN_BUILD, body))


def has_nearby(log: Log, line: Line, needs: Needs) -> bool:
    if needs is Needs.TITLE:
        return len(log.data) <= _TITLE_BYTES and b"\n" not in log.data.strip()
    if needs is Needs.NOTHING or _is_near(log, line, _EVIDENCE[needs]) or _names_a_failed_build(log.title):
        return True
    return needs is Needs.BUILD_ALONGSIDE and log.holds(_BUILD, *_section_around(log, line))


def _section_around(log: Log, line: Line) -> tuple[int, int]:
    """A form asks how the project was built under one heading, and what went wrong under another."""
    start, end = max(0, line.start - _NEARBY_BYTES), line.end + _NEARBY_BYTES
    if _TITLE_ABOUT_BUILDING.search(log.title) or "compil" in log.title.lower():
        return start, end
    below = _HEADING.search(log.data, line.end, end)
    start = max((above.end() for above in _HEADING.finditer(log.data, start, line.start)), default=start)
    return start, below.start() if below else end


def is_in_environment_dump(log: Log, line: Line) -> bool:
    """Scripts that describe a system try every tool and library, and print what fails."""
    start = max(0, line.start - _DUMP_BYTES)
    if not log.holds(_STARTS_DUMP.pattern.decode(), start, line.start):
        return False
    dump = max(found.end() for found in _STARTS_DUMP.finditer(log.data, start, line.start))
    return not _ENDS_DUMP.search(log.data, dump, line.start) and not _is_near(log, line, _FAILED_BUILD)


def leads_to_failed_import(log: Log, line: Line) -> bool:
    """A package warns that its native part did not load, and then fails for lack of it."""
    return log.holds(_FAILED_IMPORT, line.end, line.end + _NEARBY_BYTES)


@lru_cache(maxsize=1)
def _names_a_failed_build(title: str) -> bool:
    return says("build-stopped", title) and not says("built-by-a-program", title)


def _names_a_failed_test(title: str) -> bool:
    return bool(_TITLE_OF_A_FAILED_TEST.search(title)) and not _names_a_failed_build(title)


def is_amid_failed_tests(log: Log, line: Line) -> bool:
    """Build tools run tests too, and announce their failure in the same words."""
    return _is_near(log, line, _FAILED_TESTS) or _names_a_failed_test(log.title)


def is_compiled_at_run_time(log: Log, line: Line) -> bool:
    return _is_near(log, line, _RUN_TIME_COMPILER)


def is_from_a_program(log: Log, line: Line) -> bool:
    """Reports of a fault at run time often show the build too, and then the command that starts the program."""
    if not log.holds(_STARTS_PROGRAM, line.start - _NEARBY_BYTES, line.start):
        return False
    return not _is_near(log, line, _FAILED_BUILD) and not _is_near(log, line, _BUILD_SCRIPT)


def is_survived(log: Log, line: Line) -> bool:
    """CMake passes on what the programs that it runs complain of, and carries on."""
    is_configuring = log.holds(r"(?m)^\W*-- [A-Z]", line.start - _PROBE_BYTES, line.start)
    end = log.data.find(b"-- Configuring done", line.end, line.end + _NEARBY_BYTES) if is_configuring else -1
    return end >= 0 and not log.holds(_FAILED_BUILD, line.end, end)


def says_got_past(log: Log, earlier: Line, later: Line) -> bool:
    between = log.data[max(earlier.end, later.start - _NEARBY_BYTES) : later.start].decode(errors="ignore")
    return says("got-past", between) or says("now-gets", between)


def is_configure_probe(log: Log, line: Line) -> bool:
    """Configure scripts learn what a system has by compiling small programs, and many are meant to fail."""
    return log.holds(_PROBE, line.start - _PROBE_BYTES, line.end)


def _is_near(log: Log, line: Line, pattern: str) -> bool:
    return log.holds(pattern, line.start - _NEARBY_BYTES, line.end + _NEARBY_BYTES)


def own_line_behind(log: Log, line: Line, file: str) -> str:
    """For an error in a system header: the project's line in the template backtrace or include chain."""
    if not SYSTEM_HEADER.search(file):
        return ""
    above = log.before(line, _BACKTRACE_BYTES).decode(errors="ignore").splitlines()
    below = log.data[line.end : line.end + _BACKTRACE_BYTES].decode(errors="ignore").splitlines()
    # gcc prints the backtrace above the error; clang and cl print it below.
    steps = [step for step in above[::-1] if "required from here" in step][:1]
    steps += [step for step in below if "requested here" in step or "see reference to" in step]
    steps += [step for step in above[::-1] if _LEADS_HERE.search(step)]
    for step in steps:
        place = _BACKTRACE_PLACE.search(step)
        if place and not SYSTEM_HEADER.search(step[: place.end()].rpartition("from ")[2]):
            return f"{place['file']}:{place['line'] or place['msvc_line']}"
    return ""
