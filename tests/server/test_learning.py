import logging
import random
import time

import pytest
import sqlalchemy as sa

from bot.config import CONFIG_PATH, Config
from bot.server.process import ProcessRole
from bot.storage import repositories, tables
from bot.storage.repositories import RepositoryRef
from classifiers.analysis import analyse
from classifiers.issue import Issue
from classifiers.model import load_model
from tests.server.harness import on_sqlite
from tests.server.samples import LOG, is_triaged
from tests.waiting import eventually

OWN_LOG = LOG.replace("__atomic_load_8", "engine::Scheduler::rebalance(int)").replace("/usr/bin/", "")


async def stored(bot, work, *arguments):
    async with bot.database() as (database, _):
        return await database.run(work, *arguments)


async def test_it_learns_after_an_install_keeps_repositories_apart_and_forgets(bot, github):
    github.clock.advance(-3600)
    repo = github.create_repo("acme/engine", install=False)
    for topic in ("a dark theme", "a tutorial", "faster start-up", "a mascot", "a changelog"):
        repo.open_issue(f"Please add {topic}", f"I would like {topic}.")
    earlier = repo.open_issue("Scheduler does not link", OWN_LOG)
    earlier.comment("Rebuild with -DUSE_SCHEDULER=ON.", by="maintainer")
    earlier.comment("That worked, thanks!")
    earlier.close()
    github.clock.set()
    neighbour = github.create_repo("acme/neighbour")

    async def is_linked_from(place):
        issue = place.open_issue("Scheduler does not link", OWN_LOG, by="newcomer")
        await eventually(lambda: issue.bot_comments)
        return f"#{earlier.number}" in issue.bot_comments[0].body

    await bot.start(learn_days=7)
    await bot.settle()
    github.install(repo)
    assert await bot.settle() == 0
    assert (await is_linked_from(repo), await is_linked_from(neighbour)) == (True, False)

    earlier.delete()
    await eventually(lambda: any(attempt.webhook.action == "deleted" for attempt in github.webhooks.attempts))
    assert not await is_linked_from(repo)
    assert await bot.settle() == 0
    index = load_model(await stored(bot, repositories.load_model, repo.id)).precedents
    assert sorted(index.issues["number"]) == [1, 2, 3, 4, 5]

    github.uninstall(repo.installation)
    await bot.settle()
    assert await stored(bot, repositories.list_all) == []
    assert await stored(bot, repositories.load_model, repo.id) is None


@on_sqlite
async def test_the_schedule_learns_what_is_due_but_waits_while_the_quota_is_low(bot, github, repo, caplog):
    caplog.set_level(logging.INFO, "bot")
    github.limits.requests = (100, 3600)
    github.limits.charge(f"installation ID {repo.installation.id}", 30)
    await bot.start(learn_days=7, catch_up_seconds=1)
    await eventually(lambda: any(getattr(record, "result", None) == "rate-limited" for record in caplog.records))
    assert any(call.path == "/repos/acme/engine" for call in github.requests)
    assert not [call for call in github.requests if call.query.get("sort") == "created"]


@pytest.mark.parametrize("event", ["removed", "deleted"])
async def test_a_model_that_is_finished_after_its_repository_has_left_is_not_stored(bot, github, event):
    await bot.start(ProcessRole.WEBHOOK)
    repo = github.create_repo("acme/engine")
    await eventually(lambda: github.webhooks.attempts)
    before = await stored(bot, repositories.find, repo.id)
    github.remove_from_installation(repo) if event == "removed" else repo.delete()
    await eventually(lambda: len(github.webhooks.attempts) == 2)
    await stored(bot, repositories.store_model, before, b"weights", time.time())
    assert await stored(bot, lambda connection: connection.execute(sa.select(tables.models)).all()) == []


@on_sqlite
async def test_a_stored_model_that_cannot_be_read_does_not_stop_triage(bot, repo, caplog):
    await bot.start()
    await bot.settle()
    await stored(bot, repositories.store_model, await stored(bot, repositories.find, repo.id), b"of a later year", 0)
    issue = repo.open_issue("Link fails", LOG)
    assert await bot.settle() == 0
    assert is_triaged(issue)
    assert "the stored model cannot be read" in caplog.text


async def test_a_model_of_several_parts_comes_back_whole_and_replaces_a_longer_one(bot):
    repository = await stored(bot, repositories.remember, RepositoryRef(id=1, installation=2, name="acme/engine"), 0)
    for parts in (3.5, 2):
        content = random.Random(parts).randbytes(int(parts * repositories.MODEL_PART_BYTES))
        await stored(bot, repositories.store_model, repository, content, 0)
        assert await stored(bot, repositories.load_model, repository.id) == content


@on_sqlite
async def test_it_learns_by_the_repositorys_own_errors(bot, github):
    github.clock.advance(-3600)
    repo = github.create_repo("acme/engine", install=False)
    repo.write_file(CONFIG_PATH, r"errors: [{pattern: 'unknown model: (\w+)'}]")
    report = ("The server stops", "```\nload: unknown model: heron\n```")
    repo.open_issue("Please add a mascot", "I would like one.")
    repo.open_issue(*report).close()
    github.clock.set()
    await bot.start(learn_days=7)
    await bot.settle()
    github.install(repo)
    assert await bot.settle() == 0
    model = load_model(await stored(bot, repositories.load_model, repo.id))
    knowledge = Config(errors=[{"pattern": r"unknown model: (\w+)"}]).knowledge()
    verdict = analyse(Issue(title=report[0], body=report[1]), knowledge, model)
    assert [precedent.number for precedent in verdict.precedents] == [2]
