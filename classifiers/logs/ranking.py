"""From a text to its errors, root cause first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.logs import context, details, sentences
from classifiers.logs.log import Line, Log
from classifiers.logs.parsing import MAX_TEXT_CHARS, Finding, first_match
from classifiers.logs.project_rules import NO_RULES, IgnoredLines, LogRules, project_findings
from classifiers.logs.scanning import Group, scan, to_diagnostic
from classifiers.text.document import Document
from classifiers.toolchains.rule import Rank

MAX_DIAGNOSTICS = 10
_RELAYED_WITHIN_LINES = 3
_NO_GPU = re.compile(r"(?i)cuInit|CUDA_ERROR|driver|DSO version|(?:no|not|n't)\b.{0,30}\bGPU|GPU.{0,30}(?:\bnot|n't)\b")
_LOADING = re.compile(r"(?i)\b(?:import(?:ing|error)?|dll|dlopen|librar(?:y|ies)|symbol|shared object)\b")
_LINES_LOOKED_AT = 4
_SCRIPT_OUTPUT = re.compile(r"\s|$|Caused by:")
_LINES_OF_A_SCRIPT = 60
_LONGEST_COMPLAINT = 500  # Anything longer is a command line.
_COMPLAINT = re.compile(
    r"(?i)(?<![\w/-])(?:can(?:not|'t)|could(?: not|n't)|unable to|no such|not found|does(?: not|n't) exist|invalid"
    r"|denied|missing|assertion|exception|unknown|unrecognized|unsupported|required|requires|failed to|FAILED at \d+"
    r"|must be|not (?:installed|supported|set|available))(?![\w/=-])"
)
_KILLED = re.compile(r"Killed(?:: 9)?")
# Where the output of the failed step ends.
_OTHER_STEP = re.compile(r"-- |[#*]|\[ *\d+(?:%|/\d+)\]|╰─>|checking |ninja: |INFO: |File \"")


class LogReading(NamedTuple):
    errors: list[Diagnostic]  # Root cause first.
    is_cut_short: bool  # Reading all of the text would have cost too much.


def find_errors(text: str | Document, title: str = "", *, rules: LogRules = NO_RULES) -> list[Diagnostic]:
    """What failed to build or load, root cause first. Empty if nothing did.

    The issue's title helps with lines that running programs print too, and with warnings that they survive.
    """
    return read_log(text, title, rules=rules).errors


def read_log(
    text: str | Document, title: str = "", *, rules: LogRules = NO_RULES, is_test_case: bool = False
) -> LogReading:
    """With `is_test_case`, what a compiler or linker says is the matter of the report, and no failure to build."""
    log = Log(Document.of(text).text, title)
    ignored = IgnoredLines(log, rules)
    groups = scan(log, project_findings(log, rules), ignored.holds)
    if is_test_case:
        groups = [group for group in groups if not _is_from_a_compiler_run(group.first)]
    distinct: dict[str, Diagnostic] = {}
    for group in _ranked(log, groups, ignored):
        diagnostic = to_diagnostic(log, group)
        distinct.setdefault(diagnostic.fingerprint, diagnostic)
    return LogReading(list(distinct.values()), log.is_cut_short)


def _is_from_a_compiler_run(finding: Finding) -> bool:
    return finding.kind.stage in (Stage.COMPILE, Stage.LINK, Stage.BUILD) or finding.rank is Rank.SUMMARY


def _ranked(log: Log, groups: list[Group], ignored: IgnoredLines) -> list[Group]:
    """Within a rank the earliest error wins, because later ones often follow from it."""
    groups = sorted(groups, key=lambda group: (group.first.rank, group.first.is_in_sentence, group.first.line))
    if not groups or groups[0].first.rank is Rank.HINT:
        return [group for group in groups if _is_asked_about(group.first, log.title)][:MAX_DIAGNOSTICS]
    if groups[0].first.rank is Rank.SUMMARY:
        summaries = [group.first for group in groups[:MAX_DIAGNOSTICS] if group.first.rank is Rank.SUMMARY]
        complaint = next(filter(None, (complaint_beside(log, summary) for summary in summaries)), None)
        return [Group(complaint)] if complaint and not ignored.holds(complaint) else groups[:1]
    groups = [group for group in groups if group.first.rank is not Rank.SUMMARY]
    best = _still_open(log, groups[:MAX_DIAGNOSTICS])
    best = next((group for group in groups if _is_relayed_by(group.first, best.first)), best)
    return [best, *(group for group in groups if group is not best)][:MAX_DIAGNOSTICS]


def _is_asked_about(hint: Finding, title: str) -> bool:
    if hint.kind.stage is Stage.GPU_START:
        return bool(_NO_GPU.search(title))
    if hint.kind.stage is Stage.LOAD and hint.is_in_passing and _LOADING.search(title):
        return True
    library = hint.subject.rpartition("/")[2].partition(".")[0]
    return hint.kind is Kind.SHARED_LIBRARY_NOT_FOUND and len(library) > len("lib") and library in title


def _still_open(log: Log, groups: list[Group]) -> Group:
    """The best error, unless the reporter goes on to say that they got past it."""
    peers = [group for group in groups if group.first.rank is groups[0].first.rank and not group.first.is_in_sentence]
    for earlier, later in reversed(list(pairwise(peers))):
        if context.says_got_past(log, earlier.first.line, later.first.line):
            return later
    return groups[0]


def _is_relayed_by(inner: Finding, outer: Finding) -> bool:
    """A configure script gives up in its own words, right after the program that it ran has said why."""
    is_just_above = 0 < outer.line.number - inner.end_line <= _RELAYED_WITHIN_LINES
    is_reason = inner.rank is Rank.VAGUE and not inner.is_in_sentence and not inner.text.endswith(":")
    return outer.kind is Kind.CONFIGURE_ERROR and is_just_above and is_reason


def complaint_beside(log: Log, summary: Finding) -> Finding | None:
    """The first complaint in the failed step's output. Ninja prints that below its announcement, and others above."""
    is_script = "custom build command" in summary.text  # Cargo prints all of a script's output, the reason last.
    is_below = is_script or summary.text.startswith("FAILED: ")
    neighbours = log.below(summary.line) if is_below else _lines_above(log, summary.line)
    neighbours = islice(neighbours, _LINES_OF_A_SCRIPT if is_script else _LINES_LOOKED_AT)
    if is_script:
        neighbours = takewhile(lambda line: _SCRIPT_OUTPUT.match(log.text(line)), neighbours)
    texts = ((line, log.text(line).strip()[:MAX_TEXT_CHARS]) for line in neighbours)
    for line, text in sorted(takewhile(lambda pair: not _OTHER_STEP.match(pair[1]), texts), reverse=is_script):
        is_killed = _KILLED.fullmatch(text)
        if is_killed or _is_complaint(log, line, text):
            kind = Kind.COMPILER_KILLED if is_killed else summary.kind
            found = replace(summary, line=line, end_line=line.number, kind=kind, text=text, subject="")
            return replace(found, words=text, phrase="", rank=Rank.VAGUE, tool="unknown")
    return None


def _lines_above(log: Log, line: Line) -> Iterator[Line]:
    while above := log.above(line):
        yield above
        line = above


def _is_complaint(log: Log, line: Line, text: str) -> bool:
    if len(text) > _LONGEST_COMPLAINT or not _COMPLAINT.search(text) or text.endswith(":") or details.is_warning(text):
        return False
    return not sentences.is_in_sentence(text, len(text)) and not first_match(log, line, text)
