import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from bot.files.issues import read_issues
from bot.github import GitHubFault
from bot.github.repository_name import parse_repository
from classifiers.errors import UserError


@pytest.fixture
def export(github, repo, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GITHUB_API_URL", github.url)
    repo.open_issue("链接失败", "line\u2028separator", labels=["bug"]).comment("Hello")
    return lambda *arguments: CliRunner().invoke(build_app(), ["export", *arguments], catch_exceptions=False)


@pytest.mark.parametrize(("options", "name"), [([], "engine.jsonl"), (["--out", "all.jsonl.gz"], "all.jsonl.gz")])
def test_the_file_reads_back(export, tmp_path, options, name):
    result = export("acme/engine", *options)
    [record] = read_issues(tmp_path / name)
    assert (record.title, record.body, record.comments[0].body) == ("链接失败", "line\u2028separator", "Hello")
    assert result.stdout == f"Wrote 1 issue to {name}.\n"
    assert "Reading: comments" in result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == [name, f"{name}.sqlite"]


def test_a_folder_that_is_not_there_is_named_before_any_request(export, github):
    with pytest.raises(UserError, match=r"nowhere: No such file.*--out"):
        export("acme/engine", "--out", "nowhere/all.jsonl")
    assert github.requests == []


def test_a_failed_run_leaves_the_last_export(export, github, tmp_path):
    export("acme/engine")
    before = (tmp_path / "engine.jsonl").read_bytes()
    github.faults.inject(403, path="/comments")
    with pytest.raises(GitHubFault, match="403"):
        export("acme/engine")
    assert (tmp_path / "engine.jsonl").read_bytes() == before


@pytest.mark.parametrize(
    "text",
    ["a/b.js", " a/b.js/ ", "https://github.com/a/b.js/issues", "git@github.com:a/b.js.git", "github.com/a/b.js"],
)
def test_a_repository_as_people_write_it(text):
    assert parse_repository(text) == "a/b.js"


@pytest.mark.parametrize("text", ["", "engine", "a/b/c", "a/..", "../b", "a/b?x=1"])
def test_what_is_no_repository(text):
    with pytest.raises(UserError, match="OWNER/REPO"):
        parse_repository(text)
