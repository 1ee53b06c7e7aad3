"""Whether a reporter's reply says that our advice worked, or that it did not."""

from collections.abc import Iterable

from classifiers.text.document import Document, without_mail_quote
from classifiers.text.phrases import Phrases
from classifiers.thread.progress import Progress, read_progress

_LONGEST_READ = 8000
_LEAD_IN = (
    r"(?:@\S+|thanks?(?: you| a lot)?|thx|hi|ok(?:ay)?|yes|yep|no|nope|great|perfect|hmm+|sorry|sadly|unfortunately)"
)
# A reply that opens with a subject of its own ("I reinstalled GCC, and it worked") is about something else.
_POINTS_BACK = Phrases(
    rf"\A\W*(?:{_LEAD_IN}\W+)*(?:"
    r"(?:that|this|it|(?:your|the|that|this|the bot's) (?:\w+ )?(?:fix|suggestion|advice|command|answer|workaround))\b"
    r"|(?:i |we )?(?:have |had |already |just |'ve )*(?:tried|did|ran|followed) (?:that|this|it|what you|the sugg)"
    r"|(?:did|does)(?:n't| not)\b|not working|work(?:s|ed)\b|no (?:luck|change|difference)"
    r"|(?:i |we )?still\b|(?:the )?same\b)"
)
_OWN_WAY = Phrases(r"\b(?:instead|myself|turn(?:s|ed) out|(?:by|after) \w+ing|for me:|because)")


def advice_worked(reply: str, *, advised: Iterable[str], follows_advice: bool) -> bool | None:
    """None if the reply does not say. `advised` is the code in the advice, and naming it settles what is meant.

    Otherwise "that" can mean the advice only if the reply `follows_advice`, with nobody else's in between.
    """
    post = Document(without_mail_quote(reply[:_LONGEST_READ]))
    words = post.own_words
    progress = read_progress(words)
    if progress is Progress.UNSAID:
        return None
    worked = progress is not Progress.STILL_FAILS
    if any(code in words for code in advised):
        return worked
    is_meant = follows_advice and _POINTS_BACK.occur_in(words) and not (worked and _OWN_WAY.occur_in(words))
    return worked if is_meant else None
