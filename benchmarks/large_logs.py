"""Time `buildmedic triage` on large build logs beside drain3, each as a process that reads the file.

python -m benchmarks.large_logs [--megabytes 25 250]
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count, product
from pathlib import Path

from benchmarks.timing import BUILDMEDIC, Usage, run_process

DRAIN = """
import sys
from drain3 import TemplateMiner
from drain3.template_miner_config import TemplateMinerConfig
miner = TemplateMiner(config=TemplateMinerConfig())
for line in open(sys.argv[1]):
    miner.add_log_message(line)
"""
IDLE_BYTES = 100
UNDEFINED_REFERENCES = 50_000
WORDS = ["core", "dense", "graph", "io", "kernel", "layer", "math", "mesh", "net", "ops", "pool", "shape", "tensor"]
LAST_ERROR = "src/net/late.cc:12:10: fatal error: late.h: No such file or directory"


def source_files() -> Iterator[str]:
    chooser = random.Random(1)
    return (f"src/{'/'.join(chooser.sample(WORDS, 3))}_{number}.cc" for number in count())


def command(file: str) -> str:
    includes = " ".join(f"-I/repo/third_party/{word}/include" for word in WORDS[:8])
    return f"/usr/bin/c++ -DNDEBUG {includes} -O3 -Wall -Werror=return-type -std=c++17 -o {file}.o -c /repo/{file}\n"


def warning(file: str) -> str:
    return (
        f"In file included from /repo/{file}:3:\n"
        f"/repo/{file}: In function 'std::error_code run(const std::vector<float>&)':\n"
        f"/repo/{file}:{len(file) * 7}:21: warning: comparison of integer expressions of different signedness: "
        "'int' and 'std::vector<float>::size_type' {aka 'long unsigned int'} [-Wsign-compare]\n"
        "  212 |   for (int i = 0; i < values.size(); ++i) {\n      |                   ~~^~~~~~~~~~~~~~~\n"
    )


def ordinary(size: int) -> str:
    steps = (
        f"[{number % 100:3}%] Building CXX object {file}.o\n{command(file)}{'' if number % 10 else warning(file)}"
        for number, file in enumerate(source_files())
    )
    return filled(steps, size) + LAST_ERROR


def all_warnings(size: int) -> str:
    return filled(map(warning, source_files()), size) + LAST_ERROR


def undefined_references(size: int) -> str:
    references = "".join(
        f"/usr/bin/ld: {file}.o: in function `geo::step_{number}()':\n"
        f"{file}:(.text+{number:#x}): undefined reference to `geo::op_{number}(std::vector<int> const&)'\n"
        for number, file in zip(range(UNDEFINED_REFERENCES), source_files(), strict=False)
    )
    return filled(map(command, source_files()), size - len(references)) + references


def filled(pieces: Iterator[str], size: int) -> str:
    taken = []
    while size > 0:
        taken.append(next(pieces))
        size -= len(taken[-1])
    return "".join(taken)


def root_cause(path: Path) -> dict:
    done = subprocess.run([*BUILDMEDIC, "triage", "--json", path], check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)["errors"][0]


def usages(path: Path, runs: int) -> tuple[Usage, Usage]:
    ours = run_process(*BUILDMEDIC, "triage", "--json", path, runs=runs)
    return ours, run_process(sys.executable, "-c", DRAIN, path, runs=runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--megabytes", type=int, nargs="+", default=[25])
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "build.log")
        path.write_text(ordinary(IDLE_BYTES))
        our_idle, their_idle = usages(path, options.runs)
        print(f"start-up: {our_idle.seconds:.2f} s and {our_idle.megabytes:.0f} MB; drain3 {their_idle.seconds:.2f} s")
        for megabytes, make_log in product(options.megabytes, (ordinary, all_warnings, undefined_references)):
            path.write_text(make_log(megabytes * 1_000_000))
            cause = root_cause(path)
            if cause["text"] != LAST_ERROR and cause["count"] != UNDEFINED_REFERENCES:
                raise SystemExit(f"{make_log.__name__}: wrong root cause: {cause['text']}")
            ours, theirs = usages(path, options.runs)
            ratio = (theirs.seconds - their_idle.seconds) / (ours.seconds - our_idle.seconds)
            print(
                f"{megabytes:4} MB {make_log.__name__:21}{ours.seconds:5.2f} s   drain3 {theirs.seconds:5.2f} s   "
                f"{theirs.seconds / ours.seconds:3.1f} times as fast, {ratio:3.1f} without start-up   "
                f"memory above idle {(ours.megabytes - our_idle.megabytes) / megabytes:.1f} times the log",
                flush=True,
            )


if __name__ == "__main__":
    main()
