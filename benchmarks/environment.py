"""How many facts `read_environment` finds in real issues, and how fast.

python -m benchmarks.environment ISSUES.jsonl[.gz]...
"""

import sys
import time
from collections import Counter
from pathlib import Path

from bot.files.issues import read_issues
from classifiers.environment import read_environment

SHOWN = ("os_family", "python", "compiler", "cuda", "build_system", "command")
LOG_LINE = "[ 42%] Building CXX object src/CMakeFiles/core.dir/tensor.cpp.o\n"


def main(paths: list[Path]) -> None:
    issues = [(record.title, record.body or "") for path in paths for record in read_issues(path)]
    read_environment(["Compile the patterns first."])
    start = time.process_time()
    found = Counter(name for texts in issues for name in read_environment(texts).facts)
    print(f"{len(issues)} issues, {(time.process_time() - start) / len(issues) * 1000:.2f} ms of CPU each")
    print(", ".join(f"{name} {found[name] / len(issues):.0%}" for name in SHOWN))

    log = LOG_LINE * (25_000_000 // len(LOG_LINE))
    start = time.process_time()
    read_environment([log])
    print(f"a 25 MB log: {(time.process_time() - start) * 1000:.0f} ms")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]] or sys.exit(__doc__))
