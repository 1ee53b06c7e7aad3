"""Keep an issue form's own wording from being read as the reporter's."""

import re

_UNANSWERED = re.compile(r"^(?:[-*+] ?\[ \].*|#.*\n_No response_)\n?", re.MULTILINE)
_PROMPT = re.compile(r"^(?:[-*+] ?\[[xX]\]|#).*", re.MULTILINE)


def without_unanswered(words: str) -> str:
    """Drop unticked boxes, and the fields that GitHub marks as left empty."""
    return _UNANSWERED.sub("", words)


def without_prompts(words: str) -> str:
    """Drop headings and ticked boxes too: "I am willing to submit a PR" is ticked more often than meant."""
    return _PROMPT.sub("", words)
