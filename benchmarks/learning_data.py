"""What the benchmarks of labels and precedents share: the data, and the command line as users run it."""

import argparse
import gzip
import json
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from bot.files.issues import read_issues
from classifiers.issue_record import IssueRecord
from classifiers.model.training.examples import Example
from training import Issues, from_exports, label_examples, read_table


def data_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with labelled.jsonl.gz, nlbse24.jsonl.gz and history/")
    return parser


def read_history(data: Path, name: str) -> list[IssueRecord]:
    """Return one repository's issues, oldest first."""
    return sorted(read_issues(data / "history" / f"{name}.jsonl.gz"), key=lambda record: record.number or 0)


def read_rows(path: Path) -> list[dict]:
    with gzip.open(path) as lines:
        return [json.loads(line) for line in lines]


def issues_of(data: Path, *tables: str) -> Issues:
    """Return the issues that these tables of training/ name."""
    ids = {row["id"] for table in tables for row in read_table(table)}
    return from_exports([data / "nlbse24.jsonl.gz", *sorted(data.glob("history/*.jsonl.gz"))], ids)


def base_examples(data: Path) -> list[Example]:
    """Return all that the shipped model is built from."""
    return label_examples(issues_of(data, "labels", "topics"))


def write_issues(path: Path, records: Iterable[IssueRecord]) -> Path:
    path.write_text("".join(record.model_dump_json(exclude_unset=True) + "\n" for record in records), encoding="utf-8")
    return path


def buildmedic(*arguments: object) -> str:
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def triage(folder: Path, records: Iterable[IssueRecord], model: Path) -> list[dict]:
    """Triage issues as they were opened: with no labels and no comments."""
    opened = (IssueRecord(number=record.number, title=record.title, body=record.body) for record in records)
    output = buildmedic("triage", "--jsonl", "--model", model, write_issues(folder / "opened.jsonl", opened))
    return [json.loads(line) for line in output.splitlines()]
