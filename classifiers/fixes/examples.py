"""Run an entry's examples and near misses, as `check-config` and the catalogue's tests do."""

from functools import partial

from classifiers.environment import read_environment
from classifiers.fixes.circumstances import Circumstances
from classifiers.fixes.evidence import Evidence
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.propose import propose_fixes
from classifiers.fixes.schema import FixEntry
from classifiers.logs import find_errors
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.text.document import Document
from classifiers.verdict import Fix


def fixes_for(body: str, knowledge: Knowledge) -> list[Fix]:
    """What an issue with this body and nothing else would be offered."""
    post = Document(body)
    error, facts = next(iter(find_errors(post, rules=knowledge.log_rules)), None), read_environment([post]).facts
    evidence = Evidence(error=error, text=post.text, other_texts=(), prose=post.prose, facts=facts)
    return propose_fixes(Circumstances(evidence), knowledge)


def check_examples(entry: FixEntry, knowledge: Knowledge) -> list[str]:
    """One sentence for each example that does not get this fix, and each near miss that does."""
    seen = partial(describe, rules=knowledge.log_rules, needs_error=any(when.needs_error for when in entry.when))
    problems = []
    for number, example in enumerate(entry.example, 1):
        offered = [fix.id for fix in fixes_for(example, knowledge)]
        if entry.id not in offered:
            outcome = f"gets {' and '.join(offered)} instead" if offered else "gets no fix"
            problems.append(f"Example {number} of {entry.id} {outcome}. {seen(example)}")
    for number, near_miss in enumerate(entry.near_miss, 1):
        if entry.id in (fix.id for fix in fixes_for(near_miss, knowledge)):
            problems.append(f"Near miss {number} of {entry.id} gets this fix. {seen(near_miss)}")
    return problems


def describe(body: str, rules: LogRules = NO_RULES, *, needs_error: bool = False) -> str:
    """What conditions see in this body, to compare with what they ask for."""
    known = read_environment([body]).facts
    facts = f"the facts are {known}" if known else "it states no facts"
    if not (errors := find_errors(body, rules=rules)):
        if not needs_error:
            return f"No error is found in it, and {facts}."
        return (
            "No error is found in it, and `message:` and the other keys about an error see only the root cause. "
            "Use `log:` to match any text, or list the line under `errors:`."
        )
    error = errors[0]
    parts = {"kind": error.kind.value, "tool": error.tool, "code": error.code, "subject": error.subject}
    parts |= {"file": error.file, "symbol": next(iter(error.symbols), ""), "message": error.text}
    seen = ", ".join(f"{name} {value!r}" for name, value in parts.items() if value)
    return f"Its root cause has {seen}; {facts}."
