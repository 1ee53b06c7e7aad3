"""Find where the reporter tells of something that they have already done, or name the remedy themselves."""

import re

from classifiers.text.phrases import says

_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|\n")
_MAX_CHARS = 64_000


def find_attempts(prose: str) -> str:
    """Those sentences, one a line. One that only gives the outcome ("That did not help") brings the one before."""
    sentences = [sentence for sentence in _SENTENCE_END.split(prose[:_MAX_CHARS]) if sentence.strip()]
    told: list[str] = []
    in_list = False
    for index, sentence in enumerate(sentences):
        if in_list and sentence.lstrip().startswith(("-", "*", *"0123456789")):
            if not says("not-tried", sentence):
                told.append(sentence)
            continue
        is_attempt = says("tried", sentence) and not says("not-tried", sentence)
        in_list = is_attempt and sentence.rstrip().endswith((":", "?"))
        if is_attempt:
            told += sentences[max(index - 1, 0) : index + 1] if says("refers-back", sentence) else [sentence]
    return "\n".join(told)
