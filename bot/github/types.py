"""The parts of GitHub's replies that we read."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field

GHOST = "ghost"  # Stands in for every deleted account.
# Older bots run on ordinary accounts, and only their names give them away.
BOT_SUFFIXES = ("[bot]", "-bot", "_bot", "-robot")


def _clean(text: str | None) -> str:
    """JSON can carry null and lone surrogates, which no parser downstream accepts."""
    return (text or "").encode(errors="replace").decode()


Text = Annotated[str, BeforeValidator(_clean)]
Revision = tuple[int, datetime, int | None]


class _ApiObject(BaseModel):
    model_config = ConfigDict(frozen=True)


class User(_ApiObject):
    login: Annotated[str, BeforeValidator(lambda login: str(login).lower())] = GHOST
    type: str = "User"

    @property
    def is_bot(self) -> bool:
        return self.type == "Bot" or self.login.endswith(BOT_SUFFIXES)


UserOrGhost = Annotated[User, BeforeValidator(lambda user: user or {})]


class Label(_ApiObject):
    name: str
    archived_at: str | None = None


class Post(_ApiObject):
    """An issue's body or a comment."""

    id: int
    user: UserOrGhost = User()
    author_association: str = "NONE"
    body: Text = ""
    created_at: AwareDatetime
    updated_at: AwareDatetime


class IssueComment(Post):
    issue_url: str = ""

    @property
    def issue_number(self) -> int:
        return int(self.issue_url.rpartition("/")[2])


class PullRequestLink(_ApiObject):
    merged_at: AwareDatetime | None = None


class IssuePost(Post):
    number: int
    title: Text = ""
    state: str
    state_reason: str | None = None
    closed_at: AwareDatetime | None = None
    locked: bool = False
    labels: tuple[Label, ...] = ()
    comment_count: int | None = Field(default=None, alias="comments")
    pull_request: PullRequestLink | None = None
    reactions: dict[str, Any] | None = None  # A count for each kind, but not who reacted.
    repository_url: str
    html_url: str

    @property
    def repository(self) -> str:
        """The "owner/name" under which the issue lives now."""
        return "/".join(self.repository_url.split("/")[-2:])

    @property
    def repository_page(self) -> str:
        return self.html_url.rsplit("/", 2)[0]

    @property
    def revision(self) -> Revision:
        """Changes with the issue. The count tells apart comments that came within one second."""
        return self.id, self.updated_at, self.comment_count

    def has_label(self, name: str) -> bool:
        return any(label.name.casefold() == name.casefold() for label in self.labels)


class IssueEventRecord(_ApiObject):
    """One entry of an issue's history."""

    event: str
    label: Label | None = None
    actor: UserOrGhost = User()
    created_at: AwareDatetime

    @property
    def added(self) -> bool:
        return self.event == "labeled"

    def is_about(self, label: str) -> bool:
        return self.label is not None and self.label.name.casefold() == label.casefold()


class Timeline(_ApiObject):
    comments: list[IssueComment] = []
    mentions: list[tuple[User, IssuePost]] = []  # Who linked the issue, and on which other of its repository.
    closing_commit: str | None = None
