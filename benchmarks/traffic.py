"""Real traffic for the benchmarks: every issue of the six native-code projects."""

import random
from pathlib import Path

from bot.files.issues import read_issues
from classifiers.issue_record import IssueRecord


def native_history(data: Path) -> list[IssueRecord]:
    """The issues in a fixed, shuffled order."""
    files = [file for file in sorted(data.glob("history/*.jsonl.gz")) if not file.name.startswith("rust")]
    records = [record for file in files for record in read_issues(file)]
    random.Random(2027).shuffle(records)
    return records
