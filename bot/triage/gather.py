"""Read the facts about an issue, spending a request only where its answer can change the plan."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.config import Config, Mode
from bot.github import reads
from bot.github.types import IssueComment, IssuePost, Post
from bot.github.writes import BODY
from bot.triage import remembering
from bot.triage.command_calls import COMMENTED, DONE, REFUSED, Call, CallState, find_calls, flooding, is_lasting
from bot.triage.command_replay import reads_verdict, replay
from bot.triage.facts import Analyse, Facts, FetchAttachments, Options
from bot.triage.preconditions import reason_to_hold_back, reason_to_leave_alone
from bot.triage.repository import Repository
from bot.triage.thread import Thread
from classifiers.fixes.knowledge import RememberedAnswer
from classifiers.issue import Attachment, Comment, Issue
from classifiers.labels import Labels
from classifiers.text.document import Document
from classifiers.verdict import Verdict

MAX_ATTACHMENTS = 3  # For the whole issue.


@dataclass(frozen=True, slots=True, kw_only=True)
class Gatherer:
    repository: Repository
    options: Options
    analyse: Analyse
    fetch_attachments: FetchAttachments | None

    async def gather(self, issue: IssuePost, comments: Sequence[IssueComment]) -> Facts:
        repository = self.repository
        settings = await repository.settings()
        thread = Thread.sort(issue, comments, login=repository.login, config=settings.config)
        calls = await self._read_calls(thread, settings.config)
        pending = [call for call in calls if call.progress is CallState.PENDING]
        # Whoever names a label may have created it a moment ago.
        labels = await repository.labels(fresh=bool(pending)) if calls else Labels((), settings.config)
        facts = Facts(
            options=self.options,
            config=settings.config,
            config_error=settings.error,
            thread=thread,
            calls=calls,
            labels=labels,
        )
        commanded = replay(facts)
        is_commanded = any(reads_verdict(command) for call in pending for command in call.commands)
        can_analyse = issue.pull_request is None and not settings.error
        if (is_commanded and can_analyse) or reason_to_hold_back(facts, commanded) is None:
            conversation = await as_issue(thread, leave_out=commanded.only_commands, fetch=self.fetch_attachments)
            facts = await self._with_verdict(facts, conversation, fresh=is_commanded, forget=commanded.forget)
        return await self._with_history(facts, pending) if _may_lead_to_writes(facts) else facts

    async def _read_calls(self, thread: Thread, config: Config) -> tuple[Call, ...]:
        calls = await asyncio.to_thread(find_calls, thread, config)
        live = [
            call.post
            for call in calls
            if self.options.run_commands and not self.options.predates_installation(call.post.created_at)
        ]
        callers = [post.user.login for post in live]
        callers += [call.post.user.login for call in calls if any(map(is_lasting, call.commands))]
        triagers = {login for login in callers if await self.repository.has_triage_role(login)}
        runnable = {post.id for post in live} - flooding(live, triagers)
        read = []
        for call in calls:
            call = replace(call, has_triage_role=call.post.user.login in triagers)
            if call.post.id in runnable:
                call = replace(call, progress=await self._progress(call, thread, config))
            read.append(call)
        return tuple(read)

    async def _progress(self, call: Call, thread: Thread, config: Config) -> CallState:
        reactions = await reads.read_reactions(self.repository.github, thread.issue, call.id, login=thread.login)
        if DONE in reactions or REFUSED in reactions:
            return CallState.ACKNOWLEDGED
        if call.id in thread.replies or any(call.id in ours.state.commands for ours in thread.triage_comments):
            return CallState.ANSWERED
        if config.mode is not Mode.DRY_RUN and await self.repository.was_dry_run(call.post.created_at):
            return CallState.NEVER_RUNS
        admit = self.options.admit_command
        if call.has_triage_role or admit is None or await admit(call.post.user.login, call.post.id):
            return CallState.PENDING
        return CallState.NEVER_RUNS

    async def _with_verdict(self, facts: Facts, issue: Issue, *, fresh: bool, forget: bool) -> Facts:
        verdict = await self.analyse(issue, facts.config.knowledge())
        remembered = await self._remembered_for(verdict, issue, fresh=fresh)
        same_failure = tuple(
            number for number, answer in remembered.items() if answer.fingerprint in verdict.errors[0].fingerprints
        )
        answers = [answer for number, answer in remembered.items() if not (forget and number in same_failure)]
        if answers:
            # Where one failure was answered twice, the newer answer stands.
            answers.sort(key=lambda answer: (answer.date, answer.issue_number))
            newest = {answer.fingerprint: answer for answer in answers}.values()
            verdict = await self.analyse(issue, facts.config.knowledge(newest))
        return replace(facts, verdict=verdict, remembered_on=same_failure)

    async def _remembered_for(self, verdict: Verdict, issue: Issue, *, fresh: bool) -> dict[int, RememberedAnswer]:
        fingerprints = {fingerprint for error in verdict.errors for fingerprint in error.fingerprints}
        remembered = await self.repository.remembered(fingerprints, fresh=fresh)
        return {number: answer for number, answer in remembered.items() if number != issue.number}

    async def _with_history(self, facts: Facts, pending: list[Call]) -> Facts:
        repository, issue = self.repository, facts.thread.issue
        github, login = repository.github, repository.login
        to_remember = [
            call
            for call in pending
            if call.has_triage_role and any(command.verb == remembering.VERB for command in call.commands)
        ]
        events = await reads.read_label_events(github, issue)
        # Only on an issue that nobody has touched is the count enough; that saves a new issue one request.
        is_untouched = issue.comment_count == 0 and all(event.actor.login != login for event in events)
        has_none = is_untouched and issue.reactions is not None and not issue.reactions.get(COMMENTED)
        if has_none or self.options.is_first_look:
            reactions = set()
        else:
            reactions = await reads.read_reactions(github, issue, BODY, login=login)
        return replace(
            facts,
            labels=await repository.labels(),
            label_events=events,
            has_commented_reaction=COMMENTED in reactions,
            diagnose_command=await repository.diagnose_command() if facts.verdict else None,
            answers={call.id: await remembering.find_answer(github, issue, call) for call in to_remember},
        )


def _may_lead_to_writes(facts: Facts) -> bool:
    if any(call.progress in (CallState.PENDING, CallState.ANSWERED) for call in facts.calls):
        return True
    if reason_to_leave_alone(facts):
        return False
    if facts.labels.waiting and facts.thread.issue.has_label(facts.labels.waiting):
        return True
    verdict = facts.verdict
    return verdict is not None and bool(
        facts.thread.triage_comments
        or verdict.errors
        or verdict.fixes
        or verdict.asks
        or any(map(facts.config.name_for, verdict.labelling.labels))
    )


async def as_issue(thread: Thread, *, leave_out: Collection[int], fetch: FetchAttachments | None) -> Issue:
    comments = [comment for comment in thread.comments if comment.id not in leave_out]
    attached = await _fetch_newest([thread.issue, *filter(thread.is_reporter, comments)], fetch) if fetch else {}
    return Issue(
        title=thread.issue.title,
        body=thread.issue.body,
        number=thread.issue.number,
        repo="/".join(thread.issue.repository_page.rsplit("/", 2)[1:]),
        association=thread.issue.author_association,
        author_is_maintainer=thread.is_maintainer(thread.issue),
        attachments=attached.get(thread.issue.id, ()),
        comments=tuple(
            Comment(
                body=comment.body,
                author_is_reporter=thread.is_reporter(comment),
                author_is_maintainer=thread.is_maintainer(comment),
                attachments=attached.get(comment.id, ()),
            )
            for comment in comments
        ),
    )


async def _fetch_newest(posts: list[Post], fetch: FetchAttachments) -> dict[int, tuple[Attachment, ...]]:
    attached = {}
    room = MAX_ATTACHMENTS
    for post in reversed(posts):
        if room:
            attached[post.id] = (await fetch(Document(post.body).unquoted))[:room]
            room -= len(attached[post.id])
    return attached
