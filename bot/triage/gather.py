"""Read the facts about an issue, spending a request only where its answer can change the plan."""

import asyncio
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from gidgethub.abc import GitHubAPI

from bot.comments.marker import FixOutcome, OfferedFix, digest
from bot.config import Config, Mode
from bot.github import reads
from bot.github.attachments import MAX_ATTACHMENTS
from bot.github.types import IssueComment, IssuePost, Post
from bot.github.writes import BODY
from bot.triage import remembering
from bot.triage.command_calls import (
    DONE,
    REFUSED,
    Call,
    CallState,
    find_calls,
    flooding,
    is_lasting,
    signs_of_commenting,
)
from bot.triage.command_replay import CommandState, reads_verdict, replay
from bot.triage.facts import Analyse, Facts, FetchAttachments, Options, Repeats
from bot.triage.failed_checks import explain_checks
from bot.triage.feedback import offers_with_outcomes
from bot.triage.preconditions import reason_to_hold_back, reason_to_leave_alone
from bot.triage.remembering import in_force
from bot.triage.repeats import RepeatFinder, shows_a_failure
from bot.triage.repository import Repository
from bot.triage.take_back import Doubts, in_doubt
from bot.triage.thread import Thread
from classifiers.issue import Attachment, Comment, Issue
from classifiers.labels import Labels
from classifiers.text.document import Document
from classifiers.verdict import Verdict

MAX_ROLES_READ = 5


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
            roles_are_hidden=repository.roles_are_hidden,
        )
        commanded = replay(facts)
        if reason_to_hold_back(facts, commanded) is None:
            facts = replace(facts, thread=(thread := await self._with_private_members(thread)))
        offers = await asyncio.to_thread(offers_with_outcomes, thread, only_commands=commanded.only_commands)
        facts = replace(facts, offers=offers)
        is_commanded = any(reads_verdict(command) for call in pending for command in call.commands)
        # A look that died after the reply must still pass the ruling on.
        is_commanded |= any(call.progress is CallState.ANSWERED and remembering.is_ruling(call) for call in calls)
        if issue.pull_request and commanded.retriage:
            checks = await explain_checks(repository.github, facts, self.analyse, self.fetch_attachments)
            facts = replace(facts, checks=checks)
        can_analyse = issue.pull_request is None and not settings.error
        if (is_commanded and can_analyse) or reason_to_hold_back(facts, commanded) is None:
            facts = await self._with_verdict(facts, commanded, fresh=is_commanded or self.options.is_follow_up)
        if (self.options.is_follow_up or thread.outbreak) and not reason_to_leave_alone(facts):
            facts = await self._with_outbreak_of_opening(facts, commanded)
        facts = await self._with_doubts(facts, commanded)
        return await self._with_history(facts, pending) if _may_lead_to_writes(facts) else facts

    async def _with_private_members(self, thread: Thread) -> Thread:
        """GitHub shows a maintainer whose membership is private as a contributor. Their role gives them away."""
        others = [comment for comment in thread.comments if not thread.is_reporter(comment)]
        logins = dict.fromkeys(each.user.login for each in others if each.author_association == "CONTRIBUTOR")
        members = [login for login in list(logins)[:MAX_ROLES_READ] if await self.repository.has_triage_role(login)]
        return replace(thread, maintainers=(*thread.maintainers, *members))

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
        answered = [ours.state.commands for ours in (*thread.triage_comments, thread.checks) if ours]
        if call.id in thread.replies or any(call.id in commands for commands in answered):
            return CallState.ANSWERED
        if config.mode is not Mode.DRY_RUN and await self.repository.was_dry_run(call.post.created_at):
            return CallState.NEVER_RUNS
        admit = self.options.admit_command
        if call.has_triage_role or admit is None or await admit(call.post.user.login, call.post.id):
            return CallState.PENDING
        return CallState.NEVER_RUNS

    async def _with_verdict(self, facts: Facts, commanded: CommandState, *, fresh: bool) -> Facts:
        thread, settings = facts.thread, facts.config.repeats
        issue = await self._as_issue(thread, facts, commanded)
        tried = {(offer.fix, offer.fingerprint) for offer in facts.offers if offer.outcome is FixOutcome.FAILED}
        general = replace(facts.config.knowledge(), rejected=frozenset(tried))
        verdict = await self.analyse(issue, general)
        fingerprints = verdict.errors[0].fingerprints if verdict.errors else {""} if verdict.fixes else set()
        every_ruling = await self.repository.rulings(fingerprints, fresh=fresh)
        given = tuple(each for each in every_ruling if each.fingerprint in fingerprints)
        rulings = [] if commanded.forget else in_force(given)
        # An issue is not told its own answer.
        rulings = [each for each in rulings if not (each.answer and each.issue.id == thread.issue.id)]
        repeats = Repeats()
        if settings and self.options.comment:
            repeats = await self.repeats.find(thread, verdict, settings)
        knowledge = replace(
            general,
            remembered=tuple(each.answer for each in rulings if each.answer),
            rejected=general.rejected | {(each.wrong_fix, each.fingerprint) for each in rulings if each.wrong_fix},
            outbreaks=frozenset(fingerprints if repeats.outbreak else ()),
        )
        if knowledge != general:
            verdict = await self.analyse(issue, knowledge)
        return replace(
            facts,
            verdict=verdict,
            offers=facts.offers or _offers_of_version_1(thread, verdict),
            rulings=given,
            other_rulings=tuple(each for each in every_ruling if each.fingerprint not in fingerprints),
            repeats=repeats,
        )

    async def _with_outbreak_of_opening(self, facts: Facts, commanded: CommandState) -> Facts:
        """Other issues know this one by the first failure that it showed, though it may be answered or past it."""
        thread, settings = facts.thread, facts.config.repeats
        if not settings or facts.repeats.outbreak or (facts.verdict and not thread.comments):
            return facts
        for part in (thread.until(BODY), thread)[: 1 + bool(thread.comments)]:
            opening = await self.analyse(await self._as_issue(part, facts, commanded), facts.config.knowledge())
            if shows_a_failure(opening):
                break
        found = await self.repeats.find(thread, opening, settings)
        is_first = found.outbreak and found.outbreak.first.number == thread.issue.number
        return replace(facts, repeats=replace(found, earlier=None)) if is_first else facts

    async def doubted_quotes(self, thread: Thread) -> Doubts:
        quoted = thread.current.state.quotes.answer if thread.current and thread.current.state.quotes else None
        answer_stands = True
        if quoted:
            answer = await reads.read_comment(self.repository.github, thread.issue.repository, quoted.comment)
            answer_stands = answer is not None and digest(remembering.text_of(answer.body)) == quoted.digest
        return await asyncio.to_thread(in_doubt, thread, answer_stands=answer_stands)

    async def _with_doubts(self, facts: Facts, commanded: CommandState) -> Facts:
        thread, doubts = facts.thread, await self.doubted_quotes(facts.thread)
        if not doubts.comments:
            return facts
        quotes = thread.current.state.quotes if thread.current and thread.current in doubts.comments else None
        # Later replies may have solved the failure or brought another, which takes nothing back.
        as_read = thread.until(quotes.until) if quotes else thread
        verdict = await self.analyse(await self._as_issue(as_read, facts, commanded), facts.config.knowledge())
        return replace(facts, doubts=replace(doubts, verdict=replace(verdict, solved=False)))

    async def _with_history(self, facts: Facts, pending: list[Call]) -> Facts:
        repository, issue = self.repository, facts.thread.issue
        github, login, may = repository.github, repository.login, repository.has_triage_role
        by_triagers = [call for call in pending if call.has_triage_role]
        is_as_opened = issue.comment_count == 0 and issue.updated_at == issue.created_at
        events = () if is_as_opened else await reads.read_events(github, issue)
        signs = signs_of_commenting(login)
        # Only on an issue that nobody has touched is the count enough; that saves a new issue one request.
        is_untouched = issue.comment_count == 0 and all(event.actor.login != login for event in events)
        has_none = is_untouched and issue.reactions is not None and not issue.reactions.get(signs[0])
        reactions = set() if has_none else await reads.read_reactions(github, issue, BODY, login=login)
        missing = tuple(sign for sign in signs if sign not in reactions)
        # Release 0.1.0 left only the first sign.
        saw_deletion = signs[0] in reactions and any(event.event == reads.COMMENT_DELETED for event in events)
        return replace(
            facts,
            labels=await repository.labels(),
            events=events,
            missing_reactions=missing,
            has_commented=not missing or saw_deletion,
            diagnose_command=await repository.diagnose_command() if facts.verdict else None,
            answers={
                call.id: await remembering.find_answer(github, issue, call, may=may)
                for call in by_triagers
                if call.arguments_of(remembering.VERB) is not None
            },
            originals={
                call.id: await _find_original(github, issue, named[0])
                for call in by_triagers
                if (named := call.arguments_of("duplicate"))
            },
        )

    async def _as_issue(self, thread: Thread, facts: Facts, commanded: CommandState) -> Issue:
        return await as_issue(thread, facts.config, leave_out=commanded.only_commands, fetch=self.fetch_attachments)

    @property
    def repeats(self) -> RepeatFinder:
        return RepeatFinder(self.repository, self.analyse)


def _offers_of_version_1(thread: Thread, verdict: Verdict) -> tuple[OfferedFix, ...]:
    """Such a marker has only a digest for each fix that it showed."""
    shown = thread.current.state.fixes if thread.current and thread.current.state.quotes is None else ()
    return tuple(
        OfferedFix(fix=fix.id, fingerprint=error.fingerprint)
        for error in verdict.errors[:1]
        for fix in verdict.fixes
        if digest(fix.id, error.fingerprint_v1) in shown
    )


async def _find_original(github: GitHubAPI, issue: IssuePost, named: str) -> IssuePost | None:
    """Only the number is taken, and only if the rest names this repository."""
    prefixes = "|".join(map(re.escape, (f"{issue.repository_page}/issues/", f"{issue.repository}#", "#")))
    number = re.fullmatch(rf"(?:{prefixes})?(\d{{1,9}})(?:[/#?].*)?", named, re.IGNORECASE)
    original = await reads.read_issue(github, issue.repository, int(number[1])) if number else None
    return original if original and original.id != issue.id and original.pull_request is None else None


def _may_lead_to_writes(facts: Facts) -> bool:
    if facts.doubts.comments or any(call.progress in (CallState.PENDING, CallState.ANSWERED) for call in facts.calls):
        return True
    if facts.labels.waiting and facts.thread.issue.has_label(facts.labels.waiting) and not facts.config_error:
        return True
    if reason_to_leave_alone(facts):
        return False
    verdict = facts.verdict
    return facts.repeats.outbreak is not None or (
        verdict is not None
        and bool(
            facts.thread.triage_comments
            or verdict.errors
            or verdict.fixes
            or verdict.asks
            or any(map(facts.config.name_for, verdict.labelling.labels))
        )
    )


async def as_issue(
    thread: Thread, config: Config, *, leave_out: Collection[int], fetch: FetchAttachments | None
) -> Issue:
    comments = [comment for comment in thread.comments if comment.id not in leave_out]
    posts = [thread.issue, *filter(thread.is_reporter, comments)]
    attached = await _fetch_newest(posts, fetch, config) if fetch else {}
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


async def _fetch_newest(
    posts: list[Post], fetch: FetchAttachments, config: Config
) -> dict[int, tuple[Attachment, ...]]:
    attached = {}
    room = MAX_ATTACHMENTS
    for post in reversed(posts):
        if room:
            text = await asyncio.to_thread(attrgetter("unquoted"), Document(post.body))
            attached[post.id] = (await fetch(text, config.knowledge().log_rules))[:room]
            room -= len(attached[post.id])
    return attached
