"""What came of our advice travels from GitHub through the export into the repository's model."""

from pathlib import Path

import pytest

from bot.comments.marker import OfferedFix, TriageState, mark
from bot.config import Config
from bot.files.issues import read_issues
from bot.history import read_history
from classifiers.analysis import analyse
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord
from classifiers.model import load_model
from classifiers.model.training import learn
from tests.cli.running import buildmedic, write_issues
from tests.learning.histories import history
from tests.triage.threads import HAS_FIX, TITLE


@pytest.fixture
def read(settings, repo, tmp_path):
    return lambda **options: list(read_history(settings, "acme/engine", cache=tmp_path / "cache", **options))


def advise(repo, *offers, by="buildmedic[bot]"):
    issue = repo.open_issue(TITLE, HAS_FIX)
    state = TriageState(offers=tuple(OfferedFix(**{"fix": "libatomic", "fingerprint": "f"} | each) for each in offers))
    return issue.comment(mark(issue.id, state, "Advice"), by=by)


def test_a_later_export_counts_new_reactions_for_the_latest_advice(github, repo, read):
    github.clock.tick = 60
    comment = advise(repo, {"fix": "rebuild", "outcome": "failed", "is_latest": False}, {})
    repo.open_issue("Other", "Other").comment("A later comment")
    read()
    for login, content in (("ann", "+1"), ("bob", "+1"), ("cy", "-1"), ("di", "heart")):
        comment.react(content, by=login)
    assert [tuple(offer.model_dump().values()) for offer in read()[-1].offers] == [
        ("rebuild", "failed", 0, 0),
        ("libatomic", "offered", 2, 1),
    ]


def test_only_an_app_or_a_named_bot_records_an_outcome(repo, read):
    for login in ("reporter", "sly-bot", "butler", "github-actions[bot]"):
        advise(repo, {"outcome": "failed"}, by=login)
    assert [record.number for record in read(bots=["Butler"]) if record.offers] == [4, 3]


def test_one_persons_issues_share_a_key_that_is_not_their_name(repo, read):
    for login in ("ann", "bob", "ann"):
        repo.open_issue("Hello", by=login)
    assert [record.author_key for record in read()] == ["author-of-1", "author-of-2", "author-of-1"]


@pytest.mark.parametrize(
    ("outcome", "reaction", "speaks"),
    [
        ("offered", None, True),
        ("worked", "-1", True),
        ("failed", None, False),
        ("overruled", "+1", False),
        ("offered", "-1", False),
    ],
)
def test_advice_that_fails_in_a_repository_goes_quiet_there(repo, read, outcome, reaction, speaks):
    for _ in range(4):
        comment = advise(repo, {"outcome": outcome})
        if reaction:
            comment.react(reaction, by="reader")
    verdict = analyse(Issue(title=TITLE, body=HAS_FIX), model=load_model(learn(read()).model.to_bytes()))
    assert verdict.fixes[0].id == "libatomic"
    assert (verdict.advice is not None) is speaks


def test_a_projects_own_error_gets_precedents(tmp_path):
    (tmp_path / "c.yml").write_text(r"errors: [{pattern: 'unknown model: (\w+)'}]")
    report = {"title": "The server stops", "body": "```\nload: unknown model: heron\n```"}
    records = [*history(30), IssueRecord(number=31, **report)]
    export = write_issues(tmp_path / "a.jsonl", [record.model_dump(mode="json") for record in records])
    buildmedic("train", export, "--config", "c.yml", "--out", "m.npz", cwd=tmp_path)
    knowledge = Config(errors=[{"pattern": r"unknown model: (\w+)"}]).knowledge()
    verdict = analyse(Issue(**report), knowledge, load_model((tmp_path / "m.npz").read_bytes()))
    assert [precedent.number for precedent in verdict.precedents] == [31]


def test_an_export_of_release_0_1_0_opens():
    [record] = read_issues(Path(__file__).with_name("export-v1.jsonl"))
    assert (record.format, record.comments[0].body, record.offers) == (1, "Link with -latomic.", [])
