"""Train the shipped models from the issues that the tables in this folder name.

    GITHUB_TOKEN=... python -m training

Fetching takes one request an issue. It waits for new quota, and resumes if it is run again.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import classifiers.model
from classifiers.errors import UserError
from classifiers.model import Model
from classifiers.model.training.advice import train_confidence
from classifiers.model.training.shipped import train_base
from training import FOLDER, Issues, from_exports, from_github, label_examples, read_table
from training.advice import fix_records, judged_threads


def train_labels(issues: Issues, folder: Path) -> dict[str, bytes]:
    return {"shipped.npz": Model(train_base(label_examples(issues, folder))).to_bytes()}


def train_advice(issues: Issues, folder: Path) -> dict[str, bytes]:
    return train_confidence(list(judged_threads(issues, folder)), fix_records(folder)).to_files()


# Each model, with the tables that it needs and what makes its files. A later one may read an earlier one's.
MODELS: dict[str, tuple[tuple[str, ...], Callable[[Issues, Path], dict[str, bytes]]]] = {
    "labels": (("labels", "topics"), train_labels),
    "advice": (("reporters", "threads"), train_advice),
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("exports", nargs="*", type=Path, help="files of issues to read, in place of asking GitHub")
    parser.add_argument("--only", choices=MODELS, help="train just this model")
    parser.add_argument("--tables", type=Path, default=FOLDER, help="the folder of the tables, and of the cache")
    parser.add_argument("--out", type=Path, default=Path(classifiers.model.__file__).parent, help="a folder")
    options = parser.parse_args(arguments)
    models = [MODELS[options.only]] if options.only else list(MODELS.values())
    rows = (row for tables, _ in models for table in tables for row in read_table(table, options.tables))
    ids = {row["id"] for row in rows if "#" in row["id"]}
    options.out.mkdir(parents=True, exist_ok=True)

    issues = from_exports(options.exports, ids) if options.exports else from_github(ids, options.tables / "cache")
    print(f"Found {len(issues):,} of {len(ids):,} issues.")
    for _, train in models:
        for name, content in train(issues, options.tables).items():
            (options.out / name).write_bytes(content)
            print(f"Wrote {options.out / name}.")


if __name__ == "__main__":
    try:
        main()
    except (UserError, OSError) as error:
        sys.exit(str(error))
