"""Quote hostile text in Markdown. Inside code, GitHub makes no mention, link, image or HTML of it."""

import re

from classifiers.text.masking import mask

_BACKTICKS = re.compile("`+")
# GitHub's parser opens no span with more than 80 backticks and counts no more than 255 in a fence.
_LONG_BACKTICK_RUN = re.compile("`{11,}")
# Read this far past the limit, so that no secret is cut into a piece that the masks would miss.
_MASKING_MARGIN = 4000


def plain(text: str, limit: int) -> str:
    """The text without secrets or invisible characters, cut to `limit` characters."""
    if len(text) > limit + _MASKING_MARGIN:  # Masking may shorten it so much that the cut comes into view.
        read = text[: limit + _MASKING_MARGIN]
        text = f"{read.rpartition(' ')[0] or read} …"
    text = mask(text)
    text = _LONG_BACKTICK_RUN.sub("`" * 10, text)
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def code_span(text: str, limit: int = 200) -> str:
    text = " ".join(plain(text, limit).split()) or " "
    fence = _fence_for(text, shortest=1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def code_block(text: str, limit: int = 2000) -> str:
    """A fenced block; it must start a line that is not indented."""
    text = plain(text, limit).strip("\n")
    fence = _fence_for(text, shortest=3)
    return f"{fence}text\n{text}\n{fence}"


def _fence_for(text: str, *, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in _BACKTICKS.findall(text))])
