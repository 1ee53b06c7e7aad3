import json
import re
import shutil
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from bot.cli import build_app
from bot.config import Config, parse_config
from bot.onboarding.source import Source, bundle, find_source
from classifiers.errors import UserError
from tests.tools import on_path

CONFIG, WORKFLOW, BUNDLE = ".github/buildmedic.yml", ".github/workflows/buildmedic.yml", ".github/buildmedic"
LEARNING = ".github/workflows/buildmedic-learn.yml"
SOURCE = ("--source", "acme/buildmedic@v1")


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / ".git").mkdir()
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(build_app(), arguments, catch_exceptions=False).stdout


def git(*arguments):
    command = [on_path("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_writes_at_the_top_of_the_checkout(run, tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    monkeypatch.chdir(tmp_path / "src")
    run("init", *SOURCE)
    files = files_in(tmp_path)
    assert files.keys() == {CONFIG, WORKFLOW, LEARNING, "tools/diagnose.py"}
    [triage], [learn] = (
        job["steps"] for name in (WORKFLOW, LEARNING) for job in yaml.safe_load(files[name])["jobs"].values()
    )
    assert triage["uses"] == learn["uses"] == "acme/buildmedic/deploy/action@v1"
    assert abs(datetime.fromisoformat(triage["with"]["since"]) - datetime.now(UTC)) < timedelta(minutes=5)


def test_the_config_changes_nothing_as_it_stands_and_every_example_in_it_is_valid(run, tmp_path):
    run("init", "--no-workflow")
    assert files_in(tmp_path).keys() == {CONFIG, "tools/diagnose.py"}
    config = tmp_path / CONFIG
    assert parse_config(config.read_bytes()) == Config()
    assert "is valid" in run("check-config")

    head, examples = config.read_text().split("\n\n", 1)
    config.write_text(head + "\n" + re.sub("(?m)^# ", "", examples))
    assert parse_config(config.read_bytes()).model_fields_set == Config.model_fields.keys()
    assert "is valid" in run("check-config")


def test_it_overwrites_nothing(run, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/diagnose.py").write_text("our own")
    run("init", *SOURCE)
    (tmp_path / LEARNING).unlink()  # This is how learning is turned off.
    before = files_in(tmp_path)
    assert before["tools/diagnose.py"] == b"our own"
    assert "Wrote" not in run("init", "--bundle")
    assert files_in(tmp_path) == before


def test_command_names_of_the_config_reach_the_workflow(run, tmp_path):
    (tmp_path / ".github").mkdir()
    (tmp_path / CONFIG).write_text("command_names: [Medic]")
    run("init", *SOURCE)
    assert "'@medic'" in (tmp_path / WORKFLOW).read_text()


def test_git_takes_all_of_it_unchanged_whatever_the_repository_ignores(run, tmp_path):
    git("init")
    Path(".gitignore").write_text("build*\n*.zip\n*.gz\n*.lock\nlogs/\n")
    Path(".gitattributes").write_text("* text eol=crlf\n*.npz filter=large\n")
    git("config", "filter.large.clean", "echo pointer")
    Path(".github").mkdir()
    Path(".github/.gitignore").write_text("notes")
    assert "--force" not in run("init", "--bundle")
    git("add", "--all")
    git("commit", "--message=Add buildmedic")
    git("clone", ".", "clone")
    assert files_in(tmp_path / "clone/.github").keys() == files_in(tmp_path / ".github").keys()
    assert files_in(tmp_path / "clone" / BUNDLE) == dict(bundle())
    assert git("check-ignore", "build", ".github/notes").split() == ["build", ".github/notes"]


def test_what_git_still_ignores_is_named_in_a_command_that_adds_it(run):
    git("init")
    Path(".gitignore").write_text(".*\ntools/\n")
    git(*re.search(r"git (add --force .*)", run("init", *SOURCE))[1].split())
    assert {CONFIG, WORKFLOW, LEARNING, "tools/diagnose.py"} <= set(git("ls-files").split())


@pytest.fixture
def first_release(run):
    """What `init --bundle` of release 0.1.0 wrote."""
    shutil.copytree(Path(__file__).with_name("release-0.1.0"), ".github/workflows")
    Path(f"{BUNDLE}.zip").touch()


def job_of(name):
    return next(iter(yaml.safe_load(Path(name).read_text())["jobs"].values()))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_upgrade_keeps_the_users_runner_steps_and_inputs(run, first_release, newline):
    edited = Path(WORKFLOW).read_text().replace("ubuntu-latest", "[self-hosted]\n    container:\n      image: debian")
    edited = edited.replace("    steps:\n", "    steps:\n      - run: ./token.sh\n") + "          login: my-app[bot]\n"
    Path(WORKFLOW).write_text(edited, newline=newline)
    old = job_of(WORKFLOW)
    assert "--upgrade" in run("init")
    run("init", "--upgrade")

    new = job_of(WORKFLOW)
    assert (new["runs-on"], new["container"]) == (["self-hosted"], {"image": "debian"})
    token, checkout, action = new["steps"]
    assert (token, action["with"]) == (old["steps"][0], old["steps"][-1]["with"])
    assert job_of(LEARNING)["steps"] == [checkout, {"uses": f"./{BUNDLE}/deploy/action"}]
    assert files_in(Path(BUNDLE)) == dict(bundle())
    assert not Path(f"{BUNDLE}.zip").exists()

    upgraded = Path(WORKFLOW).read_text()
    Path(BUNDLE, "dropped.py").touch()
    run("init", "--upgrade")
    assert (Path(WORKFLOW).read_text(), files_in(Path(BUNDLE))) == (upgraded, dict(bundle()))


def test_an_upgrade_may_change_the_source_and_leaves_learning_off(run, first_release, tmp_path):
    Path(LEARNING).unlink()
    for ref in ("v1", "v2"):
        run("init", "--upgrade", "--source", f"acme/buildmedic@{ref}")
        assert [step["uses"] for step in job_of(WORKFLOW)["steps"]] == [f"acme/buildmedic/deploy/action@{ref}"]
    assert files_in(tmp_path).keys() == {WORKFLOW}


def test_an_upgrade_that_would_lose_something_changes_nothing(run, first_release, tmp_path):
    git("init")
    git("add", "--all")
    Path(LEARNING).write_text("jobs: {}")
    before = files_in(tmp_path / ".github")
    with pytest.raises(UserError, match="Commit or stage"):
        run("init", "--upgrade")
    git("add", "--all")
    with pytest.raises(UserError, match="no longer laid out"):
        run("init", "--upgrade")
    assert files_in(tmp_path / ".github") == before


@pytest.mark.parametrize("source", ["buildmedic", "acme/buildmedic", "acme/buildmedic@", "a/b@v1\nrun: x", "a b@v1"])
def test_a_bad_source_writes_nothing(run, tmp_path, source):
    with pytest.raises(UserError, match="OWNER/REPO"):
        run("init", "--source", source)
    assert files_in(tmp_path) == {}


@pytest.mark.parametrize(
    ("origin", "expected"),
    [
        ({"url": "https://github.com/acme/medic.git", "vcs_info": {"commit_id": "abc"}}, Source("acme/medic", "abc")),
        ({"url": "ssh://git@github.com/acme/medic", "vcs_info": {"commit_id": "abc"}}, Source("acme/medic", "abc")),
        ({"url": "https://github.com.example.org/acme/medic", "vcs_info": {"commit_id": "abc"}}, None),
        ({"url": "file:///srv/medic", "vcs_info": {"commit_id": "abc"}}, None),
        ({"url": "https://github.com/acme/medic/releases/download/v1/medic.whl", "archive_info": {}}, None),
    ],
)
def test_the_source_of_an_installed_copy(tmp_path, origin, expected):
    (tmp_path / "buildmedic-0.1.0.dist-info").mkdir()
    (tmp_path / "buildmedic-0.1.0.dist-info/direct_url.json").write_text(json.dumps(origin))
    assert find_source(tmp_path) == expected


def test_a_checkout_is_a_source_only_if_it_is_pushed_and_unchanged(run, tmp_path):
    (tmp_path / "file").write_text("one")
    git("init")
    git("add", "file")
    git("commit", "--message=First")
    git("remote", "add", "origin", "git@github.com:acme/medic.git")
    assert find_source(tmp_path) is None
    git("update-ref", "refs/remotes/origin/main", "HEAD")
    assert find_source(tmp_path) == Source("acme/medic", git("rev-parse", "HEAD"))
    (tmp_path / "file").write_text("two")
    assert find_source(tmp_path) is None


def test_outside_a_checkout_it_writes_nothing(run, tmp_path):
    (tmp_path / ".git").rmdir()
    with pytest.raises(UserError, match="not in a git checkout"):
        run("init", *SOURCE)
    assert files_in(tmp_path) == {}


def test_a_file_in_the_place_of_a_folder_is_named(run, tmp_path):
    (tmp_path / "tools").touch()
    with pytest.raises(UserError, match="tools a folder"):
        run("init", *SOURCE)


def test_it_does_not_write_through_a_link(run, tmp_path):
    (tmp_path / "tools").mkdir()
    (tmp_path / "tools/diagnose.py").symlink_to(tmp_path / "elsewhere")
    run("init", *SOURCE)
    assert not (tmp_path / "elsewhere").exists()
