"""What running programs print in the shape of a compiler's error."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Rank, Rule, Tool

program = Tool("program")


def _harmless(*messages: str) -> Rule:
    return program(Kind.COMPILE_ERROR, *messages, rank=Rank.HARMLESS)


RULES = (
    # OpenCV's exceptions, and OpenSSL's.
    _harmless(r"error: \(-\d+[:)]", r"OpenCV(\(\S+\))? Error:", r"error:[0-9A-F]{8}:"),
    # GoogleTest's failures as it prints them for Visual Studio, and other assertions.
    _harmless(
        r"\): error: (Value of:|Expected:|Expected equality|The difference between|Failed( Expected|$))",
        r"\): error: Exception thrown",
        r"\): error: (Unknown C\+\+ exception|SEH exception|C\+\+ exception with|Actual function call|Mock function)",
        r'[\d)]: (fatal)? error: in "[\w/<>:, -]+":',  # Boost.Test
        r"Error: '.+' failed",
    ),
    # A crash's banner, which has the stars of make's errors, and a sanitizer's report.
    _harmless(r"\.(c|cc|cpp|h|py):\d+(:|\]) \*\*\* ", r"\d: runtime error: ", r"ERROR: \w+Sanitizer"),
    # The loader's own trace under LD_DEBUG, which reports every optional symbol that it misses.
    _harmless(r"error: symbol lookup error: …\(fatal\)"),
    # Linters and documentation builders.
    _harmless(r"error: .*\[([a-z]+(?-i:[A-Z])\w+|memleak|uninitvar|[\w.,-]+,-warnings-as-errors)\]$"),
    _harmless(r"(\.py|\.rst|\.md|docstring of \S+):\d+: (?-i:error|ERROR):"),
    # A constant in quoted source code.
    _harmless(r"\b(CUDA_ERROR_|cudaError|CU\w+_STATUS_)\w+ = \d", r"^ case\s(CUDA_ERROR_|cudaError|CU\w+_STATUS_)"),
    # An exception that only wraps the one below it.
    _harmless(r"[a-z](?-i:Error): Traceback \(most recent call last\):$"),
    # MSBuild marks all that a failed tool printed as errors.
    _harmless(r": error\s: warning:"),
    # A person's words about errors in general.
    _harmless(r"undefined references? to\s(an?|the|some|any|my)\s"),
    # gdb, and git asked for a version number outside a repository.
    _harmless("(Could not load shared library symbols|not in executable format:|internal-error:)"),
    _harmless("fatal: (not a git repository|No names found|No tags can)"),
    # diagnose.py's network test.
    _harmless(r"^ Error open .*DNS finished in"),
    # Compilers that run inside a program: MLIR, OpenCL kernels, shaders.
    _harmless(r"error: (loc\(|'\w+\.\w+' op |failed to legalize)", r"(<kernel>|<source>|\.cl|program_source):\d+:"),
)
