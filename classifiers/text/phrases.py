"""Search prose for any of a list of phrases, in time that is linear whatever the prose holds."""

from functools import cached_property
from typing import Any

import re2


class Phrases:
    """Case-insensitive patterns, compiled when first used. An apostrophe stands for any kind, or for none."""

    def __init__(self, *patterns: str) -> None:
        self._source = "(?im)" + "|".join(f"(?:{pattern})" for pattern in patterns).replace("'", "['’]?")

    @cached_property
    def _pattern(self) -> Any:
        return re2.compile(self._source.encode())

    def occur_in(self, text: str) -> bool:
        return self._pattern.search(text.encode()) is not None
