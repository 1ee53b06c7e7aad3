"""What a webhook event says: which issue to look at, if any, and whether what we cached is stale.

That is all. Deliveries come late, twice and out of order, so the rest is read afresh from GitHub.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import AwareDatetime, BaseModel, Field

from bot.comments.marker import MARKER_START
from bot.github.types import User
from bot.github.writes import BODY
from classifiers.labels import REMEMBERED_LABEL

ACTIONS = {
    "issues": ("opened", "edited", "reopened", "closed", "deleted"),
    "issue_comment": ("created", "edited", "deleted"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueEvent:
    repository: str  # "owner/name"
    repository_id: int
    number: int
    installation_id: int | None  # None from a plain repository webhook, and in an Action.
    # When the issue or comment that this event announces was written. The bot was installed by then.
    created_at: datetime | None
    changed_post: int | None = None  # The comment that was edited or deleted, or `BODY` for a deleted issue.


class _EventPost(BaseModel):
    id: int = Field(default=BODY, ge=0, lt=2**63)
    user: User | None = None
    body: str | None = None
    created_at: AwareDatetime | None = None


class _EventIssue(_EventPost):
    number: int = Field(gt=0, lt=2**31)
    comments: int | None = None


class _Identified(BaseModel):
    id: int = Field(ge=0, lt=2**63)


class _EventRepository(_Identified):
    full_name: str = Field(pattern=r"^[\w-][\w.-]*/\.*[\w-][\w.-]*$", max_length=200)
    archived: bool = False


class _Payload(BaseModel):
    issue: _EventIssue
    comment: _EventPost | None = None
    repository: _EventRepository
    installation: _Identified | None = None


def issue_to_look_at(event: str, payload: Mapping[str, Any]) -> IssueEvent | None:
    """Return None for an event that asks for nothing. Raises `ValueError` if one that we act on is malformed."""
    action = payload.get("action")
    if action not in ACTIONS.get(event, ()):
        return None
    parsed = _Payload.model_validate(payload)
    post = parsed.comment or parsed.issue
    # Whoever wrote or changed the issue, a comment of ours on it may quote it or be waiting for an answer.
    may_concern_our_comment = parsed.comment is None and action != "opened" and parsed.issue.comments != 0
    is_idle = _is_automatic(post) or (parsed.comment is None and action in ("closed", "deleted"))
    if parsed.repository.archived or (is_idle and not may_concern_our_comment):
        return None
    changed_post = post.id if parsed.comment and action != "created" else BODY if action == "deleted" else None
    # An issue that is transferred here is "opened" too, with its old date and with `changes`.
    is_new = action in ("opened", "created") and not payload.get("changes")
    return IssueEvent(
        repository=parsed.repository.full_name,
        repository_id=parsed.repository.id,
        number=parsed.issue.number,
        installation_id=parsed.installation.id if parsed.installation else None,
        created_at=post.created_at if is_new else None,
        changed_post=changed_post,
    )


def makes_cache_stale(event: str, payload: Mapping[str, Any]) -> bool:
    """Whether the event may have changed the repository's labels, files or remembered answers. Takes any event."""
    with suppress(KeyError, TypeError, AttributeError):  # Not the shape of any event of GitHub's.
        if event == "push":
            return bool(payload["ref"] == f"refs/heads/{payload['repository']['default_branch']}")
        if event in ("issues", "issue_comment"):
            return _may_touch_an_answer(event, payload)
    return event in ("label", "repository")


def _may_touch_an_answer(event: str, payload: Mapping[str, Any]) -> bool:
    labels = [*(payload["issue"].get("labels") or ()), payload.get("label") or {}]
    if any(label.get("name") == REMEMBERED_LABEL for label in labels):
        return True
    # A linked answer can be anybody's comment on any issue.
    if event == "issues":
        return payload["action"] in ("deleted", "transferred")
    return payload["action"] in ("edited", "deleted") and not payload["comment"]["body"].startswith(MARKER_START)


def _is_automatic(post: _EventPost) -> bool:
    if post.user is None:
        return False
    # With a personal token our own comments come from an ordinary account.
    is_our_comment = not isinstance(post, _EventIssue) and (post.body or "").startswith(MARKER_START)
    return post.user.is_bot or is_our_comment
