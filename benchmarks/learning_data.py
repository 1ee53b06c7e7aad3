"""What the benchmarks of labels and precedents share: the data, and the command line as users run it."""

import argparse
import csv
import gzip
import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path

from bot.files.issues import read_issues
from classifiers.issue_record import Expectation, IssueRecord
from classifiers.model.training.examples import Example, newest_examples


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


def base_examples(data: Path) -> list[Example]:
    """Return all that the shipped model is built from."""
    histories = map(read_issues, sorted(data.glob("history/*.jsonl.gz")))
    return newest_examples(chain(read_issues(data / "labelled.jsonl.gz"), read_sample(data, "second"), *histories))


def read_sample(data: Path, name: str) -> Iterator[IssueRecord]:
    """Join the model-labelled answers in samples/ to their issues. Those are named by a hash: some have no number."""
    with (Path(__file__).parent / "samples" / f"{name}.csv").open(encoding="utf-8") as file:
        rows = {row["issue"]: row for row in csv.DictReader(file)}
    for path in [data / "nlbse24.jsonl.gz", *sorted(data.glob("history/*.jsonl.gz"))]:
        for record in read_issues(path):
            if row := rows.pop(issue_hash(record), None):
                expect = Expectation(labels=row["labels"].split(), either=row["either"].split())
                yield IssueRecord(repo=record.repo, title=record.title, body=record.body, expect=expect)


def issue_hash(record: IssueRecord) -> str:
    return sha256(f"{record.title}\n{record.body}".encode(errors="replace")).hexdigest()[:12]


def write_issues(path: Path, records: Iterable[IssueRecord]) -> Path:
    path.write_text("".join(record.model_dump_json() + "\n" for record in records), encoding="utf-8")
    return path


def buildmedic(*arguments: object) -> str:
    command = [sys.executable, "-m", "bot", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def triage(folder: Path, records: Iterable[IssueRecord], model: Path) -> list[dict]:
    """Triage issues as they were opened: with no labels and no comments."""
    opened = (IssueRecord(number=record.number, title=record.title, body=record.body) for record in records)
    output = buildmedic("triage", "--jsonl", "--model", model, write_issues(folder / "opened.jsonl", opened))
    return [json.loads(line) for line in output.splitlines()]
