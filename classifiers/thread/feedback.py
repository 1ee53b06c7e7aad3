"""Whether a reporter's reply says that our advice worked, or that it did not."""

from collections.abc import Iterable

from classifiers.text.document import Document, without_mail_quote
from classifiers.text.phrases import says
from classifiers.thread.progress import Progress, read_progress

_LONGEST_READ = 8000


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
    is_meant = follows_advice and says("about-the-advice", words) and not (worked and says("own-way", words))
    return worked if is_meant else None
