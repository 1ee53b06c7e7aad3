"""The workflows that `init` writes, and the action that they use."""

import json
import re
import subprocess
import sysconfig

import pytest
import yaml

from bot.action import LEARNING_EVENTS
from bot.config import Config
from bot.onboarding.checkout import write_new
from bot.onboarding.scaffold import LEARNING_PATH, TRIAGE_PATH, action_files
from bot.onboarding.source import Source
from bot.triage.events import issue_to_look_at
from tests.action.workflows import ACTION, Job, bare_python, evaluate
from tests.tools import program

# GitHub has had `queue` since May 2026; actionlint 1.7.12 does not know it yet.
UNKNOWN_TO_ACTIONLINT = 'unexpected key "queue" for "concurrency" section'
ON = True  # How YAML 1.1 reads the key `on`.
LOG = """```
/usr/bin/ld: storage.o: undefined reference to `__atomic_load_8'
collect2: error: ld returned 1 exit status
```"""


def workflow_texts(source):
    files = dict(action_files(source, Config()))
    return files[TRIAGE_PATH].decode(), files[LEARNING_PATH].decode()


TRIAGE, LEARNING = map(yaml.safe_load, workflow_texts(Source("acme/buildmedic", "v1")))
DEFINITION = yaml.safe_load(ACTION.read_text())


def lint(text):
    command = [program("actionlint"), "-ignore", UNKNOWN_TO_ACTIONLINT, "-"]
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    return result.stdout + result.stderr


@pytest.mark.parametrize("source", [Source("acme/buildmedic", "v1"), None])
def test_actionlint_accepts_the_workflows(source):
    for text in workflow_texts(source):
        assert lint(text) == ""
        assert "not defined" in lint(text.replace("github.event.", "github.happening."))


def test_actionlint_accepts_the_steps_of_the_action():
    """It reads only workflows, so the steps are wrapped in one."""
    wrapped = {
        "on": {"workflow_call": {"inputs": {name: {"type": "string"} for name in DEFINITION["inputs"]}}},
        "jobs": {"action": {"runs-on": "ubuntu-latest", "steps": DEFINITION["runs"]["steps"]}},
    }
    assert lint(yaml.safe_dump(wrapped)) == ""


def test_no_expression_is_pasted_into_a_shell_line():
    jobs = [job for text in workflow_texts(None) for job in yaml.safe_load(text)["jobs"].values()]
    steps = [*DEFINITION["runs"]["steps"], *(step for job in jobs for step in job["steps"])]
    scripts = [step["run"] for step in steps if "run" in step]
    assert len(scripts) == 4
    assert not [script for script in scripts if "${{" in script]


def test_actions_of_others_are_pinned_by_commit():
    used = re.findall(r"uses: (actions/\S+)", "".join([ACTION.read_text(), *workflow_texts(None)]))
    assert used
    assert [name for name in used if not re.search("@[0-9a-f]{40}$", name)] == []


def test_the_locks_hold_the_pinned_versions_with_hashes_and_no_host():
    """`make lock` writes them again."""
    pins = {line.split()[0] for line in (ACTION.parents[2] / "requirements.txt").read_text().splitlines()}
    for lock in ("triage.lock", "learning.lock"):
        text = (ACTION.parent / lock).read_text()
        locked = re.findall(r"(?m)^(\S+) \\\n +--hash=sha256:", text)
        assert set(locked) <= pins
        assert len(locked) == text.count("==") > 0
        assert "://" not in text


def test_all_that_triage_may_import_is_in_its_lock(tmp_path):
    """The run below takes one way through the code. This covers the modules of the others."""
    root, python = ACTION.parents[2], bare_python(tmp_path / "python")
    install = ["-m", "pip", "--requirement", ACTION.parent / "triage.lock", "--target", tmp_path / "triage"]
    subprocess.run([python, *install], env={"INSTALLED_PACKAGES": sysconfig.get_path("purelib")}, check=True)
    folders = [
        "classifiers",
        *(f"bot/{name}" for name in ["action", "commands", "comments", "config", "files", "github", "triage"]),
    ]
    paths = [path.relative_to(root) for folder in folders for path in (root / folder).rglob("*.py")]
    modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    code = f"import {', '.join(name for name in modules if '.training' not in name)}, cxxfilt, demangle"
    subprocess.run([python, "-c", code], cwd=root, env={"PYTHONPATH": str(tmp_path / "triage")}, check=True)
    assert not {"dbos", "psycopg", "sklearn", "scipy"} & {path.name for path in (tmp_path / "triage").iterdir()}


def test_least_permissions_and_no_dropped_run():
    triage, learn = TRIAGE["jobs"]["triage"], LEARNING["jobs"]["learn"]
    assert TRIAGE["permissions"] == LEARNING["permissions"] == {}
    assert triage["permissions"] == {"actions": "read", "contents": "read", "issues": "write", "pull-requests": "write"}
    assert set(learn["permissions"].values()) == {"read"}
    assert triage["concurrency"] == {"group": "buildmedic-${{ github.event.issue.number }}", "queue": "max"}


def test_triage_has_no_schedule_by_which_github_could_turn_it_off():
    assert TRIAGE[ON].keys() == {"issues", "issue_comment"}
    assert LEARNING[ON].keys() == set(LEARNING_EVENTS)


def jobs_for(event_name, payload, **more):
    context = {"github": {"event_name": event_name, "event": payload, **more}}
    [jobs] = (workflow["jobs"] for workflow in (TRIAGE, LEARNING) if event_name in workflow[ON])
    return [name for name, job in jobs.items() if evaluate(job["if"], context)]


def test_only_events_that_can_lead_to_something_start_a_run(github, repo):
    def runs(_):
        webhook = github.webhooks.last()
        jobs = jobs_for(webhook.event, webhook.payload, ref_name="main")
        assert jobs == [] or issue_to_look_at(webhook.event, webhook.payload)
        return jobs == ["triage"]

    issue = repo.open_issue("Link fails")
    assert runs(issue)
    assert runs(issue.comment("Me too", by="stranger"))
    assert not runs(issue.comment("/triage", by="stale[bot]"))
    from_a_bot = repo.open_issue("Nightly failed", by="ci[bot]")
    assert not runs(from_a_bot)
    assert runs(from_a_bot.comment("/triage", by="maintainer"))
    issue.close()
    assert not runs(issue.comment("Thanks"))
    assert runs(issue.comment("/Triage explain"))
    assert runs(issue.edit(body="The password is gone.", by="moderator[bot]"))
    assert runs(issue.comments[0].edit("Gone"))
    assert runs(issue.comments[0].delete())
    assert not runs(issue.bot_comments[0].edit("Stale"))
    assert not runs(repo.open_issue("Never mind").close())
    assert runs(from_a_bot.close(by="stale[bot]"))
    pull_request = repo.open_issue("Fix it", pull_request=True)
    assert not runs(pull_request.comment("@maintainer please review"))
    assert runs(pull_request.comment("/triage"))
    assert runs(pull_request.comment("@mxnet-label-bot add [Build]"))


def test_learning_runs_only_on_the_default_branch():
    payload = {"repository": {"default_branch": "main", "has_issues": True}}
    assert jobs_for("schedule", {}) == jobs_for("push", payload, ref_name="main") == ["learn"]
    assert jobs_for("push", payload, ref_name="topic") == []
    payload["repository"]["has_issues"] = False  # As in most forks.
    assert jobs_for("push", payload, ref_name="main") == []


def test_the_bundled_workflow_learns_and_then_triages_with_what_it_learned(github, repo, tmp_path):
    files = dict(action_files(None, Config()))

    def run(event_name, payload, run_id):
        workspace, temp = tmp_path / run_id / "work", tmp_path / run_id / "temp"
        for name, content in files.items():
            write_new(workspace / name, content)
        write_new(temp / "event.json", json.dumps(payload).encode())
        context = {"event_name": event_name, "event": payload, "run_id": run_id, "token": github.actions_token(repo)}
        environment = {
            "GITHUB_API_URL": github.url,
            "GITHUB_REPOSITORY": repo.full_name,
            "GITHUB_EVENT_PATH": str(temp / "event.json"),
        }
        job = Job(workspace, temp, tmp_path / "caches", github=context, environment=environment)
        job.run(yaml.safe_load(files[LEARNING_PATH if event_name == "schedule" else TRIAGE_PATH]))
        return job

    for number in range(20):
        repo.open_issue(f"How do I use feature {number}?", "A question about the manual.")
    earlier = repo.open_issue("Cannot link on a Raspberry Pi", LOG)
    earlier.comment("Link with -latomic.", by="maintainer")
    earlier.close()
    learning = run("schedule", {}, "1")
    assert "Learned from 21 issues" in learning.summary.read_text()
    assert [key.split("-")[1] for key in learning.saved] == ["install", "history", "model"]
    assert github.writes == []

    issue = repo.open_issue("Link fails on a Raspberry Pi", LOG, by="another")
    triage = run("issues", github.webhooks.last().payload, "2")
    assert triage.saved == []
    assert {path.name for path in (triage.temp / "buildmedic").iterdir()} == {"triage", "model"}
    [comment] = issue.bot_comments
    assert "-latomic" in comment.body
    assert f"#{earlier.number}" in comment.body
