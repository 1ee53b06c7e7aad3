"""Clocks that the speed benchmarks share."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple

BUILDMEDIC = [sys.executable, "-m", "bot"]


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # Of its largest process.
    cpu_seconds: float  # Of all its processes.


def best_seconds(work: Callable[[], object], runs: int = 3) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_process(*command: object, runs: int = 1) -> Usage:
    """The least that a command took of each."""
    return least(_run_once(list(map(str, command))) for _ in range(runs))


def least(usages: Iterable[Usage]) -> Usage:
    return Usage(*map(min, zip(*usages, strict=True)))


def _run_once(command: list[str]) -> Usage:
    # A child's peak memory starts from its parent's, so a small process stands between.
    done = subprocess.run([sys.executable, "-S", __file__, *command], check=True, stdout=subprocess.PIPE, text=True)
    return Usage(*map(float, done.stdout.split()))


if __name__ == "__main__":
    start = time.perf_counter()
    child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    print(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6, usage.ru_utime + usage.ru_stime)
    sys.exit(bool(status))
