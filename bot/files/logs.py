"""A log file's text, whatever it was packed or encoded in. Of an archive, that of the log which shows the failure."""

import io
import json
import math
import re
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import PurePosixPath

from bot.files.archives import Unpacker, UnreadableFile
from classifiers.ci import read_ci_log
from classifiers.diagnostic import Kind
from classifiers.issue import Attachment
from classifiers.logs import find_errors
from classifiers.logs.project_rules import NO_RULES, LogRules

BLOCK_BYTES = 1 << 20
# Of Windows in Chinese, Japanese, Russian and western Europe. With Korean among them, Chinese is misread.
CODE_PAGES = ["gb18030", "cp950", "cp932", "cp1251", "cp866", "cp1252"]
_SAMPLE_BYTES = 8192
_SIDE_NOTE_CHARS = 16_000
_LOG_SUFFIXES = ("", ".log", ".txt", ".out", ".err", ".output", ".stdout", ".stderr", ".tar", ".tgz", ".zip")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x06\x10-\x19\x1c-\x1f]")
_UNDECODED_BYTE = re.compile("[\udc80-\udcff]")
_WIDE_START = re.compile(rb"\xff\xfe|\xfe\xff|\0?(?:[\s -~]\0){2}")  # UTF-16, as PowerShell writes it.

Keep = Callable[[str, Iterable[str]], Attachment]  # From a name and blocks of text to what is kept of them.


def keep_whole(name: str, blocks: Iterable[str]) -> Attachment:
    return Attachment(name=name, text="".join(blocks))


def read_log_file(
    stream: io.BufferedIOBase,
    name: str,
    *,
    limit: float = math.inf,
    keep: Keep = keep_whole,
    rules: LogRules = NO_RULES,
    deadline: float = math.inf,
) -> Attachment:
    """A log that was one of several in an archive is named `ARCHIVE/MEMBER`."""
    best: tuple[tuple[int, ...], Attachment] | None = None
    count, notes = 0, ""
    for path, file in Unpacker(name, wanted=_may_be_log, limit=limit).files(stream):
        if best and time.monotonic() > deadline:
            if best[0][1]:  # A cause is in hand.
                break
            raise UnreadableFile(name, "holds more logs than can be searched in time", "Pass the one that failed.")
        blocks = _text_blocks(file)
        if not _is_text(first := next(blocks, "")):
            if path:
                continue
            raise UnreadableFile(name, "is not text, nor gzip, xz, bzip2, tar or zip", "Pass the log itself.")
        log = keep(f"{name}/{path}" if path else name, chain([first], blocks))
        if not path:
            return log
        count += 1
        text = log.text or ""
        in_ci = read_ci_log(text, rules)
        errors = in_ci.errors if in_ci else find_errors(text, rules=rules)
        has_cause = bool(errors) and not errors[0].is_summary and errors[0].kind is not Kind.JOB_STOPPED
        # A run's archive has each job's whole log at the top, and each step's in a folder.
        rank = (bool(errors) and "##[error]" in text, has_cause, bool(errors), -path.count("/"))
        if best is None or rank > best[0]:
            best = rank, log
        if not errors and len(notes) + len(text) < _SIDE_NOTE_CHARS:
            notes += f"\n{text}"
    if best is None:
        raise UnreadableFile(name, "holds no log, such as a .log or .txt file", "Pass the log itself.")
    (is_job, _, has_errors, _), log = best
    if count == 1:
        return replace(log, name=name)
    # Small files beside a log often describe the machine. In a CI run they describe other jobs' machines.
    return replace(log, text=f"{log.text}\n{notes}") if has_errors and notes and not is_job else log


def _may_be_log(path: str) -> bool:
    file = PurePosixPath(re.sub(r"\.(?:gz|xz|bz2)$", "", path.lower()))
    is_source = file.name in ("cmakelists.txt", "makefile", "configure") or file.name.startswith(".")
    return file.suffix in _LOG_SUFFIXES and not is_source and ".git" not in file.parts


def _is_text(start: str) -> bool:
    """A few control characters are at home in a log. One byte in twelve of packed data is one."""
    sample = start[:_SAMPLE_BYTES]
    return not sample.startswith("%PDF-") and len(_CONTROL_CHARACTER.findall(sample)) <= 2 + len(sample) // 25


def _text_blocks(file: io.BufferedReader) -> Iterator[str]:
    """Whole lines, about a megabyte at a time."""
    is_wide = _WIDE_START.match(file.peek())
    encoding = json.detect_encoding(is_wide.string) if is_wide else "utf-8-sig"
    text = io.TextIOWrapper(file, encoding, "replace" if is_wide else "surrogateescape", newline="\n")
    ends_lines_with_cr = None
    while block := text.read(BLOCK_BYTES) + text.readline(BLOCK_BYTES):
        if ends_lines_with_cr is None:  # Anywhere else, a lone CR is a progress bar that redraws its line.
            ends_lines_with_cr = "\r" in block.rstrip() and "\n" not in block.rstrip()
        if not block.isascii() and _UNDECODED_BYTE.search(block):
            block = _with_code_page(block)
        yield block.replace("\r\n", "\n").replace("\r", "\n") if ends_lines_with_cr else block


def _with_code_page(block: str) -> str:
    """Line by line, because in one log CMake writes UTF-8 and the compiler the machine's code page."""
    from charset_normalizer import from_bytes

    lines = block.split("\n")
    foreign = {
        index: line.encode(errors="surrogateescape") for index, line in enumerate(lines) if _UNDECODED_BYTE.search(line)
    }
    sample = b"\n".join(list(foreign.values())[:50])
    found = from_bytes(sample, cp_isolation=CODE_PAGES, threshold=1, preemptive_behaviour=False).best()
    for index, content in foreign.items():
        lines[index] = content.decode(found.encoding if found else "utf-8", "replace")
    return "\n".join(lines)
