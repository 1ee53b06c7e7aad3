"""The GitHub bot: reads an issue, has `classifiers` analyse it, and writes the difference."""

__version__ = "0.2.0"
