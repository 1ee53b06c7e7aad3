"""Reading logs, however they were pasted."""

from classifiers.logs.context import is_about_a_compiler
from classifiers.logs.damage import undamage
from classifiers.logs.ranking import find_errors, read_log

__all__ = ["find_errors", "is_about_a_compiler", "read_log", "undamage"]
