"""One engine, on SQLite or PostgreSQL, that DBOS and our own tables share."""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from dbos import DBOS
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection

from bot.config.settings import Settings
from bot.storage import tables
from classifiers.errors import UserError

P = ParamSpec("P")
T = TypeVar("T")

POSTGRESQL_CONNECTIONS = 6  # DBOS holds two of them for good.
SCHEMA_LOCK = 0x6D65646963
IDLE_TRANSACTION_SECONDS = 15
PROBE_BYTES = 1 << 18  # More than a delivery writes.
# What a later try may mend. psycopg counts the end of an idle transaction as an internal error.
DATABASE_AWAY = (sa.exc.OperationalError, sa.exc.InternalError, sa.exc.TimeoutError)


class Database:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.file = _file_of(engine.url)
        self._threads = ThreadPoolExecutor(1 if self.file else POSTGRESQL_CONNECTIONS - 2, "database")
        self._has_failed = False

    async def run(self, work: Callable[Concatenate[sa.Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in one transaction, off the event loop."""

        def transact() -> T:
            with self.engine.begin() as connection:
                return work(connection, *args, **kwargs)

        # Unlike `to_thread`, this leaves DBOS's context behind, so DBOS never records or replays the call.
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transact)
        except DATABASE_AWAY:
            self._has_failed = True
            raise

    async def check_writable(self) -> None:
        """A full disk still serves reads and may take a tiny write, so after a failure only a large one counts."""
        await self.run(_write_and_delete, PROBE_BYTES if self._has_failed else 1)
        self._has_failed = False

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()


def _write_and_delete(connection: sa.Connection, size: int) -> None:
    nobody = -1 - secrets.randbits(32)
    connection.execute(tables.budgets.insert(), {"installation": nobody, "ledger": secrets.token_urlsafe(size)})
    connection.execute(tables.budgets.delete().filter_by(installation=nobody))


def upsert(connection: sa.Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


@contextmanager
def open_database(settings: Settings, *, must_exist: bool = False) -> Iterator[Database]:
    """Creates the tables, if this is the first start."""
    with _explaining_errors():
        database = Database(_create_engine(settings))
        if database.file and not database.file.exists():
            if must_exist:
                raise UserError(f"There is no database at {database.file}. Set DATABASE_URL as it is for `serve`.")
            database.file.touch(mode=0o600)
        with database.engine.begin() as connection:
            _create_tables(connection)
        DBOS.migrate(settings.database_url)
    try:
        yield database
    except DATABASE_AWAY as error:
        raise _unusable(error) from None
    finally:
        database.close()


@contextmanager
def _explaining_errors() -> Iterator[None]:
    try:
        yield
    except (ValueError, sa.exc.ArgumentError):
        raise UserError("DATABASE_URL is not a valid URL. Percent-encode special characters in the password.") from None
    except (sa.exc.DBAPIError, OSError) as error:
        raise _unusable(error) from None


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def _unusable(error: Exception) -> UserError:
    remedy = "Check DATABASE_URL, and that the server is running or the file's folder can be written to."
    return UserError(f"The database cannot be used: {cause_of(error)}. {remedy}")


def sqlite_file(settings: Settings) -> Path | None:
    """Where the database is or would be, found without opening it. None for PostgreSQL."""
    with _explaining_errors():
        file = _file_of(sa.make_url(settings.database_url))
    return file and file.resolve()


def _file_of(url: sa.URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def _create_engine(settings: Settings) -> sa.Engine:
    url = sa.make_url(settings.database_url)
    if _file_of(url):
        # SQLite has one writer. Waiting for the pool is far quicker than its own back-off.
        connect_args = {"isolation_level": "IMMEDIATE", "timeout": 30}
        engine = sa.create_engine(url, pool_size=1, max_overflow=0, hide_parameters=True, connect_args=connect_args)
        sa.event.listen(engine, "connect", _set_up_sqlite)
        return engine
    engine = sa.create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_size=POSTGRESQL_CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={
            "connect_timeout": 5,
            "tcp_user_timeout": 20_000,
            "keepalives_idle": 10,
            "application_name": "buildmedic",
        },
    )
    sa.event.listen(engine, "connect", _set_up_postgresql)
    return engine


def _set_up_postgresql(connection: DBAPIConnection, _: object) -> None:
    """A machine that vanishes inside a transaction would otherwise keep its locks, and stall the others, for hours."""
    connection.cursor().execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'")
    connection.commit()


def _set_up_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _create_tables(connection: sa.Connection) -> None:
    # Several processes may start at once.
    is_sqlite = connection.dialect.name == "sqlite"
    connection.execute(sa.text("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"))
    if not sa.inspect(connection).has_table(tables.server.name):
        tables.metadata.create_all(connection)
        connection.execute(tables.server.insert().values(format_version=tables.FORMAT_VERSION))
    version = connection.execute(sa.select(tables.server.c.format_version)).scalar_one()
    if version > tables.FORMAT_VERSION:
        raise UserError(
            f"The database has format {version}, and this buildmedic knows only {tables.FORMAT_VERSION}. "
            "Upgrade buildmedic, or point DATABASE_URL at an empty database."
        )
