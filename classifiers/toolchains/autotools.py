"""autoconf, automake, libtool and pkg-config."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import CANNOT_FIND, NO_SUCH_FILE, R_LIBRARY_NOT_FOUND

autoconf = Tool("autoconf")

_REASONS = (
    autoconf(Kind.CONFIGURE_ERROR, r"error: in '.*':$", r"error: \S*configure failed for", rank=Rank.SUMMARY),
    autoconf(Kind.CONFIGURE_ERROR, "error: -{10,}$", rank=Rank.SUMMARY),  # The reason is in the box that this opens.
    autoconf(
        Kind.COMPILER_NOT_USABLE,
        r"(compiler cannot create executables|no acceptable \S+ compiler|cannot run \S+ compiled programs)",
        r"(cannot compute suffix|fails sanity check|compiler with support for|compiler .{0,30}(not work|required))",
    ),
    autoconf(
        Kind.DEPENDENCY_NOT_FOUND,
        *R_LIBRARY_NOT_FOUND,
        r"Package requirements \((?P<subject>[^\s)]+)",
        rf"{CANNOT_FIND} \b{{subject}}",
        r"error: \W*(?P<subject>[\w.+/-]+) …(not found|(is|are) (required|missing|needed)|not installed)",
        "(not found|missing|please install|you need|requires?|not available)",
    ),
)

RULES = (
    autoconf(Kind.CONFIGURE_ERROR, r"\bconfigure: error:", r"\bconfigure:\d+: error:", refinements=_REASONS),
    autoconf(
        Kind.CONFIGURE_ERROR,
        "possibly undefined macro: {subject}",
        r"\.(ac|am|in|m4):\d+: (error:|required file)",
        r"(config\.status: error:|libtool: (\w+:)? error:|libtool: Version mismatch error|cannot guess build type)",
        r"configure: line \d+: syntax error",
    ),
    autoconf(Kind.COMMAND_NOT_FOUND, "{subject} is missing on your system", f"Can't exec {{subject}}: {NO_SUCH_FILE}"),
    autoconf(
        Kind.DEPENDENCY_NOT_FOUND,
        "No package {quoted} found",
        "Package {subject},? (was not found in the pkg-config|required by .{1,80}, not found)",
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    # FFmpeg's configure script is written by hand.
    autoconf(Kind.DEPENDENCY_NOT_FOUND, r"ERROR: (?P<subject>[\w.+-]+) (>=? [\d.]+)? not found using pkg-config"),
    autoconf(Kind.CONFIGURE_ERROR, "autoreconf: …failed with exit status", rank=Rank.SUMMARY),
)
