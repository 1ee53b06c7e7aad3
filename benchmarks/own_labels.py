"""A repository's own labels: train on the older three quarters, and compare with maintainers on the newest.

    python -m benchmarks.own_labels DATA

The base model is rebuilt without the repository. Only learned labels count, and only people's labels are right.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.learning_data import base_examples, buildmedic, data_parser, read_history, triage, write_issues
from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN
from classifiers.model import Model
from classifiers.model.training.shipped import train_base
from classifiers.model.training.targets import is_workflow

# Each history, and the date from which its labels were kept up.
HISTORIES = {"onnxruntime": "2020-07", "tensorflow": ""}


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    examples = base_examples(data)
    for name, since in HISTORIES.items():
        records = [record for record in read_history(data, name) if record.created_at.isoformat() >= since]
        older, newest = records[: len(records) * 3 // 4], records[len(records) * 3 // 4 :]
        base = Model(train_base([example for example in examples if example.repo != records[0].repo]))
        with TemporaryDirectory() as temporary:
            folder = Path(temporary)
            (folder / "base.npz").write_bytes(base.to_bytes())
            issues = write_issues(folder / "older.jsonl", older)
            buildmedic("train", issues, "--base", folder / "base.npz", "--out", folder / "model.npz")
            results = triage(folder, newest, folder / "model.npz")
        pairs = [
            (set(result["labels"]) - {*BUILT_IN}, topics(record))
            for result, record in zip(results, newest, strict=True)
        ]
        print(f"{name}: trained on {len(older)} issues")
        report("issues that people labelled", [(applied, wanted) for applied, wanted in pairs if wanted])
        report("all issues", pairs)


def topics(record: IssueRecord) -> set[str]:
    return {label for label in record.labels if record.labelled_by.get(label) != "bot" and not is_workflow(label)}


def report(name: str, pairs: list[tuple[set[str], set[str]]]) -> None:
    applied = [label for labels, _ in pairs for label in labels]
    right = sum(len(labels & wanted) for labels, wanted in pairs)
    print(
        f"  {len(pairs)} {name}: {right} of {len(applied)} applied labels agree ({right / max(len(applied), 1):.3f});"
        f" coverage {sum(bool(labels) for labels, _ in pairs) / len(pairs):.3f};"
        f" recall {right / sum(len(wanted) for _, wanted in pairs):.3f}; {len(set(applied))} different labels"
    )


if __name__ == "__main__":
    main()
