"""Read a post's Markdown once: prose, code, logs, quotes, the form around them, and what is hidden.

People misplace fences and paste logs with none, so this reads what they meant, which a CommonMark parser does not.
"""

import re
from collections.abc import Iterator, Set
from enum import Enum, auto
from functools import cache, cached_property
from typing import NamedTuple, Self

import re2

from classifiers.text.line_starts import LINE_START
from classifiers.text.phrases import pattern_of

LONGEST_PASTE = 300_000  # More than GitHub takes in an issue. Longer text is a saved file, with no Markdown in it.
_READ_OF_A_FILE = 32_000
_LONGEST_UNFENCED = 65_536  # All that GitHub takes today. More than that without a fence is a log.
_LONGEST_INLINE_CODE = 80
_LONGEST_SETUP_LINE = 80
_LONGEST_FENCE = 6
_SHORTEST_TELLING_LINE = 10
_COUNTING_STEP = 16_384

_OPENER = re.compile(r"```+|\n {0,3}(?P<tildes>~~~)~*(?=\w*[ \t\r]*\n)|<pre>|<!--|`[^`\n]{1,200}`(?!`)")
_QUOTE = re.compile(r"(?m)^[ \t]*>.*(?:\n[ \t]*>.*)*")
_MAIL_QUOTE_HEADER = re.compile(r"(?m)^On [^\n]{10,200}(?:\n[^\n]{0,100})?wrote:[ \t\r]*$")
_LOST_IN_QUOTING = b"> \t\r*_`#-\\"  # GitHub's "Quote reply" rewrites the Markdown.
_INLINE_CODE = re.compile(r"(``?)([^`\n]*)\1")
_STARTS_OUTPUT = (
    rf"{LINE_START}|\d+>|\[?\d\d[-:\d]{{6}}|#\d+ \d|from \S+:\d|at [\w.$]+\("
    r"|[\w.]*(?:Error|Exception): |(?:fatal )?(?:error|warning|note): "
)
_STARTS_COMMAND = r"\$ |\S+@\S+[$#] |[A-Z]:\\\S*>|(?:\S*/)?(?:g\+\+|gcc|c\+\+|cc|nvcc|clang\+*) -"
_STARTS_SOURCE = r"#include|[\d ]*\| (?:[^|\n]*|.*[^|\s][ \r]*)$|[ ~]*\^[ ~]*\r?$"  # A table's row ends with a bar.
_LOG_LINE = rf"^(?:    [ \t]*[^\s*-]|\t|[ *_`]*(?:{_STARTS_OUTPUT}|{_STARTS_COMMAND}|{_STARTS_SOURCE})).*"
_QUOTE_OR_LOG = re2.compile(rf"(?m)(?:^ {{0,3}}>.*\n?)+|(?:{_LOG_LINE}\n?)+".encode())

_HEADING = re.compile(r"#{1,6} *(.*)|\*\*([^*]+)\*\*:?|(system information|environment(?: info)?|versions):?", re.I)
_BOX = re.compile(r"[-*+]? *\[([ xX]?)\](?!\() *")
_UNTICKED = re.compile(r"(?m)^[ \t]*[-*+] \[ \].*|[-*] \[ \] \S+ \S+")  # The second has lost its line breaks.
_FIELD = re.compile(r"([^:=]{1,100})(?::|=>)(?!/)(.*)")
_TABLE_RULE = re.compile(r"[|: ]*+-[-: ]*+\|[-|: ]*+")
_HINT = re.compile(r"\([^()]*\)")
_ADDRESS = re.compile(r"https?://\S+|<img [^<>]*>")
_NO_RESPONSE = "_No response_"
_SETUP_NAME = re.compile(
    r"\b(?:versions?|os|operating system|platforms?|system|distro|distribution|environment|compiler|architecture|arch"
    r"|hardware|installed|installation|install method|package used|cuda|cudnn|gpus?|cpu|driver|python|gcc|clang|cmake"
    r"|bazel|blas|device|configuration|provider|commit|custom code|ide|toolchain|back ?ends?"
    r"|(?:build|cmake|configure) (?:command|options|flags|type)|did you (?:get|install|build))\b"
)


class Role(Enum):
    PROSE = auto()
    CODE = auto()  # Between fences, or long and between backticks.
    LOG = auto()  # Output, commands or source with no fence.
    QUOTE = auto()
    HIDDEN = auto()  # An HTML comment.
    HEADING = auto()
    INSTRUCTION = auto()  # The template speaks.
    SETUP = auto()  # An answer to the template's questions about system and versions.
    TICKED = auto()
    UNTICKED = auto()


_WRITTEN = (Role.PROSE, Role.HEADING, Role.INSTRUCTION, Role.SETUP, Role.TICKED)


class Block(NamedTuple):
    """A run of lines, or for what people write a single line, with short inline code freed of its backticks."""

    role: Role
    line: int  # From 1.
    text: str

    @property
    def end_line(self) -> int:
        return self.line + self.text.count("\n")


class FormField(NamedTuple):
    name: str
    value: str
    line: int


class Document:
    """Each view is worked out when it is first asked for."""

    def __init__(self, source: str) -> None:
        self.source = source

    @classmethod
    def of(cls, text: "str | Self") -> Self:
        return cls(text) if isinstance(text, str) else text

    @classmethod
    def of_reply(cls, source: str, earlier_lines: Set[str]) -> Self:
        """Blank the quotes that repeat earlier posts. Other quotes are the writer's own log, set off with `>`."""

        def unless_repeated(quote: re.Match[str]) -> str:
            lines = telling_lines(quote[0])
            return _blanked(quote[0]) if 3 * len(lines & earlier_lines) > 2 * len(lines) else quote[0]

        return cls(_QUOTE.sub(unless_repeated, without_mail_quote(source)))

    @cached_property
    def text(self) -> str:
        """All that a reader sees, with each line at its number."""
        if len(self.source) > LONGEST_PASTE or "<!--" not in self.source:
            return self.source
        return "".join(_blanked(text) if role is Role.HIDDEN else text for role, _, text in self._pieces)

    @cached_property
    def filled_in(self) -> str:
        """The text without the boxes that were left unticked."""
        return _UNTICKED.sub("", self.text) if len(self.text) <= LONGEST_PASTE and "[ ]" in self.text else self.text

    @property
    def unquoted(self) -> str:
        lines = self.text.split("\n")
        for quote in self.blocks_of(Role.QUOTE):
            lines[quote.line - 1 : quote.end_line] = _blanked(quote.text).split("\n")
        return "\n".join(lines)

    @cached_property
    def prose(self) -> str:
        """All that is written for people, a form's wording too, but not its parts that were left unanswered."""
        lines: list[str] = []
        for block in self.blocks_of(*_WRITTEN):
            if block.text != _NO_RESPONSE:
                lines.append(block.text)
            elif lines and lines[-1].startswith("#"):
                lines.pop()
        return "\n".join(lines)

    @cached_property
    def own_words(self) -> str:
        """The writer's sentences alone: no form, set-up, code or log."""
        return "\n".join(block.text for block in self.blocks_of(Role.PROSE))

    @property
    def setup(self) -> str:
        """What the writer answered or ticked about their system, without the questions."""
        return "\n".join(map(_answer, self.blocks_of(Role.SETUP, Role.TICKED)))

    @property
    def output(self) -> str:
        return "\n".join(block.text for block in self.blocks_of(Role.CODE, Role.LOG, Role.QUOTE))

    @cached_property
    def fields(self) -> list[FormField]:
        """What was filled in: `name: value`, the line below a heading, and each cell below a table's head."""
        fields = []
        above, columns = Block(Role.PROSE, 0, ""), list[str]()
        for block in self.blocks_of(*_WRITTEN, Role.CODE, Role.LOG):
            pairs = []
            if _TABLE_RULE.fullmatch(block.text):
                columns = above.text.strip("|").split("|")
            elif columns and "|" in block.text:
                cells = block.text.strip("|").split("|")
                pairs = [*zip(columns, cells, strict=False), (cells[0], cells[-1])]
            elif block.role is not Role.INSTRUCTION:
                columns = []
                field = _FIELD.match(_HINT.sub("", block.text)) if block.role in _WRITTEN else None
                pairs = [(field[1], field[2])] if field else []
                if above.role is Role.HEADING and block.role is not Role.HEADING and not field:
                    pairs = [(above.text, _answer(block))]
            for name, value in pairs:
                if value := value.strip("*_`: \t\r\n"):
                    fields.append(FormField(name.strip("#*_-: "), value, block.line))
            above = block
        return fields

    def blocks_of(self, *roles: Role) -> Iterator[Block]:
        return (block for block in self.blocks if block.role in roles)

    @cached_property
    def blocks(self) -> list[Block]:
        """In the order of their lines."""
        blocks: list[Block] = []
        is_about_setup = False
        for block in _without_comments(self._pieces):
            for part in _lines_and_logs(block) if block.role is Role.PROSE else [block]:
                role = _role_in_form(part.text, is_about_setup) if part.role is Role.PROSE else part.role
                if role is Role.HEADING:
                    is_about_setup = bool(_SETUP_NAME.search(_HINT.sub("", part.text.lower())))
                blocks.append(Block(role, part.line, part.text))
        return sorted(blocks, key=lambda block: block.line)

    @cached_property
    def _pieces(self) -> list[Block]:
        """The source, cut where code and comments start and end. Neither can start within the other."""
        source = self.source if len(self.source) <= LONGEST_PASTE else self.source[:_READ_OF_A_FILE]
        pieces, line, position = [], 1, 0
        for role, start, end in [*_code_and_comments(source), (Role.PROSE, len(source), len(source))]:
            for piece_role, text in ((Role.PROSE, source[position:start]), (role, source[start:end])):
                pieces.append(Block(piece_role, line, text))
                line += text.count("\n")
            position = end
        return pieces


def telling_lines(text: str) -> set[str]:
    """The lines by which a later quotation of `text` can be recognised."""
    kept = text.encode(errors="surrogatepass").translate(None, _LOST_IN_QUOTING).decode(errors="surrogatepass")
    return {line for line in kept.split("\n") if len(line) >= _SHORTEST_TELLING_LINE}


def without_mail_quote(text: str) -> str:
    """A reply by mail ends with the message that it answers, which may have no `>`."""
    header = _MAIL_QUOTE_HEADER.search(text)
    return text[: header.start()] if header else text


def without_addresses(text: str) -> str:
    return _ADDRESS.sub("", text)


def start_of_line(text: str, line: int) -> int:
    """Skip whole stretches by counting, so that a huge log is never split."""
    position, to_skip = 0, line - 1
    while position < len(text) and (breaks := text.count("\n", position, position + _COUNTING_STEP)) < to_skip:
        position += _COUNTING_STEP
        to_skip -= breaks
    stretch = text[position : position + _COUNTING_STEP]
    return position + len(stretch) - len(stretch.split("\n", max(to_skip, 0))[-1])


def _blanked(text: str) -> str:
    return "\n" * text.count("\n")


def _code_and_comments(source: str) -> Iterator[tuple[Role, int, int]]:
    """An opener that is never closed counts for nothing, so the lines after it are judged one by one."""
    source = f"\n{source}"
    found: dict[str, int] = {}  # Where each closer comes next. Searching again for each opener would be quadratic.

    def find(closer: str, start: int) -> int:
        if 0 <= found.get(closer, 0) < start:
            found[closer] = source.find(closer, start)
        return found[closer]

    position = 0
    while opener := _OPENER.search(source, position):
        start, position = opener.start("tildes") if opener["tildes"] else opener.start(), opener.end()
        before = source[max(start - 40, 0) : start].rpartition("\n")[2].strip()
        role, closers = Role.QUOTE if before.startswith(">") else Role.CODE, []
        if opener[0].startswith("```"):
            closers = [opener[0][:_LONGEST_FENCE], "```"]
        elif opener["tildes"] or opener[0] == "<pre>":
            closers = ["\n~~~" if opener["tildes"] else "</pre>"]
        elif opener[0] == "<!--":
            # As on GitHub, a comment that starts within a line cannot outlast its paragraph.
            breaks = [find(blank, position) for blank in ("\n\n", "\n\r\n")] if before else []
            role, closers = Role.HIDDEN, [] if any(0 <= end < find("-->", position) for end in breaks) else ["-->"]
        if closer := next((closer for closer in closers if find(closer, position) >= 0), None):
            position = find(closer, position) + len(closer)
            while closer[-1] in "`~" and source.startswith(closer[-1], position):
                position += 1
            yield role, start - 1, position - 1


def _without_comments(pieces: list[Block]) -> Iterator[Block]:
    """Set comments apart, and join the text on either side of them."""
    outside: list[str] = []
    first_line = 1
    for piece in pieces:
        if piece.role is not Role.PROSE:
            yield piece
        if piece.role in (Role.PROSE, Role.HIDDEN):
            outside.append(piece.text if piece.role is Role.PROSE else _blanked(piece.text))
        else:
            yield Block(Role.PROSE, first_line, "".join(outside))
            outside, first_line = [], piece.end_line
    yield Block(Role.PROSE, first_line, "".join(outside))


def _lines_and_logs(outside: Block) -> Iterator[Block]:
    """Of text outside fences: each run of quoted or printed lines, and each other line alone."""
    data = outside.text[:_LONGEST_UNFENCED].encode(errors="replace")
    spans = [run.span() for run in _QUOTE_OR_LOG.finditer(data)] if data.strip() else []
    number, position = outside.line, 0
    for start, end in [*spans, (len(data), len(data))]:
        written = data[position:start].decode().split("\n")
        for offset, line in enumerate(written):
            if "`" in line:
                line = line.replace("```", "")  # A fence that was never closed.
                codes = [code for _, code in _INLINE_CODE.findall(line) if len(code) > _LONGEST_INLINE_CODE]
                yield from (Block(Role.CODE, number + offset, code) for code in codes)
                line = _INLINE_CODE.sub(lambda code: code[2] if len(code[2]) <= _LONGEST_INLINE_CODE else "", line)
            if line := line.strip():
                yield Block(Role.PROSE, number + offset, line)
        number += len(written) - 1
        if run := data[start:end].decode():
            yield Block(Role.QUOTE if run[:4].lstrip().startswith(">") else Role.LOG, number, run.removesuffix("\n"))
        number, position = number + run.count("\n"), end


def _role_in_form(line: str, is_about_setup: bool) -> Role:
    if box := _BOX.match(line):
        return Role.TICKED if box[1].strip() else Role.UNTICKED
    if _HEADING.fullmatch(line):
        return Role.HEADING
    line = without_addresses(line)
    instruction, house_rule = _template_wording()
    if instruction.match(line) or house_rule.search(line):
        return Role.INSTRUCTION
    is_setup = _setup_value(line) is not None or (is_about_setup and len(line) <= _LONGEST_SETUP_LINE)
    return Role.SETUP if is_setup else Role.PROSE


def _answer(block: Block) -> str:
    if box := _BOX.match(block.text):
        return block.text[box.end() :]
    value = _setup_value(block.text) if block.role is Role.SETUP else None
    return block.text if value is None else value


def _setup_value(line: str) -> str | None:
    """The value of a line such as `- OS (e.g. Linux): Windows 10`."""
    if ":" not in line and "=>" not in line:
        return None
    field = _FIELD.match(_HINT.sub("", line))
    if not field or not _SETUP_NAME.search(field[1].lower()):
        return None
    is_sentence = len(field[1].split()) > 5 and not line.startswith(("-", "*")) and not _HINT.search(line)
    return None if is_sentence else field[2]


@cache
def _template_wording() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Apart, since `re` would try the first at every letter too."""
    return re.compile(rf"[\W_]*(?:em>)?{pattern_of('form-instruction')}"), re.compile(pattern_of("house-rule"))
