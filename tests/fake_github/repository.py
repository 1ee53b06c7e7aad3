"""A repository: its labels, files, roles and issues."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field
from datetime import datetime

from tests.fake_github import render
from tests.fake_github.accounts import ROLES, User
from tests.fake_github.changes import change
from tests.fake_github.issues import Issue


@dataclass(eq=False)
class Label:
    id: int
    repo: Repository = field(repr=False)
    name: str
    color: str
    description: str | None
    archived_at: datetime | None = None


@dataclass
class Commit:
    sha: str
    date: datetime
    path: str  # The one file that it changes.
    files: dict[str, bytes]


@dataclass(eq=False, repr=False)
class Repository:
    github: object
    id: int
    owner: User
    name: str
    created_at: datetime
    private: bool = False
    archived: bool = False
    default_branch: str = "main"
    # Login to role: one of ROLES, or a custom role as (name, base role).
    roles: dict = field(default_factory=lambda: {"maintainer": "write", "triager": "triage"})
    labels: list[Label] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    commits: list[Commit] = field(default_factory=list)
    issues: dict[int, Issue] = field(default_factory=dict)
    comments: dict = field(default_factory=dict)
    runs: list = field(default_factory=list)

    @property
    def full_name(self):
        return f"{self.owner.login}/{self.name}"

    @property
    def installation(self):
        """The installation of `github.app` that covers this repository."""
        return self.github.installation_of(self, self.github.app)

    def role_of(self, user):
        """The role's name and the base role that it builds on."""
        default = "admin" if user == self.owner else "none" if self.private else "read"
        role = self.roles.get(user.login, default)
        return (role, role) if isinstance(role, str) else role

    def allows(self, user, role):
        return ROLES.index(self.role_of(user)[1]) >= ROLES.index(role)

    def label(self, name):
        return next((label for label in self.labels if label.name.lower() == name.lower()), None)

    @change
    def create_label(self, name, color="ededed", description=None, *, by="maintainer"):
        label = Label(self.github.next_id(), self, name, color, description)
        self.labels.append(label)
        self.announce("label", "created", by, label=render.label(label))
        return label

    @change
    def rename_label(self, name, new_name, *, by="maintainer"):
        label = self.label(name)
        changes = {"name": {"from": label.name}}
        label.name = new_name
        self.announce("label", "edited", by, label=render.label(label), changes=changes)

    @change
    def delete_label(self, name, *, by="maintainer"):
        label = self.label(name)
        self.labels.remove(label)
        for issue in self.issues.values():
            if label in issue.labels:
                issue.labels.remove(label)
        self.announce("label", "deleted", by, label=render.label(label))

    @change
    def open_issue(self, title, body=None, *, by="reporter", labels=(), association=None, pull_request=False):
        """`by=None` is a deleted account. `labels` are the reporter's own, as from an issue template."""
        issue = self.add_issue(title, body, by and self.github.user(by))
        issue.association, issue.pull_request = association, pull_request
        issue.announce("opened", by)
        issue.add_labels(*labels, by=by)
        return issue

    def add_issue(self, title, body, user):
        now, number = self.github.clock.now(), len(self.issues) + 1
        self.issues[number] = Issue(
            id=self.github.next_id(),
            repo=self,
            number=number,
            title=title,
            body=body,
            user=user,
            created_at=now,
            updated_at=now,
        )
        return self.issues[number]

    @change
    def write_file(self, path, content, *, by="maintainer"):
        """Pushes a commit to the default branch. A `content` of None removes the file."""
        kind = "removed" if content is None else "modified" if path in self.files else "added"
        before = self._head()
        if content is None:
            del self.files[path]
        else:
            self.files[path] = content.encode() if isinstance(content, str) else content
        self.commits.append(Commit(self._head(), self.github.clock.now(), path, dict(self.files)))
        self.announce("push", None, by, **render.push(self, self.github.user(by), before, self._head(), kind, path))

    @change
    def rename(self, name, *, by="maintainer"):
        changes = {"repository": {"name": {"from": self.name}}}
        self.name = name
        self.github.repos[self.full_name.lower()] = self  # The old name stays, and redirects.
        self.announce("repository", "renamed", by, changes=changes)

    @change
    def archive(self, *, by="maintainer"):
        self.archived = True
        self.announce("repository", "archived", by)

    @change
    def delete(self, *, by="maintainer"):
        self.announce("repository", "deleted", by)
        self.github.repos = {name: repo for name, repo in self.github.repos.items() if repo is not self}
        for installation in self.github.installations.values():
            if self in installation.repos:
                installation.repos.remove(self)

    def announce(self, event, action, by, **fields):
        installation = self.installation
        if installation:
            fields["installation"] = {"id": installation.id, "node_id": f"II_{installation.id}"}
        self.github.webhooks.announce(event, action, by, installation, repository=render.repository(self), **fields)

    def _head(self):
        return hashlib.sha1(repr(sorted(self.files.items())).encode()).hexdigest()
