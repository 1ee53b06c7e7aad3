"""An installation's rate limits, kept in the database so that they hold across all workers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from bot.config.settings import Settings
from bot.github.limits import Ledger
from bot.jobs.lease import Lease
from bot.storage.database import Database, upsert
from bot.storage.tables import budgets

# A job waits this long for a rate limit in its slot. For a longer one it goes back into the queue.
PATIENCE_SECONDS = 3

_THIS_ONE = budgets.c.installation == sa.bindparam("key")
_READ = sa.select(budgets.c.ledger).where(_THIS_ONE)
# An update that changes nothing locks the row on both databases.
_LOCK = budgets.update().where(_THIS_ONE).values(installation=budgets.c.installation).returning(budgets.c.ledger)
_WRITE = budgets.update().where(_THIS_ONE)


class SharedBudget:
    def __init__(self, installation: int, *, database: Database, lease: Lease, settings: Settings) -> None:
        self._key = {"key": installation}
        self._database = database
        self._lease = lease
        self._settings = settings

    async def wait(self, *, writes: int) -> float:
        ledger = await self._database.run(lambda connection: connection.scalar(_READ, self._key))
        return Ledger(**ledger or {}).wait(writes=writes, now=time.time(), settings=self._settings)

    async def reserve(self, *, write: bool) -> float:
        if not write:
            return await self.wait(writes=0)
        wait = await self._database.run(self._reserve_write)
        self._lease.check()  # The last thing before every write.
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
    def _locked_ledger(self, connection: sa.Connection) -> Iterator[Ledger]:
        ledger = lock_budget(connection, self._key["key"])
        yield ledger
        connection.execute(_WRITE, self._key | {"ledger": vars(ledger)})


def lock_budget(connection: sa.Connection, installation: int) -> Ledger:
    """Holds until the transaction ends."""
    while (stored := connection.scalar(_LOCK, {"key": installation})) is None:
        empty = upsert(connection, budgets).values(installation=installation, ledger={})
        connection.execute(empty.on_conflict_do_nothing())
    return Ledger(**stored)
