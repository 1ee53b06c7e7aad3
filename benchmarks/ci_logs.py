"""How often the first answer for a whole CI log is on the marked lines, beside two peers; and training the line ranker.

python -m benchmarks.ci_logs CASES.jsonl[.gz]... [--train classifiers/ci/ranker.npz]

A case is {project, body, expect: {cause_lines}}. Each log is read with a ranker that never saw its project.
"""

import argparse
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchmarks.learning_data import read_rows
from benchmarks.root_cause import is_root_cause, peer_lines
from classifiers.ci import read_ci_log
from classifiers.model.training.line_ranker import marked_steps, train_ranker

FOLDS = 8

Case = dict[str, Any]
Lines = tuple[int, int] | None


def fold_of(project: str) -> int:
    return zlib.crc32(project.encode()) % FOLDS


def last_error_line(case: Case) -> Lines:
    numbers = [number for number, line in enumerate(case["body"].split("\n"), 1) if "error" in line.lower()]
    return (numbers[-1], numbers[-1] + 1) if numbers else None


def share_found(cases: list[Case], read: Callable[[Case], Lines]) -> float:
    return sum(bool(found := read(case)) and is_root_cause(*found, case) for case in cases) / len(cases)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--train", type=Path, metavar="OUT", help="write a ranker trained on all the cases instead")
    arguments = parser.parse_args()
    sets = {path.name.partition(".")[0]: read_rows(path) for path in arguments.cases}
    cases = [case for each in sets.values() for case in each]
    steps = [
        step for case in cases for step in marked_steps(case["project"], case["body"], case["expect"]["cause_lines"])
    ]
    if arguments.train:
        arguments.train.write_bytes(train_ranker(steps).to_bytes())
        return
    rankers = [train_ranker([step for step in steps if fold_of(step.project) != fold]) for fold in range(FOLDS)]

    def ours(case: Case) -> Lines:
        reading = read_ci_log(case["body"], ranker=rankers[fold_of(case["project"])])
        return (reading.errors[0].line, reading.errors[0].end_line) if reading and reading.errors else None

    readers = {
        "buildmedic": ours,
        "buildlog-consultant": lambda case: peer_lines(case["body"]),
        'last "error" line': last_error_line,
    }
    print(f"{'':20}", *(f"{name:>20}" for name in readers))
    for name, each in sets.items():
        print(f"{f'{name} ({len(each)})':20}", *(f"{share_found(each, read):20.3f}" for read in readers.values()))


if __name__ == "__main__":
    main()
