"""What the database knows of each repository that we serve."""

import hashlib
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Annotated

import sqlalchemy as sa
from pydantic import BaseModel, ConfigDict, Field

from bot.storage.database import upsert
from bot.storage.tables import models, repositories

MODEL_PART_BYTES = 1 << 20

_BY_ID = repositories.select().where(repositories.c.id == sa.bindparam("id"))

Id = Annotated[int, Field(ge=0, lt=2**63)]


class RepositoryRef(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: Id
    installation: Id
    name: str = Field(pattern=r"^[\w-][\w.-]*/\.*[\w-][\w.-]*$", max_length=200)


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredRepository:
    id: int
    installation: int
    name: str
    installed_at: float
    changed_at: float
    learned_at: float | None
    model_digest: str | None
    deleted_issues: list[int]

    @property
    def ref(self) -> RepositoryRef:
        return RepositoryRef(id=self.id, installation=self.installation, name=self.name)


def find(connection: sa.Connection, repository: int) -> StoredRepository | None:
    row = connection.execute(_BY_ID, {"id": repository}).mappings().first()
    return StoredRepository(**row) if row else None


def list_all(connection: sa.Connection, installation: int | None = None) -> list[StoredRepository]:
    query = repositories.select()
    if installation is not None:
        query = query.where(repositories.c.installation == installation)
    return [StoredRepository(**row) for row in connection.execute(query).mappings()]


def remember(connection: sa.Connection, ref: RepositoryRef, installed_at: float) -> StoredRepository:
    """A known repository keeps its date, unless it has come to another installation."""
    values = {"installation": ref.installation, "name": ref.name}
    insert = upsert(connection, repositories).values(
        id=ref.id, installed_at=installed_at, changed_at=time.time(), deleted_issues=[], **values
    )
    date = sa.case((repositories.c.installation == ref.installation, repositories.c.installed_at), else_=installed_at)
    statement = insert.on_conflict_do_update(index_elements=["id"], set_={**values, "installed_at": date})
    return StoredRepository(**connection.execute(statement.returning(repositories)).mappings().one())


def note_served_at(connection: sa.Connection, repository: int, moment: float) -> None:
    """GitHub told us of something that happened at this moment, so we were installed by then."""
    is_earlier = repositories.c.installed_at > moment
    connection.execute(_update(repository).where(is_earlier).values(installed_at=moment))


def note_change(connection: sa.Connection, ref: RepositoryRef) -> None:
    connection.execute(_update(ref.id).values(name=ref.name, changed_at=time.time()))


def forget(connection: sa.Connection, installation: int, only: Collection[int] | None = None) -> None:
    """The models go with the rows."""
    statement = repositories.delete().where(repositories.c.installation == installation)
    connection.execute(statement if only is None else statement.where(repositories.c.id.in_(only)))


def note_deleted_issue(connection: sa.Connection, repository: int, number: int) -> None:
    if (deleted := _lock_deleted_issues(connection, repository)) is not None:
        connection.execute(_update(repository).values(deleted_issues=sorted({*deleted, number})))


def load_model(connection: sa.Connection, repository: int) -> bytes | None:
    parts = sa.select(models.c.content).where(models.c.repository == repository).order_by(models.c.part)
    return b"".join(connection.scalars(parts)) or None


def store_model(connection: sa.Connection, before: StoredRepository, content: bytes, learned_at: float | None) -> None:
    """`before` is the row as it was when the work began. Nothing is stored for a repository forgotten since."""
    if (deleted := _lock_deleted_issues(connection, before.id)) is None:
        return
    still_in_model = sorted(set(deleted) - set(before.deleted_issues))
    digest = hashlib.sha256(content).hexdigest() if content else None
    connection.execute(
        _update(before.id).values(model_digest=digest, learned_at=learned_at, deleted_issues=still_in_model)
    )
    connection.execute(models.delete().where(models.c.repository == before.id))
    for part, start in enumerate(range(0, len(content), MODEL_PART_BYTES)):
        row = {"repository": before.id, "part": part, "content": content[start : start + MODEL_PART_BYTES]}
        connection.execute(models.insert(), row)


def _update(repository: int) -> sa.Update:
    return repositories.update().where(repositories.c.id == repository)


def _lock_deleted_issues(connection: sa.Connection, repository: int) -> list[int] | None:
    unchanged = _update(repository).values(name=repositories.c.name)
    deleted: list[int] | None = connection.scalar(unchanged.returning(repositories.c.deleted_issues))
    return deleted
