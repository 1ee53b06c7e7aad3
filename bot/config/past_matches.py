"""Which past issues each of a config's rules and fixes would match, for `check-config --issues`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.config.schema import Config
from classifiers.analysis import analyse
from classifiers.diagnostic import Diagnostic, Kind
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.logs.project_rules import LogRules
from classifiers.text.masking import mask
from classifiers.thread.report import read_report

_MOST_LISTED = 20
_LONGEST_QUOTE = 70


def past_matches(config: Config, issues: Iterable[Issue]) -> Iterator[str]:
    """Lines for a terminal: each rule and fix with its count, and below it the newest issues that it matches."""
    names = [
        *(f"errors: {rule.pattern}" for rule in config.errors),
        *(f"ignore: {pattern}" for pattern in config.ignore),
        *(f"fixes: {fix.id}" for fix in config.fixes),
    ]
    matches: dict[str, list[tuple[int, str]]] = {name: [] for name in names}
    knowledge, total = config.knowledge(), 0
    for total, issue in enumerate(issues, 1):
        label = f"#{issue.number}" if issue.number else f"issue {total}"
        for name, error in _matches(issue.with_valid_unicode(), knowledge):
            quote = f"  [{_quote(error.subject or error.text)}]" if error else ""
            matches[name].append((issue.number or total, f"  {label} {_quote(issue.title)}{quote}"))
    if not matches:
        yield "The config has no errors, ignore or fixes to try on the issues."
    for name, lines in matches.items():
        yield f"{name} matches {len(lines):,} of {total:,} issues"
        yield from (line for _, line in sorted(lines, reverse=True)[:_MOST_LISTED])
        if len(lines) > _MOST_LISTED:
            yield f"  and {len(lines) - _MOST_LISTED:,} older ones"


def _matches(issue: Issue, knowledge: Knowledge) -> Iterator[tuple[str, Diagnostic | None]]:
    def errors(rules: LogRules) -> tuple[Diagnostic, ...]:
        return read_report(issue, rules).failure.errors

    rules = knowledge.log_rules
    found = errors(replace(rules, ignore=()))
    for rule in rules.errors if any(error.kind is Kind.PROJECT_ERROR for error in found) else ():
        if own := [error for error in errors(replace(rules, errors=(rule,))) if error.kind is Kind.PROJECT_ERROR]:
            yield f"errors: {rule.pattern}", own[0]
    for pattern in rules.ignore if found else ():
        kept = {error.line for error in errors(replace(rules, ignore=(pattern,)))}
        if dropped := [error for error in found if error.line not in kept]:
            yield f"ignore: {pattern}", dropped[0]
    if own_ids := {fix.id for fix in knowledge.own_fixes}:
        yield from ((f"fixes: {fix.id}", None) for fix in analyse(issue, knowledge).fixes if fix.id in own_ids)


def _quote(text: str) -> str:
    """Issue text must not steer the terminal."""
    return "".join(filter(str.isprintable, " ".join(mask(text).split())))[:_LONGEST_QUOTE]
