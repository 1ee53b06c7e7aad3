"""What became of the fixes that we offered, by the reporter's replies. Pure."""

from collections.abc import Collection

from bot.comments.marker import FixOutcome, OfferedFix
from bot.github.types import IssueComment
from bot.triage.take_back import advised_code
from bot.triage.thread import Thread
from classifiers.thread.progress import advice_worked

MAX_REPLIES_READ = 10
SHORTEST_CODE = 4
LONGEST_ME_TOO = 80  # Anything longer from somebody else may be advice of their own.


def offers_with_outcomes(thread: Thread, *, only_commands: Collection[int]) -> tuple[OfferedFix, ...]:
    if not thread.triage_comments:
        return ()
    ours = thread.triage_comments[-1]
    offers = ours.state.offers
    in_play = [
        offer for offer in offers if offer.is_latest and offer.outcome in (FixOutcome.OFFERED, FixOutcome.WORKED)
    ]
    if not in_play:
        return offers
    after = max(ours.id, *(offer.after for offer in in_play))
    comments = [comment for comment in thread.comments if comment.id > after and comment.id not in only_commands]
    told_before = "\n".join(thread.until(after).reporters_texts())
    advised = [code for code in advised_code(ours.text) if len(code) >= SHORTEST_CODE and code not in told_before]
    outcome = _last_word(thread, comments[:MAX_REPLIES_READ], advised)
    if outcome is None or (outcome is FixOutcome.WORKED and len(in_play) > 1):  # Which of the two worked is unknown.
        return offers
    return tuple(offer.model_copy(update={"outcome": outcome}) if offer in in_play else offer for offer in offers)


def _last_word(thread: Thread, comments: list[IssueComment], advised: list[str]) -> FixOutcome | None:
    outcome, follows_advice = None, True
    for comment in comments:
        if not thread.is_reporter(comment):
            is_me_too = len(comment.body) <= LONGEST_ME_TOO and "`" not in comment.body
            follows_advice &= is_me_too and not thread.is_maintainer(comment)
        elif (worked := advice_worked(comment.body, advised=advised, follows_advice=follows_advice)) is False:
            return FixOutcome.FAILED
        elif worked:
            outcome = FixOutcome.WORKED
    return outcome
