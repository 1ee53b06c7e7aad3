"""What a reporter's reply says about the failure (it is gone, remains or gave way to another) and about our advice."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from classifiers.text.document import Document, without_addresses, without_mail_quote
from classifiers.text.phrases import pattern_of, says

_LONGEST_READ = 8000


class Progress(Enum):
    UNSAID = auto()
    SOLVED = auto()
    STILL_FAILS = auto()
    NEW_FAILURE = auto()


_CLAUSE_END = re.compile(
    r"(?<=[.!?;])\s+|(?<=[。！？，])|\n|\s(?=(?:but|however|although)\b|though,? \w)", re.IGNORECASE
)
_PAUSE = re.compile(r"[,:]\s")
_WITHOUT_TROUBLE = re.compile(pattern_of("without-trouble"))
_LONGEST_VERDICT = 300  # A longer reply tells of experiments, in which some things work and others do not.


def read_progress(words: str) -> Progress:
    """Judge a reply by its prose. Later clauses overrule earlier ones, as they do in speech."""
    words = without_addresses(words)
    progress = Progress.UNSAID
    is_account = len(words) > _LONGEST_VERDICT
    for clause in _CLAUSE_END.split(_WITHOUT_TROUBLE.sub("fine", words)):
        progress = _after_clause(progress, clause, is_account=is_account)
    return progress


def _after_clause(progress: Progress, clause: str, *, is_account: bool) -> Progress:
    if says("still-fails", clause):
        return Progress.STILL_FAILS
    if says("another-failure", clause):
        return Progress.NEW_FAILURE
    if says("withdrawal", clause):
        return _after_success(progress)
    # That something works may only tell where the failure is not. Then it has to be told as news.
    must_be_news = is_account or progress is Progress.STILL_FAILS or says("works-elsewhere", clause)
    is_doubtful = says("in-doubt", clause) or (must_be_news and not says("news", clause))
    for part in _PAUSE.split(clause):
        if not is_doubtful and says("success", part) and not says("not-meant", part):
            progress = _after_success(progress)
        elif progress is Progress.SOLVED and says("now-goes-wrong", part):
            return Progress.NEW_FAILURE
        elif progress is Progress.SOLVED and says("turn", clause) and says("trouble", part):
            return Progress.STILL_FAILS
    return progress


def _after_success(progress: Progress) -> Progress:
    """After "I get a new error", "it links now" is about the old one."""
    return progress if progress is Progress.NEW_FAILURE else Progress.SOLVED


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
