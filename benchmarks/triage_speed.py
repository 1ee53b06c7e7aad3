"""Time the whole triage of real issues, the start of the command line, and the commands that read many issues.

python -m benchmarks.triage_speed DATA
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.label_peers import mxnet_label_bot
from benchmarks.learning_data import data_parser, write_issues
from benchmarks.log_peer import consult
from benchmarks.timing import BUILDMEDIC, best_seconds, run_process
from benchmarks.traffic import native_history
from bot.comments.preview import preview
from bot.files.issues import read_issues
from classifiers.analysis import analyse
from classifiers.issue_record import IssueRecord

SAMPLE_SIZE = 1200
SIZES = (1_500, 15_000)


def triage(record: IssueRecord) -> str:
    return json.dumps(preview(analyse(record.to_issue())).as_json())


def issues(data: Path) -> None:
    cases = list(read_issues(data / "labelled.jsonl.gz"))
    label_bot = mxnet_label_bot(cases)
    samples = {"real traffic": native_history(data)[:SAMPLE_SIZE], "labelled, 42% with logs": cases}
    for name, records in samples.items():
        opened = [IssueRecord(title=record.title, body=record.body) for record in records]
        print(f"  {name}: ms an issue")
        compare_on(opened, label_bot)


def compare_on(issues: list[IssueRecord], label_bot) -> None:
    with tempfile.TemporaryDirectory() as folder:
        batch = run_process(*BUILDMEDIC, "triage", "--jsonl", write_issues(Path(folder, "a.jsonl"), issues), runs=3)
    seconds = {
        "buildmedic, one at a time": best_seconds(lambda: [triage(issue) for issue in issues]),
        "buildmedic triage --jsonl, start-up included": batch.seconds,
        "mxnet-label-bot's recipe, one at a time": best_seconds(lambda: [label_bot([issue]) for issue in issues], 2),
        "mxnet-label-bot's recipe, in a batch": best_seconds(lambda: label_bot(issues), 2),
        "buildlog-consultant": best_seconds(lambda: [consult(issue.body) for issue in issues], 1),
    }
    for name, taken in seconds.items():
        print(f"    {name:46}{taken / len(issues) * 1000:7.2f}")


def start_up() -> None:
    example = Path(__file__).parent.parent / "bot/pages/examples/Raspberry-Pi-link-error.md"
    peer = run_process(sys.executable, "-c", "import sklearn.feature_extraction.text", runs=5).seconds
    print(f"  import sklearn.feature_extraction.text  {peer:.2f} s")
    for name, arguments in {"--help": ["--help"], "triage of one file": ["triage", example]}.items():
        ours = run_process(*BUILDMEDIC, *arguments, runs=5).seconds
        print(f"  {name:40}{ours:.2f} s, {ours / peer:.2f} of that")


def many_issues(data: Path) -> None:
    history = native_history(data)
    with tempfile.TemporaryDirectory() as folder:
        options = {"train": ["--out", f"{folder}/m.npz"], "backfill": [], "report": ["--out", f"{folder}/r.html"]}
        for size in SIZES:
            as_one_repository = {"repo": "acme/engine", "state": "open"}
            records = (
                record.model_copy(update=as_one_repository | {"number": n}) for n, record in enumerate(history, 1)
            )
            path = write_issues(Path(folder, "a.jsonl"), list(records)[:size])
            for command, more in options.items():
                usage = run_process(*BUILDMEDIC, command, path, *more)
                print(f"  {command:9}{size:7,} issues {usage.seconds:6.1f} s {usage.megabytes:5.0f} MB")


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    issues(data)
    start_up()
    many_issues(data)


if __name__ == "__main__":
    main()
