"""`python -m training`: from labels by id to a shipped model."""

import re

import pytest

from bot.cli.export_run import export
from bot.config.settings import load_settings
from classifiers.analysis import analyse
from classifiers.decision.signals import reporter_evidence
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN
from classifiers.model import load_model
from classifiers.model.confidence import load_confidence
from training import FOLDER, read_table
from training.__main__ import main
from training.advice import diagnose_opening

BODIES = {
    "Build": "src/a.cc:3:10: fatal error: frob.h: No such file or directory",
    "Build linker": "/usr/bin/ld: cannot find -lfrob",
    "Build Windows": "a.cpp(3): error C2065: 'frob': undeclared identifier",
    "CUDA": "RuntimeError: CUDA error: device-side assert triggered",
    "": "The sum is off by one.",
}


@pytest.fixture
def train(github, repo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token("maintainer"))
    cases = [
        f"acme/engine#{repo.open_issue(f'Case {number}', body).number},{labels},"
        for labels, body in BODIES.items()
        for number in range(4)
    ]
    kinds = {"bug": "It returns the wrong sum", "feature": "Please add a median"}
    topics = [repo.open_issue(title, title, labels=[kind]).number for kind, title in kinds.items() for _ in range(5)]
    repo.open_issue("Not in any table", "")
    rows = ["id,labels,either", *cases, "acme/engine#999,Build,", "acme/engine@2020-01-01T00:00:00,Build,"]
    (tmp_path / "labels.csv").write_text("\n".join(rows))
    (tmp_path / "topics.csv").write_text("\n".join(["id", *(f"acme/engine#{number}" for number in topics)]))

    def run(*exports):
        main([*exports, "--only", "labels", "--tables", str(tmp_path), "--out", str(tmp_path / "out")])
        return load_model((tmp_path / "out" / "shipped.npz").read_bytes())

    return run


def scores(model):
    return [analyse(Issue(title="Case", body=body), model=model).labelling.scores for body in BODIES.values()]


def test_the_issues_are_fetched_once_and_a_deleted_one_is_left_out(train, github, capsys):
    model = train()
    assert "Found 30 of 31 issues." in capsys.readouterr().out
    assert [{label for label in each if each[label] > 0.5} for each in scores(model)] == [
        set(labels.split()) for labels in BODIES
    ]
    github.requests.clear()
    assert scores(train()) == scores(model)
    assert len(github.requests) == 2  # The repository, and the issue that is gone.


def test_an_export_gives_the_same_model_with_no_request(train, github, tmp_path):
    fetched = train()
    export(load_settings(), "acme/engine", tmp_path / "all.jsonl", bots=())
    github.requests.clear()
    assert scores(train("all.jsonl")) == scores(fetched)
    assert github.requests == []


def test_the_tables_hold_ids_and_labels_but_no_text():
    for path in FOLDER.glob("*.csv"):
        assert all(re.fullmatch(r"[\w.-]+/[\w.-]+(#\d+|@[\dT:-]+)", row["id"]) for row in read_table(path.stem))
    labels = read_table("labels")
    assert len({row["id"] for row in labels}) == len(labels)
    assert {label for row in labels for label in f"{row['labels']} {row['either']}".split()} == set(BUILT_IN)


def test_the_confidence_model_learns_reporters_and_records(github, repo, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token("maintainer"))
    atomic = "\n```\na.cc:(.text+0x20): undefined reference to `__atomic_load_8'\n```"
    posts = [
        *(("stuck", f"What can I do?{atomic}", ending) for ending in (",libatomic,", ",libatomic,", ",,libatomic")),
        *(("stuck", "The build fails.", ending) for ending in ("log,,", ",,")),
        *[("knows", f"My patch cures it.{atomic}", None), ("other", "The sum is off by one.", None)] * 3,
    ]
    rows = [(f"acme/engine#{repo.open_issue('Build fails', body).number}", who, end) for who, body, end in posts]
    (tmp_path / "reporters.csv").write_text("id,reporter\n" + "".join(f"{name},{who}\n" for name, who, _ in rows))
    (tmp_path / "threads.csv").write_text("id,needs,right,wrong\n" + "".join(f"{n},{e}\n" for n, _, e in rows if e))
    main(["--only", "advice", "--tables", str(tmp_path), "--out", str(tmp_path)])

    model = load_confidence(tmp_path)
    assert model.weights.records == {"libatomic": (2, 1)}
    evidence = (
        reporter_evidence(diagnose_opening(IssueRecord(title="Build fails", body=body))) for _, body, _ in posts
    )
    guesses = [model.reporter(*each)._asdict() for each in evidence]
    assert [max(guess, key=guess.get) for guess in guesses] == [who for who, _, _ in posts]
