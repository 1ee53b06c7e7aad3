"""Time the whole triage of the tests' hostile bodies, under a memory cap of 2 GB: python -m benchmarks.hostile_logs"""

import resource
import time

from bot.comments.preview import preview
from classifiers.analysis import analyse
from classifiers.issue import Issue
from classifiers.model import shipped_model
from tests.logs.hostile import HOSTILE

MEMORY_CAP = 2 << 30
# A title and an error that make every stage run, whatever the body holds.
TITLE = "Build fails with a linker error"
ERROR = "\nmain.c:(.text+0x5): undefined reference to `frob_open'\n"


def seconds(body: str) -> float:
    start = time.process_time()
    preview(analyse(Issue(title=TITLE, body=body)))
    return time.process_time() - start


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    shipped_model()
    for name, body in HOSTILE.items():
        print(f"{max(seconds(body), seconds(body + ERROR)):5.2f} s  {name}", flush=True)


if __name__ == "__main__":
    main()
