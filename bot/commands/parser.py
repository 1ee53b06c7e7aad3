"""Find the commands in a comment, in time linear in its length. This knows how they are written, not what they do."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto
from functools import lru_cache
from itertools import zip_longest

import cmarkgfm
from cmarkgfm.cmark import Options

from classifiers.text.document import without_mail_quote

BARE_VERB = "triage"  # What `/triage` means by itself.
LIST_VERB = "add"  # What a list means with no verb before it.
MAX_COMMANDS = 10
MAX_COMMAND_LENGTH = 1000
CODE_BLOCK = "`code`"  # Stands in for one.

_QUOTED_LINE = re.compile(r"^[ \t*+.)\d-]*+(?<!--)>.*", re.MULTILINE)  # Also as a list's item.
_HREF = re.compile(r'href="(https?://[^"\s]*+)"')
_MARKUP = re.compile(r"<!--.*?(?:-->|\Z)|<(?P<closing>/?)(?P<tag>[a-z][a-z0-9]*+)[^<>]*+>", re.DOTALL | re.IGNORECASE)
_HIDING = frozenset({"blockquote", "pre", "script", "style", "textarea"})
_INLINE_CODE = frozenset({"code", "kbd", "samp", "tt"})
_SEPARATORS = {"a": " ", "br": "\n", "div": "\n", "li": "\n", "p": "\n", "summary": "\n"}


class Takes(Enum):
    NOTHING = auto()
    LABELS = auto()
    LINK = auto()
    ISSUE = auto()


@dataclass(frozen=True, slots=True)
class Command:
    verb: str  # In lower case. One that the grammar lacks is a typo.
    arguments: tuple[str, ...] = ()
    may_be_prose: bool = False  # `@name add more tests` looks just like a command.


@dataclass(frozen=True, slots=True)
class ParsedComment:
    commands: tuple[Command, ...] = ()  # At most one more than `MAX_COMMANDS`.
    says_more: bool = True  # Whether the comment holds anything beside its commands.


Grammar = Mapping[str, Takes]

_COURTESY = r"(?:please|pls|plz|kindly|thanks|thank you|thx|hi|hey|hello|(?:can|could|would|will) you)\b"
_LEAD_IN = re.compile(rf"(?:[^\S\n]|[,:;!，：]|{_COURTESY}|https?://\S++|/triage\b|labels?\b)*+", re.IGNORECASE)
_FILLER = re.compile(rf"(?:\W|{_COURTESY}|(?:again|now|here|this|it|that|issue|me|answer|comment)\b)*+", re.IGNORECASE)
_WORD = re.compile(r"\w++")
_BEFORE_LIST = re.compile(r":?[^\S\n]*+(?:(?:the )?labels?(?=[\s:\[]))?[^\S\n]*+(?::(?=[\s\[]))?", re.IGNORECASE)
_BRACKETS = re.compile(r"\s*+\[((?:[^\[\]]|\[[^\[\]]*+\])*+)\]")
_BETWEEN_BRACKETS = re.compile(r"(?:[ ,]|and\b|with\b)*+(?=\[)", re.IGNORECASE)
_NEXT_LABEL_VERB = re.compile(r"(?:[ ,;]|and\b|then\b)*+(?=\w++ ?\[)", re.IGNORECASE)
_ITEM = re.compile(r'\s*+(?:"([^"]++)"|`([^`]++)`|([^,，\n]++))')
_CLOSING_COURTESY = re.compile(rf"(?<![^\s,]){_COURTESY}$", re.IGNORECASE)
_LINK = re.compile(r"https?://[^\s<>()`]++")
_ISSUE = re.compile(r"[ :]*+(?:(?:of|issue) ++)*+(https?://[^\s<>()`]++|[\w./-]*+#\d++|\d++\b)", re.IGNORECASE)
_SAYS_LABEL = re.compile(r"\blabels?\b", re.IGNORECASE)


def parse(comment: str, *, names: Iterable[str], grammar: Grammar) -> ParsedComment:
    """`names` are those that `@name` may address; `/triage` always counts."""
    names = tuple(name.lower() for name in names)
    lowered = comment.lower()
    if "/triage" not in lowered and not any(f"@{name}" in lowered for name in names):
        return ParsedComment()

    text = visible_text(comment)
    commands: list[Command] = []
    other_text = []
    position = 0
    addresses = list(_address_pattern(names).finditer(text))
    for address, following in zip_longest(addresses, addresses[1:]):
        end = min(following.start() if following else len(text), address.end() + MAX_COMMAND_LENGTH)
        found, length = _read_chain(text[address.end() : end], grammar, is_mention=address["slash"] is None)
        if not found:
            continue
        commands += found
        other_text.append(text[position : address.start()])
        position = address.end() + length
        if len(commands) > MAX_COMMANDS:
            break
    says_more = not _FILLER.fullmatch(" ".join([*other_text, text[position:]]))
    return ParsedComment(tuple(commands[: MAX_COMMANDS + 1]), says_more=says_more)


def closest_verb(word: str, grammar: Grammar) -> str | None:
    """Only a typo or a short form: a far-fetched guess might be followed, and `update` takes labels off."""
    stem = word.removesuffix("e")
    shortened = [verb for verb in grammar if len(stem) >= 3 and verb.startswith(stem)]
    return next(iter(get_close_matches(word, grammar, n=1, cutoff=0.75) or shortened), None)


@lru_cache(maxsize=256)
def _address_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    slash = rf"^[^\S\n]*+(?:{_COURTESY}[ ,]++){{0,3}}(?P<slash>/triage)(?=[\s:,\[]|[.!?]*+$)"
    mentions = [rf"(?<![\w/`])@{re.escape(name)}(?:\[bot\])?(?![\w/-])" for name in names]
    return re.compile("|".join([slash, *mentions]), re.IGNORECASE | re.MULTILINE)


def _read_chain(text: str, grammar: Grammar, *, is_mention: bool) -> tuple[list[Command], int]:
    """The commands that follow one address, as in `add [A] and remove [B]`, and how much of the text they take."""
    commands = []
    start = end = 0
    while found := _read_command(text[start:], grammar, is_mention=is_mention):
        commands.append(found[0])
        end = start + found[1]
        if not (text.endswith("]", 0, end) and (between := _NEXT_LABEL_VERB.match(text, end))):
            break
        start, is_mention = between.end(), True  # As after a mention, other words are only prose.
    return commands, end


def _read_command(text: str, grammar: Grammar, *, is_mention: bool) -> tuple[Command, int] | None:
    """The command that follows an address, and how much of the text it takes."""
    line = text.partition("\n")[0]
    start = _skip(_LEAD_IN, line, 0)
    if line.startswith("[", start):
        labels, end = _read_labels(text, start)
        return Command(LIST_VERB, labels, may_be_prose=is_mention and end is None), end or len(line)
    if _FILLER.fullmatch(line, start):
        asks_for_triage = not is_mention or "/triage" in line.lower()
        return (Command(BARE_VERB), len(line)) if asks_for_triage else None

    word = _WORD.search(line, start)
    assert word is not None  # A line without a word is filler.
    verb, rest = word[0].lower(), line[word.end() :]
    takes = grammar.get(verb)
    if takes is Takes.LABELS or _SAYS_LABEL.search(line, 0, start):  # `label bug` means `add bug`.
        verb, start = (verb, _skip(_BEFORE_LIST, line, word.end())) if takes is Takes.LABELS else (LIST_VERB, start)
        labels, end = _read_labels(text, start)
        return Command(verb, labels, may_be_prose=is_mention and end is None), end or len(line)
    if takes is Takes.LINK and (link := _LINK.search(rest)):
        return Command(verb, (link[0].rstrip(".,;!"),)), len(line)
    if takes is Takes.ISSUE and (issue := _ISSUE.match(rest)):
        return Command(verb, (issue[1].rstrip(".,;!"),)), len(line)
    if _FILLER.fullmatch(rest) and (takes or not is_mention):
        return Command(verb), len(line)
    if not is_mention:
        return Command(verb), word.end()
    is_typo = takes is None and rest.lstrip().startswith("[") and closest_verb(verb, grammar)
    return (Command(verb), len(line)) if is_typo else None


def _read_labels(text: str, start: int) -> tuple[tuple[str, ...], int | None]:
    """The labels that start here and, if they are in brackets, where they end."""
    lists = []
    end = None
    while brackets := _BRACKETS.match(text, start):
        lists.append(brackets[1])
        end = brackets.end()
        if not (between := _BETWEEN_BRACKETS.match(text, end)):
            break
        start = between.end()
    if end is None:
        bare = text[start:].partition("\n")[0].strip().lstrip("[").rstrip(".!? ")
        lists.append(_CLOSING_COURTESY.sub("", bare))
    items = ("".join(item).strip().strip("'“”") for item in _ITEM.findall(",".join(lists)))
    return tuple(dict.fromkeys(item for item in items if item)), end


def _skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    skipped = pattern.match(text, start)
    return skipped.end() if skipped else start


def visible_text(markdown: str) -> str:
    """Inline code stays, between backticks and without its `@`: it can name a label but cannot start a command."""
    markdown = markdown.replace("\r\n", "\n").replace("\r", "\n").encode(errors="replace").decode()
    markdown = without_mail_quote(markdown.lstrip("\ufeff"))
    # Quoted text must not get out of its quote with a `</blockquote>` of its own.
    markdown = _QUOTED_LINE.sub(lambda line: line[0].replace("<", "&lt;"), markdown)
    page: str = cmarkgfm.markdown_to_html(markdown.replace("\0", " "), Options.CMARK_OPT_UNSAFE)

    pieces = []
    depth = Counter[str]()
    position = 0
    for markup in _MARKUP.finditer(page):
        pieces.append(_shown(page[position : markup.start()], depth))
        position = markup.end()
        tag = (markup["tag"] or "").lower()
        if tag == "pre" and not markup["closing"] and not depth:
            pieces.append(f"\n{CODE_BLOCK}\n")
        elif tag == "a" and (target := _HREF.search(markup[0])):
            pieces.append(_shown(f" {target[1]} ", depth))
        elif tag in _SEPARATORS:
            pieces.append(_SEPARATORS[tag])
        if tag in _HIDING or tag in _INLINE_CODE:
            depth[tag] += -1 if markup["closing"] else 1
            if depth[tag] <= 0:
                del depth[tag]
    pieces.append(_shown(page[position:], depth))
    return "".join(pieces)


def _shown(source: str, open_tags: Counter[str]) -> str:
    if not source or not _HIDING.isdisjoint(open_tags):
        return ""
    # Python refuses to convert a character reference of thousands of digits.
    text = html.unescape(re.sub(r"&#\d{9,}", "", source))
    if open_tags:
        return "`" + " ".join(text.replace("@", "").split()) + "`"
    return text
