"""Workflow runs, their jobs and logs, and the head of a pull request."""

from dataclasses import dataclass, field

from tests.fake_github import render
from tests.fake_github.access import forbidden, open_repo
from tests.fake_github.clock import stamp
from tests.fake_github.http import Refusal, Reply, not_found, paged, route


@dataclass(eq=False)
class Job:
    run: "Run"
    id: int
    name: str
    log: str | None  # None once it has expired.
    conclusion: str | None
    attempt: int
    step_times: dict = field(default_factory=dict)  # `started_at` and `completed_at`.

    @property
    def url(self):
        return f"{self.run.url}/job/{self.id}"


@dataclass(eq=False)
class Run:
    repo: object
    id: int
    head_sha: str
    workflow_id: int
    attempt: int = 1
    jobs: list = field(default_factory=list)

    @property
    def url(self):
        return f"{self.repo.github.web_url}/{self.repo.full_name}/actions/runs/{self.id}"

    def add_job(self, name, log, conclusion="failure"):
        self.jobs.append(Job(self, self.id * 1000 + len(self.jobs), name, log, conclusion, self.attempt))
        return self.jobs[-1]

    def jobs_of(self, attempt):
        return [job for job in self.jobs if job.attempt == attempt]


def start_run(repo, head_sha="0" * 40, workflow_id=1):
    repo.runs.append(Run(repo, repo.id * 1000 + len(repo.runs), head_sha, workflow_id))
    return repo.runs[-1]


def _find(items, wanted):
    if found := next((item for item in items if item.id == int(wanted)), None):
        return found
    raise not_found()


def _open_job(call):
    return _find([job for run in open_repo(call, "actions").runs for job in run.jobs], call.args["job_id"])


def _counted(call, key, items, show):
    reply = paged(call, items, show)
    return Reply(200, {"total_count": len(items), key: reply.body}, reply.headers)


def _job(job):
    run, api, now = job.run, render.repository_url(job.run.repo), stamp(job.run.repo.github.clock.now())
    status = "completed" if job.conclusion else "in_progress"
    return {
        **dict.fromkeys(["runner_id", "runner_name", "runner_group_id", "runner_group_name", "head_branch"]),
        **dict.fromkeys(["created_at", "started_at", "completed_at"], now),
        "id": job.id,
        "node_id": f"CR_{job.id}",
        "run_id": run.id,
        "run_url": f"{api}/actions/runs/{run.id}",
        "url": f"{api}/actions/jobs/{job.id}",
        "check_run_url": f"{api}/check-runs/{job.id}",
        "html_url": job.url,
        "head_sha": run.head_sha,
        "name": job.name,
        "workflow_name": "CI",
        "labels": [],
        "status": status,
        "conclusion": job.conclusion,
        "steps": [{"name": "Check", "number": 1, "status": status, "conclusion": job.conclusion, **job.step_times}],
    }


def _run(run):
    api, repository = f"{render.repository_url(run.repo)}/actions/runs/{run.id}", render.repository(run.repo)
    ends = {job.conclusion for job in run.jobs_of(run.attempt)}
    return {
        **{f"{name}_url": f"{api}/{name}" for name in ("jobs", "logs", "check_suite", "artifacts", "cancel", "rerun")},
        **dict.fromkeys(["created_at", "updated_at"], stamp(run.repo.github.clock.now())),
        **dict.fromkeys(["head_branch", "head_commit"]),
        **dict.fromkeys(["repository", "head_repository"], repository),
        "id": run.id,
        "node_id": f"WFR_{run.id}",
        "url": api,
        "html_url": run.url,
        "workflow_id": run.workflow_id,
        "workflow_url": f"{render.repository_url(run.repo)}/actions/workflows/{run.workflow_id}",
        "path": ".github/workflows/ci.yml",
        "display_title": "CI",
        "run_number": 1,
        "event": "pull_request",
        "head_sha": run.head_sha,
        "pull_requests": [],
        "status": "in_progress" if None in ends else "completed",
        "conclusion": None if None in ends else "success" if ends <= {"success"} else "failure",
    }


@route("GET", "/repos/{owner}/{repo}/actions/runs")
def list_runs(call):
    runs = [run for run in open_repo(call, "actions").runs if call.query.get("head_sha") in (None, run.head_sha)]
    return _counted(call, "workflow_runs", runs[::-1], _run)


@route("GET", "/repos/{owner}/{repo}/actions/runs/{run_id}/jobs")
@route("GET", "/repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs")
def list_jobs(call):
    run = _find(open_repo(call, "actions").runs, call.args["run_id"])
    return _counted(call, "jobs", run.jobs_of(int(call.args.get("attempt_number", run.attempt))), _job)


@route("GET", "/repos/{owner}/{repo}/actions/jobs/{job_id}")
def get_job(call):
    return Reply(200, _job(_open_job(call)))


@route("GET", "/repos/{owner}/{repo}/actions/jobs/{job_id}/logs")
def download_log(call):
    job, installation = _open_job(call), call.token and call.token.installation
    if installation and "actions" not in installation.permissions:  # Even a public repository's logs need it.
        raise forbidden(call)
    if job.log is None:
        raise Refusal(410, "Gone")
    return Reply(302, None, {"Location": call.github.store(f"/job-logs/{job.id}", job.log.encode()) + "?sig=a%2Bb"})


@route("GET", "/repos/{owner}/{repo}/pulls/{pull_number}")
def get_pull_request(call):
    pull = open_repo(call, "pull_requests").issues.get(int(call.args["pull_number"]))
    if pull is None or not pull.pull_request:
        raise not_found()
    issue, url = render.issue(pull), f"{render.repository_url(pull.repo)}/pulls/{pull.number}"
    shared = "id node_id number html_url state locked title user body created_at updated_at closed_at comments"
    links = ["comments", "commits", "statuses", "html", "issue", "review_comments", "review_comment", "self"]
    counts = ["additions", "deletions", "changed_files", "commits", "review_comments"]
    side = {"label": "", "ref": "main", "repo": render.repository(pull.repo), "user": issue["user"]}
    body = {
        **{key: issue[key] for key in [*shared.split(), "author_association"]},
        **{f"{name}_url": url for name in (*links[:3], *links[4:7], "diff", "patch")},
        **dict.fromkeys(["assignee", "milestone", "merged_at", "merge_commit_sha", "auto_merge", "merged_by"]),
        **dict.fromkeys(["merged", "mergeable", "maintainer_can_modify"], False),
        **dict.fromkeys(counts, 0),
        "url": url,
        "labels": [],
        "mergeable_state": "unstable",
        "_links": {name: {"href": url} for name in links},
        "head": {**side, "sha": pull.head_sha},
        "base": {**side, "sha": "f" * 40},
    }
    return Reply(200, body)
