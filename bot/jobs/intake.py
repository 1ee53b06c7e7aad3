"""From a verified webhook event to what must be stored before GitHub gets its answer."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, Field

from bot.github import NO_INSTALLATION
from bot.jobs.job import ForgetDeletedIssues, Job, Learn, LookAtIssue, ScanInstallation, Task
from bot.jobs.queue import Queue
from bot.storage import repositories
from bot.storage.repositories import Id, RepositoryRef
from bot.triage.events import issue_to_look_at, makes_cache_stale

# How far back to look when we cannot tell how long we were away. GitHub keeps deliveries as long.
LOOK_BACK_SECONDS = 3 * 24 * 3600


@dataclass(frozen=True, slots=True, kw_only=True)
class Delivery:
    id: str
    event: str
    payload: Mapping[str, Any]
    sent_at: float


Change = Callable[[sa.Connection], object]
Effect = Task | Change


class _Installation(BaseModel):
    id: Id


class _DeliveredRepository(BaseModel):
    id: Id
    full_name: str


class _DeliveredIssue(BaseModel):
    number: int = Field(gt=0, lt=2**31)


class _DeliveredPayload(BaseModel):
    installation: _Installation | None = None
    repository: _DeliveredRepository | None = None
    issue: _DeliveredIssue | None = None
    repositories: list[_DeliveredRepository] | None = None
    repositories_added: list[_DeliveredRepository] = []
    repositories_removed: list[_DeliveredRepository] = []


def effects_of(delivery: Delivery, *, is_app: bool) -> list[Effect]:
    """Empty for an event that we ignore. Raises `ValueError` for a malformed one."""
    event, payload = delivery.event, delivery.payload
    effects: list[Effect] = []
    if event in ("installation", "installation_repositories"):
        return _installation_effects(delivery) if is_app else []
    action = payload.get("action")
    is_stale = makes_cache_stale(event, payload)
    if is_stale or event == "ping" or (event in ("issues", "repository") and action in ("deleted", "transferred")):
        effects += _repository_effects(delivery, is_app=is_app, is_stale=is_stale)
    if issue := issue_to_look_at(event, payload):
        installation = (is_app and issue.installation_id) or NO_INSTALLATION
        repository = RepositoryRef(id=issue.repository_id, installation=installation, name=issue.repository)
        served_at = issue.created_at.timestamp() if issue.created_at else None
        effects.append(
            LookAtIssue(
                repository=repository, number=issue.number, served_at=served_at, changed_post=issue.changed_post
            )
        )
    return effects


def store(connection: sa.Connection, queue: Queue, delivery_id: str, effects: list[Effect]) -> None:
    """A repeat of a delivery stores no second job. No signature covers its id, so the key has the task in it too."""
    for effect in effects:
        if callable(effect):
            effect(connection)
        else:
            digest = hashlib.sha256(effect.model_dump_json().encode()).hexdigest()[:8]
            queue.add(connection, [Job(key=f"{delivery_id}-{digest}", task=effect, delivery=delivery_id)])


def _installation_effects(delivery: Delivery) -> list[Effect]:
    payload = _DeliveredPayload.model_validate(delivery.payload)
    if payload.installation is None:
        raise ValueError("the installation is missing")
    installation = payload.installation.id
    match delivery.payload.get("action"):
        case "created" | "added":
            effects: list[Effect] = []
            for added in payload.repositories or payload.repositories_added:
                ref = RepositoryRef(id=added.id, installation=installation, name=added.full_name)
                effects += [
                    partial(repositories.remember, ref=ref, installed_at=delivery.sent_at),
                    Learn(repository=ref),
                ]
            return effects
        case "removed":
            removed = [repository.id for repository in payload.repositories_removed]
            # Going from all repositories to a few names none of those that were dropped.
            rescan = ScanInstallation(installation=installation, since=None)
            return [partial(repositories.forget, installation=installation, only=removed), rescan]
        case "deleted":
            return [partial(repositories.forget, installation=installation)]
        case "unsuspend" | "new_permissions_accepted":
            return [ScanInstallation(installation=installation, since=delivery.sent_at - LOOK_BACK_SECONDS)]
    return []


def _repository_effects(delivery: Delivery, *, is_app: bool, is_stale: bool) -> list[Effect]:
    payload = _DeliveredPayload.model_validate(delivery.payload)
    if payload.repository is None:
        return []
    installation = payload.installation.id if is_app and payload.installation else NO_INSTALLATION
    ref = RepositoryRef(id=payload.repository.id, installation=installation, name=payload.repository.full_name)
    effects: list[Effect] = [partial(repositories.note_change, ref=ref)] if is_stale else []
    match delivery.event, delivery.payload.get("action"):
        case "ping", _ if not is_app:  # A repository's new webhook is a token's installation.
            effects.append(partial(repositories.remember, ref=ref, installed_at=delivery.sent_at))
        case "repository", "deleted":
            effects.append(partial(repositories.forget, installation=installation, only=[ref.id]))
        case "issues", "deleted" | "transferred" if payload.issue:
            effects.append(partial(repositories.note_deleted_issue, repository=ref.id, number=payload.issue.number))
            effects.append(ForgetDeletedIssues(repository=ref))
    return effects
