"""An installation's rate limits and its commands, counted in the database so that they hold across all workers."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from bot.config.settings import Settings
from bot.github.limits import HOUR, QuotaUse
from bot.storage.database import Database, upsert
from bot.storage.tables import budgets, commands, repositories

# A job waits this long for a rate limit in its slot. For a longer one it goes back into the queue.
PATIENCE_SECONDS = 3
COMMANDS_PER_HOUR = 30

_THIS_ONE = budgets.c.installation == sa.bindparam("key")
_READ = sa.select(budgets.c.ledger).where(_THIS_ONE)
# An update that changes nothing locks the row on both databases.
_LOCK = budgets.update().where(_THIS_ONE).values(installation=budgets.c.installation).returning(budgets.c.ledger)
_WRITE = budgets.update().where(_THIS_ONE)


class SharedBudget:
    def __init__(
        self, installation: int, *, database: Database, before_write: Callable[[], None], settings: Settings
    ) -> None:
        self._key = {"key": installation}
        self._database = database
        self._before_write = before_write
        self._settings = settings

    async def wait(self, *, writes: int) -> float:
        ledger = await self._database.run(lambda connection: connection.scalar(_READ, self._key))
        return QuotaUse(**ledger or {}).wait(writes=writes, now=time.time(), settings=self._settings)

    async def reserve(self, *, write: bool) -> float:
        if not write:
            return await self.wait(writes=0)
        wait = await self._database.run(self._reserve_write)
        self._before_write()
        return wait

    async def pause(self, seconds: float | None) -> None:
        await self._database.run(self._pause, seconds)

    def _reserve_write(self, connection: sa.Connection) -> float:
        with self._locked_ledger(connection) as ledger:
            return ledger.reserve(write=True, now=time.time(), settings=self._settings)

    def _pause(self, connection: sa.Connection, seconds: float | None) -> None:
        with self._locked_ledger(connection) as ledger:
            ledger.pause(seconds, now=time.time(), settings=self._settings)

    @contextmanager
    def _locked_ledger(self, connection: sa.Connection) -> Iterator[QuotaUse]:
        ledger = lock_budget(connection, self._key["key"])
        yield ledger
        connection.execute(_WRITE, self._key | {"ledger": vars(ledger)})


def lock_budget(connection: sa.Connection, installation: int) -> QuotaUse:
    """Holds until the transaction ends."""
    while (stored := connection.scalar(_LOCK, {"key": installation})) is None:
        empty = upsert(connection, budgets).values(installation=installation, ledger={})
        connection.execute(empty.on_conflict_do_nothing())
    return QuotaUse(**stored)


def admit_command(connection: sa.Connection, installation: int, account: str, post: int) -> bool:
    """A command that was admitted once stays admitted, so that a job that runs again can finish it."""
    row = {"installation": installation, "account": account.lower()}
    now = time.time()
    lock_budget(connection, installation)  # So that the workers count in turn.
    connection.execute(commands.delete().filter_by(**row).where(commands.c.seen_at < now - HOUR))
    admitted = connection.scalars(sa.select(commands.c.post).filter_by(**row)).all()
    if post in admitted:
        return True
    if len(admitted) >= COMMANDS_PER_HOUR:
        return False
    connection.execute(commands.insert().values(post=post, seen_at=now, **row))
    return True


def drop_old(connection: sa.Connection, before: float) -> None:
    connection.execute(commands.delete().where(commands.c.seen_at < before))
    connection.execute(budgets.delete().where(budgets.c.installation.not_in(sa.select(repositories.c.installation))))
