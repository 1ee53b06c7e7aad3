"""Android's NDK, and Gradle, which drives it."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Rank, Tool

ndk = Tool("ndk-build")
gradle = Tool("gradle")

RULES = (
    ndk(Kind.MISSING_INPUT, "Android NDK: …(points to (a missing|an unknown) file|Could not find application project)"),
    ndk(Kind.CONFIGURE_ERROR, "Android NDK: (ERROR:|APP_STL .* no longer supported|The .* no longer supported)"),
    ndk(Kind.BUILD_ERROR, "Android NDK: Aborting", rank=Rank.SUMMARY),
    gradle(Kind.BUILD_ERROR, r"\[CXX14(05|29)\]", rank=Rank.SUMMARY),  # CMake or ndk-build failed, and says why.
    gradle(Kind.COMMAND_NOT_FOUND, r"\[CXX1416\] Could not find {subject}", r"\[CXX1410\] …command {quoted} to exist"),
    gradle(
        Kind.COMPILER_NOT_USABLE,
        r"(NDK (is)? not (configured|installed)|No version of NDK matched|\[CXX1[13]\d\d\])",
        r"NDK at .* did not have a source\.properties",
    ),
    gradle(
        Kind.BUILD_ERROR,
        r"Execution failed for task '\S*(compile|link|native|cmake|ndk|merge|configure|build)",
        "(A problem occurred (configuring|evaluating)|Could not resolve all (files|dependencies|artifacts))",
        r"\[CXX\d\d\d\d\]",
        body_lines=2,
        rank=Rank.VAGUE,
        refinements=(
            gradle(
                Kind.BUILD_ERROR,
                "(finished with non-zero exit value|Build command failed|executing external native build for)",
                rank=Rank.SUMMARY,
            ),
        ),
    ),
)
