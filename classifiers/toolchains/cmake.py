"""CMake. Its header says where; the indented message under it says what."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import CANNOT_FIND, NETWORK_FAULT

cmake = Tool("cmake")

_FOLLOW_ON = cmake(
    Kind.BUILD_ERROR,
    r"(Error generating (file)? [/\w]|Command failed: \d|(Build|CMake) step for \S+ failed)",
    "(vcpkg_execute_…Command failed:|vcpkg install failed)",
    "CMake Error: (CMAKE_\\w+_COMPILER not set, after|Internal CMake error, TryCompile)",
    rank=Rank.SUMMARY,
)
_NO_COMPILER = cmake(
    Kind.COMPILER_NOT_USABLE,
    "No (?P<subject>CMAKE_\\w+_COMPILER) could be found",
    "The (?P<subject>CMAKE_\\w+_COMPILER): …is not a full path",
    "(is not able to compile a simple test|compiler identification source file|No CUDA toolset found)",
    "(could not find any instance of Visual Studio|unable to find a build program|Failed to run MSBuild)",
    "(Could not find compiler set in environment|Failed to detect a default CUDA architecture)",
    "Running '(?P<subject>nmake|ninja)' …failed with",
    "Generator …(does not support (platform|toolset)|given toolset)",
)
_NO_PROBE = cmake(
    Kind.CONFIGURE_ERROR, "Unable to find (the)? executable (at|for) (any of|try_compile)", "Could not find CMAKE_ROOT"
)
_NOT_FOUND = cmake(
    Kind.DEPENDENCY_NOT_FOUND,
    "package configuration file provided by {subject}",
    "(Could not find a|Found package) configuration file for package {subject}",
    r'By not providing "Find(?P<subject>[\w+-]+)\.cmake',
    "required packages were not found: - {subject}",
    "(A required package was not found|None of the required)",
    r"set to NOTFOUND…files: {subject}",
    "set to NOTFOUND",
    "so package {subject} is considered to be NOT FOUND",
    "links to:? (target)? …but the target was not found",
    rf"{CANNOT_FIND} (required|requested)? \b{{subject}}",
    r"{subject} (library and headers|library|package|module|headers?)? (was|is|were)? (not found|required but)",
    r"Specify (?P<subject>\w+_(ROOT|DIR)\w*)",
)
_NO_INPUT = cmake(
    Kind.MISSING_INPUT,
    r"(source )?directory {subject} does not (appear to)? (contain (a)? CMakeLists|exist)",
    "given source {subject} which is not an existing directory",
    "(Cannot find source file|could not find (load|requested) file):? {subject}",
    "(INSTALL|COPY) cannot find {subject}",
    "(No SOURCES given to target|git submodule update)",
)
_NO_DOWNLOAD = cmake(
    Kind.DOWNLOAD_FAILED,
    "(Each download failed|Failed to (clone repository|download|checkout tag)|downloading .* failed|HASH mismatch)",
    NETWORK_FAULT,
)

RULES = (
    cmake(
        Kind.CONFIGURE_ERROR,
        r"CMake Error( \(dev\))?( at\b| in\b|:)",
        body_lines=12,
        refinements=(_FOLLOW_ON, _NO_PROBE, _NO_COMPILER, _NO_INPUT, _NO_DOWNLOAD, _NOT_FOUND),
    ),
    cmake(
        Kind.CONFIGURE_ERROR,
        r"CMake [\d.]+ or higher is required",
        r"Compatibility with CMake < [\d.]+ has been removed",
        "Unknown CMake command {subject}",
        rank=Rank.VAGUE,
    ),
    # In a log these words are as often about an optional package.
    cmake(Kind.DEPENDENCY_NOT_FOUND, r"\b(get|got|says|fails with)\b…(?-i:Could NOT find) {subject}", rank=Rank.VAGUE),
    cmake(
        Kind.DEPENDENCY_NOT_FOUND,
        "(?-i:Could NOT find) {subject}",
        "package configuration file provided by {subject}",
        rank=Rank.VAGUE,
        needs=Needs.TITLE,
    ),
    cmake(Kind.COMPILER_NOT_USABLE, "(No CUDA toolset found|is not able to compile a simple test)", rank=Rank.VAGUE),
    cmake(Kind.COMPILER_NOT_USABLE, r"No (?P<subject>CMAKE_\w+_COMPILER) could be found", rank=Rank.VAGUE),
    cmake(
        Kind.CONFIGURE_ERROR,
        r"(Configuring incomplete, errors occurred|CMake Generate step failed|\*\*\* CMake configuration failed)",
        rank=Rank.SUMMARY,
    ),
    cmake(Kind.BUILD_ERROR, r"\*\*\* CMake (build|install) failed", rank=Rank.SUMMARY),
)
