import asyncio

from bot.server.process import ProcessRole
from tests.server.harness import on_sqlite
from tests.server.samples import LOG, is_triaged
from tests.waiting import eventually


async def test_a_start_catches_up_on_issues_and_commands_but_not_on_those_from_before_the_install(bot, github):
    github.clock.advance(-7200)
    repo = github.create_repo("acme/engine", install=False)
    repo.create_label("arm")
    old = repo.open_issue("Link fails", LOG)
    old.comment("/triage help")
    github.clock.advance(3600)
    github.install(repo)
    old.comment("Is there any news?")
    missed = repo.open_issue("Link fails", LOG)
    pull = repo.open_issue("Speed it up", pull_request=True)
    pull.comment("/triage add arm", by="triager")
    github.clock.set()
    await bot.start()
    assert await bot.settle() == 0
    assert (is_triaged(missed), pull.label_names, old.bot_comments) == (True, ["arm"], [])


@on_sqlite
async def test_a_delivery_that_timed_out_is_fetched_while_the_server_runs(bot, github, repo):
    await bot.start(catch_up_seconds=0.3)
    await eventually(lambda: any(call.path.endswith("/issues") for call in github.requests))
    github.app.webhook_url = None
    delivered_later = repo.open_issue("Link fails", LOG)
    with github.lock:
        for status in (503, 202):
            github.webhooks.record(github.webhooks.last("issues", "opened"), status)
    missed = repo.open_issue("Link fails", LOG)
    github.webhooks.record(github.webhooks.last("issues", "opened"), 0, "timed out")
    await eventually(lambda: is_triaged(missed))
    assert delivered_later.comments == []


@on_sqlite
async def test_with_a_token_it_catches_up_on_the_repositories_that_it_has_heard_from(bot, github):
    repo = github.create_repo("acme/engine", install=False)
    bot.use_token("maintainer")
    await bot.start(ProcessRole.WEBHOOK)
    repo.announce("ping", None, "maintainer")
    assert await bot.deliver() == 202
    await bot.stop()
    missed = repo.open_issue("Link fails", LOG)
    await bot.start()
    assert await bot.settle() == 0
    assert [comment.user.login for comment in missed.comments] == ["maintainer"]


@on_sqlite
async def test_with_a_token_a_repository_begins_with_its_first_event_and_not_with_the_server(bot, github):
    repo = github.create_repo("acme/engine", install=False)
    bot.use_token("maintainer")
    await bot.start()
    unheard = repo.open_issue("Link fails", LOG)
    await asyncio.sleep(1)  # GitHub's times are in whole seconds.
    unheard.comment("Is there any news?")
    await bot.deliver()
    first = repo.open_issue("Link fails", LOG)
    await bot.deliver(github.webhooks.last("issues", "opened"))
    assert await bot.settle() == 0
    assert (len(unheard.comments), len(first.comments)) == (1, 1)


@on_sqlite
async def test_a_suspended_installation_fails_no_job_and_is_caught_up_on_when_it_returns(bot, github, repo):
    queued = repo.open_issue("Link fails", LOG)
    github.suspend(repo.installation)
    await bot.start()
    await bot.deliver(github.webhooks.last("issues", "opened"))
    meanwhile = repo.open_issue("Link fails", LOG)
    assert (await bot.settle(), github.writes) == (0, [])
    github.unsuspend(repo.installation)
    await eventually(lambda: is_triaged(queued) and is_triaged(meanwhile))
