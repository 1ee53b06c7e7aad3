"""What keeps the command line fast must not change its answers."""

import gzip
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import cores
from bot.cli.cores import map_on_cores
from classifiers import precomputed
from classifiers.issue_record import IssueRecord
from tests.cli.running import ATOMIC_LOG, OWN_BUG_LOG, buildmedic, write_issues

ROOT = Path(__file__).parents[2]
RECORDS = [IssueRecord(number=number, title=f"Issue {number}") for number in range(1, 101)]
TITLES = [record.title for record in RECORDS]
ISSUES = [
    {"number": number, "title": f"Build fails {number} \ud83d", "body": body, "created_at": "2026-05-01T10:00:00+02:00"}
    for number, body in enumerate([ATOMIC_LOG, OWN_BUG_LOG, "It does not build.", "\n" + ATOMIC_LOG] * 20, 1)
]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only there is work spread over cores.")


def python(code, *arguments):
    return subprocess.run([sys.executable, "-c", code, *map(str, arguments)], cwd=ROOT, capture_output=True, check=True)


def test_the_precomputed_file_is_current():
    fresh = python("from scripts.precompute import compute_all; print(compute_all().decode(), end='')").stdout
    is_current = fresh == gzip.decompress(precomputed.FILE.read_bytes())
    assert is_current, "Run `make precompute`."


def test_an_edited_file_is_read_afresh(tmp_path):
    path = tmp_path / "a.yml"
    for value in (1, 2):
        path.write_text(f"a: {value}")
        assert precomputed.read_yaml(path) == {"a": value}


def test_a_log_loads_only_the_libraries_that_it_needs(tmp_path):
    (tmp_path / "a.log").write_text(ATOMIC_LOG)
    run = buildmedic("triage", "a.log", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "numpy" in loaded
    assert loaded & {"aiohttp", "asyncio", "bot.config", "jinja2", "rich", "scipy", "sqlalchemy"} == set()


@pytest.fixture
def three_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1, 2})
    monkeypatch.setattr(cores, "BATCH_ISSUES", 30)


@on_linux
@pytest.mark.parametrize("fate", ["answers", "raises", "dies"])
def test_results_keep_their_order_whatever_becomes_of_a_helper(three_cores, fate):
    parent, (signs, writer) = os.getpid(), os.pipe()
    waits = [signs]

    def work(record):
        if os.getpid() != parent:
            os.write(writer, b"x")
            if fate == "dies":
                os.kill(os.getpid(), signal.SIGKILL)
            assert fate == "answers"
        elif waits:  # Until a helper has taken an issue.
            os.read(waits.pop(), 1)
        return record.title, os.getpid()

    titles, processes = zip(*map_on_cores(work, RECORDS, tuple[str, int]), strict=True)
    assert list(titles) == TITLES
    assert (set(processes) != {parent}) == (fate == "answers")


@on_linux
@pytest.mark.parametrize("place", ["reading", "work"])
def test_an_error_comes_after_the_results_before_it(three_cores, place):
    def checked(record):
        if record.number == 46:
            raise KeyError("faulty")
        return record

    records = map(checked, RECORDS) if place == "reading" else RECORDS
    results = map_on_cores(lambda record: checked(record).title, records, str)
    assert [next(results) for _ in range(45)] == TITLES[:45]
    with pytest.raises(KeyError, match="faulty"):
        next(results)


@on_linux
def test_no_more_than_two_batches_are_read_ahead(three_cores, monkeypatch):
    monkeypatch.setattr(cores, "BATCH_CHARS", 1_000)
    unread = iter([IssueRecord(body="x" * 100)] * 100)
    next(map_on_cores(lambda record: record.body, unread, str))
    assert len(list(unread)) == 80


@on_linux
@pytest.mark.parametrize("command", [["triage", "--jsonl"], ["backfill"], ["report"]], ids=" ".join)
def test_many_cores_give_what_one_gives(tmp_path, command):
    path, page = write_issues(tmp_path / "a.jsonl", ISSUES), tmp_path / "report.html"
    page.touch()
    code = "import os, sys; os.sched_getaffinity = lambda _, n=int(sys.argv.pop()): range(n); import bot.__main__"
    out = ["--out", page] if command == ["report"] else []
    one, many = (python(code, *command, path, *out, count).stdout + page.read_bytes() for count in (1, 3))
    assert b"atomic" in one
    assert one == many


def test_a_pipe_gets_each_answer_before_it_sends_the_next_issue():
    command = [sys.executable, "-m", "bot", "triage", "--jsonl"]
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
        for body, kind in ((ATOMIC_LOG, "undefined-symbol"), (OWN_BUG_LOG, "compile-error")):
            process.stdin.write(json.dumps({"title": "", "body": body}).encode() + b"\n")
            process.stdin.flush()
            assert kind == json.loads(process.stdout.readline())["errors"][0]["kind"]
