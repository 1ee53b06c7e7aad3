import asyncio
import signal

import pytest

from bot.jobs.lease import Lease, LeaseLost
from bot.storage import database as database_module
from bot.storage.budgets import SharedBudget, lock_budget
from bot.storage.workers import worker_id
from tests.fake_github import Fault
from tests.server.harness import on_postgresql, on_sqlite
from tests.server.processes import Process
from tests.server.samples import LOG, is_triaged
from tests.waiting import eventually


async def test_workers_share_one_budget(bot):
    settings = bot.settings(writes_per_minute=10)
    async with bot.database() as (first, _), bot.database() as (second, _):

        async def spend(database, name):
            lease = Lease(database, name, 600)
            await lease.renew()
            lease.begin_job()
            budget = SharedBudget(7, database=database, before_write=lease.check, settings=settings)
            return budget, await asyncio.gather(*(budget.reserve(write=True) for _ in range(10)))

        (one, waits), (other, more_waits) = await asyncio.gather(spend(first, "a"), spend(second, "b"))
        assert (waits + more_waits).count(0) == 10
        await one.pause(300)
        assert await other.reserve(write=False) > 200


@on_sqlite
async def test_a_job_from_before_a_silence_may_not_write_even_once_the_heartbeat_is_back(bot):
    async with bot.database() as (database, _):
        lease = Lease(database, "a", takeover_seconds=1)
        budget = SharedBudget(7, database=database, before_write=lease.check, settings=bot.settings())
        await lease.renew()
        lease.begin_job()
        await asyncio.sleep(0.6)
        with pytest.raises(LeaseLost):
            await budget.reserve(write=True)
        await lease.renew()
        with pytest.raises(LeaseLost):
            await budget.reserve(write=True)


@on_sqlite
async def test_only_one_worker_at_a_time_has_the_id_that_resumes_at_once(bot):
    async with bot.database() as (database, _):
        with worker_id(database) as first, worker_id(database) as second:
            assert first != second
        with worker_id(database) as restarted:
            assert restarted == first


@on_postgresql  # On SQLite a frozen process may hold the one write lock.
async def test_a_frozen_workers_job_is_taken_over_and_it_writes_nothing_when_it_wakes(bot, github, repo):
    issue = repo.open_issue("Link fails", LOG)
    github.faults.hang = 3
    github.faults.inject(Fault.TIMEOUT_AFTER, "GET", r"/issues/\d+$")
    environment = bot.environment | {"BUILDMEDIC_TAKEOVER_SECONDS": "3", "BUILDMEDIC_RETRY_SECONDS": "0.01"}
    async with Process(["worker"], environment) as frozen:
        await eventually(lambda: any(call.fault for call in github.requests))
        frozen.popen.send_signal(signal.SIGSTOP)
        await bot.start(takeover_seconds=3)
        await eventually(lambda: is_triaged(issue) and issue.reactions)
        github.requests.clear()
        frozen.popen.send_signal(signal.SIGCONT)
        await eventually(lambda: [line for line in frozen.logged("job ended") if line["kind"] == "issue"])
        assert await bot.settle() == 0
    assert not [call for call in github.writes if call.path.startswith("/repos/")]


@on_postgresql
async def test_a_worker_that_vanishes_inside_a_transaction_does_not_keep_its_locks(bot, monkeypatch):
    async with bot.database() as (database, _):
        await database.run(lock_budget, 7)  # Makes the row, so that locking it is one statement.
        monkeypatch.setattr(database_module, "IDLE_TRANSACTION_SECONDS", 1)
        database.engine.dispose()  # So that the next connection is a new one.
        with database.engine.connect() as vanished:
            lock_budget(vanished, 7)
            monkeypatch.setattr(database_module, "IDLE_TRANSACTION_SECONDS", 60)
            await asyncio.wait_for(database.run(lock_budget, 7), 30)
            with pytest.raises(database_module.DATABASE_AWAY):
                vanished.commit()


@on_sqlite
async def test_sigterm_finishes_the_job_under_way(bot, github, repo):
    github.faults.hang = 1
    github.faults.inject(Fault.TIMEOUT_BEFORE, "GET", r"/issues/\d+$")
    issue = repo.open_issue("Link fails", LOG)
    async with Process(["serve"], bot.environment | {"BUILDMEDIC_RETRY_SECONDS": "0.01"}) as server:
        await eventually(lambda: any(call.fault for call in github.requests))
        server.popen.terminate()
        assert await asyncio.to_thread(server.popen.wait, 60) == 0
        assert [line["unfinished"] for line in server.logged("worker stopped")] == [0]
    assert is_triaged(issue)
