"""Everything that planning needs: what the caller of `triage_issue` supplies, and what was read."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime

from bot.commands.effects import Answer
from bot.comments.marker import OfferedFix
from bot.config import Config
from bot.github.types import IssueEventRecord, IssuePost
from bot.triage.command_calls import Call
from bot.triage.remembering import StoredRuling
from bot.triage.take_back import Doubts
from bot.triage.thread import Thread
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Attachment, Issue
from classifiers.labels import Labels
from classifiers.logs.project_rules import LogRules
from classifiers.repeats import Outbreak
from classifiers.verdict import Verdict

Analyse = Callable[[Issue, Knowledge], Awaitable[Verdict]]
FetchAttachments = Callable[[str, LogRules], Awaitable[tuple[Attachment, ...]]]
AdmitCommand = Callable[[str, int], Awaitable[bool]]
FollowUp = Callable[[Collection[int]], Awaitable[None]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The defaults are the live bot's."""

    # When the bot was installed. Older commands never run, and older issues get no comment unasked.
    since: datetime | None = None
    run_commands: bool = True
    comment: bool = True  # False labels only, whatever the repository's mode.
    label_answered: bool = False  # True also labels issues that a maintainer has answered.
    write: bool = True  # False returns the plan and writes nothing.
    # Asked, with the login and the post's id, before a command runs for someone without the triage role.
    admit_command: AdmitCommand | None = None
    # A look writes only to its own issue. This is given the others that need one, each with `is_follow_up`.
    follow_up: FollowUp | None = None
    is_follow_up: bool = False
    # The comment that the event says was edited or deleted, or `BODY` for a deleted issue. Other issues may quote it.
    changed_post: int | None = None
    # Given the number of comments, and held while they are read and worked on, which can take much memory.
    room_for_comments: Callable[[int], AbstractAsyncContextManager[object]] = nullcontext

    def predates_installation(self, moment: datetime) -> bool:
        # GitHub's times are in whole seconds.
        return self.since is not None and moment < self.since.replace(microsecond=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Earlier:
    """The issue that first reported the failure, and what became of it."""

    number: int
    closed_at: datetime | None
    answer_url: str | None
    fixed_by: str | None  # "#12", or a commit's hash.
    was_fixed_first: bool  # Before the repeat was opened.


@dataclass(frozen=True, slots=True, kw_only=True)
class Repeats:
    earlier: Earlier | None = None
    outbreak: Outbreak | None = None  # One that this issue is part of.
    fingerprint: str = ""
    is_news: bool = False  # Its last report is recent enough to call people to it.
    out_of_sight: tuple[int, ...] = ()  # Reports that our list has, and of which too little was read to tell.


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """What has a default is read only when it can matter."""

    options: Options
    config: Config
    config_error: str | None
    thread: Thread
    calls: tuple[Call, ...]
    labels: Labels
    roles_are_hidden: bool = False
    verdict: Verdict | None = None
    checks: str | None = None  # What we have to say of a pull request's failed checks, if we were asked.
    offers: tuple[OfferedFix, ...] = ()  # With what the reporter has said of them since we last wrote.
    rulings: tuple[StoredRuling, ...] = ()  # On this failure, whether or not a later one has replaced them.
    other_rulings: tuple[StoredRuling, ...] = ()
    repeats: Repeats = field(default_factory=Repeats)
    doubts: Doubts = field(default_factory=Doubts)
    events: tuple[IssueEventRecord, ...] = ()
    missing_reactions: tuple[str, ...] = ()  # Of those that say that we have commented.
    has_commented: bool = False
    diagnose_command: str | None = None
    answers: Mapping[int, Answer | None] = field(default_factory=dict)  # By the call that wants each remembered.
    originals: Mapping[int, IssuePost | None] = field(default_factory=dict)  # By the call that names each.

    @property
    def comment_was_deleted(self) -> bool:
        return self.thread.current is None and (self.has_commented or bool(self.thread.triage_comments))

    def events_for(self, label: str) -> list[IssueEventRecord]:
        return [event for event in self.events if event.is_about(label)]

    def was_removed(self, label: str) -> bool:
        return any(not event.added for event in self.events_for(label))
