"""What a reporter's reply says about the failure: it is gone, it remains, or another has taken its place."""

import re
from enum import Enum, auto

from classifiers.text.phrases import says


class Progress(Enum):
    UNSAID = auto()
    SOLVED = auto()
    STILL_FAILS = auto()
    NEW_FAILURE = auto()


_CLAUSE_END = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？，])|\n|\s(?=(?:but|however|although|though)\b)", re.IGNORECASE)
_PAUSE = re.compile(r"[,:]\s")

_WITHOUT_TROUBLE = re.compile(r"\b(?:with no|without(?: any)?) (?:error|problem|issue|failure)s?", re.IGNORECASE)


def read_progress(words: str) -> Progress:
    """Judge a reply by its prose. Later clauses overrule earlier ones, as they do in speech."""
    progress = Progress.UNSAID
    for clause in _CLAUSE_END.split(_WITHOUT_TROUBLE.sub("fine", words)):
        progress = _after_clause(progress, clause)
    return progress


def _after_clause(progress: Progress, clause: str) -> Progress:
    if says("still-fails", clause):
        return Progress.STILL_FAILS
    if says("another-failure", clause):
        return Progress.NEW_FAILURE
    if says("withdrawal", clause):
        return _after_success(progress)
    is_doubtful = says("in-doubt", clause) or (says("works-elsewhere", clause) and not says("news", clause))
    for part in _PAUSE.split(clause):
        if says("success", part) and not (is_doubtful or says("not-meant", part)):
            progress = _after_success(progress)
        elif progress is Progress.SOLVED and says("now-goes-wrong", part):
            return Progress.NEW_FAILURE
        elif progress is Progress.SOLVED and says("turn", clause) and says("trouble", part):
            return Progress.STILL_FAILS
    return progress


def _after_success(progress: Progress) -> Progress:
    """After "I get a new error", "it links now" is about the old one."""
    return progress if progress is Progress.NEW_FAILURE else Progress.SOLVED
