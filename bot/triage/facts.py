"""Everything that planning needs: what the caller of `triage_issue` supplies, and what was read."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from bot.commands.effects import Answer
from bot.config import Config
from bot.github.types import LabelEvent
from bot.triage.command_calls import Call
from bot.triage.thread import Thread
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Attachment, Issue
from classifiers.labels import Labels
from classifiers.verdict import Verdict

Analyse = Callable[[Issue, Knowledge], Awaitable[Verdict]]
FetchAttachments = Callable[[str], Awaitable[tuple[Attachment, ...]]]
AdmitCommand = Callable[[str, int], Awaitable[bool]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """The defaults are the live bot's."""

    # When the bot was installed. Older commands never run, and older issues get no comment unasked.
    since: datetime | None = None
    run_commands: bool = True
    comment: bool = True  # False labels only, whatever the repository's mode.
    label_answered: bool = False  # True also labels issues that a maintainer has answered.
    write: bool = True  # False returns the plan and writes nothing.
    # True if no earlier run can have commented. In an Action, a reaction under our login is then another workflow's.
    is_first_look: bool = False
    # Asked, with the login and the post's id, before a command runs for someone without the triage role.
    admit_command: AdmitCommand | None = None

    def predates_installation(self, moment: datetime) -> bool:
        # GitHub's times are in whole seconds.
        return self.since is not None and moment < self.since.replace(microsecond=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Facts:
    """What has a default is read only when it can matter."""

    options: Options
    config: Config
    config_error: str | None
    thread: Thread
    calls: tuple[Call, ...]
    labels: Labels
    verdict: Verdict | None = None
    label_events: tuple[LabelEvent, ...] = ()
    has_commented_reaction: bool = False
    diagnose_command: str | None = None
    answers: Mapping[int, Answer | None] = field(default_factory=dict)  # By the call that wants each remembered.
    remembered_on: tuple[int, ...] = ()  # Other issues that hold an answer for this failure.

    @property
    def comment_was_deleted(self) -> bool:
        return self.thread.current is None and (self.has_commented_reaction or bool(self.thread.triage_comments))

    def events_for(self, label: str) -> list[LabelEvent]:
        return [event for event in self.label_events if event.label.name.casefold() == label.casefold()]

    def was_removed(self, label: str) -> bool:
        return any(not event.added for event in self.events_for(label))
