"""The posts in a thread that hold commands, less those of an account that sends them faster than a person would."""

from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.commands.parser import Command, parse
from bot.commands.verbs import GRAMMAR
from bot.config import Config
from bot.github.types import GHOST, Post
from bot.github.writes import BODY
from bot.triage.thread import Thread

DEFAULT_NAME = "buildmedic"
WORKFLOW_LOGIN = "github-actions[bot]"
DONE, REFUSED = "+1", "confused"  # Our reactions to a command.
WINDOW = timedelta(hours=1)
PER_ISSUE = 10
PER_ISSUE_WITH_TRIAGE_ROLE = 30


class CallState(Enum):
    NEVER_RUNS = auto()  # From before the installation, sent in a dry run, seen by backfill, or part of a flood.
    PENDING = auto()
    ANSWERED = auto()  # A comment of ours names it, but our reaction is missing.
    ACKNOWLEDGED = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    id: int  # The comment's, or `BODY`.
    post: Post
    commands: tuple[Command, ...]
    says_more: bool
    progress: CallState = CallState.NEVER_RUNS
    has_triage_role: bool = False

    def arguments_of(self, verb: str) -> tuple[str, ...] | None:
        return next((command.arguments for command in self.commands if command.verb == verb), None)


def signs_of_commenting(login: str) -> tuple[str, ...]:
    """Our reactions on an issue that we have commented on. Other workflows share a login with us, and use eyes too."""
    return ("eyes", "rocket") if login == WORKFLOW_LOGIN else ("eyes",)


def is_lasting(command: Command) -> bool:
    """These two are state: they count for as long as they are in the thread, whether or not they ever ran."""
    return command.verb in ("stop", "resume")


def find_calls(thread: Thread, config: Config) -> list[Call]:
    names = (DEFAULT_NAME, thread.login.removesuffix("[bot]"), *config.command_names)
    calls = []
    for post in (thread.issue, *thread.comments):
        if post.user.is_bot or post.user.login == GHOST:
            continue
        reading = parse(post.body, names=names, grammar=GRAMMAR)
        if reading.commands:
            call_id = BODY if post is thread.issue else post.id
            calls.append(Call(id=call_id, post=post, commands=reading.commands, says_more=reading.says_more))
    return calls


def flooding(posts: Iterable[Post], triagers: Collection[str]) -> set[int]:
    """The ids of one issue's commands that are over the limit. The thread alone decides, so every worker agrees."""
    recent: dict[str, deque[datetime]] = defaultdict(deque)
    cut_off = set()
    for post in posts:
        times = recent[post.user.login]
        times.append(post.created_at)
        while post.created_at - times[0] >= WINDOW:
            times.popleft()
        if len(times) > (PER_ISSUE_WITH_TRIAGE_ROLE if post.user.login in triagers else PER_ISSUE):
            cut_off.add(post.id)
    return cut_off
