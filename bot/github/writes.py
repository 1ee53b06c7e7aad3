"""The changes that a plan can hold, each able to make itself. None repeats a request: the next run looks first."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from gidgethub import BadRequest
from gidgethub.abc import GitHubAPI

from bot.comments.marker import State, mark
from bot.github.types import IssuePost
from classifiers.labels import NewLabel

BODY = 0  # In place of a comment's id: the issue itself.


@contextmanager
def tolerating(*statuses: HTTPStatus) -> Iterator[None]:
    try:
        yield
    except BadRequest as error:
        if error.status_code not in statuses:
            raise


def reactions_url(issue: IssuePost, post_id: int) -> str:
    post = issue.number if post_id == BODY else f"comments/{post_id}"
    return f"/repos/{issue.repository}/issues/{post}/reactions"


@dataclass(frozen=True, slots=True)
class AddLabels:
    names: tuple[str, ...]
    create: tuple[NewLabel, ...] = ()  # Those of them that the repository lacks.

    def describe(self) -> str:
        created = {label.name for label in self.create}
        return "add " + ", ".join(f"{name} (new)" if name in created else name for name in self.names)

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        forbidden = [label.name for label in self.create if not await self._create(github, issue, label)]
        if names := [name for name in self.names if name not in forbidden]:
            await self._add(github, issue, names)

    @classmethod
    async def _add(cls, github: GitHubAPI, issue: IssuePost, names: list[str]) -> None:
        """One label that GitHub refuses, such as one archived a moment ago, must not stop the rest of the plan."""
        with tolerating(HTTPStatus.UNPROCESSABLE_ENTITY):
            await github.post(f"/repos/{issue.repository}/issues/{issue.number}/labels", data={"labels": names})
            return
        for name in names if len(names) > 1 else ():
            await cls._add(github, issue, [name])

    @staticmethod
    async def _create(github: GitHubAPI, issue: IssuePost, label: NewLabel) -> bool:
        """False for a token with only the triage role, which may apply labels but not create them."""
        data = {"name": label.name, "color": label.colour, "description": label.description}
        with tolerating(HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
            with tolerating(HTTPStatus.UNPROCESSABLE_ENTITY):  # Another worker was first.
                await github.post(f"/repos/{issue.repository}/labels", data=data)
            return True
        return False


@dataclass(frozen=True, slots=True)
class RemoveLabel:
    name: str

    def describe(self) -> str:
        return f"remove {self.name}"

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        url = f"/repos/{issue.repository}/issues/{issue.number}/labels/{{name}}"
        with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            await github.delete(url, {"name": self.name})


@dataclass(frozen=True, slots=True)
class PostComment:
    state: State
    text: str

    def describe(self) -> str:
        return f"post {'the' if self.state.kind == 'outbreak' else 'a'} {self.state.kind} comment"

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        body = mark(issue.id, self.state, self.text)
        await github.post(f"/repos/{issue.repository}/issues/{issue.number}/comments", data={"body": body})


@dataclass(frozen=True, slots=True)
class EditComment:
    comment_id: int
    state: State
    text: str

    def describe(self) -> str:
        return f"edit comment {self.comment_id}"

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        body = mark(issue.id, self.state, self.text)
        with tolerating(HTTPStatus.NOT_FOUND):  # Deleted just now, so it stays deleted.
            await github.patch(f"/repos/{issue.repository}/issues/comments/{self.comment_id}", data={"body": body})


@dataclass(frozen=True, slots=True)
class DeleteComment:
    comment_id: int

    def describe(self) -> str:
        return f"delete comment {self.comment_id}"

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        with tolerating(HTTPStatus.NOT_FOUND):
            await github.delete(f"/repos/{issue.repository}/issues/comments/{self.comment_id}")


@dataclass(frozen=True, slots=True)
class CloseAsDuplicate:
    original: IssuePost

    def describe(self) -> str:
        return f"close as a duplicate of #{self.original.number}"

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        url = f"/repos/{issue.repository}/issues/{issue.number}"
        duplicate = {"state": "closed", "state_reason": "duplicate", "duplicate_issue_id": self.original.id}
        with tolerating(HTTPStatus.UNPROCESSABLE_ENTITY):  # An older Enterprise Server knows no such reason.
            await github.patch(url, data=duplicate)
            return
        await github.patch(url, data={"state": "closed", "state_reason": "not_planned"})


@dataclass(frozen=True, slots=True)
class React:
    post_id: int
    content: str

    def describe(self) -> str:
        return f"react with {self.content} on " + ("the issue" if self.post_id == BODY else f"comment {self.post_id}")

    async def apply(self, github: GitHubAPI, issue: IssuePost) -> None:
        await github.post(reactions_url(issue, self.post_id), data={"content": self.content})


@dataclass(frozen=True, slots=True)
class OnAnotherIssue:
    issue: IssuePost
    write: RemoveLabel | EditComment

    def describe(self) -> str:
        return f"{self.write.describe()} on #{self.issue.number}"

    async def apply(self, github: GitHubAPI, _issue: IssuePost) -> None:
        with tolerating(HTTPStatus.GONE, *[HTTPStatus.FORBIDDEN] * self.issue.locked):
            await self.write.apply(github, self.issue)


Write = AddLabels | RemoveLabel | PostComment | EditComment | DeleteComment | CloseAsDuplicate | React | OnAnotherIssue
