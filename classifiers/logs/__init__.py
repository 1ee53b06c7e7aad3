"""Reading logs, however they were pasted."""

from classifiers.logs.damage import undamage
from classifiers.logs.ranking import find_errors

__all__ = ["find_errors", "undamage"]
