"""Issues and comments. Each method does what a person does in the browser, and raises the same webhook."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

from tests.fake_github import render
from tests.fake_github.accounts import User
from tests.fake_github.changes import change


@dataclass(eq=False)
class Reaction:
    id: int
    user: User
    content: str
    created_at: datetime


@dataclass(eq=False)
class Event:
    id: int
    issue: Issue = field(repr=False)
    event: str
    actor: User
    created_at: datetime
    details: dict


@dataclass(eq=False, kw_only=True)
class Post:
    id: int
    user: User | None  # None: a deleted account.
    body: str | None
    created_at: datetime
    updated_at: datetime
    association: str | None = None  # None: follows from the user's role.
    reactions: list[Reaction] = field(default_factory=list)

    @change
    def react(self, content, *, by):
        user = self.github.user(by)
        for reaction in self.reactions:
            if (reaction.user, reaction.content) == (user, content):
                return reaction
        self.reactions.append(Reaction(self.github.next_id(), user, content, self.github.clock.now()))
        return self.reactions[-1]


@dataclass(eq=False, kw_only=True)
class Comment(Post):
    issue: Issue = field(repr=False)

    @property
    def github(self):
        return self.issue.github

    @change
    def edit(self, body, *, by=None):
        changes = {"body": {"from": self.body}}
        self.body = body
        self.updated_at = self.issue.updated_at = self.github.clock.now()
        self.announce("edited", by or self.user, changes=changes)

    @change
    def delete(self, *, by=None):
        self.issue.comments.remove(self)
        del self.issue.repo.comments[self.id]
        self.issue._record("comment_deleted", by or self.user)
        self.announce("deleted", by or self.user)

    def announce(self, action, by, **more):
        subject = {"issue": render.issue(self.issue), "comment": render.comment(self)}
        self.issue.repo.announce("issue_comment", action, by, **subject, **more)


@dataclass(eq=False, kw_only=True)
class Issue(Post):
    repo: object = field(repr=False)
    number: int
    title: str
    pull_request: bool = False
    head_sha: str = "c" * 40
    merged_at: datetime | None = None
    state: str = "open"
    state_reason: str | None = None
    closed_at: datetime | None = None
    duplicate_of: int | None = None  # An issue's id.
    locked: bool = False
    deleted: bool = False
    moved_to: Issue | None = None
    labels: list = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    @property
    def github(self):
        return self.repo.github

    @property
    def label_names(self):
        return [label.name for label in self.labels]

    @property
    def bot_comments(self):
        return [comment for comment in self.comments if comment.user and comment.user.type == "Bot"]

    @change
    def comment(self, body, *, by="reporter", association=None):
        now = self.updated_at = self.github.clock.now()
        comment = Comment(
            id=self.github.next_id(),
            issue=self,
            user=by and self.github.user(by),
            body=body,
            association=association,
            created_at=now,
            updated_at=now,
        )
        self.comments.append(comment)
        self.repo.comments[comment.id] = comment
        comment.announce("created", by)
        return comment

    @change
    def edit(self, *, title=None, body=None, by=None):
        by, changes = by or self.user, {}
        if title is not None:
            changes["title"] = {"from": self.title}
            self._record("renamed", by, rename={"from": self.title, "to": title})
            self.title = title
        if body is not None:
            changes["body"] = {"from": self.body or ""}
            self.body = body
        self.updated_at = self.github.clock.now()
        self.announce("edited", by, changes=changes)

    @change
    def add_labels(self, *names, by="maintainer"):
        for name in names:
            label = self.repo.label(name) or self.repo.create_label(name, by=by)
            if label not in self.labels:
                self.labels.append(label)
                self._label_changed("labeled", label, by)

    @change
    def remove_label(self, name, *, by="maintainer"):
        label = self.repo.label(name)
        self.labels.remove(label)
        self._label_changed("unlabeled", label, by)

    @change
    def close(self, *, by="maintainer", reason="completed", commit_id=None):
        self.state, self.state_reason, self.closed_at = "closed", reason, self.github.clock.now()
        self._record("closed", by, state_reason=reason, commit_id=commit_id)
        self.announce("closed", by)

    @change
    def merge(self, *, by="maintainer"):
        self.merged_at = self.github.clock.now()
        self.close(by=by)

    @change
    def reopen(self, *, by="maintainer"):
        self.state, self.state_reason, self.closed_at = "open", "reopened", None
        self._record("reopened", by)
        self.announce("reopened", by)

    @change
    def lock(self, *, by="maintainer"):
        self.locked = True
        self._record("locked", by, lock_reason=None)
        self.announce("locked", by)

    @change
    def delete(self, *, by="maintainer"):
        self.deleted = True
        self.announce("deleted", by)

    @change
    def transfer(self, repo, *, by="maintainer"):
        """Returns the issue at its new place. Comments move; labels move where the other repository has them."""
        moved = self.moved_to = repo.add_issue(self.title, self.body, self.user)
        moved.created_at, moved.reactions = self.created_at, self.reactions
        moved.labels = [label for name in self.label_names if (label := repo.label(name))]
        moved.comments, self.comments = self.comments, []
        for comment in moved.comments:
            comment.issue = moved
            repo.comments[comment.id] = self.repo.comments.pop(comment.id)
        moved._record("transferred", by)
        changes = {"new_issue": render.issue(moved), "new_repository": render.repository(repo)}
        self.announce("transferred", by, changes=changes)
        moved.announce("opened", by)
        return moved

    def announce(self, action, by, **more):
        if not self.pull_request:  # Those raise `pull_request` events, to which the App does not subscribe.
            self.repo.announce("issues", action, by, issue=render.issue(self), **more)

    def _label_changed(self, action, label, by):
        self._record(action, by, label={"name": label.name, "color": label.color})
        self.announce(action, by, label=render.label(label))

    def _record(self, name, by, **details):
        self.updated_at = self.github.clock.now()
        self.events.append(Event(self.github.next_id(), self, name, self.github.user(by), self.updated_at, details))
