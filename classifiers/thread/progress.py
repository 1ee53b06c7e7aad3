"""What a reporter's reply says about the failure: it is gone, it remains, or another has taken its place."""

import re
from enum import Enum, auto

from classifiers.text.phrases import Phrases


class Progress(Enum):
    UNSAID = auto()
    SOLVED = auto()
    STILL_FAILS = auto()
    NEW_FAILURE = auto()


_CLAUSE_END = re.compile(r"(?<=[.!?;])\s+|(?<=[。！？，])|\n|\s(?=(?:but|however|although|though)\b)", re.IGNORECASE)
_PAUSE = re.compile(r"[,:]\s")

_BUILD = r"(?:build|compile|install|import|link)"
_GOES_WRONG = r"(?:error|fail|crash|hang|seg\w* ?fault|complain|stops|dies|breaks|stuck)"

_SUCCESS = Phrases(
    r"\b(?:re)?solved\b|\bfixed\b|\b(?:(?:re)?solves|fixes) (?:it|this|that|the|my|issue|problem)\b",
    r"\bsorted(?: it| out)\b|\bfigured (?:it|this) out|\btook care of it|\bgot past (?:it|this|that)\b",
    r"\b(?:that|this|\w+ing(?: \S+){1,4}) (?:did it|helped)\W*$|^\W*(?:success|all good)\W*$",
    r"\b(?:all|everything|it)(?:'s| is| looks| seems)? (?:good|fine|ok|okay) now\b",
    rf"\b(?:managed|(?:am|'m|was|were|now|finally) able) to {_BUILD}|\b(?:can (?:now|finally)|made it) {_BUILD}\b",
    rf"\bcan {_BUILD}(?: \w+)? now\b",
    r"\b(?:build|compilation) (?:now )?(?:succeed(?:s|ed)|complete[sd])\b|\b(?:build|it) went through\b",
    r"\b(?:it|that|this|which|everything|all|fix|workaround|solution|suggestion)(?:'s| is| now| does| did)? work",
    r"\bwork(?:s|ed|ing)(?: \w+){0,2} (?:now|again)\b|\bnow\b(?: \S+){0,3} (?:work|build|compile|link|run)(?:s|ing)\b",
    r"\bwork(?:s|ed) (?:for me|like a charm|perfectly|great)|^\W*work(?:s|ed)\b|\bgot it (?:to )?(?:work|build|compil)",
    r"\bdid the (?:trick|job)|\bthat was (?:it|the (?:issue|problem|cause))",
    r"\b(?:built|compiled|builds?|compiles|linked|links|installed|installs)\b(?: \w+){0,2} (?:success|fine|ok\b|now)",
    r"\bsuccessfully (?:buil[dt]|compile|install|link)|\bnow (?:i|we) can (?:build|compile|install|import|link)",
    r"\b(?:error|problem|issue)s? (?:is |are |has |have )?(?:now )?(?:gone|went away|disappeared)",
    r"\bclosing(?: (?:it|this|the|as|now|for|in|since|because|due|issue)\b|\W*$)",
    r"\b(?:can|please|will|i'll|going to|feel free to) (?:be |go ahead and )?close",
    r"解决了|已解决|已经解决|解決了|已解決|可以了|成功了|解決しました|해결(?:했|되었|됐)",
    r"решено|заработало|gelöst|funktioniert jetzt|résolu|ça marche|resuelto|solucionado|resolvido|çözüldü",
)
_WITHDRAWAL = Phrases(
    r"\bnever ?mind\b|^\W*nvm\b|\bfalse alarm\b|\buser error\b",
    r"\bplease (?:ignore|disregard)(?: (?:this|it|this issue))?(?:[,.!]|$)",
    r"\bno (?:longer|more) (?:fail|error|happen|occur|an? (?:issue|problem))|\bno (?:error|problem|issue)s? now\b",
    r"(?:n't|not) (?:see|get|have|reproduce) (?:it|(?:the|this|that) (?:error|problem|issue)) any ?more",
)
# Success that is asked about, bound to a condition, reported by others or partial. These hold for the whole clause.
_IN_DOUBT = Phrases(
    r"[?？]|吗|\b(?:only|until|once|if|whether|unless|except|sometimes|partly|partially|one of)\b",
    r"\b(?:thought|says?|said|claims?|supposed(?:ly)?|hop(?:e|ing|efully)|maybe|last (?:week|month|year))\b",
)
# Success that is denied, wished for or past, or a word that means something else. These end at a comma.
_NOT_MEANT = Phrases(
    r"\b(?:not|never|nothing|none|neither|cannot|unable)\s|\bno\s",
    r"\b(?:did|does|do|is|was|has|have|ca|wo|could)n't\b",
    r"\b(?:should|would|might|may|how|used to|before|previously|ago|try|trying)\b",
    r"\b(?:to|will|can|could|must|please) (?:be|get|make|have)(?: \w+)? (?:fixed|(?:re)?solved|work)",
    rf"\bnow {_GOES_WRONG}",
    r"\b(?:a|the) fixed\b|\bfixed (?:size|shape|point|length|width)|\bresolved to\b",
    r"\bfixed (?:the|my) (?:formatting|title|description|post|comment|\w+ above)",
    r"没有?解决|未解决|沒有?解決|не |nicht|\bpas\b|\bnão\b",
)
# Success on one set-up tells where the failure is not, unless it is news.
_ON_A_SET_UP = Phrases(
    r"\b(?:work(?:s|ed|ing)|fine|well|ok|successfully) (?:on|in|under|without|with|for (?:[^m]|m[^e]))\w*\b"
)
_NEWS = Phrases(r"\b(?:now|after|finally|thanks?|appreciate|my bad|fixed|(?:re)?solved)\b")
_STILL_FAILS = Phrases(
    r"\bstill\b(?: \S+){0,4} (?:error|fail|problem|issue|same|broken|happen|occur|there|exist|not|can't|cannot)",
    r"\b(?:error|problem|issue|failure)s? (?:\w+ ){0,2}(?:persist|remain|is back|came back)",
    r"\b(?:did|does|do|is|was|has|have)(?:n't| not)(?: \w+){0,2} (?:work|help|fix|(?:re)?solve|change)",
    r"\b(?:error|problem|issue) (?:is|occurs|happens|appears) (?:just|only)\b",
    r"\bnot (?:\w+ )?(?:working|fixed|(?:re)?solved)|\bno (?:luck|change|difference)\b|\breopen|\bspoke too soon",
    r"还是|仍然|依然|還是",
)
_ANOTHER_FAILURE = Phrases(
    r"\b(?:new|another|different|other|next|second)(?: \w+){0,2} (?:error|failure)",
    rf"\b(?:but|however),? (?:now|then)\b(?: \S+){{0,6}} {_GOES_WRONG}",
    r"\bnow (?:i|we|it)\b(?: \S+){0,5} (?:error|fail)",
    r"\bnow\b(?: \S+){0,3} (?:does|wo|ca)(?:n't| not) (?:build|link|comp)",
    r"新的(?:错误|问题)|又报错",
)
_NOW_GOES_WRONG = Phrases(rf"\bnow(?: \S+){{0,4}} {_GOES_WRONG}|^\W*but,? now\b|\b(?:hit|get|got) something else")
_WITHOUT_TROUBLE = re.compile(r"\b(?:with no|without(?: any)?) (?:error|problem|issue|failure)s?", re.IGNORECASE)
_TURN = Phrases(r"^\W*(?:but|however|although|though|yet|unfortunately|sadly)\b")
_TROUBLE = Phrases(rf"\b{_GOES_WRONG}|\bbroken|\bcan(?:'t|not)\b|\bnot\b|n't\b|\bstill\b")
_LOOKING_BACK = Phrases(
    r"\bfor (?:the record|(?:future )?reference|posterity|(?:any|some)(?:one|body)|others|those who)\b",
    r"\bin case (?:any|some)(?:one|body)|\b(?:error|log|output|message)(?: i (?:got|had|saw))? was\b",
)


def looks_back(words: str) -> bool:
    """Whether a log in this reply is shown as something that is over."""
    return _LOOKING_BACK.occur_in(words)


def read_progress(words: str) -> Progress:
    """Judge a reply by its prose. Later clauses overrule earlier ones, as they do in speech."""
    progress = Progress.UNSAID
    for clause in _CLAUSE_END.split(_WITHOUT_TROUBLE.sub("fine", words)):
        progress = _after_clause(progress, clause)
    return progress


def _after_clause(progress: Progress, clause: str) -> Progress:
    if _STILL_FAILS.occur_in(clause):
        return Progress.STILL_FAILS
    if _ANOTHER_FAILURE.occur_in(clause):
        return Progress.NEW_FAILURE
    if _WITHDRAWAL.occur_in(clause):
        return _after_success(progress)
    is_doubtful = _IN_DOUBT.occur_in(clause) or (_ON_A_SET_UP.occur_in(clause) and not _NEWS.occur_in(clause))
    for part in _PAUSE.split(clause):
        if _SUCCESS.occur_in(part) and not (is_doubtful or _NOT_MEANT.occur_in(part)):
            progress = _after_success(progress)
        elif progress is Progress.SOLVED and _NOW_GOES_WRONG.occur_in(part):
            return Progress.NEW_FAILURE
        elif progress is Progress.SOLVED and _TURN.occur_in(clause) and _TROUBLE.occur_in(part):
            return Progress.STILL_FAILS
    return progress


def _after_success(progress: Progress) -> Progress:
    """After "I get a new error", "it links now" is about the old one."""
    return progress if progress is Progress.NEW_FAILURE else Progress.SOLVED
