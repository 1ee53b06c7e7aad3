"""A name for a failure that two reporters' logs share, whatever their paths, addresses, line numbers and language.

Fingerprints are stored on GitHub and in models. A change to their values needs a new VERSION, and the old values kept.
"""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace

from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.logs.fingerprint_v1 import AFTER_SEVERITY, DIRECTORIES, QUOTED, base_name, fingerprint_v1
from classifiers.logs.parsing import Finding
from classifiers.symbols import short_name

VERSION = 2

_MOST_SYMBOLS = 3  # Linkers and reporters cut long lists short.
_MOST_WORDS = 24
_WORD = re.compile(r"(?<![\w+])[^\W\d][\w+]+")
_GENERATED_WORD = re.compile(r"cmTC_|tmp|(?:\D*\d){4}")
_IDENTIFIER = re.compile(r"[A-Za-z_][\w:]*")
_QUOTED_SIGN = re.compile(r"['‘]([^\w\s]{1,3})['’]")
_WITH_UNDERSCORE = re.compile(r"\b[A-Za-z]+_\w+")
# What only some versions of a compiler add: a suggestion, a type's other name, template arguments, the option.
_ASIDE = re.compile(r"[;；] ?[^\W\d].*| [{(]aka [^\n]{0,300}?['’][})]| \[with [^‘’'\n]*| \[-[Wf]\S*| \{aka [^{}]*\}")
_PLACE = re.compile(r"(?::\d+|\(\d+(?:,\d+)?\)) ?[:：]")
# Compilers quote these in one version and not in the next.
_KEYWORDS = frozenset(
    {"asm", "auto", "class", "const", "constexpr", "enum", "inline", "static", "struct", "template", "typename", "void"}
)
_CUDA_STATUS = re.compile(r"CU[A-Z]{3,6}_STATUS_[A-Z_]+")
_LIBRARY = re.compile(r"(?<![\w.+-])[\w.+-]+\.(?:dll|pyd|dylib|node|so)\b(?:\.\d+)*", re.IGNORECASE)
_CRASH_DETAIL = re.compile(r"internal compiler error:? (?:in |(?!Seg|Ill|Bus|Abort|unexpected))|error in backend:")
_RUST_HASH = re.compile(r"::h[0-9a-f]{16}$")
_ABSOLUTE = re.compile(r"/(?!/)|[A-Za-z]:/|[~@$]")
_COMMON_FILE = re.compile(r"(?i)CMakeLists\.txt|Makefile|BUILD|(?:config|version)\.h|__init__\.py|include|lib|src|bin")
# The message says no more than the kind does, or says it in the user's language.
_KNOWN_BY_KIND = (Kind.COMPILER_KILLED, Kind.DISK_FULL)
_KNOWN_BY_FILE = (Kind.BAD_RELOCATION, Kind.INCOMPATIBLE_OBJECT)


def identified(error: Diagnostic, finding: Finding) -> Diagnostic:
    """The error with its fingerprints."""
    parts = finding.identity or [part for part in _identity(error, finding.phrase) if part]
    return replace(
        error,
        fingerprint=fingerprint(error.kind, parts),
        fingerprint_v1="" if finding.identity else fingerprint_v1(replace(error, text=finding.text)),
        is_generic=error.is_summary or not parts,
    )


def fingerprint(kind: Kind, parts: Iterable[str]) -> str:
    return f"v{VERSION}-" + hashlib.sha256("\0".join([kind, *parts]).encode()).hexdigest()[:16]


def words_of(text: str) -> list[str]:
    """A message's first words, without directories, numbers and generated names."""
    words = (word for word in _WORD.findall(DIRECTORIES.sub("", text)) if not _GENERATED_WORD.match(word))
    return list(dict.fromkeys(map(str.casefold, words)))[:_MOST_WORDS]


def _identity(error: Diagnostic, phrase: str) -> list[str]:
    kind, file = error.kind, base_name(error.file).partition("(")[0]
    if kind in _KNOWN_BY_KIND:
        return []
    if error.symbols:  # Their order is the linker's choice.
        return sorted({_RUST_HASH.sub("", short_name(name)).replace(" ", "") for name in error.symbols})[:_MOST_SYMBOLS]
    if kind.stage is Stage.GPU_START:  # Each framework wraps CUDA's words in its own.
        status = _CUDA_STATUS.search(error.text)
        return [status[0]] if status else words_of(phrase)
    if kind.stage is Stage.LOAD:
        return _of_load_error(error, phrase)
    if kind is Kind.UNDECLARED_NAME and error.subject:
        return sorted({error.subject.rpartition("::")[2], *_quoted_names(_message(error))})
    if error.subject:
        return [_subject(error), file if kind is Kind.WARNING_AS_ERROR else ""]
    if kind is Kind.COMPILER_CRASHED:
        detail = _CRASH_DETAIL.search(error.text)
        return words_of(error.text[detail.end() :].partition(", at ")[0]) if detail else [file]
    if kind in _KNOWN_BY_FILE and file:
        return [file]
    message = _message(error)
    if kind is Kind.ERROR_DIRECTIVE:  # The words are the source's own, and each compiler introduces them differently.
        return [word for word in words_of(message.rpartition("#error")[2]) if word != error.code.lower()]
    if kind.stage is not Stage.COMPILE:
        return [error.code, *words_of(message)]
    # The names that a compiler quotes are never translated.
    if (names := _quoted_names(message)) or error.code:
        return [error.code, file, *sorted({*names, *_WITH_UNDERSCORE.findall(QUOTED.sub("", message))})]
    return [file, *words_of(message), *_QUOTED_SIGN.findall(message)]


def _of_load_error(error: Diagnostic, phrase: str) -> list[str]:
    library = base_name(error.subject) or "".join(_LIBRARY.findall(error.text)[-1:])
    name = library.casefold().removesuffix(".dll")
    if error.kind is not Kind.LOAD_ERROR or (error.tool == "windows-loader" and not name):
        return [name]
    return [name, *words_of(phrase or _message(error))]


def _subject(error: Diagnostic) -> str:
    subject = error.subject.replace("\\", "/").rstrip("/")
    match error.kind:
        case Kind.HEADER_NOT_FOUND if not _ABSOLUTE.match(subject):  # As the source spells it.
            return "/".join(part for part in subject.split("/") if part.strip("."))
        case Kind.DOWNLOAD_FAILED:
            return subject.rpartition("://")[2].removesuffix(".git")
        case Kind.DEPENDENCY_NOT_FOUND | Kind.PACKAGE_NOT_FOUND:
            return base_name(subject).casefold().replace("_", "-")
        case Kind.COMMAND_NOT_FOUND:
            return base_name(subject).casefold().removesuffix(".exe")
    if subject.startswith(("//", "@")):  # A Bazel label.
        return subject
    return "/".join(subject.split("/")[-2 if _COMMON_FILE.fullmatch(base_name(subject)) else -1 :])


def _message(error: Diagnostic) -> str:
    """What the tool says, without where it says it."""
    message = AFTER_SEVERITY.split(error.text, maxsplit=1)[-1]
    if error.kind.stage is not Stage.COMPILE:
        return message
    if error.code:
        message = error.text.partition(error.code)[2]
    elif message == error.text:  # The severity is in another language.
        message = _PLACE.split(message, maxsplit=1)[-1]
    return message if error.kind is Kind.ERROR_DIRECTIVE else _ASIDE.sub("", DIRECTORIES.sub("", message))


def _quoted_names(message: str) -> set[str]:
    """The innermost name of each quotation: `f` for `int ns::f(char)`, `Job` for `const class app::Job<T>`."""
    names = set()
    for quoted in QUOTED.findall(message):
        declared = short_name("".join(quoted)).partition("<")[0]
        if found := [name for name in _IDENTIFIER.findall(declared) if name not in _KEYWORDS]:
            names.add(found[-1].rstrip(":").rpartition(":")[2])
    return names
