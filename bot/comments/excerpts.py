"""Shorten what a tool printed to what a reader on a phone needs."""

import re

from classifiers.text.markdown import plain

_LONGEST_READ = 4000
_NOISE = (
    (re.compile(r"\(\.[\w.$]{20,}(?:\[[\w.$]+\])?\+0x[0-9a-f]+\)"), "(…)"),  # The section that holds the reference.
    (re.compile(r"\btmpxft_\w+-\d+_"), ""),  # nvcc's temporary name for a source file.
    (re.compile(r" ?\((?:__imp_)?\?[^\s()]{20,}\).*"), ""),  # MSVC repeats the symbol mangled, and then its caller.
    (re.compile(r" \[[^\[\]]+\.\w{2,3}proj\]"), ""),
    (
        re.compile(r"dlopen\([^()\n]{1,500}\): (?=Library not loaded|Symbol not found)"),
        "",
    ),  # dyld names the caller first.
)
_PATH = re.compile(r"(?<![^\s'\"`‘“(])(?:[A-Za-z]:)?[\w.~+-]*(?:[\\/][\w.+@-]+){4,}")
_LAST_PARTS = re.compile(r"(?:[\\/][^\\/]+){2}$")
_LONGEST_PATH = 60
_LONGEST_WHOLE_LINE = 160


def excerpt(error_text: str, limit: int) -> str:
    """The error without its machine-made parts if it is too long with them, and then without its middle."""
    text = plain(error_text, _LONGEST_READ)  # Before a path loses the folder by which the mask knows it.
    if len(text) <= _LONGEST_WHOLE_LINE:
        return text
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    text = _PATH.sub(_shorten_path, text)
    if len(text) <= limit or len(error_text) > _LONGEST_READ:
        return text
    ending = limit // 3  # Wrappers put the message last.
    return f"{text[: limit - ending - 3]} … {text[-ending:]}"


def _shorten_path(path: re.Match[str]) -> str:
    ending = _LAST_PARTS.search(path[0])
    return f"…{ending[0]}" if ending and len(path[0]) > _LONGEST_PATH else path[0]
