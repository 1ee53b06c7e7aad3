"""Choose what to offer: one known fix, or at most two possible causes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from classifiers.environment import stated_versions
from classifiers.fixes.circumstances import Circumstances
from classifiers.fixes.conditions import first_that_holds, was_tried
from classifiers.fixes.evidence import Evidence
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.lookups import LOOKUPS
from classifiers.fixes.prefilter import candidates
from classifiers.fixes.quoting import to_markdown
from classifiers.fixes.remembered import recall
from classifiers.fixes.schema import MAX_TEXT_CHARS, Case, FixEntry, Priority
from classifiers.fixes.scope import Scope
from classifiers.text.patterns import is_range
from classifiers.verdict import Basis, Certainty, Fix

_MAX_POSSIBLE = 2
_QUOTE_LIMITS = (120, 40)  # Long symbols are cut shorter if the text would not fit.
_BASES = list(Basis)
_NO_CASE = Case()
_FOLDED = "<details><summary>If that does not help</summary>\n\n{}\n\n</details>"


class _Offer(NamedTuple):
    rank: tuple[int, int]  # By basis, and among a repository's own entries by priority.
    is_fallback: bool
    fix: Fix


def propose_fixes(circumstances: Circumstances, knowledge: Knowledge) -> list[Fix]:
    """Fixes for the root cause, each as certain as its entry claims."""
    evidence = circumstances.evidence
    fingerprint = evidence.error.fingerprint if evidence.error else ""
    is_outbreak = fingerprint in knowledge.outbreaks
    replaced = knowledge.disabled_fixes | {entry.id for entry in knowledge.own_fixes}
    shipped = (
        entry
        for entry in candidates(evidence)
        if entry.id not in replaced and not (is_outbreak and entry.changes == "setup")
    )
    offers = list(_offers(shipped, evidence, circumstances))
    if knowledge.own_fixes:
        own = (entry for entry in knowledge.own_fixes if entry.id not in knowledge.disabled_fixes)
        offers += _offers(own, _with_versions_for(knowledge.own_fixes, evidence), None)
    if evidence.error and (answer := recall(knowledge.remembered, evidence.error, evidence.facts)):
        offers.append(_Offer((0, 0), False, replace(answer, basis=Basis.REMEMBERED)))
    return _choose([offer for offer in offers if (offer.fix.id, fingerprint) not in knowledge.rejected])


def _with_versions_for(entries: Iterable[FixEntry], evidence: Evidence) -> Evidence:
    """A repository may test the version of software that we have never heard of."""
    names = {
        name
        for entry in entries
        for condition in entry.conditions
        for name, test in condition.facts.items()
        if isinstance(test, str) and is_range(test) and name not in LOOKUPS
    }
    return replace(evidence, facts={**stated_versions(names, evidence.excerpt), **evidence.facts})


def _choose(offers: list[_Offer]) -> list[Fix]:
    offers.sort(key=lambda offer: (offer.rank, offer.fix.certainty is not Certainty.KNOWN))
    offers = [offer for offer in offers if not offer.is_fallback or offer.rank == offers[0].rank]
    known = [offer.fix for offer in offers if offer.rank == offers[0].rank and offer.fix.certainty is Certainty.KNOWN]
    if len(known) == 1:
        return known
    return [replace(offer.fix, certainty=Certainty.POSSIBLE) for offer in offers[:_MAX_POSSIBLE]]


def _offers(entries: Iterable[FixEntry], evidence: Evidence, circumstances: Circumstances | None) -> Iterator[_Offer]:
    """Only our entries are held to the circumstances: a repository knows its own."""
    for entry in entries:
        # A pattern that was valid as written may be too large once a value from the issue is filled in.
        try:
            fix = _fix(entry, evidence, circumstances)
        except ValueError:
            continue
        if fix:
            rank = _BASES.index(fix.basis), _BASES.index(Basis(entry.priority))
            yield _Offer(rank, entry.priority is Priority.FALLBACK, fix)


def _fix(entry: FixEntry, evidence: Evidence, circumstances: Circumstances | None) -> Fix | None:
    matched = first_that_holds(entry.when, Scope(evidence, entry.values))
    if matched is None or first_that_holds(entry.unless, matched):
        return None
    case, scope = _choose_case(entry, matched)
    if was_tried(entry.tried, scope):
        return None
    confirmed = first_that_holds(entry.known_when, scope)
    if (text := _write(entry, case, confirmed or scope)) is None:
        return None
    certainty = case.certainty or (Certainty.KNOWN if confirmed else entry.certainty)
    fix = Fix(id=entry.id, certainty=certainty, text=text, basis=Basis(entry.priority) if circumstances else Basis.OWN)
    is_ruled_out = circumstances is not None and circumstances.rule_out(
        fix.step, changes_setup=entry.changes == "setup", provider=lambda: scope.get("provider")
    )
    return None if is_ruled_out else fix


def _choose_case(entry: FixEntry, scope: Scope) -> tuple[Case, Scope]:
    for case in entry.cases:
        if matched := first_that_holds(case.when, scope) if case.when else scope:
            return case, matched.with_values(case.values)
    return _NO_CASE, scope


def _write(entry: FixEntry, case: Case, scope: Scope) -> str | None:
    """The advice, with its check folded below it; None if it cannot be filled in."""
    # A case with a step of its own must not get the command of the entry's step.
    run = case.run if case.text else case.run or entry.run
    fenced = {key: tuple(f"```sh\n{command}\n```" for command in commands) for key, commands in (run or {}).items()}
    templates = (case.text or entry.text, fenced, case.why or entry.why, case.check or entry.check)
    parts = [scope.expand(template or {}) or () for template in templates]
    for limit in _QUOTE_LIMITS:
        step, command, why, check = (to_markdown(part, limit=limit) for part in parts)
        alone = "\n\n".join(filter(None, (step, command, why)))
        with_check = f"{alone}\n\n{_FOLDED.format(check)}" if check else alone
        if step and len(alone) + len(check or "") <= MAX_TEXT_CHARS:
            return with_check
    return None
