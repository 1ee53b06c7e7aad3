"""A cold triage run of the Action, beside another release's: python -m benchmarks.action OTHER/bin/buildmedic

It takes the workflow that each one's `init` writes, with no cache, a Python that has only pip, and the fake GitHub.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from benchmarks.timing import BUILDMEDIC
from bot.onboarding.scaffold import TRIAGE_PATH
from tests.action.workflows import Job
from tests.fake_github import FakeGitHub

LOG = "/usr/bin/ld: storage.o: undefined reference to `__atomic_load_8'"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cold_run(buildmedic: list[str], folder: Path) -> tuple[float, float, float]:
    """Seconds, CPU seconds and installed megabytes."""
    workspace, temp = folder / "work", folder / "temp"
    workspace.mkdir()
    temp.mkdir()
    # setup-python upgrades pip too. The one that comes with Python 3.11 takes twice as long to read the index.
    subprocess.run([sys.executable, "-m", "venv", "--upgrade-deps", folder / "python"], check=True)
    subprocess.run([*buildmedic, "init", "--bundle", workspace], check=True, stdout=subprocess.DEVNULL)
    with FakeGitHub() as github:
        repo = github.create_repo("acme/engine")
        issue = repo.open_issue("Link fails on a Raspberry Pi", LOG)
        payload = github.webhooks.last().payload
        (temp / "event.json").write_text(json.dumps(payload))
        context = {"event_name": "issues", "event": payload, "run_id": "1", "token": github.actions_token(repo)}
        environment = {
            "GITHUB_API_URL": github.url,
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_EVENT_PATH": str(temp / "event.json"),
            "PIP_NO_CACHE_DIR": "1",
        }
        python = folder / "python/bin/python"
        job = Job(workspace, temp, folder / "caches", github=context, environment=environment, python=python)
        start, cpu_start = time.perf_counter(), cpu_seconds()
        job.run(yaml.safe_load((workspace / TRIAGE_PATH).read_text()))
        seconds, cpu = time.perf_counter() - start, cpu_seconds() - cpu_start
        if not issue.labels:
            sys.exit("The run did not label the issue.")
    files = [path for path in (temp / "buildmedic").rglob("*") if path.is_file() and not path.is_symlink()]
    return seconds, cpu, sum(path.stat().st_size for path in files) / 1e6


def main() -> None:
    rows = {}
    for name, command in {"this": BUILDMEDIC, "other": sys.argv[1:]}.items():
        with tempfile.TemporaryDirectory() as folder:
            rows[name] = cold_run(command, Path(folder))
    rows["share"] = tuple(ours / theirs for ours, theirs in zip(*rows.values(), strict=True))
    print(f"{'':6}{'seconds':>10}{'CPU s':>10}{'MB':>10}")
    for name, row in rows.items():
        print(f"{name:6}" + "".join(f"{value:10.2f}" for value in row))


if __name__ == "__main__":
    main()
