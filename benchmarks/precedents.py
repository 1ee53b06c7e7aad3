"""Precedents: recall at 3 on the duplicates that comments name, beside plain TF-IDF cosine.

    python -m benchmarks.precedents DATA [--links 50]

Each issue is looked up among the earlier issues of its repository. `--links` instead prints a seeded sample of the
links that the bot would post, for reading.
"""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.learning_data import data_parser, read_history
from classifiers.issue_record import IssueRecord
from classifiers.model.training import build_index
from classifiers.model.training.examples import newest_examples, read_record

WITH_DUPLICATES = ("rust", "tensorflow-closed", "onnxruntime", "mxnet", "opencv")
DUPLICATE = re.compile(r"\bdup(?:e|licate[sd]?)?\b[^#\n]{0,20}?(?:#|github\.com/(\S+?)/issues/)(\d+)", re.I)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--links", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.links:
        links = list(posted_links(arguments.data))
        print(
            f"{len(links)} links would be posted.",
            *random.Random(arguments.seed).sample(links, arguments.links),
            sep="\n\n",
        )
        return
    print(f"{'':20}duplicates  buildmedic  plain TF-IDF")
    hits = {name: find_duplicates(read_history(arguments.data, name)) for name in WITH_DUPLICATES}
    hits["all"] = [row for rows in hits.values() for row in rows]
    for name, rows in hits.items():
        ours, plain = np.mean(rows, axis=0)
        print(f"{name:20}{len(rows):<12}{ours:<12.3f}{plain:.3f}")


def named_duplicates(records: Sequence[IssueRecord]) -> Iterator[tuple[int, set[int]]]:
    """Yield each duplicate's row, and the numbers of the earlier issues that it is said to repeat."""
    numbers = {record.number for record in records}
    for row, record in enumerate(records):
        mentions = (mention for comment in record.comments for mention in DUPLICATE.findall(comment.body))
        named = {int(number) for repo, number in mentions if repo in ("", record.repo)}
        if originals := {number for number in named & numbers if number < record.number}:
            yield row, originals


def find_duplicates(records: Sequence[IssueRecord]) -> list[tuple[bool, bool]]:
    """For each duplicate: whether our first three hold its original, and whether the baseline's do."""
    index = build_index(newest_examples(records))
    vectors = TfidfVectorizer(sublinear_tf=True).fit_transform(f"{record.title}\n{record.body}" for record in records)
    hits = []
    for row, originals in named_duplicates(records):
        ours = {precedent.number for precedent in index.similar(read_record(records[row]), records[row].number)}
        cosines = (vectors @ vectors[row].toarray().ravel())[:row]
        plain = {records[other].number for other in np.argsort(-cosines)[:3]}
        hits.append((bool(ours & originals), bool(plain & originals)))
    return hits


def posted_links(data: Path) -> Iterator[str]:
    for path in sorted(data.glob("history/*.jsonl.gz")):
        records = {record.number: record for record in read_history(data, path.name.removesuffix(".jsonl.gz"))}
        examples = newest_examples(records.values())
        index = build_index(examples)
        for record in (records[example.number] for example in examples if example.failure_key):
            for precedent in index.similar(read_record(record), record.number):
                if precedent.same_failure:
                    pair = f"{describe(record)}\n{describe(records[precedent.number])}"
                    yield f"{record.repo}, score {precedent.score}\n{pair}"


def describe(record: IssueRecord) -> str:
    error = " ".join(" ".join(error.text for error in read_record(record).errors[:1]).split())
    return f"  #{record.number} {record.title[:100]}\n      {error[-200:]}"


if __name__ == "__main__":
    main()
