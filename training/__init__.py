"""Our labels, by issue id and without any issue's text, and the way to the issues that they name."""

import csv
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from bot.cli.export_run import ProgressBars
from bot.config.settings import load_settings
from bot.files.issues import read_issues
from bot.history import read_chosen
from classifiers.issue_record import Expectation, IssueRecord
from classifiers.model.training.examples import Example, read_example

FOLDER = Path(__file__).parent

Issues = Mapping[str, IssueRecord]  # By id.


def read_table(name: str, folder: Path = FOLDER) -> list[dict[str, str]]:
    with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def issue_id(record: IssueRecord) -> str:
    """Some published data sets lack numbers. Their issues cannot be fetched, so nothing is trained on them."""
    if record.number is None and record.created_at:
        return f"{record.repo}@{record.created_at:%Y-%m-%dT%H:%M:%S}"
    return f"{record.repo}#{record.number}"


def from_exports(paths: Iterable[Path], ids: Collection[str]) -> dict[str, IssueRecord]:
    return {name: record for path in paths for record in read_issues(path) if (name := issue_id(record)) in ids}


def from_github(ids: Iterable[str], cache: Path) -> dict[str, IssueRecord]:
    """Without comments. What an earlier run saved in `cache` costs no request."""
    numbers = defaultdict(set)
    for name in sorted(ids):
        repository, _, number = name.partition("#")
        numbers[repository].add(int(number))
    cache.mkdir(parents=True, exist_ok=True)
    settings, bars, issues = load_settings(), ProgressBars(), {}
    with bars.progress:
        for repository, wanted in numbers.items():
            saved = cache / f"{repository.replace('/', '--')}.sqlite"
            for record in read_chosen(settings, repository, wanted, cache=saved, listener=bars):
                issues[issue_id(record)] = record
    return issues


def labelled_cases(issues: Issues, folder: Path = FOLDER) -> Iterator[IssueRecord]:
    """Each issue of labels.csv as it was opened, with its right labels."""
    for row in read_table("labels", folder):
        if record := issues.get(row["id"]):
            expect = Expectation(labels=row["labels"].split(), either=row["either"].split())
            yield record.model_copy(update={"expect": expect, "comments": []})


def label_examples(issues: Issues, folder: Path = FOLDER) -> list[Example]:
    """All that the shipped labels are learned from."""
    topics = [issues[row["id"]] for row in read_table("topics", folder) if row["id"] in issues]
    records = [*labelled_cases(issues, folder), *(record.model_copy(update={"comments": []}) for record in topics)]
    return [read_example(record) for record in records if record.number is not None]
