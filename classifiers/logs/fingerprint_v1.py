"""The fingerprint of release 0.1.0, which remembered answers and models still hold. Its values must never change."""

import hashlib
import re

from classifiers.diagnostic import Diagnostic, Kind, Stage

DIRECTORIES = re.compile(r"(?:[A-Za-z]:\\[^:\n]{0,200}\\|(?<![^\s'\"`‘“(=])[^\s'\"`‘“(=]*[\\/])")
QUOTED = re.compile(r"(?<!\w)['`\"]([^'\"`\n]+)['\"]|[‘“„«]([^’”“»\n]++)[’”“»]")
AFTER_SEVERITY = re.compile(r"(?i)(?:error|fatal) ?[:：]")
_CUDA_STATUS = re.compile(r"CU[A-Z]{3,6}_STATUS_[A-Z_]+")
_WORD = re.compile(r"\b[A-Za-z_][A-Za-z_+-]+\b")
# The message says no more than the kind does, or says it in the user's language.
_KNOWN_BY_KIND = (Kind.COMPILER_KILLED, Kind.DISK_FULL)
_KNOWN_BY_FILE = (Kind.BAD_RELOCATION, Kind.COMPILER_CRASHED, Kind.INCOMPATIBLE_OBJECT)


def fingerprint_v1(error: Diagnostic) -> str:
    kind, text, subject, code = error.kind, error.text, error.subject, error.code
    file = base_name(error.file).partition("(")[0]
    if kind in _KNOWN_BY_KIND:
        parts = []
    elif error.symbols:
        parts = [error.symbols[0].partition("(")[0].replace(" ", "")]
    elif kind is Kind.CUDA_LIBRARY_START and (status := _CUDA_STATUS.search(text)):
        parts = [status[0]]
    elif subject:
        parts = [base_name(subject), file if kind is Kind.WARNING_AS_ERROR else ""]
    elif kind in _KNOWN_BY_FILE and file:
        parts = [file]
    else:
        parts = [code, file if kind.stage is Stage.COMPILE else "", *_essence(kind, text, code)]
    return hashlib.sha256("\0".join([kind, *parts]).encode()).hexdigest()[:16]


def _essence(kind: Kind, text: str, code: str) -> list[str]:
    """The names that a compiler quotes, which are never translated; failing those, the words of the message."""
    if kind is Kind.SHARED_LIBRARY_NOT_FOUND:
        return []
    message = DIRECTORIES.sub("", text)
    names = {(straight or curly).strip() for straight, curly in QUOTED.findall(message)}
    if kind.stage is Stage.COMPILE and (names or code):
        return sorted(names)
    return _WORD.findall(AFTER_SEVERITY.split(message, maxsplit=1)[-1])[:40]


def base_name(path: str) -> str:
    return path.replace("\\", "/").rstrip("/").rpartition("/")[2]
