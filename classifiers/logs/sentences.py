"""Errors that a person quotes in the middle of a sentence."""

import re

_WORDS_OF_A_PERSON = re.compile(
    r"(?<![\w/\\.'\"`-])(?:I|i|I'm|I've|[Ww]e|[Mm]y|[Ww]hen|[Bb]ut|get|got|gets|getting|gives|says|occurs?|occurred"
    r"|throws|raises?|fails|saying|following|[Hh]ow|[Ww]hy|shows|seems|complains|results|encounter(?:ed)?) "
)
# Tools put a place, a name or a colon before their message. People put a heading's mark, or a few plain words.
_PLAIN_OPENING = re.compile(r"#{1,4} (?:\w+ )*|(?:Getting|Got|Seeing) (?:\w+ )*|[A-Z][\w+]* (?:[\w+]+,? ){3,}")
_LOG_PREFIX = re.compile(r"\s*(?:\S*[:\]] |\[|\d{4}-)")
_QUOTATIONS = re.compile(r'"([^"]+)"|“([^“”]+)”|`([^`]+(?:`[^`\']+\'[^`]*)?)`')
_PERSON_GOES_ON = re.compile(
    r"""(?:(?<=[.!?])["'`]? {0,3}|[`",] {1,3}(?![Bb]ut))(?=(?:I|I'm|I've|[Ww]e|My|[Bb]ut|Any\w*|How|Why|Thanks?"""
    r"|(?:Can|Could|Do|Does) (?:you|we|I|any\w*|some\w*)|[Pp]lease help|see attached)\b[ ,.!])"
)
# What stood on the next lines before the breaks were lost: padding, or the source line that a compiler repeats.
_NEXT_LINE = re.compile(r"(?<=\S) {12}| ?# ?include ?[<\"]|(?<=\S) {1,11}\d+ \| ")
_BLANKS = re.compile(r"[ \t]{12,}")
_SENTENCES = re.compile(r"(?:[\w.'-]+,? ){10}")
_LONGEST_LEAD_IN = 40
_CONTEXT_CHARS = 400


def is_in_sentence(text: str, start: int) -> bool:
    """Whether the words before a message are a person's and not a tool's."""
    before = text[max(0, start - _CONTEXT_CHARS) : start]
    is_personal = _WORDS_OF_A_PERSON.search(before) or (before.endswith(("`", '"', "“")) and before.count(" ") > 4)
    return bool(is_personal or _PLAIN_OPENING.fullmatch(before)) and not _LOG_PREFIX.match(text)


def quoted_error(text: str, start: int) -> str:
    """The error alone: the quotation that holds it, or else the sentence from its file or tool onwards."""
    for quotation in _QUOTATIONS.finditer(text):
        if quotation.start() <= start < quotation.end() and quotation[0].count(" ") > 1:
            return quotation[0][1:-1]
    words = text[:start].split(" ")
    own = len(words) - 1
    while own > 0 and (words[own - 1].endswith(":") or words[own - 1] in ("fatal", "error", "nvcc", "CMake")):
        own -= 1
    return " ".join(words[own:]) + text[start:]


def message_alone(text: str, words: str) -> str:
    """A finding's text without padding, and without what a person or the next line added after the `words` known."""
    start = text.find(words.strip())
    if start >= 0 and "\n" not in text:
        end = start + len(words.strip())
        end = start + 1 if end == len(text) else end  # A symbol's words run to the end of the line.
        stops = [more.start() for pattern in (_PERSON_GOES_ON, _NEXT_LINE) if (more := pattern.search(text, end))]
        stop = min(stops, default=len(text))
        if not text[:stop].rstrip().endswith(":"):
            text = text[:stop]
        if start > _LONGEST_LEAD_IN and _SENTENCES.match(text[:start]):
            text = quoted_error(text, start)
    return _BLANKS.sub("  ", text).strip()
