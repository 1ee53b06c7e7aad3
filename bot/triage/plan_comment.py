"""Decide what becomes of the triage comment. Pure."""

from dataclasses import replace
from functools import partial

from bot.commands.effects import Stop
from bot.comments import is_worth_saying, render_result
from bot.comments.marker import FixOutcome, OfferedFix, Quotes, Standing, TriageState, digest
from bot.comments.wording import notice
from bot.config import Mode
from bot.github.writes import EditComment, PostComment
from bot.triage.command_replay import CommandState
from bot.triage.facts import Facts
from bot.triage.preconditions import may_comment_unasked
from bot.triage.remembering import Ruling, in_force
from bot.triage.take_back import plan_taking_back, quotes_in, with_answer
from bot.triage.thread import OurComment
from classifiers.verdict import Fix, Verdict

MAX_UNASKED_COMMENTS = 3
OUT_OF_SIGHT = 5  # With more comments than this below ours, `/triage` posts its result anew.
MAX_RECORDED = 100


def plan_comment(facts: Facts, commanded: CommandState) -> PostComment | EditComment | None:
    verdict, current = facts.verdict, facts.thread.current
    if current and commanded.retracted_by:
        return _retraction(facts, commanded, current)
    verdict = verdict and _as_shown(facts, commanded, verdict)
    if verdict is None or not (commanded.retriage or _is_due_unasked(facts, commanded, verdict)):
        return _with_feedback_only(facts, commanded, current) if current else None
    state, text = _next_comment(facts, commanded, verdict)
    if current is None or _deserves_new_comment(facts, commanded, verdict, current, state):
        asked_at = state.asked_at or (
            digest(*facts.thread.reporters_texts()) if state.standing is Standing.ASKS else ""
        )
        unasked = state.unasked + (not commanded.retriage)
        return PostComment(state.model_copy(update={"unasked": unasked, "asked_at": asked_at}), text)
    if text != current.text or state.commands != current.state.commands:
        return EditComment(current.id, state, text)
    return None


def plan_shrinking(facts: Facts, *, is_replaced: bool) -> list[EditComment]:
    """Only one triage comment stands. The others keep their markers, which count towards the limit."""
    earlier = facts.thread.triage_comments if is_replaced else facts.thread.triage_comments[:-1]
    shrunken = {"standing": Standing.SUPERSEDED, "quotes": Quotes()}
    return [
        EditComment(old.id, old.state.model_copy(update=shrunken), notice("superseded"))
        for old in earlier
        if old.state.standing is not Standing.SUPERSEDED
    ]


def _as_shown(facts: Facts, commanded: CommandState, verdict: Verdict) -> Verdict:
    """The verdict with only the fixes that the comment gives. Advice that was given is not dropped for a mere doubt."""
    given = {offer.fix for offer in facts.offers if offer.is_latest and offer.fingerprint == _fingerprint(verdict)}
    advice = verdict.advice or next((fix for fix in verdict.fixes if fix.id in given), None)
    if facts.options.is_follow_up and _answer(facts, verdict) and not verdict.solved:  # A maintainer asked for it.
        verdict, advice = replace(verdict, silent_because=None), verdict.fixes[0]
    verdict = replace(verdict, advice=advice)
    return replace(verdict, fixes=verdict.fixes_shown(commanded=_is_commanded(facts, commanded, verdict)))


def _is_commanded(facts: Facts, commanded: CommandState, verdict: Verdict) -> bool:
    state = facts.thread.current.state if facts.thread.current else TriageState()
    lasts = state.is_commanded and state.fingerprint == _fingerprint(verdict) and not _feedback(facts.offers)
    return commanded.retriage or lasts


def _is_due_unasked(facts: Facts, commanded: CommandState, verdict: Verdict) -> bool:
    if not may_comment_unasked(facts, commanded) or facts.comment_was_deleted:
        return False
    current = facts.thread.current
    has_news = _advises(facts, verdict) or (facts.repeats.earlier is not None and not verdict.solved)
    if current is None:
        return has_news and not _is_too_old(facts, verdict)
    if current.was_edited:
        return False
    if current.state.standing is Standing.RETRACTED:
        is_another_failure = _fingerprint(verdict) != current.state.fingerprint
        return has_news and (is_another_failure or _brings_answer(facts, verdict, current))
    if _feedback(facts.offers):  # What the reporter said of our advice stays in view until there is other advice.
        return _advises(facts, verdict) and bool(verdict.fixes or verdict.asks)
    # With nothing left to say we withdraw a request, but leave advice for the next reader.
    is_outdated = has_news or bool(verdict.errors) or current.state.repeat_of is not None
    return current.state.standing is Standing.ASKS or (is_outdated and not verdict.solved)


def _advises(facts: Facts, verdict: Verdict) -> bool:
    """One who has tried our fix is owed the next step."""
    if verdict.solved:
        return False
    has_tried = any(offer.outcome is FixOutcome.FAILED for offer in facts.offers)
    return is_worth_saying(verdict) or (has_tried and bool(verdict.asks))


def _next_comment(facts: Facts, commanded: CommandState, verdict: Verdict) -> tuple[TriageState, str]:
    thread, earlier = facts.thread, None if verdict.solved else facts.repeats.earlier
    parts = [notice("repeat", earlier=earlier, is_outbreak=bool(facts.repeats.outbreak))] if earlier else []
    if earlier:
        verdict = replace(verdict, similar=tuple(each for each in verdict.similar if each.number != earlier.number))
    is_commanded, advises = _is_commanded(facts, commanded, verdict), _advises(facts, verdict)
    has_asked = thread.current is not None and thread.current.state.standing is Standing.ASKS
    # Whoever can read there how it ended is not kept waiting for a description of their machine.
    is_settled = earlier and earlier.closed_at and (earlier.fixed_by or earlier.answer_url) and not facts.offers
    if not (is_commanded or ((advises or (has_asked and verdict.errors)) and not is_settled)):
        verdict = replace(verdict, asks=())
    render = partial(
        render_result, diagnose_command=facts.diagnose_command, repository_url=thread.issue.repository_page
    )
    if is_commanded or advises or verdict.fixes or verdict.asks or (not earlier and (verdict.solved or verdict.errors)):
        parts.append(render(verdict, commanded=is_commanded))
    else:
        parts.append(notice("repeat_footer" if earlier else "withdrawn" if has_asked else "outdated"))
    offers = _with_offered(facts.offers, verdict, after=thread.newest)
    text = _headed_by_feedback("\n\n".join(parts), offers)
    quotes = quotes_in(text, thread, verdict, own=render(replace(verdict, errors=(), fixes=(), advice=None)))
    if (ruling := _answer(facts, verdict)) and ruling.answer and ruling.answer_id:
        quotes = with_answer(quotes, verdict.fixes[0], comment=ruling.answer_id, text=ruling.answer.text)
    last = thread.triage_comments[-1].state if thread.triage_comments else TriageState()
    fixes = [identity for fix in verdict.fixes for identity in _identities(fix, verdict)]
    state = TriageState(
        standing=Standing.ASKS if verdict.asks else Standing.INFORMS,
        text=digest(text),
        unasked=last.unasked,
        last_reply=_last_reply(facts, commanded),
        fixes=tuple(dict.fromkeys([*last.fixes, *fixes]))[-MAX_RECORDED:],
        asked_at=last.asked_at,
        commands=_with_commands(last, commanded),
        is_commanded=is_commanded,
        fingerprint=_fingerprint(verdict),
        offers=offers,
        repeat_of=earlier.number if earlier else None,
        quotes=quotes,
    )
    return state, text


def _deserves_new_comment(
    facts: Facts, commanded: CommandState, verdict: Verdict, current: OurComment[TriageState], state: TriageState
) -> bool:
    """An edit notifies nobody, so what somebody is waiting for is posted."""
    old = current.state
    has_new_fix = state.fixes != old.fixes and any(_is_new(fix, verdict, old) for fix in verdict.fixes)
    reply_brought_news = _last_reply(facts, commanded) > old.last_reply and (
        has_new_fix or state.repeat_of not in (None, old.repeat_of) or _feedback(facts.offers) is FixOutcome.FAILED
    )
    is_new_request = state.standing is Standing.ASKS and old.standing is not Standing.ASKS
    is_awaited = not verdict.solved and (
        reply_brought_news or is_new_request or _brings_answer(facts, verdict, current)
    )
    if commanded.retriage:
        below = [comment for comment in facts.thread.comments if comment.id > current.id]
        return is_awaited or sum(comment.id not in commanded.only_commands for comment in below) > OUT_OF_SIGHT
    return is_awaited and old.unasked < MAX_UNASKED_COMMENTS and not _is_too_old(facts, verdict)


def _retraction(facts: Facts, commanded: CommandState, current: OurComment[TriageState]) -> EditComment | None:
    text = notice("retracted")
    changes = {
        "standing": Standing.RETRACTED,
        "text": digest(text),
        "commands": _with_commands(current.state, commanded),
        "fingerprint": current.state.fingerprint or _fingerprint(facts.verdict or Verdict()),
        "offers": tuple(
            offer.model_copy(update={"outcome": commanded.retracted_by})
            if offer.is_latest and offer.outcome is not FixOutcome.OVERRULED
            else offer
            for offer in facts.offers
        ),
        "is_commanded": False,
        "repeat_of": None,
        "quotes": Quotes(),
    }
    state = current.state.model_copy(update=changes)
    return EditComment(current.id, state, text) if (state, text) != (current.state, current.text) else None


def _with_feedback_only(facts: Facts, commanded: CommandState, current: OurComment[TriageState]) -> EditComment | None:
    """People often say "that worked" as they close the issue, so this does not wait for it to be open."""
    is_silenced = commanded.stop is not Stop.NONE or facts.config.mode is Mode.LABELS or not facts.options.comment
    is_new = _feedback(facts.offers) != _feedback(current.state.offers)
    if not is_new or is_silenced or facts.config_error or current.was_edited:
        return None
    taken_back = (edit for edit in plan_taking_back(facts.thread, facts.doubts) if edit.comment_id == current.id)
    edit = next(taken_back, EditComment(current.id, current.state, current.text))
    text = _headed_by_feedback(edit.text, facts.offers)
    return EditComment(current.id, edit.state.model_copy(update={"offers": facts.offers, "text": digest(text)}), text)


def _feedback(offers: tuple[OfferedFix, ...]) -> FixOutcome | None:
    said = (offer.outcome for offer in offers if offer.is_latest)
    return next((outcome for outcome in said if outcome in (FixOutcome.WORKED, FixOutcome.FAILED)), None)


def _headed_by_feedback(text: str, offers: tuple[OfferedFix, ...]) -> str:
    outcome = _feedback(offers)
    return f"{notice(outcome)}\n\n{text.removeprefix(notice('worked')).lstrip()}" if outcome else text


def _with_offered(offers: tuple[OfferedFix, ...], verdict: Verdict, *, after: int) -> tuple[OfferedFix, ...]:
    record = {(offer.fix, offer.fingerprint): offer.model_copy(update={"is_latest": False}) for offer in offers}
    for fix in verdict.fixes:
        first_time = OfferedFix(fix=fix.id, fingerprint=_fingerprint(verdict), after=after)
        key = fix.id, first_time.fingerprint
        record[key] = record.get(key, first_time).model_copy(update={"is_latest": True})
    return tuple(record.values())[-MAX_RECORDED:]


def _with_commands(last: TriageState, commanded: CommandState) -> tuple[int, ...]:
    """A call that also gets a reply is recorded there, so that it counts as run only when both are written."""
    calls = [each.call_id for each in commanded.responses if (each.retriage or each.retracts) and not each.text]
    return (*last.commands, *calls)[-MAX_RECORDED:]


def _last_reply(facts: Facts, commanded: CommandState) -> int:
    replies = {comment.id for comment in facts.thread.comments if facts.thread.is_reporter(comment)}
    return max(replies - commanded.only_commands, default=0)


def _answer(facts: Facts, verdict: Verdict) -> Ruling | None:
    """The ruling behind the remembered answer that the verdict offers, which always comes first."""
    offered = {fix.id for fix in verdict.fixes[:1]}
    return next(
        (ruling for ruling in in_force(facts.rulings) if ruling.answer and ruling.answer.fix_id in offered), None
    )


def _brings_answer(facts: Facts, verdict: Verdict, current: OurComment[TriageState]) -> bool:
    return _answer(facts, verdict) is not None and _is_new(verdict.fixes[0], verdict, current.state)


def _is_new(fix: Fix, verdict: Verdict, state: TriageState) -> bool:
    earlier = [digest(fix.id, error.fingerprint_v1) for error in verdict.errors[:1]]
    return {*state.fixes}.isdisjoint([*_identities(fix, verdict), *earlier])


def _identities(fix: Fix, verdict: Verdict) -> tuple[str, str]:
    """A fix is not new if it was shown for the same failure, or in the same words."""
    return digest(fix.id, *(error.fingerprint for error in verdict.errors[:1])), digest(fix.text)


def _fingerprint(verdict: Verdict) -> str:
    return verdict.errors[0].fingerprint if verdict.errors else ""


def _is_too_old(facts: Facts, verdict: Verdict) -> bool:
    """An issue from before the installation gets only an answer to pass on, or the step after a fix that failed."""
    is_passed_on = facts.options.is_follow_up and _answer(facts, verdict) is not None
    is_awaited = is_passed_on or _feedback(facts.offers) is FixOutcome.FAILED
    return facts.options.predates_installation(facts.thread.issue.created_at) and not is_awaited
