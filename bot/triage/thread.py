"""An issue and its comments, sorted into what people wrote and what we wrote."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from bot.comments.marker import (
    MARKER_START,
    ChecksState,
    OutbreakState,
    ReplyState,
    Standing,
    State,
    TriageState,
    digest,
    state_of,
    unmark,
)
from bot.config import Config
from bot.github.types import GHOST, IssueComment, IssuePost, Post
from classifiers.issue_record import MAINTAINER_ASSOCIATIONS

StateT = TypeVar("StateT", bound=State, covariant=True)


@dataclass(frozen=True, slots=True)
class OurComment(Generic[StateT]):
    id: int
    state: StateT
    text: str

    @property
    def was_edited(self) -> bool:
        """By a person, and people win."""
        state: State = self.state
        return not isinstance(state, ReplyState) and digest(self.text) != state.text


@dataclass(frozen=True, slots=True, kw_only=True)
class Thread:
    issue: IssuePost
    login: str  # Ours, in lower case.
    maintainers: tuple[str, ...]  # Those that the config lists.
    comments: tuple[IssueComment, ...]  # People's, oldest first.
    triage_comments: tuple[OurComment[TriageState], ...]
    replies: dict[int, OurComment[ReplyState]]  # By the command that each answers.
    outbreak: OurComment[OutbreakState] | None
    checks: OurComment[ChecksState] | None
    transferred: tuple[
        OurComment[TriageState | ReplyState], ...
    ]  # Ours, written under the id that the issue had before.
    twins: tuple[int, ...]  # Ours that we posted again, because GitHub lost its answer or two runs crossed.
    has_other_instance: bool  # buildmedic has commented under another login, as when backfill follows the Action.

    @classmethod
    def sort(cls, issue: IssuePost, comments: Sequence[IssueComment], *, login: str, config: Config) -> Self:
        people, twins, transferred = [], [], []
        triage_comments: dict[Hashable, OurComment[TriageState]] = {}
        replies: dict[int, OurComment[ReplyState]] = {}
        outbreak: OurComment[OutbreakState] | None = None
        checks: OurComment[ChecksState] | None = None
        for comment in comments:
            if comment.user.login == login and comment.body.startswith(MARKER_START):
                twin: OurComment[State] | None = None
                match unmark(issue.id, comment.body):
                    case TriageState() as state, text:
                        ours = OurComment(comment.id, state, text)
                        stays = state.standing is Standing.SUPERSEDED or ours.was_edited
                        occasion = comment.id if stays else (state.unasked, state.commands)
                        twin, triage_comments[occasion] = triage_comments.pop(occasion, None), ours
                    case ReplyState() as state, text:
                        twin, replies[state.command] = replies.get(state.command), OurComment(comment.id, state, text)
                    case OutbreakState() as state, text:
                        twin, outbreak = outbreak, OurComment(comment.id, state, text)
                    case ChecksState() as state, text:
                        twin = checks if checks and not checks.was_edited else None
                        checks = OurComment(comment.id, state, text)
                    case None if isinstance(moved := state_of(comment.body), TriageState | ReplyState):
                        transferred.append(OurComment(comment.id, moved, comment.body.partition("\n")[2].strip()))
                twins += [twin.id] if twin else []
            elif not comment.user.is_bot and comment.user.login not in config.command_names:
                people.append(comment)
        return cls(
            issue=issue,
            login=login,
            maintainers=config.maintainers,
            comments=tuple(people),
            triage_comments=tuple(triage_comments.values()),
            replies=replies,
            outbreak=outbreak,
            checks=checks,
            transferred=tuple(transferred),
            twins=tuple(twins),
            has_other_instance=any(
                each.user.type == "Bot" and each.user.login != login and each.body.startswith(MARKER_START)
                for each in comments
            ),
        )

    @property
    def current(self) -> OurComment[TriageState] | None:
        """The triage comment that stands. If the newest left is a shrunken one, its successor was deleted."""
        if self.triage_comments and self.triage_comments[-1].state.standing is not Standing.SUPERSEDED:
            return self.triage_comments[-1]
        return None

    @property
    def newest(self) -> int:
        """The id of the last comment by a person."""
        return self.comments[-1].id if self.comments else 0

    def until(self, comment_id: int) -> Self:
        return replace(self, comments=tuple(comment for comment in self.comments if comment.id <= comment_id))

    def reporters_texts(self, *, and_comment: int | None = None) -> list[str]:
        comments = (comment for comment in self.comments if self.is_reporter(comment) or comment.id == and_comment)
        return [self.issue.title, self.issue.body, *(comment.body for comment in comments)]

    def is_unchanged_by_reporter(self, since: str) -> bool:
        """`since` is a digest of `reporters_texts`; in a marker of version 1, of everybody's."""
        everybodys = (self.issue.title, self.issue.body, *(comment.body for comment in self.comments))
        return since in (digest(*self.reporters_texts()), digest(*everybodys))

    def is_reporter(self, post: Post) -> bool:
        return post.user.login == self.issue.user.login != GHOST

    def is_maintainer(self, post: Post) -> bool:
        """Whose answer silences us. It grants nothing: commands go by role."""
        return post.author_association in MAINTAINER_ASSOCIATIONS or post.user.login in self.maintainers
