"""What the database knows of the workers: their ids, their heartbeats and when one last caught up."""

import fcntl
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from bot.storage import tables
from bot.storage.database import Database, upsert


@contextmanager
def worker_id(database: Database) -> Iterator[str]:
    """DBOS resumes an id's jobs at once on a restart. That is safe only where a lock proves its last user dead."""
    if database.file is None:
        yield uuid.uuid4().hex
        return
    with database.file.with_name(f"{database.file.name}-worker").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            name = "local"
        except BlockingIOError:
            name = uuid.uuid4().hex
        yield name


def count_live_workers(connection: sa.Connection, seconds: float) -> int:
    query = sa.select(sa.func.count()).where(tables.workers.c.seen_at > time.time() - seconds)
    return connection.execute(query).scalar_one()


def beat(connection: sa.Connection, worker: str, now: float) -> None:
    insert = upsert(connection, tables.workers).values(id=worker, seen_at=now)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))


def leave(connection: sa.Connection, worker: str) -> None:
    connection.execute(tables.workers.delete().where(tables.workers.c.id == worker))


def drop_old(connection: sa.Connection, before: float) -> None:
    connection.execute(tables.workers.delete().where(tables.workers.c.seen_at < before))


def last_catch_up(connection: sa.Connection) -> float | None:
    moment: float | None = connection.scalar(sa.select(tables.server.c.caught_up_at))
    return moment


def note_catch_up(connection: sa.Connection, moment: float) -> None:
    connection.execute(tables.server.update().values(caught_up_at=moment))
