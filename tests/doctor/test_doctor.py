import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from typer.testing import CliRunner

from bot.cli import build_app
from tests.fake_github import FakeGitHub
from tests.fake_github.accounts import pem
from tests.waiting import free_port


@pytest.fixture
def doctor(github, repo, monkeypatch, tmp_path, tmp_path_factory):
    """Gives the exit status and the lines, as (level, topic, text), of a set-up in which all is well."""
    monkeypatch.chdir(tmp_path)
    database = tmp_path_factory.getbasetemp() / "doctor.sqlite"
    database.touch()
    defaults = {**github.app_env, "DATABASE_URL": f"sqlite:///{database}", "BUILDMEDIC_RETRY_SECONDS": "0.001"}
    github.webhooks.record(github.webhooks.last(), 202)

    def run(*arguments, webhook_url="https://bot.example.org/webhook", **environment):
        github.app.webhook_url = webhook_url
        result = CliRunner().invoke(build_app(), ["doctor", *arguments], env=defaults | environment)
        github.app.webhook_url = None  # Nothing is ever to be sent there.
        assert not isinstance(result.exception, Exception), result.exception
        return result.exit_code, [tuple(line.split(maxsplit=2)) for line in result.stdout.splitlines()]

    return run


def assert_found(result, level, topic, *words):
    status, lines = result
    problems = [line for line in lines if line[0] != "ok" and line[1] != "Workers"]
    assert any(line[:2] == (level, topic) and all(word in line[2] for word in words) for line in problems), lines
    assert status == (level == "FAULT")


def test_all_is_well_and_nothing_is_written_or_leaked(github, doctor):
    status, lines = doctor("acme/engine")
    assert status == 0
    assert [topic for level, topic, _ in lines if level == "ok"] == [
        *("Credentials", "Permissions", "Events", "Installations", "Webhook", "Deliveries"),
        *("Repository", "Config", "Database"),
    ]
    assert [topic for level, topic, _ in lines if level != "ok"] == ["Workers"]
    assert github.writes == []
    assert github.app.webhook_secret not in str(lines)


def test_credentials(doctor, tmp_path):
    assert_found(doctor(GITHUB_APP_ID=None, GITHUB_PRIVATE_KEY=None), "FAULT", "Credentials", "buildmedic setup")
    assert_found(doctor(GITHUB_WEBHOOK_SECRET=None), "FAULT", "Credentials", "GITHUB_WEBHOOK_SECRET")
    assert_found(doctor(GITHUB_APP_ID="7"), "FAULT", "GitHub", "GITHUB_APP_ID")
    other_key = pem(rsa.generate_private_key(public_exponent=65537, key_size=2048))
    assert_found(doctor(GITHUB_PRIVATE_KEY=other_key), "FAULT", "GitHub", "GITHUB_PRIVATE_KEY")
    (tmp_path / ".env").touch()
    (tmp_path / ".env").chmod(0o644)
    assert_found(doctor(), "warning", "Credentials", "chmod 600")


def test_github_is_down_and_the_database_is_still_checked(github, doctor):
    github.faults.inject(500, times=9)
    result = doctor()
    assert_found(result, "FAULT", "GitHub", "GITHUB_API_URL")
    assert ("ok", "Database") in [line[:2] for line in result[1]]


def test_enterprise_server_without_its_api_path(doctor):
    with FakeGitHub(api_path="/api/v3") as enterprise:
        assert_found(doctor(GITHUB_API_URL=enterprise.web_url), "FAULT", "GitHub", "/api/v3")


def test_permissions(github, doctor):
    del github.app.permissions["actions"]
    assert_found(doctor(), "warning", "Permissions", "Actions: read", "logs of a linked run")
    del github.app.permissions["pull_requests"]
    assert_found(doctor(), "warning", "Permissions", "Pull requests: write", "/settings/apps/buildmedic/permissions")
    github.app.permissions["issues"] = "read"
    assert_found(doctor(), "FAULT", "Permissions", "Issues: write")


def test_events(github, doctor):
    github.app.events.remove("label")
    assert_found(doctor(), "warning", "Events", "label")
    github.app.events.remove("issue_comment")
    assert_found(doctor(), "FAULT", "Events", "issue_comment")


def test_installations(github, repo, doctor):
    installation = repo.installation
    del installation.permissions["contents"]
    assert_found(doctor(), "FAULT", "Installations", "acme has not accepted", "Contents")
    github.suspend(installation)
    assert_found(doctor(), "FAULT", "Installations", "suspended")
    github.uninstall(installation)
    assert_found(doctor(), "FAULT", "Installations", "/apps/buildmedic/installations/new")


def test_webhook(github, doctor):
    assert_found(doctor(webhook_url=None), "FAULT", "Webhook", "turn it on")
    result = doctor(webhook_url="https://user:hunter2@bot.example.org/")
    assert_found(result, "warning", "Webhook", "ending in /webhook")
    assert "hunter2" not in str(result)
    github.app.webhook_secret = None
    assert_found(doctor(), "FAULT", "Webhook", "no secret")


@pytest.mark.parametrize(
    ("status_code", "status", "remedy"),
    [
        (401, None, "GITHUB_WEBHOOK_SECRET"),
        (404, None, "ending in /webhook"),
        (503, None, "database"),
        (0, "timed out", "Start `buildmedic serve`"),
    ],
)
def test_deliveries(github, doctor, status_code, status, remedy):
    github.webhooks.record(github.webhooks.last(), status_code, status)
    assert_found(doctor(), "FAULT", "Deliveries", remedy)
    github.webhooks.record(github.webhooks.last(), 202)
    assert_found(doctor(), "warning", "Deliveries", "1 of the last 3 failed")


def test_repository(github, repo, doctor):
    github.create_repo("other/engine", install=False)
    assert_found(doctor("other/engine"), "FAULT", "GitHub", "not installed on other/engine")
    repo.write_file(".github/buildmedic.yml", "mode: loud\n")
    assert_found(doctor("acme/engine"), "FAULT", "Config", "line 1")
    repo.archive()
    assert_found(doctor("acme/engine"), "FAULT", "Repository", "archived")


def test_a_plain_token(github, doctor):
    def with_token(login, repository):
        return doctor(repository, GITHUB_APP_ID=None, GITHUB_PRIVATE_KEY=None, GITHUB_TOKEN=github.user_token(login))

    assert_found(with_token("triager", "acme/engine"), "warning", "Deliveries", "Settings > Webhooks")
    assert_found(with_token("triager", "acme/engine"), "warning", "Repository", "not create labels", "`maintainers`")
    assert ("ok", "Repository") in [line[:2] for line in with_token("maintainer", "acme/engine")[1]]
    assert_found(with_token("triager", "acme/typo"), "FAULT", "Repository", "cannot see acme/typo")
    assert_found(with_token("reporter", "acme/engine"), "FAULT", "Repository", "may not label")


def test_it_makes_no_database(doctor, tmp_path):
    assert_found(doctor(DATABASE_URL=None), "warning", "Database", str(tmp_path), "DATABASE_URL")
    assert list(tmp_path.iterdir()) == []


def test_database(doctor, tmp_path):
    assert_found(doctor(DATABASE_URL=f"sqlite:///{tmp_path}/no/such.sqlite"), "FAULT", "Database", "DATABASE_URL")
    assert_found(doctor(DYNO="web.1"), "FAULT", "Database", "PostgreSQL")
    result = doctor(DATABASE_URL=f"postgres://medic:hunter2@127.0.0.1:{free_port()}/medic")
    assert_found(result, "FAULT", "Database", "DATABASE_URL")
    assert "hunter2" not in str(result)


def test_a_github_that_names_no_owner_and_lists_no_deliveries_is_examined_to_the_end(doctor, emulator):
    _, lines = doctor(emulator.repo, **emulator.app_env)
    assert {"Credentials", "Repository", "Config"} <= {topic for level, topic, _ in lines if level == "ok"}
