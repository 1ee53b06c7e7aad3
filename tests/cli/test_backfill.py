import lzma

import pytest

from tests.cli.running import ATOMIC_LOG, buildmedic, write_issues


@pytest.fixture
def backfill(github, repo, tmp_path):
    return lambda *options: buildmedic("backfill", "acme/engine", *options, cwd=tmp_path, env=github.app_env)


def test_shows_the_plan_and_writes_nothing(github, repo, backfill):
    repo.open_issue("Link error", ATOMIC_LOG)
    repo.open_issue("Add a Kaiser window", "It would help with filters.")
    repo.open_issue("Closed", ATOMIC_LOG).close()
    repo.open_issue("A pull request", ATOMIC_LOG, pull_request=True)
    output = backfill().stdout
    assert output.startswith("#1 Link error\n  add Build (new), linker (new); post a triage comment\n  | **Fix**")
    assert "Would change 1 of 2 open issues. Nothing was written" in output
    assert [call for call in github.writes if "access_tokens" not in call.path] == []


def test_apply_labels_but_comments_only_if_asked_and_runs_no_command(repo, backfill):
    fresh, answered = repo.open_issue("Link error", ATOMIC_LOG), repo.open_issue("The same", ATOMIC_LOG)
    answered.comment("Looking into it.\n/triage add CUDA", by="maintainer")
    assert "Changed 2 of 2" in backfill("--apply").stdout
    assert [sorted(issue.label_names) for issue in (fresh, answered)] == [["Build", "linker"]] * 2
    assert fresh.bot_comments == []

    assert "Changed 1 of 2" in backfill("--apply", "--comment").stdout
    assert (len(fresh.bot_comments), len(answered.bot_comments)) == (1, 0)


def test_under_another_login_it_does_not_say_again_what_the_bot_has_said(github, repo, backfill, tmp_path):
    issue = repo.open_issue("Link error", ATOMIC_LOG)
    backfill("--apply", "--comment")
    env = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.user_token("maintainer")}
    done = buildmedic("backfill", "acme/engine", "--apply", "--comment", cwd=tmp_path, env=env)
    assert "Changed 0 of 1" in done.stdout
    assert len(issue.comments) == 1


def test_an_unknown_repository_is_named(github, tmp_path):
    env = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.user_token("maintainer")}
    done = buildmedic("backfill", "acme/absent", cwd=tmp_path, env=env)
    assert done.stderr.startswith("buildmedic: GitHub answered 404 for acme/absent.")


def test_an_export_is_planned_with_the_repositorys_own_labels(tmp_path):
    issues = [
        {"number": 3, "title": "Link error", "body": ATOMIC_LOG, "removed_labels": ["linker"]},
        {"number": 2, "title": "Old", "body": ATOMIC_LOG, "labels": ["area: build"], "state": "closed"},
    ]
    output = buildmedic("backfill", write_issues(tmp_path / "a.jsonl", issues), cwd=tmp_path).stdout
    assert output.startswith("#3 Link error\n  add area: build; post a triage comment\n")
    assert "Would change 1 of 1" in output


def test_a_packed_attachment_is_read_and_one_that_is_not_text_is_logged(github, repo, backfill):
    log = lzma.compress(("compiling\n" * 200_000 + ATOMIC_LOG).encode())
    repo.open_issue("Link error", github.attach("build.log.xz", log) + github.attach("core.log", bytes(range(256))))
    done = backfill()
    assert "(line 200001 of `build.log.xz`)" in done.stdout
    assert "an attachment cannot be read: it is not text" in done.stderr
