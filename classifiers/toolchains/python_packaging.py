"""pip, uv, setuptools and conda, and the Python exceptions that end a build script."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import NETWORK_FAULT

pip = Tool("pip")
setuptools = Tool("setuptools")
conda = Tool("conda")
python = Tool("python")

_EXCEPTION_REASONS = (
    python(Kind.BUILD_ERROR, "(CalledProcessError|non-zero exit status)", rank=Rank.SUMMARY),
    python(Kind.DEPENDENCY_NOT_FOUND, "No module named {subject}", rank=Rank.VAGUE),
    python(Kind.DOWNLOAD_FAILED, NETWORK_FAULT, rank=Rank.VAGUE),
    python(Kind.MISSING_INPUT, "No such file or directory: {subject}", rank=Rank.VAGUE),
)

RULES = (
    pip(
        Kind.PACKAGE_NOT_FOUND,
        "Could not find a version that satisfies the requirement {subject}",
        "No matching distribution found for {subject}",
        "{subject} is not a supported wheel on this platform",
        "Package {subject} requires a different Python",
        "(Unable to find installation candidates for|No solution found when resolving) {subject}",
        "Distribution {subject} …can't be installed because",
    ),
    pip(
        Kind.INSTALL_ERROR,
        "(Could not install packages due to an|error: externally-managed-environment|ResolutionImpossible)",
        "(Cannot uninstall '|because these package versions have conflicting)",
        "(has an invalid wheel|DO NOT MATCH THE HASHES)",
        r"(ERROR: Invalid requirement|is not a valid wheel filename|is not installable\. Neither)",
    ),
    pip(
        Kind.INSTALL_ERROR,
        "pip's dependency resolver does not",
        r"ERROR: \S+ \S+ has requirement",
        r"^ Failed to build(\s[\w.-]+){1,4}$",  # The next line says the same, and no person writes that one.
        rank=Rank.HARMLESS,
    ),
    setuptools(
        Kind.COMPILER_NOT_USABLE,
        r"(Microsoft Visual C\+\+ [\d.]+ (or greater)? is required|Unable to find vcvarsall|can't find Rust compiler)",
    ),
    setuptools(
        Kind.COMMAND_NOT_FOUND,
        "unable to execute {subject}: No such file",
        "error: command {subject} failed: (No such file|None)",
        r"Command '\['(which|where)', '(?P<subject>[\w+.-]+)'\]' returned non-zero",
        r"error: \[Errno 2\] No such file or directory: '(?P<subject>gcc|g\+\+|cc|c\+\+|clang|cmake|make|ninja)'",
    ),
    setuptools(Kind.COMPILE_ERROR, r"^ \S+\.(pyx|pxd|pxi):\d+:\d+: (?-i:[A-Z'])", rank=Rank.VAGUE),
    setuptools(Kind.COMPILE_ERROR, "Error compiling (Cython file|objects for extension)", rank=Rank.SUMMARY),
    # By convention these names are those of a package's compiled part.
    python(Kind.INSTALL_ERROR, r"^ \w+Error: No module named '(?P<subject>[\w.]+\.(?-i:_C|_ext))'", rank=Rank.VAGUE),
    # Build scripts that say in their own words that they need a tool.
    setuptools(
        Kind.COMMAND_NOT_FOUND,
        "(?P<subject>CMake) must be installed to build",
        r"(?P<subject>Ninja) is required to load C\+\+ extensions",
        "Can not find valid (?P<subject>pkg-config) name",
        "(?P<subject>nasm)/yasm not found or too old",
        rank=Rank.VAGUE,
    ),
    setuptools(
        Kind.CONFIGURE_ERROR,
        "(The detected CUDA version .{1,12} mismatches|CUDA_HOME environment variable is not set)",
        r"error in \S+ setup command:",
        r"\berror: (package directory \S+ does not exist|invalid command 'bdist|Multiple top-level packages)",
    ),
    pip(
        Kind.INSTALL_ERROR,
        r"(Failed building (wheel|editable) for|Could not build wheels for|Failed to build installable) {subject}",
        r"error: (subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed-wheel-build)",
        r"(Command errored out with exit status|did not run successfully\.|' failed with error code \d)",
        r"\[end of output\]",
        r"× Failed to (download and)? build {subject}",
        r"error: command …failed with exit (status|code)",
        r"Command '\[…returned non-zero exit status",
        rank=Rank.SUMMARY,
        needs=Needs.BUILD,
    ),
    conda(
        Kind.PACKAGE_NOT_FOUND,
        "(PackagesNotFoundError|PackageNotFoundError: Packages? m|ResolvePackageNotFound)",
        body_lines=3,
    ),
    conda(Kind.DOWNLOAD_FAILED, "Conda(HTTP|SSL)Error:"),
    conda(Kind.INSTALL_ERROR, "(UnsatisfiableError|Could not solve for environment specs|CondaVerificationError)"),
    python(
        Kind.BUILD_ERROR,
        r"(^|: ) {word}(?-i:(Error|Exception)): \S",
        r"^ (?-i:Exception|\w+\.error): \S",
        rank=Rank.VAGUE,
        is_shape=True,
        needs=Needs.FAILED_BUILD,
        refinements=_EXCEPTION_REASONS,
    ),
)
