"""Tell a reporter's quotation of an earlier message from a log of their own that they set off with `>`."""

import re
from itertools import groupby

_MAIL_QUOTE_HEADER = re.compile(r"^On [^\n]{10,200}(?:\n[^\n]{0,100})?wrote:\s*$", re.MULTILINE)
_LOST_IN_QUOTING = dict.fromkeys(map(ord, "> \t\r*_`#-\\"))  # GitHub's "Quote reply" rewrites the Markdown.
_SHORTEST_TELLING_LINE = 10


def telling_lines(text: str) -> set[str]:
    """The lines by which a later quotation of `text` can be recognised."""
    lines = (line.translate(_LOST_IN_QUOTING) for line in text.split("\n"))
    return {line for line in lines if len(line) >= _SHORTEST_TELLING_LINE}


def without_quotes(text: str, earlier_lines: set[str]) -> str:
    """Blank each `>` block that repeats an earlier message, so that line numbers stay as they are."""
    if mail_header := _MAIL_QUOTE_HEADER.search(text):
        text = text[: mail_header.start()]
    kept: list[str] = []
    for is_block, group in groupby(text.split("\n"), key=lambda line: line.lstrip().startswith(">")):
        lines = list(group)
        kept += [""] * len(lines) if is_block and _mostly_repeats(lines, earlier_lines) else lines
    return "\n".join(kept)


def _mostly_repeats(lines: list[str], earlier_lines: set[str]) -> bool:
    telling = telling_lines("\n".join(lines))
    return 3 * len(telling & earlier_lines) > 2 * len(telling)
