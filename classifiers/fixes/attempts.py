"""Find where the reporter tells of something that they have already done, or name the remedy themselves."""

import re

_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|\n")
_ATTEMPT = re.compile(
    r"\b(?:already|tried|attempted|even (?:after|with|though|when|if)|despite|still|no (?:luck|avail|effect|change)"
    r"|(?:did|does|do)(?: not|n['’]?t) (?:help|work|fix|solve|change|resolve|make a)|(?:makes?|made) no difference"
    r"|(?:nothing changed|changed nothing|without success|same (?:error|result|problem|issue))"
    r"|please (?:add|include|link|define)"
    r"|(?:is|are|was|were) (?:also )?installed|(?:i|we) (?:do )?have (?!not|to)(?:\S+ ){1,5}installed"
    r"|(?:i|we)(?:['’]ve| have| had| also| did| then| even| just)* "
    r"(?:re-?)?(?:added|ran|run|set|did|done|passed|installed|built|cleaned|deleted|removed|updated|upgraded|exported"
    r"|downgraded|linked|enabled|disabled|cloned|booted|started|checked|verified|made sure))\b",
    re.IGNORECASE,
)
_NOT_YET = re.compile(
    r"\b(?:(?:have|has|had|did)(?: not|n['’]?t)(?: yet)? (?:tr(?:y|ied)|run|done|install|add|set)|not yet|never tried"
    r"|should (?:i|we)|(?:do|would|will) (?:i|we) (?:still )?(?:need|have))",
    re.IGNORECASE,
)
_OUTCOME = re.compile(r"\W*(?:(?:but|and|it|that|this|unfortunately|however)\b\W*)+", re.IGNORECASE)
_MAX_CHARS = 64_000


def find_attempts(prose: str) -> str:
    """Those sentences, one a line. One that only gives the outcome ("That did not help") brings the one before."""
    sentences = [sentence for sentence in _SENTENCE_END.split(prose[:_MAX_CHARS]) if sentence.strip()]
    told: list[str] = []
    in_list = False
    for index, sentence in enumerate(sentences):
        if in_list and sentence.lstrip().startswith(("-", "*", *"0123456789")):
            if not _NOT_YET.search(sentence):
                told.append(sentence)
            continue
        is_attempt = bool(_ATTEMPT.search(sentence)) and not _NOT_YET.search(sentence)
        in_list = is_attempt and sentence.rstrip().endswith((":", "?"))
        if is_attempt:
            told += sentences[max(index - 1, 0) : index + 1] if _OUTCOME.match(sentence) else [sentence]
    return "\n".join(told)
