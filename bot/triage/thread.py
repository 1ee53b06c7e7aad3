"""An issue and its comments, sorted into what people wrote and what we wrote."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from bot.comments.marker import MARKER_START, ReplyState, Standing, TriageState, digest, unmark
from bot.config import Config
from bot.github.types import GHOST, MAINTAINER_ASSOCIATIONS, IssueComment, IssuePost, Post

StateT = TypeVar("StateT", TriageState, ReplyState)


@dataclass(frozen=True, slots=True)
class OurComment(Generic[StateT]):
    id: int
    state: StateT
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Thread:
    issue: IssuePost
    login: str  # Ours, in lower case.
    maintainers: tuple[str, ...]  # Those that the config lists.
    comments: tuple[IssueComment, ...]  # People's, oldest first.
    triage_comments: tuple[OurComment[TriageState], ...]
    replies: dict[int, ReplyState]  # By the command that each answers.

    @classmethod
    def sort(cls, issue: IssuePost, comments: Sequence[IssueComment], *, login: str, config: Config) -> Self:
        people, triage_comments = [], []
        replies: dict[int, ReplyState] = {}
        for comment in comments:
            if comment.user.login == login and comment.body.startswith(MARKER_START):
                match unmark(issue.id, comment.body):
                    case TriageState() as state, text:
                        triage_comments.append(OurComment(comment.id, state, text))
                    case ReplyState() as state, _:
                        replies.setdefault(state.command, state)
            elif not comment.user.is_bot and comment.user.login not in config.command_names:
                people.append(comment)
        return cls(
            issue=issue,
            login=login,
            maintainers=config.maintainers,
            comments=tuple(people),
            triage_comments=tuple(triage_comments),
            replies=replies,
        )

    @property
    def current(self) -> OurComment[TriageState] | None:
        """The triage comment that stands. If the newest left is a shrunken one, its successor was deleted."""
        if self.triage_comments and self.triage_comments[-1].state.standing is not Standing.SUPERSEDED:
            return self.triage_comments[-1]
        return None

    @property
    def digest(self) -> str:
        """Changes with any reply or edit."""
        return digest(self.issue.title, self.issue.body, *(comment.body for comment in self.comments))

    def is_reporter(self, post: Post) -> bool:
        return post.user.login == self.issue.user.login != GHOST

    def is_maintainer(self, post: Post) -> bool:
        """Whose answer silences us. It grants nothing: commands go by role."""
        return post.author_association in MAINTAINER_ASSOCIATIONS or post.user.login in self.maintainers
