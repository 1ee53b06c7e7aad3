"""`/triage` on a pull request: one comment that explains its head commit's failed jobs. Nothing of it is run."""

from dataclasses import dataclass, field

from gidgethub.abc import GitHubAPI

from bot.comments.excerpts import excerpt
from bot.comments.marker import ChecksState, digest
from bot.comments.wording import markdown_templates
from bot.github.runs import CiJob, read_head_checks
from bot.github.writes import EditComment, PostComment
from bot.triage.command_replay import CommandState
from bot.triage.facts import Analyse, Facts, FetchAttachments
from classifiers.issue import Issue
from classifiers.verdict import Verdict

MAX_LOGS = 10
_COMMANDS_KEPT = 20  # An older command has its reaction.


@dataclass(frozen=True, slots=True)
class _SameFailure:
    verdict: Verdict
    jobs: list[CiJob] = field(default_factory=list)


async def explain_checks(github: GitHubAPI, facts: Facts, analyse: Analyse, fetch: FetchAttachments | None) -> str:
    pull, knowledge = facts.thread.issue, facts.config.knowledge()
    checks = await read_head_checks(github, pull.repository, pull.number)

    def log_url(job: CiJob) -> str:
        return f"{pull.repository_page}/actions/runs/{job.run_id}/job/{job.id}"

    failures: dict[str, _SameFailure] = {}
    unexplained = []
    for index, job in enumerate(checks.failed):
        logs = await fetch(log_url(job), knowledge.log_rules) if fetch and index < MAX_LOGS else ()
        issue = Issue(repo=pull.repository, attachments=logs)
        if logs and (verdict := await analyse(issue, knowledge)).errors:
            failures.setdefault(verdict.errors[0].fingerprint, _SameFailure(verdict)).jobs.append(job)
        else:
            unexplained.append(job)
    template = markdown_templates("bot.comments").get_template("checks.md")
    return template.render(
        checks=checks,
        failures=sorted(failures.values(), key=lambda failure: -len(failure.jobs)),
        unexplained=unexplained,
        log_url=log_url,
        excerpt=excerpt,
        max_logs=MAX_LOGS,
    ).strip()


def plan_checks(facts: Facts, commanded: CommandState) -> list[PostComment | EditComment]:
    if facts.checks is None:
        return []
    current, text = facts.thread.checks, facts.checks
    asked = [response.call_id for response in commanded.responses if response.retriage]
    commands = (*(current.state.commands if current else ()), *asked)[-_COMMANDS_KEPT:]
    state = ChecksState(text=digest(text), commands=commands)
    return [EditComment(current.id, state, text) if current and not current.was_edited else PostComment(state, text)]
