"""A repository's name, as people write it."""

import re

from classifiers.errors import UserError

_REPOSITORY = re.compile(
    r"(?:https?://[^/]+/|git@[^:]+:|github\.com/)?([\w-]+/\.*[\w-][\w.-]*?)(?:\.git|/issues)?/?", re.ASCII
)


def parse_repository(text: str) -> str:
    """Takes the address from the browser or from `git remote` too."""
    if match := _REPOSITORY.fullmatch(text.strip()):
        return match[1]
    raise UserError(f"{text!r} is not a repository. Write it as OWNER/REPO, for example apache/mxnet.")
