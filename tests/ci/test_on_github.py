"""Linked runs and `/triage` on a pull request, over HTTP: as the server, and as the Action."""

import asyncio

import pytest

from bot.github.attachments import MAX_BYTES
from bot.triage.failed_checks import MAX_LOGS
from tests.action.test_action import action  # noqa: F401 (a fixture)
from tests.ci.recorded import FAILING
from tests.ci.systems import STAMP, actions
from tests.fake_github import Fault
from tests.fake_github.routes.actions import start_run
from tests.server.conftest import bot  # noqa: F401 (a fixture)

LINK_FAILS = actions("/usr/bin/ld: pool.cc:(.text+0x20): undefined reference to `__atomic_load_8'")
TEST_FAILS = actions(next(case.log for case in FAILING if case.name == "googletest"))
TITLE = "The build fails on main"
as_the_action = pytest.mark.parametrize("look", ["action"], indirect=True)


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/medic.sqlite"


@pytest.fixture(params=["server", "action"])
async def look(request, github, repo, bot, action):  # noqa: F811
    """Lets the bot deal with the newest event."""
    github.clock.tick = 1
    if request.param == "action":
        return lambda: asyncio.to_thread(action, "--since", "2020-01-01")
    await bot.start()
    await bot.settle()

    async def settle():
        assert await bot.settle() == 0

    return settle


def log_requests(github):
    return [call for call in github.requests if call.path.startswith("/job-logs/")]


def shown(issue):
    return [comment.body.partition("\n")[2] for comment in issue.bot_comments]


def pull_request(repo):
    return repo.open_issue("Wrap the ring", "A patch.", pull_request=True)


async def test_a_linked_run_is_read_and_its_quote_goes_with_the_link(github, repo, look):
    run = start_run(repo)
    run.add_job("docs", actions("fine", passed=True), "success")
    failed = run.add_job("linux (gcc)", LINK_FAILS)
    issue = repo.open_issue("CI is failing", f"It has been red since Monday: {run.url}")
    await look()
    [comment] = shown(issue)
    assert "-latomic" in comment
    assert "pool.cc" in comment
    assert {"Build", "linker"} <= set(issue.label_names)
    assert {call.path for call in log_requests(github)} == {f"/job-logs/{failed.id}"}
    assert not any("Authorization" in call.headers for call in log_requests(github))

    issue.edit(body="It has been red since Monday.")
    await look()
    assert "pool.cc" not in issue.bot_comments[0].body


@as_the_action
@pytest.mark.parametrize("form", ["{job.url}?pr=4#step:3:7", "[log]({run.url}/attempts/1)", "{page}/runs/{job.id}."])
async def test_a_link_may_name_one_job_or_an_earlier_attempt(github, repo, look, form):
    run = start_run(repo)
    job = run.add_job("linux", LINK_FAILS)
    run.attempt = 2
    run.add_job("linux", TEST_FAILS)
    issue = repo.open_issue(TITLE, form.format(job=job, run=run, page=f"{github.web_url}/Acme/Engine"))
    await look()
    assert "-latomic" in shown(issue)[0]


@as_the_action
async def test_another_repositorys_run_is_never_asked_for(github, repo, look):
    run = start_run(github.create_repo("acme/engine-private", private=True))
    run.add_job("linux", LINK_FAILS)
    repo.open_issue(TITLE, run.url)
    await look()
    assert not [call for call in github.requests if "/actions/" in call.path]


@as_the_action
@pytest.mark.parametrize("obstacle", ["expired", "no permission"])
async def test_a_log_that_is_not_to_be_had_changes_nothing(github, repo, look, obstacle):
    unlinked = repo.open_issue(TITLE, "It is red: https://example.org/run")
    await look()
    run = start_run(repo)
    run.add_job("linux", None if obstacle == "expired" else LINK_FAILS)
    if obstacle == "no permission":
        del github.apps[max(github.apps)].permissions["actions"]
    issue = repo.open_issue(TITLE, f"It is red: {run.url}")
    await look()
    assert (shown(issue), issue.label_names) == (shown(unlinked), unlinked.label_names)


@as_the_action
async def test_a_passing_fault_at_the_logs_host_is_tried_again(github, repo, look):
    job = start_run(repo).add_job("linux", LINK_FAILS)
    github.faults.inject(Fault.ERROR_BEFORE, "GET", "/job-logs/")
    issue = repo.open_issue(TITLE, job.url)
    await look()
    assert "-latomic" in shown(issue)[0]


@as_the_action
async def test_the_end_of_a_log_over_the_limit_for_files_is_read(github, repo, look):
    filler = f"{STAMP}-- Installing: {'include/' * 120}ring.h\n"
    log = LINK_FAILS.replace("##[endgroup]\n", "##[endgroup]\n" + filler * (MAX_BYTES // 2 // len(filler)))
    issue = repo.open_issue(TITLE, start_run(repo).add_job("linux", log).url)
    await look()
    assert all(part in shown(issue)[0] for part in ("-latomic", "`Run ./check.sh`"))


@as_the_action
async def test_a_step_that_was_allowed_to_fail_is_passed_over(github, repo, look):
    tolerated = LINK_FAILS.replace("T09:15:00", "T09:14:20").partition("Cleaning up")[0].rpartition("\n")[0]
    job = start_run(repo).add_job("linux", f"{tolerated}\n{STAMP}{TEST_FAILS.split(STAMP, 3)[3]}")
    job.step_times = {"started_at": "2026-03-02T09:14:20Z", "completed_at": "2026-03-02T10:15:00+01:00"}
    issue = repo.open_issue(TITLE, job.url)
    await look()
    assert "`Ring.Wraps`" in shown(issue)[0]
    assert "atomic" not in shown(issue)[0]


async def test_a_pull_requests_failed_jobs_are_grouped_in_one_comment_that_is_edited(github, repo, look):
    pull = pull_request(repo)
    start_run(repo, "a" * 40).add_job("earlier commit", LINK_FAILS)
    start_run(repo, pull.head_sha).add_job("superseded", LINK_FAILS)
    run = start_run(repo, pull.head_sha)
    gcc, clang = run.add_job("gcc", TEST_FAILS), run.add_job("clang @everyone](x)", TEST_FAILS)
    arm, gone = run.add_job("arm", LINK_FAILS), run.add_job("gone", None)
    run.add_job("stopped", TEST_FAILS, "cancelled")
    pull.comment("Why is this red?")
    await look()
    assert (pull.bot_comments, log_requests(github)) == ([], [])

    command = pull.comment("/triage")
    await look()
    head, tests, link, rest = shown(pull)[0].split("\n---\n")
    assert "4 jobs failed" in head
    assert all(part in tests for part in ("`Ring.Wraps`", "7 % 4", gcc.url, clang.url, "`clang @everyone](x)`"))
    assert all(part in link for part in ("__atomic_load_8", "-latomic", arm.url))
    assert gone.url in rest
    assert ([reaction.content for reaction in command.reactions], pull.label_names) == (["+1"], [])

    pull.head_sha = "b" * 40
    start_run(repo, pull.head_sha).add_job("gcc", None, conclusion=None)
    pull.comment("Pushed a fix.")
    await look()
    assert "4 jobs failed" in shown(pull)[0]
    pull.comment("/triage", by="maintainer")
    await look()
    [comment] = shown(pull)
    assert comment.startswith("No GitHub Actions job has failed on `bbbbbbb` so far")


@as_the_action
async def test_only_so_many_logs_are_read_and_a_lost_answer_gives_one_comment(github, repo, look):
    pull = pull_request(repo)
    run = start_run(repo, pull.head_sha)
    for number in range(MAX_LOGS + 25):
        run.add_job(f"job {number}", TEST_FAILS)
    github.faults.inject(Fault.ERROR_AFTER, "POST", "/comments$")
    pull.comment("/triage")
    await look()
    [comment] = shown(pull)
    assert "and 5 more" in comment
    assert len(log_requests(github)) == MAX_LOGS


@as_the_action
async def test_a_stranger_cannot_have_a_pull_requests_logs_read(github, repo, look):
    pull = pull_request(repo)
    start_run(repo, pull.head_sha).add_job("gcc", TEST_FAILS)
    pull.comment("/triage", by="stranger")
    await look()
    assert "Ask a maintainer" in shown(pull)[0]
    assert not [call for call in github.requests if "/actions/" in call.path]


@as_the_action
async def test_without_the_permission_the_comment_names_it(github, repo, look):
    github.actions_token(repo)
    del github.apps[max(github.apps)].permissions["actions"]
    repo.private = True
    pull = pull_request(repo)
    pull.comment("/triage", by="maintainer")
    await look()
    assert "`actions: read`" in shown(pull)[0]
