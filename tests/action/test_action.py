import json

import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from classifiers.errors import UserError
from tests.action.test_workflow import LOG
from tests.fake_github import Fault


@pytest.fixture
def action(github, repo, tmp_path, monkeypatch):
    """Runs on the newest event, and gives what was printed and the step summary."""
    monkeypatch.chdir(tmp_path)
    event, summary = tmp_path / "event.json", tmp_path / "summary.md"

    def run(*arguments, **environment):
        webhook = github.webhooks.last()
        event.write_text(json.dumps(webhook.payload))
        summary.write_text("")
        defaults = {
            "GITHUB_API_URL": github.url,
            "GITHUB_TOKEN": github.actions_token(repo),
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_EVENT_NAME": webhook.event,
            "GITHUB_EVENT_PATH": str(event),
            "GITHUB_STEP_SUMMARY": str(summary),
            "BUILDMEDIC_RETRY_SECONDS": "0.001",
        }
        command = ["action", *arguments]
        result = CliRunner().invoke(build_app(), command, env=defaults | environment, catch_exceptions=False)
        return result.stdout, summary.read_text()

    return run


def test_a_lost_answer_and_a_broken_model_still_give_one_comment(github, repo, action, tmp_path):
    (tmp_path / "cache/model").mkdir(parents=True)
    (tmp_path / "cache/model/model.npz").write_text("not a model")
    issue = repo.open_issue("Link fails", LOG)
    github.faults.inject(Fault.ERROR_AFTER, "POST", "/comments$")
    printed, _ = action("--cache", "cache")
    [comment] = issue.bot_comments
    assert comment.user.login == "github-actions[bot]"
    assert {"Build", "linker"} <= set(issue.label_names)
    assert printed.startswith("::warning title=buildmedic::The cached model is not used")


def test_a_dry_run_shows_its_plan_in_the_summary_and_no_issue_text_in_the_log(github, repo, action):
    repo.write_file(".github/buildmedic.yml", "mode: dry-run")
    repo.open_issue("Link fails", f"::error::injected\n{LOG}")
    printed, summary = action()
    assert github.writes == []
    assert summary.startswith(f"### buildmedic on [#1]({github.web_url}/acme/engine/issues/1): planned")
    assert "-latomic" in summary
    assert "injected" not in printed
    assert "__atomic" not in printed


def test_another_workflows_eyes_are_no_deleted_comment_but_a_deleted_comment_stays_deleted(repo, action):
    issue = repo.open_issue("Add a dark theme", "Please.")
    issue.react("eyes", by="github-actions[bot]")
    action()
    issue.edit(title="Link fails", body=LOG)
    action("--since", "2020-01-01")
    [comment] = issue.bot_comments
    comment.delete(by="maintainer")
    issue.comment("Any news?")
    action("--since", "2020-01-01")
    assert issue.bot_comments == []


def test_commands_from_before_since_never_run(github, repo, action):
    github.clock.set("2020-01-01")
    issue = repo.open_issue("A patch", pull_request=True)
    issue.comment("/triage add Windows", by="maintainer")
    github.clock.set("2022-01-01")
    issue.comment("/triage add CUDA", by="maintainer")
    github.clock.set()
    issue.comment("/triage add Build", by="maintainer")
    action()
    assert issue.label_names == ["Build"]
    issue.comment("Ping", by="maintainer")
    action("--since", "2021-01-01T00:00:00Z")
    assert sorted(issue.label_names) == ["Build", "CUDA"]


def test_a_broken_config_is_a_warning(github, repo, action):
    repo.write_file(".github/buildmedic.yml", 'version: 1\n"##[error]\\n::error::100%": 1')
    repo.open_issue("Link fails", LOG)
    printed, summary = action()
    assert github.writes == []
    [line] = printed.splitlines()
    assert line.startswith("::warning") and "line 2" in line and "##[" not in line
    assert "line 2" in summary


def test_an_event_that_asks_for_nothing_makes_no_request(github, repo, action):
    repo.open_issue("Link fails", LOG).close()
    assert "asks for nothing" in action()[1]
    assert github.requests == []


def test_a_repository_without_issues_has_nothing_to_learn(action, tmp_path):
    assert "no issues" in action("--cache", "cache", GITHUB_EVENT_NAME="schedule")[1]
    assert list((tmp_path / "cache/model").iterdir()) == []


def test_a_repository_with_one_issue_gets_a_model(repo, action, tmp_path):
    repo.open_issue("Link fails", LOG, labels=["bug"])
    assert "Learned from 1 issue." in action("--cache", "cache", GITHUB_EVENT_NAME="schedule")[1]
    assert (tmp_path / "cache/model/model.npz").exists()


def test_a_broken_config_fails_the_learning_run(repo, action):
    repo.write_file(".github/buildmedic.yml", "mode: loud")
    with pytest.raises(UserError, match="line 1"):
        action("--cache", "cache")


def test_another_refusal_is_not_blamed_on_permissions(github, repo, action):
    repo.open_issue("Link fails", LOG)
    github.faults.inject(422, "POST", "/comments$")
    with pytest.raises(UserError, match="status 422") as refusal:
        action()
    assert "permissions" not in str(refusal.value)


def test_missing_permissions_are_named(github, repo, action):
    repo.open_issue("Link fails", LOG)
    token = github.actions_token(repo)
    github.tokens[token].installation.permissions["issues"] = "read"
    with pytest.raises(UserError, match="issues: write"):
        action(GITHUB_TOKEN=token)


@pytest.mark.parametrize(
    ("arguments", "environment", "complaint"),
    [
        ([], {"GITHUB_EVENT_NAME": None}, "buildmedic init"),
        ([], {"GITHUB_TOKEN": None}, "github.token"),
        ([], {"GITHUB_EVENT_PATH": __file__}, "not a JSON object"),
        ([], {"GITHUB_EVENT_PATH": "gone.json"}, "gone.json: No such file.*GITHUB_EVENT_PATH"),
        ([], {"GITHUB_EVENT_NAME": "schedule"}, "needs --cache"),
        (["--since", "yesterday"], {}, "not a time"),
    ],
)
def test_mistakes_name_their_cause(repo, action, arguments, environment, complaint):
    repo.open_issue("Link fails", LOG)
    with pytest.raises(UserError, match=complaint):
        action(*arguments, **environment)
