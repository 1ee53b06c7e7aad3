"""The one type that every toolchain's errors are parsed into."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self


class Stage(StrEnum):
    CONFIGURE = "configure"
    COMPILE = "compile"
    LINK = "link"
    LOAD = "load"
    GPU_START = "gpu-start"
    BUILD = "build"  # The build tool or the shell around it.
    INSTALL = "install"
    RUN = "run"
    CI = "ci"  # Whatever else fails a CI job. No build failure, so it is found only in a CI log.


class Kind(StrEnum):
    """What went wrong, whichever tool said it and in whichever language."""

    stage: Stage
    meaning: str

    def __new__(cls, value: str, stage: Stage, meaning: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.stage = stage
        member.meaning = meaning
        return member

    DEPENDENCY_NOT_FOUND = "dependency-not-found", Stage.CONFIGURE, "A required dependency was not found."
    COMPILER_NOT_USABLE = "compiler-not-usable", Stage.CONFIGURE, "No working compiler was found."
    CONFIGURE_ERROR = "configure-error", Stage.CONFIGURE, "The build could not be configured."

    HEADER_NOT_FOUND = "header-not-found", Stage.COMPILE, "The compiler could not find an included file."
    UNDECLARED_NAME = "undeclared-name", Stage.COMPILE, "The code uses a name that the included headers do not declare."
    UNKNOWN_OPTION = "unknown-option", Stage.COMPILE, "The compiler was given an option that it does not accept."
    UNSUPPORTED_GPU = "unsupported-gpu", Stage.COMPILE, "This CUDA toolkit cannot compile for that GPU architecture."
    ERROR_DIRECTIVE = "error-directive", Stage.COMPILE, "A check in the code rejects this compiler or configuration."
    WARNING_AS_ERROR = "warning-as-error", Stage.COMPILE, "A warning stopped the build: warnings count as errors here."
    COMPILER_KILLED = "compiler-killed", Stage.COMPILE, "The compiler was killed or ran out of memory."
    COMPILER_CRASHED = "compiler-crashed", Stage.COMPILE, "The compiler crashed."
    ASSEMBLER_ERROR = "assembler-error", Stage.COMPILE, "The assembler rejected the generated code."
    COMPILE_ERROR = "compile-error", Stage.COMPILE, "The compiler rejected this code."

    UNDEFINED_SYMBOL = "undefined-symbol", Stage.LINK, "The linker found no definition for a symbol that is used."
    DUPLICATE_SYMBOL = "duplicate-symbol", Stage.LINK, "The linker found the same symbol defined more than once."
    LIBRARY_NOT_FOUND = "library-not-found", Stage.LINK, "The linker could not find a library or file."
    BAD_RELOCATION = "bad-relocation", Stage.LINK, "An object was compiled in a way that does not fit this output."
    INCOMPATIBLE_OBJECT = "incompatible-object", Stage.LINK, "The linker's inputs were built with settings that clash."
    LINK_ERROR = "link-error", Stage.LINK, "Linking failed."

    SHARED_LIBRARY_NOT_FOUND = "shared-library-not-found", Stage.LOAD, "A shared library was not found at run time."
    SYMBOL_NOT_FOUND = "symbol-not-found", Stage.LOAD, "The libraries loaded at run time lack a symbol that is needed."
    VERSION_NOT_FOUND = "version-not-found", Stage.LOAD, "A library loaded at run time is older than the binary needs."
    LOAD_ERROR = "load-error", Stage.LOAD, "A native library could not be loaded."

    CUDA_DRIVER = "cuda-driver", Stage.GPU_START, "CUDA could not start with the installed NVIDIA driver."
    CUDA_KERNEL_IMAGE = "cuda-kernel-image", Stage.GPU_START, "The binary holds no GPU code that this GPU can run."
    CUDA_LIBRARY_START = "cuda-library-start", Stage.GPU_START, "A CUDA library failed to start."

    MISSING_INPUT = "missing-input", Stage.BUILD, "The build needs a file that does not exist."
    COMMAND_NOT_FOUND = "command-not-found", Stage.BUILD, "The build runs a program that could not be started."
    DOWNLOAD_FAILED = "download-failed", Stage.BUILD, "The build could not download something that it needs."
    DISK_FULL = "disk-full", Stage.BUILD, "The disk is full."
    BUILD_ERROR = "build-error", Stage.BUILD, "A build step failed."

    PACKAGE_NOT_FOUND = "package-not-found", Stage.INSTALL, "The installer found no package that fits this system."
    INSTALL_ERROR = "install-error", Stage.INSTALL, "The installation failed."

    PROJECT_ERROR = "project-error", Stage.RUN, "This project lists the error among its own."

    TEST_FAILED = "test-failed", Stage.CI, "A test failed."
    SANITIZER_REPORT = "sanitizer-report", Stage.CI, "A sanitizer found a fault in the running program."
    LINT = "lint", Stage.CI, "A linter rejected this code."
    NOT_FORMATTED = "not-formatted", Stage.CI, "A file differs from what the formatter or generator writes."
    TIMED_OUT = "timed-out", Stage.CI, "The job ran out of time."
    JOB_STOPPED = "job-stopped", Stage.CI, "The job was cancelled, or lost its runner."
    STEP_FAILED = "step-failed", Stage.CI, "A step of the job failed, most likely for this reason."


# These say no more than at which stage something failed.
UNSPECIFIC_KINDS = frozenset(
    {
        Kind.CONFIGURE_ERROR,
        Kind.COMPILE_ERROR,
        Kind.LINK_ERROR,
        Kind.LOAD_ERROR,
        Kind.BUILD_ERROR,
        Kind.INSTALL_ERROR,
        Kind.PROJECT_ERROR,
    }
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Diagnostic:
    """One finding: an error, with its repeats folded in."""

    line: int  # From 1, in the text as given, split at "\n".
    end_line: int
    tool: str  # "ld", "lld", "link", "gcc", "cl", "nvcc", "cmake", "pip", ...
    kind: Kind
    text: str  # This one diagnostic with its message, with the paste damage undone.
    count: int = 1
    symbols: tuple[str, ...] = ()  # Readable and distinct, in order of appearance; the first few hundred.
    raw_symbols: tuple[str, ...] = ()  # The same symbols as printed, with ABI tags and version suffixes.
    symbol_count: int = 0  # How many distinct symbols there are in all.
    origin: str = ""  # The namespace or library that most of the symbols belong to.
    subject: str = ""  # The header, library, package, option, command or name that the error is about.
    file: str = ""  # The source, object or library in which it arose.
    reached_from: str = ""  # "main.cpp:12": the project's own line behind an error in a system header.
    code: str = ""  # "LNK2019", "C1083", ...
    fingerprint: str = ""  # Stable across paths, addresses, line numbers and locale. It starts with its version.
    fingerprint_v1: str = ""  # What release 0.1.0 stored for this failure.
    is_generic: bool = False  # Unrelated failures share its fingerprint: it names no file, symbol or reason.
    labels: tuple[str, ...] = ()  # Those that the repository's config gives to this error.
    is_summary: bool = False  # Says only that something failed (`make: ***`, `collect2`), and not why.
    source: str = "body"  # "body", "title", "comment" or an attachment's name.
    job: str = ""  # In a CI log, the job and the step that failed, as far as the log names them.
    step: str = ""

    @property
    def fingerprints(self) -> frozenset[str]:
        """A stored fingerprint, of whichever version, means this failure if it is one of these."""
        return frozenset(filter(None, (self.fingerprint, self.fingerprint_v1)))

    @property
    def is_in_a_file(self) -> bool:
        return self.source not in ("body", "comment", "title")
