"""Walking a log for findings and folding their repeats, in time that a flood of errors cannot stretch."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from classifiers.diagnostic import Diagnostic, Kind
from classifiers.logs import context, details, sentences
from classifiers.logs.fingerprint import identified
from classifiers.logs.log import Line, Log
from classifiers.logs.parsing import Finding, parse
from classifiers.logs.rulebook import rulebook
from classifiers.symbols import origin_of, printed_symbol, readable_name
from classifiers.toolchains.rule import Rank

MAX_SYMBOLS = 500
MAX_DEMANGLED = 30  # A crafted name costs milliseconds to refuse. Linkers demangle by themselves unless told not to.
_ONE_FINDING_FOR_ALL = (Kind.UNDEFINED_SYMBOL, Kind.DUPLICATE_SYMBOL, Kind.SYMBOL_NOT_FOUND, Kind.BAD_RELOCATION)
PARSED_IN_FULL = 800  # Lines with a cue. Past this many, only a line that could change the answer is parsed.
_PARSED_OF_EACH_SORT = 20
_LEAST_COST_OF_A_LINE = 250  # The budgets count bytes, and a short line costs as much as one of this length.
_MOST_PARSED_BYTES = 600_000
_MOST_WALKED_BYTES = 16_000_000
_END_OF_A_FLOOD = 40_000  # Bytes.
_MOST_LATER_SYMBOLS = 50_000
_LEAD_IN = re.compile(r"([^\d)]{4,24}?)[`'\"‘“«]? ?$")


class Group:
    """Findings that say the same thing. The first one stands for them all."""

    def __init__(self, first: Finding) -> None:
        self.first = self.latest = first
        self.count = 0
        self.symbols: dict[str, None] = {}  # As printed; a dict keeps their order.

    def add(self, finding: Finding) -> None:
        if self.first.is_in_sentence and not finding.is_in_sentence:
            self.first, self.count, self.symbols = finding, 0, {}  # The log itself says it better.
        self.latest = finding
        # Apple's "Undefined symbols" is a header: the symbols under it are the repeats.
        self.count += bool(finding.symbol) or finding.kind is not Kind.UNDEFINED_SYMBOL
        if finding.symbol:
            self.symbols[finding.symbol] = None


def group_key(finding: Finding) -> tuple[object, ...]:
    if finding.identity:
        return finding.identity
    if finding.kind in _ONE_FINDING_FOR_ALL:
        return finding.rank, finding.kind
    return finding.rank, finding.kind, finding.subject or finding.text[-60:].rpartition(": ")[2]


def to_diagnostic(log: Log, group: Group) -> Diagnostic:
    first = group.first
    names = _readable_names(list(group.symbols)[:MAX_SYMBOLS], first.tool)
    file = first.file or details.file_in(first.text.partition("\n")[0])
    code = details.code_in(first.text) if first.tool in ("cl", "link", "msbuild", "cargo") else ""
    error = Diagnostic(
        line=first.line.number,
        end_line=first.end_line,
        tool=details.tool_in(first.text) or first.tool,
        kind=first.kind,
        text=sentences.message_alone(first.text, first.words),
        count=max(group.count, 1),
        symbols=tuple(names),
        raw_symbols=tuple(names.values()),
        symbol_count=len(names) + max(0, len(group.symbols) - MAX_SYMBOLS),
        origin=origin_of(list(names)),
        subject=first.subject,
        file=file,
        reached_from=context.own_line_behind(log, first.line, file),
        code=code,
        labels=first.labels,
        is_summary=first.rank is Rank.SUMMARY,
    )
    return identified(error, first)


def _readable_names(symbols: list[str], tool: str) -> dict[str, str]:
    """Each readable name, with the symbol as it was first printed."""
    names: dict[str, str] = {}
    demangled = 0
    for symbol in symbols:
        demangled += symbol.lstrip("_").startswith(("Z", "?", "R"))
        is_mangled = symbol.lstrip("_").startswith(("Z", "?"))
        name = symbol if is_mangled and demangled > MAX_DEMANGLED else readable_name(symbol)
        if tool in ("ld64", "dyld") and name == symbol:
            name = name.removeprefix("_")  # Mach-O puts one before every C name.
        names.setdefault(name, symbol)
    return names


def scan(log: Log, own: Iterable[Finding], is_ignored: Callable[[Finding], bool]) -> list[Group]:
    """All findings, folded. A repository's `own` take their lines from the toolchains' rules."""
    groups: dict[object, Group] = {}

    def add(finding: Finding | None) -> Finding | None:
        if not finding or is_ignored(finding):
            return None
        groups.setdefault(group_key(finding), Group(finding)).add(finding)
        return finding

    taken = {finding.line.number for finding in own if add(finding)}
    has_cause = False
    for count, line in enumerate(_thinned(log, rulebook().cues)):
        if line.number not in taken and (finding := add(parse(log, line))):
            has_cause |= finding.rank <= Rank.CAUSE and not finding.is_in_sentence
        if has_cause and count >= PARSED_IN_FULL:
            # With a cause in hand, later lines matter only if they outrank it or add to its symbols.
            for group in groups.values():
                _add_later_symbols(log, line.end, group)
            later = (parse(log, line) for line in _thinned(log, rulebook().decisive_cues, line.end))
            add(next((finding for finding in later if finding and finding.rank is Rank.DECISIVE), None))
            break
    return list(groups.values())


def _thinned(log: Log, cues: Any, position: int = 0) -> Iterator[Line]:
    """Every line with a cue at first; after that, the first few and the last of those that hold the same cues."""
    seen: Counter[tuple[int, ...]] = Counter()
    last_skipped = {}
    bytes_left = _MOST_PARSED_BYTES
    for count, line in enumerate(_first_and_last(log, cues, position)):
        if count > PARSED_IN_FULL or bytes_left < _MOST_PARSED_BYTES // 2:
            sort = rulebook().cues_in(log.data[line.start : line.end])
            seen[sort] += 1
            if seen[sort] > _PARSED_OF_EACH_SORT or bytes_left < 0:
                log.is_cut_short |= bytes_left < 0
                last_skipped[sort] = line
                continue
        bytes_left -= max(line.end - line.start, _LEAST_COST_OF_A_LINE)
        yield line
    yield from sorted(last_skipped.values())[-_PARSED_OF_EACH_SORT * 5 :]


def _first_and_last(log: Log, cues: Any, position: int) -> Iterator[Line]:
    """The lines that hold a cue. Of a flood, only those at its start and at the end of the log."""
    for budget in (_MOST_WALKED_BYTES, _MOST_WALKED_BYTES // 4):
        for line in (part for whole in log.lines_with(cues, position) for part in log.parts(whole)):
            yield line
            budget -= max(line.end - line.start, _LEAST_COST_OF_A_LINE)
            if budget < 0:
                break
        else:
            return
        log.is_cut_short = True
        position = max(line.end, len(log.data) - _END_OF_A_FLOOD)


def _add_later_symbols(log: Log, position: int, group: Group) -> None:
    """A linker words every line alike, so the words before one symbol find all the others at once."""
    latest = group.latest
    index = latest.text.rfind(latest.symbol.partition(" (?")[0]) if latest.symbol else -1
    lead_in = _LEAD_IN.search(latest.text[max(0, index - 26) : max(0, index)])
    if not lead_in:
        return
    pattern = re.compile(re.escape(lead_in[1].rstrip().encode()) + rb"(..[^\n']*'?)")
    tails = Counter(tail[1] for tail in islice(pattern.finditer(log.data, position), _MOST_LATER_SYMBOLS))
    log.is_cut_short |= tails.total() == _MOST_LATER_SYMBOLS
    group.count += tails.total()
    group.symbols.update(dict.fromkeys(printed_symbol(tail.decode(errors="ignore")) for tail in tails))
    group.symbols.pop("", None)
