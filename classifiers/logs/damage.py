"""Undoing what terminals, CI systems and Markdown do to a log. Line numbers never change."""

import html
import re
from collections import Counter

from classifiers.text.document import LONGEST_PASTE
from classifiers.text.line_starts import starts_line

# A pasted escape character often turns into a replacement mark or a caret sequence, or is lost.
_COLOUR = re.compile(
    r"(?:\x1b|\ufffd|␛|\^\[|\\(?:x1b|033|e|u001b))\[[0-9;?]{0,20}[A-Za-z]|\x1b\]8;[^\a\x1b\n]{0,500}(?:\a|\x1b\\)"
)
_COLOUR_WITHOUT_ESCAPE = re.compile(r"\[(?:[0-9]{1,2}(?:;[0-9]{1,3}){0,4}m(?:\[K)?|m\[K)")
_COLOUR_SIGNS = ("\x1b", "\ufffd[", "␛", "^[[", "\\x1b[", "\\033[", "\\e[", "\\u001b[")

_PREFIX = re.compile(
    r"""(?:
        \ {0,3}>(?:>{0,20})\ ?                                     # Markdown quote
      | \s{0,8}\d{1,4}(?::\d+)?>                                   # MSBuild project number
      | (?:[^\t]{1,60}\t[^\t]{1,80}\t)?                            # job and step, from `gh run view --log`
        \[?\d{4}-\d\d-\d\d[T\ ]\d\d:\d\d:\d\d(?:[.,]\d+)?Z?\]?(?:\ |$)  # CI timestamp
      | (?:[A-Z][a-z]{2}\ [\ \d]\d\ )?\[?\d\d:\d\d:\d\d(?:\.\d+)?\]?\  # Jenkins
      | \#\d{1,3}\ (?:\d+\.\d+\ )? | \d{1,5}\.\d{1,3}\ (?=.)       # Docker
      | E\ {3}                                                     # pytest
      | [\w.-]{1,40}[-_]\d{1,2}\ {1,20}\|(?:\ |$)                    # Docker Compose
      | gyp\ ERR!\ stack\ (?!Error:)                               # node-gyp, relaying a program
      | \ {7}>(?:\ |$)                                             # Nix
      | \s{0,8}warning:\ [\w-]{1,60}@\d[\w.+-]{0,40}:\              # Cargo, relaying a C compiler
      | \[(?:build|cmake|CMake|proc|rank\d{1,4}|\ *\d{1,5}s)\]:?(?:\ |$)    # IDEs, torchrun, the Open Build Service
      | \(\w{1,40}\ pid=\d{1,8}\)\ | (?:ERROR|INFO)\ \d\d-\d\d\ [\d:]{8}\ \[?[\w.]{1,60}:\d{1,5}\](?:\ |$)  # Ray, vLLM
      | :info:\w{1,12}\ | C/C\+\+:\ | remote:\                      # MacPorts, Gradle, a build on `git push`
      | npm\ (?:ERR!|error)\ | \s{0,8}cargo:warning= | \s{0,8}=\ note:\ | \#\#\[error\] | \ufeff
    ){1,12}""",
    re.VERBOSE,
)
_FENCE = re.compile(r"(?:`{3,}|~{3,})(?:(?:bash|sh|shell|console|text|txt|log|cpp|c\+\+|python|cmake)\b)?")
_TAG = re.compile(
    r"</?(?:details|summary|pre|br|blockquote)(?: ?/| open)?>|</(?:code|p|b|strong|em)>"
    r"|(?<!\w)<(?:code|p|b|strong|em)>"  # After a name, it is a template's argument.
    r"|<(?:font|span) (?:color|style)=[^<>]{1,200}>|</(?:font|span)>"  # A terminal's "Copy as HTML".
)
_BOLD = re.compile(r"\*\*(?<![\w*]\*\*)([\w`'\"/][^*\n]{0,300}(?<=\S))\*\*(?![*)>,])")
_LIST_ITEM_IN_CODE = re.compile(r"(?:[-*]|\d{1,2}\.) (?=`.*`$)")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|#39|#x27);")
_ESCAPED_PUNCTUATION = re.compile(r"(?<![\w:.])\\(?=[_*])|(?<=[a-z_])\\(?=_[a-z\\_0-9]{0,80}(?:[ '(]|$))")
CONTINUED = "\f"  # Stands in for a line that was joined to the one above, so that later lines keep their numbers.

_WIDTHS = range(60, 301)
_USUAL_WIDTHS = (79, 80, 119, 120)
_PLAIN_EVIDENCE = 3
_SHARED_START = 8  # Two lines that begin alike are two messages of the same length.
_SHARED_END = 12
_LINES_BELOW = 8
_MID_WORD = re.compile(r"[\w/\\-][^\W\dA-Z]|\w[/\\\d，]|\.\d")
_LONG_TEXT = 100_000
_SAMPLE = 10_000
_STARTS_OTHER_TEXT = re.compile(
    r"""\s\s | ``` | [#*>-]\                      # indented text, Markdown
      | E\ {3} | \d+> | \[?\d\d[-:\d]{6}          # a prefix
      | \s?\d+\ \| | .*[;{]$                      # source code
      | [\w.]+(?:Error|Exception):\               # an exception
      | [A-Z][a-z]*\ [a-z]+\ [a-z]                # a sentence
    """,
    re.VERBOSE,
)


def undamage(text: str) -> str:
    """The text as the tools printed it, line for line. A wrapped line is joined on its first line."""
    return "\n".join(map(clean_line, undo_across_lines(text).split("\n")))


def undo_across_lines(text: str) -> str:
    """Undo the damage that could hide a message from a scan of the whole text."""
    if len(text) > LONGEST_PASTE:
        return unwrap(_COLOUR.sub("", text) if "\x1b" in text else text)
    if "[" in text and any(sign in text for sign in _COLOUR_SIGNS):
        text = _COLOUR.sub("", text)
    if "**" in text:
        text = _BOLD.sub(r"\1", text)
    if "[0m" in text or "[m[K" in text:
        text = _COLOUR_WITHOUT_ESCAPE.sub("", text)
    return unwrap(text)


def clean_line(line: str) -> str:
    """One line without prefixes and Markdown. Indentation stays, because it shows where a message ends."""
    line = line.rstrip().replace("\xa0", " ")
    if "<" in line:
        line = _TAG.sub("", line)
    if "```" in line or "~~~" in line:
        line = _FENCE.sub("", line)
    if "&" in line:
        line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    if "\\_" in line or "\\*" in line:
        line = _ESCAPED_PUNCTUATION.sub("", line)
    return _without_prefix(_without_emphasis(_without_prefix(line)))


def _without_prefix(line: str) -> str:
    prefix = _PREFIX.match(line)
    return line[prefix.end() :] if prefix else line


def _without_emphasis(line: str) -> str:
    """Emphasis may open on one line and close on another, so each end is judged alone."""
    if line.startswith("**") and not line.startswith("***") and (line[2:3] != " " or line[-3:-2] != " "):
        line = line[2:]
    if line.endswith("**") and not line.endswith(("***", " **")):
        line = line[:-2]
    if line[:1] in ("*", "_") and line.endswith(line[0]) and line[1:2] not in (" ", line[0]):
        line = line[1:-1]
    if item := _LIST_ITEM_IN_CODE.match(line):
        line = line[item.end() :]
    # GNU tools open a quotation with a backtick too, and close it with an apostrophe.
    if line.startswith("`") and (line.endswith("`") or "'" not in line.partition(" ")[0]):
        line = line[1:]
    return line.removesuffix("`")


def unwrap(text: str) -> str:
    if len(text) > _LONG_TEXT and not _is_wrapped_throughout(text[:_SAMPLE]):
        return text
    lines = text.replace("\r\n", "\n").split("\n")
    lengths = list(map(len, lines))
    # No line of a wrapped log is longer than the terminal was wide. The line above may be the reporter's own.
    with_next_two = enumerate(zip(lengths, lengths[1:], [*lengths[2:], 0], strict=False))
    full = [index for index, (own, second, third) in with_next_two if 0 < second <= own >= third and own in _WIDTHS]
    counts = Counter(lengths[index] for index in full)
    full = [index for index in full if counts[lengths[index]] > 1 or lengths[index] in _USUAL_WIDTHS]
    full = [index for index in full if lines[index][:_SHARED_START] != lines[index + 1][:_SHARED_START]]
    if not full:
        return text
    broken = {index for index in full if not _starts_afresh(lines[index + 1])}
    # A message that is printed several times has the same length each time, which shows no terminal's width.
    endings = {(lengths[index], lines[index][-_SHARED_END:]) for index in broken}
    evidence = Counter(length for length, _ in endings)
    # Once the width is plain, a line that fills it is broken whatever its second half looks like.
    joins = {
        index
        for index in full
        if evidence[lengths[index]] >= _PLAIN_EVIDENCE
        or (
            index in broken
            and (evidence[lengths[index]] > 1 or lengths[index] in _USUAL_WIDTHS)
            and _MID_WORD.fullmatch(lines[index][-1] + lines[index + 1].removeprefix("> ")[:1])
            and max(lengths[index : index + _LINES_BELOW]) == lengths[index]
        )
    }
    return _joined(lines, joins) if joins else text


def _is_wrapped_throughout(sample: str) -> bool:
    lengths = list(map(len, sample.split("\n")))
    return max(lengths) in _WIDTHS and lengths.count(max(lengths)) * 8 > len(lengths)


def _starts_afresh(line: str) -> bool:
    line = line.removeprefix("> ")
    return bool(_STARTS_OTHER_TEXT.match(line)) or starts_line(line)


def _joined(lines: list[str], joins: set[int]) -> str:
    pieces = []
    owed = 0
    for index, line in enumerate(lines):
        if owed and lines[index - 1].startswith("> "):
            line = line.removeprefix("> ")
        if index in joins:
            pieces.append(line)
            owed += 1
        else:
            pieces.append(line + f"\n{CONTINUED}" * owed + "\n")
            owed = 0
    return "".join(pieces)[:-1]
