"""Time and memory of `buildmedic train` on 15,000 issues, and the time of one lookup among 100,000.

    python -m benchmarks.learning_speed DATA

The histories hold fewer than 100,000 issues, so the index repeats them under new numbers.
"""

import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.learning_data import data_parser, read_history, write_issues
from benchmarks.timing import BUILDMEDIC, run_process
from classifiers.model.training import build_index
from classifiers.model.training.examples import newest_examples, read_record

TRAINED, INDEXED, LOOKUPS = 15_000, 100_000, 500


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    with TemporaryDirectory() as folder:
        issues = write_issues(Path(folder, "issues.jsonl"), read_history(data, "rust")[-TRAINED:])
        for options in ([], ["--memory-mb", 300]):
            usage = run_process(*BUILDMEDIC, "train", issues, "--out", Path(folder, "model.npz"), *options)
            print("train", *options, f"on {TRAINED} issues: {usage.seconds:.1f} s, {usage.megabytes:.0f} MB")

    # One project's long, templated reports share the most terms, which makes lookups slowest.
    records = read_history(data, "tensorflow-closed") + read_history(data, "tensorflow")
    repeated = islice(cycle(newest_examples(records[:-LOOKUPS])), INDEXED)
    index = build_index([replace(example, number=number) for number, example in enumerate(repeated, 1)])
    milliseconds = []
    for reading in map(read_record, records[-LOOKUPS:]):
        start = time.perf_counter()
        index.similar(reading, None)
        milliseconds.append(1000 * (time.perf_counter() - start))
    median, slow = np.percentile(milliseconds, [50, 99])
    print(f"lookup among {INDEXED} issues: median {median:.1f} ms, 99th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
