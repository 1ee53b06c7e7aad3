import asyncio
import json
import logging
from itertools import groupby

from typer.testing import CliRunner

from bot.cli import build_app
from bot.jobs.issues import IssueVisitor
from bot.jobs.telemetry import JsonFormatter
from bot.server.process import ProcessRole
from tests.fake_github import Fault
from tests.fake_github.webhooks import Webhook
from tests.server.harness import on_sqlite
from tests.server.samples import LOG, UNRELATED, is_triaged
from tests.waiting import eventually


async def test_repeats_and_faults_still_give_one_comment_and_logs_and_metrics_hold_nothing_private(bot, github, caplog):
    repo = github.create_repo("acme/hidden", private=True)
    caplog.set_level(logging.DEBUG, "bot")
    caplog.handler.setFormatter(JsonFormatter())
    await bot.start()
    await bot.settle()
    github.faults.inject(Fault.ERROR_AFTER, "POST", "/comments$")
    github.expire_tokens()
    issue = repo.open_issue("Link fails", LOG)
    opened = github.webhooks.last("issues", "opened")
    issue.comment("+1", by="passer-by")
    await asyncio.gather(bot.deliver(opened), bot.deliver(opened))
    assert await bot.settle() == 0
    assert is_triaged(issue)

    lines = [json.loads(line) for line in caplog.text.splitlines()]
    assert {"delivery stored", "issue triaged"} <= {
        line["message"] for line in lines if line.get("delivery") == opened.guid
    }
    private = ["Raspberry", "__atomic", "fails", github.app.webhook_secret, "PRIVATE KEY", *github.tokens]
    assert not [text for text in private if text in caplog.text]
    assert "hidden" not in (await bot.get("/metrics"))[1]
    assert (await bot.metrics())["buildmedic_workers"] == 1
    async with bot.database() as (database, _):
        if database.file:
            stored = b"".join(file.read_bytes() for file in database.file.parent.iterdir())
            assert not [text for text in private if text.encode() in stored]


@on_sqlite
async def test_with_warm_caches_a_failure_takes_seven_requests_and_another_issue_one(bot, github, repo):
    async def requests_for(title, body):
        github.requests.clear()
        repo.open_issue(title, body)
        await bot.settle()
        return len(github.requests), len(github.writes)

    await bot.start()
    for _ in range(2):  # The first creates the labels, which drops the cache.
        await requests_for("Link fails", LOG)
    assert await requests_for("Link fails", LOG) == (7, 3)
    assert await requests_for("Dark theme", UNRELATED) == (1, 0)

    repo.rename_label("linker", "area:linker")
    await bot.settle()
    await requests_for("Link fails", LOG)
    assert set(repo.issues[5].label_names) == {"Build", "area:linker"}


@on_sqlite
async def test_queued_jobs_survive_a_rename_a_transfer_and_a_deletion(bot, github, repo):
    other = github.create_repo("acme/other")
    await bot.start(ProcessRole.WEBHOOK)
    kept, transferred, deleted = (repo.open_issue("Link fails", LOG) for _ in range(3))
    moved = transferred.transfer(other)
    deleted.delete()
    repo.rename("motor")
    await eventually(lambda: len(github.webhooks.attempts) >= 7)
    await bot.stop()
    await bot.start()
    assert await bot.settle() == 0
    assert is_triaged(kept)
    assert is_triaged(moved)


async def test_a_busy_installation_keeps_to_its_limit_and_starves_no_other(bot, github, repo):
    quiet = github.create_repo("quiet/engine")
    await bot.start(writes_per_hour=20)
    for _ in range(40):
        repo.open_issue("Link fails", LOG)
    issue = quiet.open_issue("Link fails", LOG)
    await eventually(lambda: is_triaged(issue))
    assert await bot.settle(leaving="delayed") == 0
    assert 18 <= len([call for call in github.writes if call.path.startswith("/repos/acme/")]) <= 20
    assert (await bot.metrics())["buildmedic_jobs delayed"] > 30


async def test_a_job_that_keeps_failing_stops_is_listed_and_can_be_retried(bot, github, repo):
    def jobs(*arguments):
        return CliRunner().invoke(build_app(), ["jobs", *arguments], env=bot.environment, catch_exceptions=False).output

    await bot.start(retry_seconds=0.001)
    await bot.settle()
    github.faults.inject(422, "POST", "/comments$", times=3)
    issue = repo.open_issue("Link fails", LOG)
    assert await bot.settle() == 1
    summary, _, job_id, subject, cause, *_ = (await asyncio.to_thread(jobs)).splitlines()
    assert summary == "0 queued, 0 running, 0 delayed, 1 failed"
    assert ("issue acme/engine#1" in subject, "422" in cause, issue.comments) == (True, True, [])
    await asyncio.to_thread(jobs, "--retry", job_id)
    assert await bot.settle() == 0
    assert is_triaged(issue)


async def test_a_flood_of_commands_over_many_issues_is_cut_off_for_that_account_alone(bot, repo, monkeypatch):
    monkeypatch.setattr("bot.storage.budgets.COMMANDS_PER_HOUR", 3)
    await bot.start()
    issues = [repo.open_issue("Dark theme", UNRELATED, by="flooder") for _ in range(8)]
    for issue in issues:
        issue.comment("/triage help", by="flooder")
    polite = repo.open_issue("Dark theme", UNRELATED)
    polite.comment("/triage help")
    await bot.settle()
    assert (sum(len(issue.bot_comments) for issue in issues), len(polite.bot_comments)) == (3, 1)


@on_sqlite
async def test_a_repositorys_own_webhook_and_the_apps_never_work_on_one_issue_at_once(bot, github, repo):
    await bot.start()
    await bot.settle()
    github.latency = 0.05
    issue = repo.open_issue("Link fails", LOG)
    payload = github.webhooks.last("issues", "opened").payload
    await bot.deliver(Webhook("issues", {name: value for name, value in payload.items() if name != "installation"}))
    assert await bot.settle() == 0
    assert is_triaged(issue)


@on_sqlite
async def test_after_a_write_of_unknown_outcome_no_job_looks_until_it_has_had_time_to_land(bot, github, repo):
    github.faults.inject(Fault.ERROR_BEFORE, "POST", "/comments$")
    await bot.start(retry_seconds=0.1)
    repo.open_issue("Link fails", LOG).edit(title="Linking fails")
    await bot.settle()
    [failed] = [call for call in github.requests if call.fault]
    next_look = next(call for call in github.requests if call.time > failed.time and call.path.endswith("/issues/1"))
    assert next_look.time - failed.time >= 0.5


@on_sqlite
async def test_a_job_that_kills_its_worker_fails_alone(bot, github, repo, monkeypatch):
    killer, bystander = (repo.open_issue("Link fails", LOG) for _ in range(2))
    look_at, at_work = IssueVisitor.look_at, set()

    async def look_slowly(visitor, job, task):
        at_work.add(task.number)
        await asyncio.sleep(600 if task.number == killer.number else 0.3)
        if killer.number in at_work:
            await asyncio.sleep(600)  # It dies with the worker.
        return await look_at(visitor, job, task)

    monkeypatch.setattr(IssueVisitor, "look_at", look_slowly)
    monkeypatch.setattr("bot.jobs.runner.MAX_DEATHS", 3)
    for _ in range(4):  # A stop without time to drain leaves the jobs as a death does.
        await bot.start()
        await eventually(lambda: killer.number in at_work)
        await asyncio.sleep(0.2)
        await bot.stop()
        at_work.clear()
    await bot.start()
    assert await bot.settle() == 1
    assert is_triaged(bystander)
    async with bot.database() as (_, queue):
        [failed] = queue.failed()
    assert (failed.job.task.number, failed.cause[-24:]) == (killer.number, "Its worker died 4 times.")


@on_sqlite
async def test_while_an_attachment_gets_a_502_what_we_said_stays(bot, github, repo):
    await bot.start()
    issue = repo.open_issue("Link fails", github.attach("build.log", LOG.encode()))
    await bot.settle()
    said = issue.bot_comments[0].body
    github.requests.clear()
    github.faults.inject(502, path="/build.log$", times=4)
    issue.comment("+1", by="passer-by")
    assert await bot.settle() == 0
    assert [call.status for call in github.requests if call.path.endswith(".log")] == [502] * 4 + [200]
    assert "libatomic" in said
    assert (issue.bot_comments[0].body, github.writes) == (said, [])


@on_sqlite
async def test_an_installations_long_threads_are_read_one_at_a_time(bot, github, repo):
    issues = [repo.open_issue("Link fails", LOG) for _ in range(3)]
    for issue in issues * 9:
        issue.comment("The same here.", by="passer-by")
    await bot.start()
    await bot.settle()
    assert all(map(is_triaged, issues))
    threads = [call.args["issue_number"] for call in github.requests if call.path.endswith(("/comments", "/events"))]
    assert len(list(groupby(threads))) == len(issues)
