"""The build tools of languages that wrap native code: Cargo, Go, node-gyp, Maven, R, Zig; and protoc."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import R_LIBRARY_NOT_FOUND

cargo = Tool("cargo")
go = Tool("go")
gyp = Tool("node-gyp")
maven = Tool("maven")
r = Tool("R")
protoc = Tool("protoc")
zig = Tool("zig")

RULES = (
    cargo(
        Kind.COMPILER_NOT_USABLE,
        "error: linker {subject} not found",
        "Failed to find tool. Is {subject} installed",
        "(?P<subject>Cargo), the Rust package manager, is not installed",
    ),
    cargo(
        Kind.DEPENDENCY_NOT_FOUND,
        "The system library {subject} required by crate",
        "(Unable to find|Could not find directory of) (?P<subject>libclang|OpenSSL)",
    ),
    cargo(Kind.LIBRARY_NOT_FOUND, "could not find native static library {subject}"),
    cargo(
        Kind.BUILD_ERROR,
        r"' (\(\d+\))? panicked at",
        body_lines=2,
        rank=Rank.VAGUE,
        needs=Needs.FAILED_BUILD,
        refinements=(
            cargo(Kind.COMMAND_NOT_FOUND, r"\bis {quoted} not installed\?"),
            cargo(Kind.BUILD_ERROR, "command did not execute successfully", rank=Rank.SUMMARY),
        ),
    ),
    cargo(
        Kind.INSTALL_ERROR,
        "(error: (failed to select a version for|no matching package named)|cannot be built because it requires rustc)",
    ),
    cargo(Kind.COMPILER_CRASHED, "error: internal compiler error", needs=Needs.FAILED_BUILD),
    cargo(Kind.COMPILE_ERROR, r"error\[E\d\d\d\d\]:", needs=Needs.BUILD),
    cargo(
        Kind.BUILD_ERROR,
        "error: (failed to run custom build command for|could not compile|linking with) {subject}",
        "error: aborting due to",
        rank=Rank.SUMMARY,
        needs=Needs.BUILD,
    ),
    go(Kind.UNDECLARED_NAME, r"\.go:\d+:\d+: (undefined:|could not determine (kind of name for|what)) {subject}"),
    go(Kind.COMPILE_ERROR, r"\.go:\d+:\d+: \w", is_shape=True, needs=Needs.BUILD),
    go(Kind.COMPILER_NOT_USABLE, "cgo: (C compiler|exec) {subject}"),
    go(Kind.BUILD_ERROR, r"\bcgo(\.exe)?: exit status \d", rank=Rank.VAGUE),
    go(Kind.BUILD_ERROR, "(build constraints exclude all Go files|invalid flag in #cgo)"),
    gyp(
        Kind.COMPILER_NOT_USABLE,
        "(Could not find any Visual Studio installation|gyp: No Xcode or CLT version)",
        "find VS You need to install the latest version",
    ),
    gyp(Kind.COMMAND_NOT_FOUND, "stack Error: not found: {subject}", "stack Error: spawn {subject} ENOENT"),
    gyp(Kind.CONFIGURE_ERROR, r"\bgyp: (Undefined variable|binding\.gyp not found|name '|Dependency '|Key ')"),
    gyp(Kind.CONFIGURE_ERROR, r"\bgyp: Call to '", rank=Rank.VAGUE),
    gyp(
        Kind.DEPENDENCY_NOT_FOUND,
        "(Could not find any|Can't find) (?P<subject>Python) (installation|executable)",
        "You need to install the latest version of (?P<subject>Python)",
    ),
    gyp(
        Kind.BUILD_ERROR,
        r"gyp ERR! (build error|configure error|not ok)",
        "Error: {word} failed with exit code",
        "stack Error: (Command failed:|Failed to execute)",
        rank=Rank.SUMMARY,
    ),
    maven(Kind.COMPILE_ERROR, r"\[error\] \S+\.(scala|java|kt):\[?\d+"),
    maven(Kind.PACKAGE_NOT_FOUND, r"(Could not find artifact|Failure to find) (?P<subject>[\w.-]+:\S+)"),
    maven(Kind.DOWNLOAD_FAILED, "Could not transfer artifact {subject} from"),
    maven(Kind.BUILD_ERROR, r"Failed to execute goal (on project|\S+:\S+:)", rank=Rank.SUMMARY),
    maven(
        Kind.BUILD_ERROR,
        r"\[ERROR\] (To see|Re-run|For more|After correcting|\[Help|mvn <)",
        rank=Rank.HARMLESS,
    ),
    protoc(Kind.COMPILE_ERROR, r"^ \S+\.proto:\d+:\d+: (?-i:[A-Z\"])", rank=Rank.VAGUE),
    protoc(Kind.MISSING_INPUT, r"(?P<subject>\S+\.proto): File not found", rank=Rank.VAGUE, needs=Needs.BUILD),
    zig(Kind.LIBRARY_NOT_FOUND, r"error: unable to find (dynamic|static) system library '(?P<library>[\w.+-]+)"),
    zig(Kind.COMPILE_ERROR, r"\.zig:\d+:\d+: error:"),
    r(Kind.DEPENDENCY_NOT_FOUND, *R_LIBRARY_NOT_FOUND),
    r(Kind.DEPENDENCY_NOT_FOUND, "ERROR: dependenc(y|ies) {subject} …not available for package"),
    r(
        Kind.INSTALL_ERROR,
        "(?-i:ERROR): (compilation|configuration|loading) failed",
        "had non-zero exit status",
        rank=Rank.SUMMARY,
    ),
)
