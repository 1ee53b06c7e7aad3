"""Choose what to offer: one known fix, or at most two possible causes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from classifiers.diagnostic import Diagnostic
from classifiers.environment import Environment, stated_versions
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
from classifiers.verdict import Certainty, Fix

_MAX_POSSIBLE = 2
_QUOTE_LIMITS = (120, 40)  # Long symbols are cut shorter if the text would not fit.
_NO_KNOWLEDGE = Knowledge()
_NO_CASE = Case()
_FOLDED = "<details><summary>If that does not help</summary>\n\n{}\n\n</details>"


class _Rank(IntEnum):
    """The last three are the priorities of entries."""

    REMEMBERED = 0
    OWN = 1
    SPECIFIC = 2
    NORMAL = 3
    FALLBACK = 4


@dataclass(frozen=True, slots=True)
class _Offer:
    rank: tuple[_Rank, ...]
    fix: Fix  # As certain as its own evidence makes it.
    as_possible: Fix  # With the check that tells it from other causes.


def propose_fixes(
    *,
    errors: Sequence[Diagnostic],
    text: str,
    other_texts: Sequence[str] = (),
    environment: Environment,
    prose: str,
    knowledge: Knowledge = _NO_KNOWLEDGE,
    doubt_setup: bool = False,
) -> list[Fix]:
    """Fixes for the root cause, `errors[0]`, which was found in `text`.

    With `doubt_setup`, advice to change the reporter's set-up is at most possible, and our general advice is left out.
    """
    error = errors[0] if errors else None
    evidence = Evidence(error=error, text=text, other_texts=other_texts, prose=prose, facts=environment.facts)
    fingerprint = error.fingerprint if error else ""
    doubt_setup |= fingerprint in knowledge.outbreaks
    replaced = knowledge.disabled_fixes | {entry.id for entry in knowledge.own_fixes}
    shipped = (entry for entry in candidates(evidence) if entry.id not in replaced)
    own = (entry for entry in knowledge.own_fixes if entry.id not in knowledge.disabled_fixes)
    offers = list(_offers(shipped, evidence, doubt_setup, ()))
    if knowledge.own_fixes:
        offers += _offers(own, _with_versions_for(knowledge.own_fixes, evidence), doubt_setup, (_Rank.OWN,))
    if error and (answer := recall(knowledge.remembered, error, environment.facts)):
        offers.append(_Offer((_Rank.REMEMBERED,), answer, replace(answer, certainty=Certainty.POSSIBLE)))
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
    offers = [offer for offer in offers if offer.rank[-1] is not _Rank.FALLBACK or offer.rank == offers[0].rank]
    known = [offer.fix for offer in offers if offer.rank == offers[0].rank and offer.fix.certainty is Certainty.KNOWN]
    return known if len(known) == 1 else [offer.as_possible for offer in offers[:_MAX_POSSIBLE]]


def _offers(
    entries: Iterable[FixEntry], evidence: Evidence, doubt_setup: bool, origin: tuple[_Rank, ...]
) -> Iterator[_Offer]:
    for entry in entries:
        # A pattern that was valid as written may be too large once a value from the issue is filled in.
        try:
            offer = _offer(entry, evidence, doubt_setup, origin)
        except ValueError:
            continue
        if offer:
            yield offer


def _offer(entry: FixEntry, evidence: Evidence, doubt_setup: bool, origin: tuple[_Rank, ...]) -> _Offer | None:
    is_doubted = doubt_setup and entry.changes == "setup"
    if is_doubted and not origin and entry.priority is Priority.FALLBACK:
        return None
    scope = first_that_holds(entry.when, Scope(evidence, entry.values))
    if scope is None or first_that_holds(entry.unless, scope):
        return None
    case, scope = _choose_case(entry, scope)
    if was_tried(entry.tried, scope):
        return None
    confirmed = first_that_holds(entry.known_when, scope)
    if (text := _write(entry, case, confirmed or scope)) is None:
        return None
    certainty = case.certainty or (Certainty.KNOWN if confirmed else entry.certainty)
    is_known = certainty is Certainty.KNOWN and not is_doubted
    possible = Fix(id=entry.id, certainty=Certainty.POSSIBLE, text=text)
    fix = Fix(id=entry.id, certainty=certainty, text=text) if is_known else possible
    return _Offer((*origin, _Rank[entry.priority.name]), fix, possible)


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
        if step and len(with_check) <= MAX_TEXT_CHARS + len(_FOLDED):
            return with_check
    return None
