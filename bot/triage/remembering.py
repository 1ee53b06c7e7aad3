"""Remembered answers. Our reply to `/triage remember` holds the record, and a label marks the issue that has one."""

import asyncio
import re
from collections.abc import Awaitable, Callable

from gidgethub.abc import GitHubAPI

from bot.commands.effects import Answer
from bot.comments.marker import MARKER_START, Memory, digest
from bot.config import Config
from bot.github import reads
from bot.github.types import IssueComment, IssuePost
from bot.github.writes import BODY
from bot.triage.command_calls import Call, find_calls
from bot.triage.thread import Thread
from classifiers.fixes.knowledge import RememberedAnswer
from classifiers.text.markdown import plain
from classifiers.verdict import Verdict

VERB = "remember"
MAX_VERSION_LENGTH = 60
_COMMAND = re.compile(r"(?:/triage|@[\w-]{1,39}[,:]?) {1,9}(?:please )?remember\b.*", re.IGNORECASE)
_COMMENT_PATH = re.compile(r"/(?:issues|pull)/\d+/?(?:\?[^#]*)?#issuecomment-(\d{1,18})")


async def find_answer(github: GitHubAPI, issue: IssuePost, call: Call) -> Answer | None:
    """The comment that a `remember` in this call points at."""
    links = [link for command in call.commands if command.verb == VERB for link in command.arguments]
    if not links:
        return Answer(comment_id=call.id, text=_text_of(call.post.body)) if call.says_more and call.id != BODY else None
    link, page = links[0].casefold(), issue.repository_page.casefold()
    path = _COMMENT_PATH.fullmatch(link.removeprefix(page)) if link.startswith(page) else None
    # Only the id is taken from the link, and it is looked up under this repository.
    comment = await reads.read_comment(github, issue.repository, int(path[1])) if path else None
    if comment is None or comment.body.startswith(MARKER_START) or not _text_of(comment.body):
        return None
    return Answer(comment_id=comment.id, text=_text_of(comment.body))


def memory_of(answer: Answer, verdict: Verdict) -> Memory:
    return Memory(
        fingerprint=verdict.errors[0].fingerprint,
        answer=answer.comment_id,
        digest=digest(answer.text),
        versions={fact: plain(value, MAX_VERSION_LENGTH) for fact, value in verdict.environment.items()},
    )


async def recall(
    github: GitHubAPI, issue: IssuePost, *, login: str, config: Config, may: Callable[[str], Awaitable[bool]]
) -> RememberedAnswer | None:
    """The newest record on an issue. It grants nothing, so the command and its author's role are checked again."""
    comments = await reads.read_comments(github, issue) or []
    thread = Thread.sort(issue, comments, login=login, config=config)
    for call in reversed(await asyncio.to_thread(find_calls, thread, config)):
        memory = thread.replies[call.id].memory if call.id in thread.replies else None
        if memory and any(command.verb == VERB for command in call.commands) and await may(call.post.user.login):
            answer = next((comment for comment in comments if comment.id == memory.answer), None)
            answer = answer or await reads.read_comment(github, issue.repository, memory.answer)
            return _as_remembered(memory, answer, issue) if answer else None
    return None


def _as_remembered(memory: Memory, answer: IssueComment, issue: IssuePost) -> RememberedAnswer:
    number = int(answer.issue_url.rpartition("/")[2])
    text = _text_of(answer.body)
    return RememberedAnswer(
        fingerprint=memory.fingerprint,
        issue_number=number,
        url=f"{issue.repository_page}/issues/{number}#issuecomment-{answer.id}",
        date=answer.created_at.date().isoformat(),
        text=text,
        versions=memory.versions,
        edited_since=digest(text) != memory.digest,
    )


def _text_of(answer: str) -> str:
    return _COMMAND.sub("", answer.replace("\r\n", "\n")).strip()
