"""The shell and the everyday programs that a build runs."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import CANNOT_FIND, COMMAND_NOT_FOUND, KILLED, NETWORK_FAULT, NO_SPACE, NO_SUCH_FILE

shell = Tool("shell")
git = Tool("git")

_BUILD_TOOLS = (
    "cmake|[gn]?make|ninja|meson|scons|bazel|protoc|swig|autoreconf|autoconf|aclocal|automake|libtoolize|msbuild"
)
_COMPILERS = r"gcc|g\+\+|c\+\+|cc|cl|clang|clang\+\+|gfortran|nvcc|hipcc|pkg-config|bison|flex|[ny]asm"
_VISUAL_STUDIO_TOOLS = "cl|link|devenv|vcvarsall"
_NOT_A_WINDOWS_COMMAND = (
    "(is not recognized as (an internal|the name of)|不是内部或外部命令|は、内部コマンドまたは|"
    "не является внутренней|n'est pas reconnu en tant que commande|no se reconoce como un comando|不是內部或外部命令|"
    "ist entweder falsch geschrieben|não é reconhecido como um comando|은\\(는\\) 내부 또는 외부 명령|"
    "iç ya da dış komut|项识别为 cmdlet|non è riconosciuto come comando)"
)


def _not_on_windows(names: str) -> str:
    return rf"'(?P<subject>{names})(\.exe|\.bat)?' {_NOT_A_WINDOWS_COMMAND}"


def _not_found(names: str) -> tuple[str, ...]:
    return (
        rf"\b(?P<subject>{names})'?: ({COMMAND_NOT_FOUND}|{NO_SUCH_FILE})",
        rf"\b(?P<subject>{names}): not found",
        f"command not found: (?P<subject>{names})$",
        _not_on_windows(names),
    )


RULES = (
    shell(Kind.DISK_FULL, NO_SPACE, rank=Rank.DECISIVE, needs=Needs.BUILD),
    shell(Kind.COMMAND_NOT_FOUND, *_not_found(f"{_BUILD_TOOLS}|{_COMPILERS}"), needs=Needs.FAILED_BUILD),
    # Scripts that describe a system try every compiler, but nobody starts a build tool by accident.
    shell(Kind.COMMAND_NOT_FOUND, *_not_found(_BUILD_TOOLS), _not_on_windows(_VISUAL_STUDIO_TOOLS), rank=Rank.VAGUE),
    shell(
        Kind.COMMAND_NOT_FOUND,
        "command not found: {subject}",
        f"{{path}}: {COMMAND_NOT_FOUND}",
        r"\bsh: (line)? \d+: {subject}: not found",
        f"{{subject}} {_NOT_A_WINDOWS_COMMAND}",
        rf"(sh: (line \d+:)?|\benv:) {{subject}}: {NO_SUCH_FILE}",
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    shell(
        Kind.COMMAND_NOT_FOUND,
        "bad interpreter: {path}: [Nn]o such",
        "{path}: bad interpreter",
        "{subject}: (Exec format error|cannot execute( binary file|: required file))",
        needs=Needs.BUILD,
    ),
    shell(
        Kind.COMMAND_NOT_FOUND,
        rf"{CANNOT_FIND} …\b(?P<subject>{_BUILD_TOOLS})\b…\b(?-i:PATH)\b",
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    # cmd and PowerShell take a Unix shell's `NAME=value command` for a program.
    shell(
        Kind.COMMAND_NOT_FOUND,
        _not_on_windows(r"(?-i:[A-Z][A-Z\d]*_[A-Z\d_]+|CC|CXX|C\w*FLAGS)(=[^\s]*)?"),
        rank=Rank.VAGUE,
    ),
    shell(Kind.COMMAND_NOT_FOUND, "exec: {quoted}: executable file not found", needs=Needs.BUILD),
    shell(Kind.COMPILER_KILLED, rf"line \d+: \d+ {KILLED}", rank=Rank.VAGUE, needs=Needs.BUILD),
    shell(
        Kind.MISSING_INPUT,
        rf"\b(cp|mv|ar|install|cd|cat|sed|tar|ln): (cannot stat|can't (read|cd to))? {{subject}}: {NO_SUCH_FILE}",
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    shell(
        Kind.BUILD_ERROR,
        "ln: failed to create symbolic link",
        r"Hunk #\d+ FAILED at",
        r"\bsed: …(invalid command code|extra characters at the end|unknown option to|unterminated)",
        "(gzip: .* not in gzip format|This does not look like a tar archive|End-of-central-directory signature not)",
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    git(
        Kind.MISSING_INPUT,
        "Could not find any of CMakeLists.txt…\\bin\\s{subject}",
        r"(Did you (run|forget)|Please run|forgot to run) …git submodule update",
        rank=Rank.VAGUE,
        needs=Needs.FAILED_BUILD,
    ),
    git(
        Kind.DOWNLOAD_FAILED,
        "fatal: repository {subject} not found",
        "fatal: (unable to (access|connect to)|clone of) {subject}",
        "fatal: (reference is not a tree|remote error:|Needed a single revision)",
        "error: Server does not allow request",
        needs=Needs.BUILD,
    ),
    shell(
        Kind.DOWNLOAD_FAILED,
        r"(\bcurl: \(\d+\)|\b[WE]: Failed to fetch)",
        NETWORK_FAULT,
        rank=Rank.VAGUE,
        needs=Needs.BUILD,
    ),
    shell(
        Kind.BUILD_ERROR,
        r"(did not complete successfully: exit code|returned a non-zero code:)",
        rank=Rank.SUMMARY,
    ),
)
