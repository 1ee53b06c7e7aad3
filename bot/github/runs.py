"""The failed jobs of GitHub Actions runs: those that a text links, and those of a pull request's head commit."""

import re
from datetime import UTC, timedelta
from http import HTTPStatus
from itertools import islice
from typing import NamedTuple

from gidgethub.abc import GitHubAPI
from pydantic import AwareDatetime, BaseModel

from bot.github.types import Text
from bot.github.writes import tolerating

_FAILED = ("failure", "timed_out")  # A cancelled job was stopped by somebody, or by another's failure.
_PASSED = ("success", "skipped", "neutral")
_OUT_OF_REACH = (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_MAX_LINKS = 3
_MAX_RUNS = 20
_PAGE = "per_page=100"
_SECOND = timedelta(seconds=1)
_ERROR_TAG = re.compile(r"^(\ufeff?(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)\.\d+Z )##\[error\]", re.MULTILINE)
_PATH = (
    r"(?:actions/runs/(?P<run>\d{1,18})(?:/attempts/(?P<attempt>\d{1,4}))?(?:/job/(?P<job>\d{1,18}))?"
    r"|(?:runs/|pull/\d+/checks\?check_run_id=)(?P<check>\d{1,18}))(?!\d)"
)


class _JobStep(BaseModel):
    name: Text
    conclusion: str | None
    started_at: AwareDatetime | None = None
    completed_at: AwareDatetime | None = None


class CiJob(BaseModel):
    id: int
    run_id: int
    name: Text
    conclusion: str | None
    steps: list[_JobStep] = []

    @property
    def failed_step(self) -> str:
        return next((step.name for step in self.steps if step.conclusion == "failure"), "")

    def without_tolerated_errors(self, log: str) -> str:
        """In the log, a step with `continue-on-error` fails like any other. Only the API says that it did not count."""
        spans = [
            # The API's times are cut to the second, in which the step before may still have run.
            (min(step.started_at + _SECOND, step.completed_at - _SECOND), step.completed_at + _SECOND)
            for step in self.steps
            if step.conclusion not in _PASSED and step.started_at and step.completed_at
        ]
        stamps = [[f"{time.astimezone(UTC):%Y-%m-%dT%H:%M:%S}" for time in span] for span in spans]

        def counts(tag: re.Match[str]) -> bool:
            return any(start <= tag[2] <= end for start, end in stamps)

        if not any(map(counts, _ERROR_TAG.finditer(log))):  # The runner's clock may be off.
            return log
        return _ERROR_TAG.sub(lambda tag: tag[0] if counts(tag) else f"{tag[1]}##[warning]", log)


class HeadChecks(NamedTuple):
    commit: str
    failed: list[CiJob]
    is_running: bool = False
    is_hidden: bool = False  # We lack `actions: read`.


async def read_linked_jobs(github: GitHubAPI, server: str, repository: str, text: str) -> list[CiJob]:
    """Only this repository's: our token may reach others that the reporter may not see."""
    pattern = rf"(?<![\w/=]){re.escape(f'{server}/{repository}/')}{_PATH}"
    links = {link[0]: link for link in re.finditer(pattern, text, re.IGNORECASE | re.ASCII)}
    jobs: dict[int, CiJob] = {}
    for link in islice(links.values(), _MAX_LINKS):
        with tolerating(*_OUT_OF_REACH):
            if job_id := link["job"] or link["check"]:
                found = [CiJob.model_validate(await github.getitem(f"/repos/{repository}/actions/jobs/{job_id}"))]
            else:
                found = await _read_jobs(github, repository, link["run"], link["attempt"])
            jobs |= {job.id: job for job in found if job.conclusion in _FAILED}
    return list(jobs.values())


async def read_head_checks(github: GitHubAPI, repository: str, number: int) -> HeadChecks:
    commit = ""
    with tolerating(*_OUT_OF_REACH):
        commit = (await github.getitem(f"/repos/{repository}/pulls/{number}"))["head"]["sha"]
        reply = await github.getitem(f"/repos/{repository}/actions/runs?{_PAGE}{{&head_sha}}", {"head_sha": commit})
        # A workflow may have run on this commit again, as when the pull request is reopened.
        oldest_first = sorted(reply["workflow_runs"], key=lambda run: run["id"])
        runs = {(run["workflow_id"], run["event"]): run for run in oldest_first if run["event"] != "issue_comment"}
        failed = []
        for run in [run for run in runs.values() if run["conclusion"] not in _PASSED][:_MAX_RUNS]:
            failed += [job for job in await _read_jobs(github, repository, run["id"]) if job.conclusion in _FAILED]
        return HeadChecks(commit, failed, any(run["status"] != "completed" for run in runs.values()))
    return HeadChecks(commit, [], is_hidden=True)


async def _read_jobs(github: GitHubAPI, repository: str, run: int | str, attempt: str | None = None) -> list[CiJob]:
    """Of the latest attempt, unless one is named."""
    url = f"/repos/{repository}/actions/runs/{run}{f'/attempts/{attempt}' if attempt else ''}/jobs?{_PAGE}"
    return [CiJob.model_validate(job) async for job in github.getiter(url, iterable_key="jobs")]
