"""What the triage role has ruled for a failure: an answer to repeat, and fixes never to offer.

Our reply to the command holds the record, and a label marks the issue that has one.
"""

import asyncio
import itertools
import re
import secrets
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeVar

import cmarkgfm
from gidgethub.abc import GitHubAPI

from bot.commands.effects import Answer
from bot.comments.marker import MARKER_START, Memory, ReplyState, digest
from bot.config import Config
from bot.github import reads
from bot.github.types import IssuePost
from bot.github.writes import BODY
from bot.triage.command_calls import Call, find_calls
from bot.triage.thread import OurComment, Thread
from classifiers.environment import versions
from classifiers.fixes.knowledge import RememberedAnswer
from classifiers.issue_record import AnswerRecord
from classifiers.labels import REMEMBERED_LABEL
from classifiers.text.markdown import plain
from classifiers.verdict import Verdict

VERB = "remember"
MAX_VERSION_LENGTH = 60
MAX_ANSWER_LENGTH = 6000
_COMMAND = re.compile(r"(?:/triage|@[\w-]{1,39}[,:]?) {1,9}(?:please )?(?:remember|wrong)\b.*", re.IGNORECASE)
_COMMENT_PATH = re.compile(r"/(?:issues|pull)/\d+/?(?:\?[^#]*)?#issuecomment-(\d{1,18})")
_AT_SIGN = re.compile(r"(?<![A-Za-z0-9])(?:@|&#0{0,9}64;|&#x0{0,9}40;|&commat;)", re.IGNORECASE)
_CODE_OR_TAG = re.compile(r"<code\b[^<]*+</code>|<a href=\"[^\"]*+\">https?://[^<]*+|<[^<>]*+>", re.DOTALL)
_WORD_JOINER = "&#8288;"  # Invisible. After an at sign, it keeps GitHub from seeing a mention.

HasRole = Callable[[str], Awaitable[bool]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    """One command's record, checked and ready to use."""

    fingerprint: str
    given_at: datetime
    answer: RememberedAnswer | None = None
    answer_id: int | None = None
    wrong_fix: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class StoredRuling(Ruling):
    issue: IssuePost
    reply: OurComment[ReplyState]


RulingT = TypeVar("RulingT", bound=Ruling)


def in_force(rulings: Iterable[RulingT]) -> list[RulingT]:
    """For each failure the newest answer, and the fixes ruled out, unless one was remembered again since."""
    last: dict[tuple[str, str | None], RulingT] = {}
    for ruling in sorted(rulings, key=lambda ruling: (ruling.given_at, ruling.answer is not None)):
        last[ruling.fingerprint, ruling.wrong_fix] = ruling
        if ruling.answer:
            last.pop((ruling.fingerprint, ruling.answer.fix_id), None)
    return list(last.values())


def is_ruling(call: Call) -> bool:
    return any(command.verb in (VERB, "wrong", "forget") for command in call.commands)


async def find_answer(github: GitHubAPI, issue: IssuePost, call: Call, *, may: HasRole) -> Answer | None:
    """The comment that a `remember` in this call points at."""
    links = [link for command in call.commands if command.verb == VERB for link in command.arguments]
    if not links:
        return Answer(comment_id=call.id, text=text_of(call.post.body)) if call.says_more and call.id != BODY else None
    link, page = links[0].casefold(), issue.repository_page.casefold()
    path = _COMMENT_PATH.fullmatch(link.removeprefix(page)) if link.startswith(page) else None
    # Only the id is taken from the link, and it is looked up under this repository.
    comment = await reads.read_comment(github, issue.repository, int(path[1])) if path else None
    if comment is None or comment.user.is_bot or comment.body.startswith(MARKER_START) or not text_of(comment.body):
        return None
    was_edited = comment.updated_at > comment.created_at and comment.updated_at >= call.post.created_at
    was_rewritten = was_edited and not await may(comment.user.login)
    return Answer(comment_id=comment.id, text=text_of(comment.body), was_rewritten=was_rewritten)


def memory_of(answer: Answer, verdict: Verdict) -> Memory:
    return Memory(
        fingerprint=verdict.errors[0].fingerprint,
        answer=answer.comment_id,
        digest=digest(answer.text),
        versions={fact: plain(value, MAX_VERSION_LENGTH) for fact, value in versions(verdict.environment).items()},
    )


async def recall(
    github: GitHubAPI, issue: IssuePost, *, login: str, config: Config, may: HasRole
) -> list[StoredRuling]:
    """The records on an issue. They grant nothing, so each command and its author's role are checked again."""
    comments = await reads.read_comments(github, issue)
    thread = Thread.sort(issue, comments, login=login, config=config)
    calls = [
        call for call in await asyncio.to_thread(find_calls, thread, config) if _holds_record(call, thread.replies)
    ]
    if len(calls) > 1:  # The label may have come back with a later record, which must not revive those forgotten.
        events = await reads.read_events(github, issue)
        removals = [event.created_at for event in events if event.is_about(REMEMBERED_LABEL) and not event.added]
        calls = [call for call in calls if all(call.post.created_at >= removal for removal in removals)]
    rulings = []
    answered: set[str] = set()
    for call in reversed(calls):
        if not await may(call.post.user.login):
            continue
        reply = thread.replies[call.id]
        record, ruling = reply.state, partial(StoredRuling, given_at=call.post.created_at, issue=issue, reply=reply)
        if record.is_forgotten:  # The answer that it replaced does not come back.
            answered |= {record.memory.fingerprint} if record.memory else set()
            continue
        rulings += [ruling(fingerprint=no.fingerprint, wrong_fix=no.fix) for no in record.overruled]
        if (memory := record.memory) and memory.fingerprint not in answered:
            answered.add(memory.fingerprint)
            comment = next((comment for comment in comments if comment.id == memory.answer), None)
            comment = comment or await reads.read_comment(github, issue.repository, memory.answer)
            if comment is None:
                continue
            chosen = AnswerRecord(
                id=comment.id,
                created_at=comment.created_at,
                body=comment.body,
                issue=comment.issue_number,
                digest=memory.digest,
                versions=memory.versions,
            )
            is_trusted = await may(comment.user.login)
            if answer := as_remembered(memory.fingerprint, chosen, issue.repository_page, is_trusted=is_trusted):
                rulings.append(ruling(fingerprint=memory.fingerprint, answer=answer, answer_id=comment.id))
    return rulings


def _holds_record(call: Call, replies: Mapping[int, OurComment[ReplyState]]) -> bool:
    record, verbs = replies[call.id].state if call.id in replies else None, {each.verb for each in call.commands}
    if record is None or not (record.memory or record.overruled):
        return False
    return (VERB in verbs or not record.memory) and ("wrong" in verbs or not record.overruled)


def as_remembered(
    fingerprint: str, comment: AnswerRecord, repository_page: str, *, is_trusted: bool
) -> RememberedAnswer | None:
    """Only its author and the write role can edit a comment, so the author's role tells whether an edit is approved."""
    text = text_of(comment.body)
    answer = RememberedAnswer(
        fingerprint=fingerprint,
        issue_number=comment.issue,
        url=f"{repository_page}/issues/{comment.issue}#issuecomment-{comment.id}",
        date=comment.created_at.date().isoformat(),
        text=text,
        versions=comment.versions,
        edited_since=digest(text) != comment.digest,
    )
    if is_trusted:
        return replace(answer, markdown=without_mentions(plain(text, MAX_ANSWER_LENGTH))) if text else None
    return None if answer.edited_since else answer


def without_mentions(markdown: str) -> str:
    """Each at sign is numbered and the text rendered, to see which of them lie outside code and addresses."""
    tag, numbers = secrets.token_hex(8), itertools.count()
    page = cmarkgfm.github_flavored_markdown_to_html(_AT_SIGN.sub(lambda _: f"@{tag}{next(numbers)}x", markdown))
    inert = set(re.findall(rf"{tag}(\d+)x", "".join(_CODE_OR_TAG.findall(page))))
    numbers = itertools.count()
    return _AT_SIGN.sub(lambda sign: sign[0] if str(next(numbers)) in inert else sign[0] + _WORD_JOINER, markdown)


def text_of(answer: str) -> str:
    return _COMMAND.sub("", answer.replace("\r\n", "\n")).strip()
