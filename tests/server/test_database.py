import json
import sqlite3
from pathlib import Path

import pytest
import sqlalchemy as sa
from dbos import DBOS

from bot.config.settings import Settings
from bot.jobs import chores
from bot.jobs.job import Job, TidyUp
from bot.storage import repositories, tables
from bot.storage.database import open_database
from classifiers.errors import UserError
from tests.server.harness import on_sqlite
from tests.server.samples import LOG, is_triaged
from tests.waiting import free_port


@on_sqlite
async def test_a_database_of_format_1_still_opens_and_its_job_runs(bot, github, repo, tmp_path):
    sample = (Path(__file__).parent / "format_1.sql").read_text()
    sample = sample.replace("9001", str(repo.id)).replace("9002", str(repo.installation.id))
    DBOS.migrate(bot.environment["DATABASE_URL"])
    with sqlite3.connect(tmp_path / "medic.sqlite") as connection:
        connection.executescript(sample)
    connection.close()
    github.clock.advance(-7 * 24 * 3600)  # Too long ago for catching up to find it.
    issue = repo.open_issue("Link fails", LOG)
    github.clock.set()
    await bot.start()
    assert await bot.settle() == 0
    assert is_triaged(issue)


async def test_a_newer_format_is_refused(bot):
    async with bot.database() as (database, _):
        await database.run(lambda connection: connection.execute(tables.server.update().values(format_version=2)))
    with pytest.raises(UserError, match=r"format 2.*Upgrade"):
        await bot.start()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///{folder}/missing/medic.sqlite", "No such file"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("postgresql://u:hunter2@127.0.0.1:{port}/medic", "refused"),
        ("postgresql://u:hunter2@127.0.0.1:port/medic", "not a valid URL"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_without_its_password(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("These are somebody's notes.\n" * 10)
    settings = Settings(_env_file=None, DATABASE_URL=url.format(folder=tmp_path, port=free_port()))
    with pytest.raises(UserError, match=cause) as raised, open_database(settings):
        pass
    assert "DATABASE_URL" in str(raised.value)
    assert "hunter2" not in str(raised.value)


@on_sqlite
async def test_only_its_owner_can_read_the_file(bot, tmp_path):
    async with bot.database():
        assert {file.stat().st_mode & 0o777 for file in tmp_path.glob("medic.sqlite*")} == {0o600}


async def test_tidying_up_prunes_old_jobs_keeps_failed_ones_and_notices_a_missed_uninstall(
    bot, github, repo, monkeypatch
):
    github.faults.inject(422, "POST", "/comments$", times=3)
    repo.open_issue("Link fails", LOG)
    await bot.start()
    assert await bot.settle() == 1
    github.app.webhook_url = None
    github.uninstall(repo.installation)
    monkeypatch.setattr(chores, "FINISHED_JOBS_KEPT", 0)
    async with bot.database() as (database, queue):
        await queue.put([Job(key="tidy", task=TidyUp())])
        assert await bot.settle() == 1
        table = "workflow_input" if database.file else "dbos.workflow_input"
        left = await database.run(lambda connection: connection.scalars(sa.text(f"SELECT inputs FROM {table}")).all())
        assert sorted(json.loads(each)["positionalArgs"][0]["task"]["kind"] for each in left) == [
            "issue",
            "scan-installation",
            "tidy-up",
        ]
        assert await database.run(repositories.list_all) == []
