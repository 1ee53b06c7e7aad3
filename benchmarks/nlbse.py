"""The NLBSE'24 issue classification benchmark, through `buildmedic train` and `buildmedic triage`.

    python -m benchmarks.nlbse DATA

The base model is rebuilt without any issue of the benchmark. The label with the top score is the answer.
"""

from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from sklearn.metrics import f1_score

from benchmarks.learning_data import base_examples, buildmedic, data_parser, read_rows, triage, write_issues
from classifiers.issue_record import IssueRecord
from classifiers.model import Model
from classifiers.model.training.shipped import train_base

KINDS = ("bug", "feature", "question")


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    rows = read_rows(data / "nlbse24.jsonl.gz")
    titles = {row["title"].strip() for row in rows}
    base = Model(train_base([example for example in base_examples(data) if example.title not in titles]))
    figures = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "base.npz").write_bytes(base.to_bytes())
        for repo in sorted({row["repo"] for row in rows}):
            train, test = (
                [IssueRecord.model_validate(row) for row in rows if (row["repo"], row["split"]) == (repo, split)]
                for split in ("train", "test")
            )
            issues = write_issues(folder / "train.jsonl", train)
            buildmedic("train", issues, "--base", folder / "base.npz", "--out", folder / "model.npz")
            answers = [max(KINDS, key=result["scores"].get) for result in triage(folder, test, folder / "model.npz")]
            figures.append(f1_score([record.labels[0] for record in test], answers, average="weighted"))
            print(f"{repo:24}{figures[-1]:.3f}")
    print(f"{'mean F1':24}{mean(figures):.3f}")


if __name__ == "__main__":
    main()
