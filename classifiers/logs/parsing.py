"""Turning one line that holds a cue, and the lines of its message below it, into a finding."""

import re
from dataclasses import dataclass
from itertools import islice

from classifiers.diagnostic import Kind, Stage
from classifiers.logs import context, details, sentences
from classifiers.logs.details import without_project
from classifiers.logs.log import Line, Log
from classifiers.logs.rulebook import Match, refine, rulebook
from classifiers.logs.sentences import is_in_sentence
from classifiers.symbols import printed_symbol
from classifiers.text.line_starts import starts_line
from classifiers.toolchains.rule import Rank, Rule

MAX_TEXT_CHARS = 2_000
_WRAPPED_WIDTHS = range(40, 300)
_CATCH_ALL_KINDS = (Kind.BUILD_ERROR, Kind.INSTALL_ERROR)
_PROBED_KINDS = {kind for kind in Kind if kind.stage in (Stage.COMPILE, Stage.LINK)} | {Kind.BUILD_ERROR}
# A loader's error is often relayed inside a warning, and some translations of ld call its errors warnings.
_FATAL_IN_A_WARNING = {kind for kind in Kind if kind.stage in (Stage.LOAD, Stage.GPU_START)}
_MISTRANSLATED_KINDS = (Kind.UNDEFINED_SYMBOL, Kind.DUPLICATE_SYMBOL)
_DUMPED_KINDS = {*_FATAL_IN_A_WARNING, Kind.COMMAND_NOT_FOUND, Kind.COMPILER_NOT_USABLE, Kind.BUILD_ERROR}
_EXCEPTION = re.compile(r"\s*[\w.]+Error: ")
_PREFIX_ANCHOR = 12
_LINES_LOOKED_AT = 40
# The form goes on: a heading, a box, the end of a fold.
_ENDS_MESSAGE = re.compile(rb"#{1,4} [A-Z]|\*\*[A-Z][^*\n]{1,80}\*\*:?\r?\n|[-*] \[[ xX]\]|</details>|_No response_")
_PROMPT = re.compile(
    rb"(?:\(\S{1,40}\) )?(?:\S{1,80}:[~/]\S{0,200}[$#]|\[\S{1,80} \S{1,80}\][$#]|\$)\s"
    rb"|(?:\(\S{1,40}\) )?(?:PS )?[A-Z]:\\[^\n:<>(]{0,200}>"
)
_UNFINISHED = (" to", " symbol", " of", " for", " named", " the", " a", " an", " no", " in", " with", " from", " is")


@dataclass(slots=True, kw_only=True)
class Finding:
    """One error as printed once."""

    line: Line
    end_line: int
    kind: Kind
    rank: Rank
    tool: str
    text: str
    words: str  # By which a rule knew it.
    phrase: str  # Those that name the failure; none if the rule knew only the line's shape.
    subject: str
    file: str
    symbol: str
    is_in_sentence: bool
    is_in_passing: bool = False  # A failure by its words, but the program carried on.
    identity: tuple[str, ...] = ()  # What tells it from other failures, where a repository's rule says so.
    labels: tuple[str, ...] = ()


def parse(log: Log, line: Line) -> Finding | None:
    text = details.without_project(log.text(line))
    match = first_match(log, line, text)
    if match is None or match.rule.is_shape:
        line, text, match = _across_word_wrap(log, line, text) or (line, text, match)
    if match is None or not _is_a_failure(log, line, match.rule, text):
        return None
    start = len(text) - len(text.encode()[match.start :].decode().lstrip())
    is_in_sentence = sentences.is_in_sentence(text, start)
    if is_in_sentence and match.rule.tool == "unknown":  # People say "error:" too.
        return None
    is_in_passing = _is_in_passing(log, line, match.rule, text, start)
    if is_in_sentence:
        text = sentences.quoted_error(text, start)
    body = body_below(log, line, text, match.rule)
    is_one_line = not match.rule.body_lines and not match.rule.takes_next_line
    if body and is_one_line:
        text = " ".join([text.strip(), *map(str.strip, body.values())])
        match = first_match(log, line, text) or match
    else:
        text = "\n".join([text, *body.values()]).strip()
    rule, _, values = refine(match, text)
    is_probe = rule.kind in _PROBED_KINDS and (
        text.startswith("-- ") or context.is_configure_probe(log, line) or context.is_survived(log, line)
    )
    library = details.unquoted(values.get("library", ""))
    return Finding(
        line=line,
        end_line=log.last_number(max(body, default=line)),
        kind=rule.kind,
        rank=Rank.HINT if is_probe or is_in_passing else rule.rank,
        tool=rule.tool,
        text=text[:MAX_TEXT_CHARS],
        words=match.values["phrase"],
        phrase="" if rule.is_shape else values["phrase"],
        subject=f"-l{library}" if library else details.unquoted(values.get("subject", "")),
        file=details.unquoted(values.get("file", "")),
        symbol=printed_symbol(values.get("symbol", "")),
        is_in_sentence=is_in_sentence,
        is_in_passing=is_in_passing,
    )


def first_match(log: Log, line: Line, text: str) -> Match | None:
    matches = rulebook().matches(text.encode())
    return next((match for match in matches if context.has_nearby(log, line, match.rule.needs)), None)


def _across_word_wrap(log: Log, line: Line, text: str) -> tuple[Line, str, Match] | None:
    """pip, PowerShell and mail programs break a message between its words."""
    if len(text) not in _WRAPPED_WIDTHS or not text[-1].isalpha():
        return None
    below = next(log.below(line), None)
    if below is None or starts_line(more := log.text(below).strip()):
        return None
    joined = f"{text} {more}"
    match = first_match(log, line, joined)
    if match is None or match.rule.is_shape or match.start >= len(text.encode()):
        return None
    if first_match(log, below, more):  # A message of its own.
        return None
    return line._replace(end=below.end), joined, match


def _is_in_passing(log: Log, line: Line, rule: Rule, text: str, start: int) -> bool:
    """Programs try optional libraries and devices, and say so. Build tools relay real errors at any level."""
    if rule.kind in _FATAL_IN_A_WARNING:
        raw = log.data[line.start : line.end].decode(errors="ignore")
        prefix = raw[: max(0, raw.find(text[:_PREFIX_ANCHOR]))]  # It may hold the level, and cleaning took it off.
        if details.is_logged_in_passing(prefix + text[:start]):
            return not context.leads_to_failed_import(log, line)
    may_be_dumped = rule.kind in _DUMPED_KINDS and not _EXCEPTION.match(text)
    return may_be_dumped and context.is_in_environment_dump(log, line)


def _is_a_failure(log: Log, line: Line, rule: Rule, text: str) -> bool:
    if rule.rank is Rank.HARMLESS:
        return False
    may_be_a_warning = rule.rank is Rank.HINT or rule.kind in _FATAL_IN_A_WARNING or rule.tool == "scons"
    may_be_a_warning |= rule.kind in _MISTRANSLATED_KINDS and "warning" not in text
    if not may_be_a_warning and details.is_warning(text):
        return False
    if rule.kind.stage is Stage.COMPILE:
        return not context.is_compiled_at_run_time(log, line)
    if rule.kind not in _CATCH_ALL_KINDS or rule.rank < Rank.VAGUE:
        return True
    if context.is_amid_failed_tests(log, line) or context.is_compiled_at_run_time(log, line):
        return False
    return rule.rank is Rank.SUMMARY or not (context.is_from_a_program(log, line) or context.is_survived(log, line))


def body_below(log: Log, header: Line, header_text: str, rule: Rule) -> dict[Line, str]:
    if rule.takes_next_line:
        return {line: without_project(log.text(line)) for line in islice(log.below(header), 1)}
    may_follow_gap = header_text.endswith((":", "："))
    limit = rule.body_lines or may_follow_gap or header_text.endswith(_UNFINISHED)
    body: dict[Line, str] = {}
    if not limit:
        return body
    after_gap = is_frame = False
    for line in islice(log.below(header), _LINES_LOOKED_AT):
        if _ENDS_MESSAGE.match(log.data, line.start) or (body and log.data.startswith(b"```", line.start)):
            break
        if _PROMPT.match(log.data, line.start):
            break
        text = log.text(line)
        if not text.strip():
            after_gap = bool(body) or not may_follow_gap
            continue
        is_frame, was_frame = text.lstrip().startswith('File "'), is_frame
        if is_frame or was_frame or "Traceback (most" in text[:30]:  # These stand between header and message.
            continue
        if len(body) == limit or not _belongs(text, list(body.values()), _indent(header_text), after_gap):
            break
        body[line] = text
        after_gap = False
    return body


def _belongs(text: str, body: list[str], margin: int, after_gap: bool) -> bool:
    """Indentation decides where it survived. Where Markdown ate it, a message ends with its paragraph."""
    is_indented = _indent(text) > margin
    if body and is_indented != (_indent(body[0]) > margin):
        return False
    if is_indented:
        return True
    if starts_line(text.lstrip()) or is_in_sentence(text, len(text)):
        return False
    return not after_gap or (bool(body) and not body[-1].endswith((".", ")", "!")))


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())
