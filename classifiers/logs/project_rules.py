"""A repository's own `errors` and `ignore`. Its patterns are a stranger's input, so what they may cost is capped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from classifiers.diagnostic import Kind
from classifiers.labels import BUILT_IN, LabelName
from classifiers.logs import sentences
from classifiers.logs.damage import clean_line
from classifiers.logs.fingerprint import words_of
from classifiers.logs.log import Line, Log
from classifiers.logs.parsing import MAX_TEXT_CHARS, Finding
from classifiers.text.patterns import compile_pattern
from classifiers.toolchains.rule import Rank

MAX_TOTAL_PROGRAM_SIZE = 3_000  # RE2 instructions, about one for each character of a plain pattern.
_BUDGET = 200_000_000  # Instructions times bytes, for each of `errors` and `ignore` in one text.
_MOST_BYTES = 1 << 20
_MOST_HITS = 50
_BUILT_IN_SPELLING = {label.lower(): label for label in BUILT_IN}


def _compiled(pattern: str) -> Any:
    return compile_pattern(pattern, within_line=True)


def _refuse_matching_everything(pattern: str) -> str:
    if _compiled(pattern).search(b""):
        raise ValueError("this pattern matches even an empty line; name some words of the message")
    return pattern


LinePattern = Annotated[str, StringConstraints(max_length=1_000), AfterValidator(_refuse_matching_everything)]
_Label = Annotated[LabelName, AfterValidator(lambda name: _BUILT_IN_SPELLING.get(name.lower(), name))]


class ErrorRule(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    pattern: LinePattern  # Its groups tell one failure from another.
    labels: Annotated[
        tuple[_Label, ...], Field(max_length=10), BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
    ] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class LogRules:
    errors: tuple[ErrorRule, ...] = ()
    ignore: tuple[LinePattern, ...] = ()

    @property
    def program_size(self) -> int:
        patterns = (*(rule.pattern for rule in self.errors), *self.ignore)
        return sum(_compiled(pattern).programsize for pattern in patterns)


NO_RULES = LogRules()


def project_findings(log: Log, rules: LogRules) -> Iterator[Finding]:
    """The lines that the repository calls errors. Each goes to the first rule that matches it."""
    if not rules.errors:
        return
    lines, spellings = [], []
    for line in _first_and_last_lines(log, min(_BUDGET // rules.program_size // 2, _MOST_BYTES)):
        for spelling in _spellings(log, line):
            lines.append(line)
            spellings.append(spelling)
    text = "\n".join([*spellings, ""]).encode()
    taken = set()
    for rule in rules.errors:
        index = position = 0
        for _ in range(_MOST_HITS):
            match = _compiled(rule.pattern).search(text, position)
            if not match or match.start() == len(text):
                break
            index += text.count(b"\n", position, match.start())
            position = text.index(b"\n", match.end())  # Searching on within the line could be quadratic.
            if lines[index] not in taken:
                taken.add(lines[index])
                before = text[text.rfind(b"\n", 0, match.start()) + 1 : match.start()].decode(errors="ignore")
                yield _finding(rule, match, lines[index], spellings[index], len(before))


def _finding(rule: ErrorRule, match: Any, line: Line, text: str, start: int) -> Finding:
    groups = [(group or b"").decode(errors="ignore").strip() for group in match.groups()]
    is_in_sentence = sentences.is_in_sentence(text, start)
    return Finding(
        line=line,
        end_line=line.number,
        kind=Kind.PROJECT_ERROR,
        rank=Rank.CAUSE,
        tool="project",
        text=text[start if start > MAX_TEXT_CHARS // 2 else 0 :].strip()[:MAX_TEXT_CHARS],
        words=match[0].decode(errors="ignore"),
        phrase="",
        subject=" ".join(filter(None, groups))[:MAX_TEXT_CHARS],
        file="",
        symbol="",
        is_in_sentence=is_in_sentence,
        identity=(rule.pattern, *(groups or words_of(text[start : start + MAX_TEXT_CHARS]))),
        labels=rule.labels,
    )


class IgnoredLines:
    """Tells the findings that the repository calls no cause."""

    def __init__(self, log: Log, rules: LogRules) -> None:
        self._log = log
        self._patterns = [_compiled(pattern) for pattern in rules.ignore]
        self._bytes_left = _BUDGET // rules.program_size if rules.ignore else 0

    def holds(self, finding: Finding) -> bool:
        if not self._patterns:
            return False
        text = "\n".join({finding.text, *_spellings(self._log, finding.line)}).encode()
        self._bytes_left -= len(text)
        if self._bytes_left < 0:  # Better to miss a cause than to name one that the repository has ruled out.
            self._log.is_cut_short = True
            return True
        return any(pattern.search(text) for pattern in self._patterns)


def _spellings(log: Log, line: Line) -> list[str]:
    """A pattern may be written for the line as the tool printed it, or as it stands in the issue."""
    raw = log.data[line.start : line.end].decode(errors="ignore").rstrip()
    return [spelling for spelling in dict.fromkeys((clean_line(raw), raw)) if spelling]


def _first_and_last_lines(log: Log, size: int) -> Iterator[Line]:
    data = log.data
    ranges = [(0, len(data))]
    if len(data) > size:
        log.is_cut_short = True
        ranges = [(0, size // 4), (len(data) - size * 3 // 4, len(data))]  # A program's last words are its error.
    for start, end in ranges:
        number = data.count(b"\n", 0, start) + 1
        for raw in data[start:end].split(b"\n"):
            if len(raw) > 1:
                yield Line(number, start, start + len(raw))
            number, start = number + 1, start + len(raw) + 1
