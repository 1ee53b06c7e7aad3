"""Time the command line beside its peers on real input, then every other interface. Linux only.

python -m benchmarks.speed DATA [--before BUILDMEDIC] [--table]
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path

from benchmarks import large_logs
from benchmarks.label_peers import mxnet_label_bot
from benchmarks.learning_data import data_parser, read_rows, write_issues
from benchmarks.timing import BUILDMEDIC, Usage, best_seconds, least, run_process
from benchmarks.traffic import native_history
from bot.files.issues import read_issues
from classifiers.issue_record import IssueRecord

CI_LOGS, ISSUES, LARGE_LOG_BYTES, HISTORY = 150, 480, 25_000_000, 15_000
SMALL_LOG = Path(__file__).resolve().parent.parent / "bot/pages/examples/Raspberry-Pi-link-error.md"
DRAIN_EACH = """
import json, sys
from drain3 import TemplateMiner
from drain3.template_miner_config import TemplateMinerConfig
for issue in open(sys.argv[1]):
    miner = TemplateMiner(config=TemplateMinerConfig())
    for line in json.loads(issue)["body"].split("\\n"):
        miner.add_log_message(line)
"""
ALL_CORES, ONE_CORE, BEFORE, PEER = "all cores", "one core", "before", "peer"

Command = Sequence[object]


@contextmanager
def on_one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def measure(commands: dict[str, Command], *inputs: Path, runs: int) -> list[dict[str, Usage]]:
    """For each input, what each command took. They take turns, so that a slow spell of the machine hits all."""

    def run(name: str, path: Path) -> Usage:
        if name != ONE_CORE:
            return run_process(*commands[name], path)
        with on_one_core():
            return run_process(*commands[name], path)

    rounds = [{(name, path): run(name, path) for name in commands for path in inputs} for _ in range(runs)]
    return [{name: least(each[name, path] for each in rounds) for name in commands} for path in inputs]


def beyond_start_up(commands: dict[str, Command], work: Path, small: Path, runs: int = 3) -> dict[str, Usage]:
    busy, idle = measure(commands, work, small, runs=runs)
    return {name: Usage(*(a - b for a, b in zip(busy[name], idle[name], strict=True))) for name in commands}


def print_row(work: str, usages: dict[str, Usage], peer: float | None, goal: str, *, as_share: bool = False) -> None:
    def cell(name: str) -> str:
        if name not in usages:
            return ""
        seconds = usages[name].seconds
        ratio = "" if peer is None else f"**{seconds / peer:.2f}**, " if as_share else f"**{peer / seconds:.1f}x**, "
        return f"{ratio}{seconds:.2f} s ({usages[name].cpu_seconds:.2f})"

    cells = [work, f"{peer:.2f} s" if peer else "", *map(cell, (BEFORE, ONE_CORE, ALL_CORES)), goal]
    print(f"| {' | '.join(cells)} |", flush=True)


def print_table(data: Path, before: Path | None) -> None:
    def ours(*arguments: str) -> dict[str, Command]:
        programs = {ALL_CORES: BUILDMEDIC, ONE_CORE: BUILDMEDIC} | ({BEFORE: [before]} if before else {})
        return {name: [*program, *arguments] for name, program in programs.items()}

    def beside(script: str) -> dict[str, Command]:
        return {PEER: [sys.executable, "-c", script]}

    print("Wall time, with CPU time in brackets.\n")
    print(f"| Work | Peer | Before | One core | {len(os.sched_getaffinity(0))} cores | Goal |\n{'| --- ' * 6}|")
    small = write_issues(Path("small.jsonl"), [IssueRecord(body=SMALL_LOG.read_text("utf-8"))])
    cases = [case for file in sorted(data.glob("ci/*.jsonl.gz")) for case in read_rows(file)]
    logs = Path("logs.jsonl")
    sample = (cases[index * len(cases) // CI_LOGS] for index in range(CI_LOGS))
    logs.write_text("".join(json.dumps({"title": "", "body": case["body"]}) + "\n" for case in sample))
    taken = beyond_start_up(ours("triage", "--jsonl") | beside(DRAIN_EACH), logs, small)
    print_row(f"{CI_LOGS} real CI logs, beyond start-up, beside drain3", taken, taken[PEER].seconds, "4x")

    history = native_history(data)
    opened = [IssueRecord(title=record.title, body=record.body) for record in history[:ISSUES]]
    label_bot = mxnet_label_bot(list(read_issues(data / "labelled.jsonl.gz")))
    taken = beyond_start_up(ours("triage", "--jsonl"), write_issues(Path("issues.jsonl"), opened), small)
    recipe = best_seconds(lambda: [label_bot([issue]) for issue in opened])
    print_row(f"{ISSUES} real issues, beyond start-up, beside mxnet-label-bot's recipe", taken, recipe, "4x")

    large, short = Path("large.log"), Path("short.log")
    large.write_text(large_logs.ordinary(LARGE_LOG_BYTES))
    short.write_text(large_logs.ordinary(large_logs.IDLE_BYTES))
    if large_logs.root_cause(large)["text"] != large_logs.LAST_ERROR:
        raise SystemExit("The large log's root cause was missed.")
    taken = beyond_start_up(ours("triage", "--json") | beside(large_logs.DRAIN), large, short, runs=5)
    print_row("A generated 25 MB log, beyond start-up, beside drain3", taken, taken[PEER].seconds, "4x")

    [taken] = measure(ours("triage") | beside("import sklearn.feature_extraction.text"), SMALL_LOG, runs=5)
    work = "Start-up and a small log, as a share of importing scikit-learn's text module"
    print_row(work, taken, taken[PEER].seconds, "0.4", as_share=True)

    as_one_repository = {"repo": "acme/engine", "state": "open"}
    records = (each.model_copy(update=as_one_repository | {"number": n}) for n, each in enumerate(history[:HISTORY], 1))
    export = write_issues(Path("export.jsonl"), records)
    for command in ("report", "backfill"):
        _, taken = measure(ours(command), small, export, runs=1)  # The small one has the bytecode written.
        print_row(f"`{command}` on {HISTORY:,} real issues", taken, None, "Half of 0.1.0's time")


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--before", type=Path, help="the `buildmedic` program of another release, to time it too")
    parser.add_argument("--table", action="store_true", help="stop after the table")
    options = parser.parse_args()
    data, before = options.data.resolve(), options.before and options.before.resolve()
    with tempfile.TemporaryDirectory() as folder:
        # An installed program has its bytecode, however this machine is set.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        with chdir(folder):
            print_table(data, before)
        parts = {
            "features": [data],
            "large_logs": ["--megabytes", 25, 250, "--runs", 3],
            "hostile_logs": [],
            "learning_speed": [data],
            "export": [],
            "server": ["--issues", data / "history/rust.jsonl.gz"],
        }
        for name, arguments in () if options.table else parts.items():
            print(f"\n== {name}", flush=True)
            # A process each, so that no part inherits another's memory, caches or limits.
            subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *map(str, arguments)], check=True)


if __name__ == "__main__":
    main()
