"""The fake against GitHub's OpenAPI descriptions. The `github` fixture checks the exchanges of every other test."""

import re

import aiohttp
import pytest
from gidgethub.apps import get_jwt

from tests.fake_github import FakeGitHub
from tests.fake_github.description import REST, WEBHOOKS, load_description
from tests.fake_github.http import ROUTES
from tests.fake_github.routes.actions import start_run
from tests.tools import npm_file

BODIES = {
    "{issue_number}": {"state": "closed"},
    "issues": {"title": "Another"},
    "comments": {"body": "Hello"},
    "{comment_id}": {"body": "Hello again"},
    "reactions": {"content": "eyes"},
}


@pytest.fixture
def exchanges():
    return []


@pytest.fixture
def github(exchanges):
    with FakeGitHub(observer=lambda *exchange: exchanges.append(exchange)) as fake:
        yield fake


def problems(exchanges):
    description = load_description(npm_file(REST))
    return [problem for exchange in exchanges for problem in description.exchange_problems(*exchange)]


async def test_every_operation_answers_as_described(github, repo, exchanges):
    issue = repo.open_issue("Link fails", None, labels=["bug"])
    job = start_run(repo).add_job("build", "It failed.")
    repo.open_issue("A patch", "text", by=None, pull_request=True)
    pull = repo.open_issue("Another patch", "text", pull_request=True)
    comment = issue.comment("Hello", by="buildmedic[bot]")
    issue.edit(title="Linking fails")
    issue.close()
    repo.write_file("tools/diagnose.py", "print()")
    github.webhooks.record(github.webhooks.last(), 503)
    github.manifests["code"] = ({"name": "medic"}, "acme")
    values = {
        "owner": "acme",
        "repo": "engine",
        "name": "bug",
        "path": "tools/diagnose.py",
        "username": "reporter",
        "code": "code",
        "issue_number": 1,
        "pull_number": pull.number,
        "run_id": job.run.id,
        "attempt_number": 1,
        "job_id": job.id,
        "comment_id": comment.id,
        "installation_id": repo.installation.id,
        "delivery_id": github.webhooks.attempts[0].id,
    }
    as_app = get_jwt(app_id=str(github.app.id), private_key=github.app.private_key)
    as_installation = github.installation_token(repo.installation)
    operations = [(method, template) for method, _, template, _ in ROUTES if "/settings/" not in template]
    operations.sort(key=lambda each: (each[0] == "DELETE", "conversions" in each[1], -len(each[1])))

    async with aiohttp.ClientSession() as session:
        for method, template in operations:
            post = comment if "comment_id" in template else issue
            path = template.format(**values, reaction_id=post.react("+1", by="buildmedic[bot]").id)
            token = as_app if re.search("^/app|/installation$", path) else as_installation
            headers = {"Authorization": f"Bearer {github.user_token('acme') if path == '/user' else token}"}
            body = BODIES.get(template.rpartition("/")[2])
            if path.endswith("/labels"):
                body = {"labels": ["Build"]} if "/issues/" in path else {"name": "CUDA"}
            body = body if method in ("POST", "PATCH") else None
            async with session.request(method, github.url + path, headers=headers, json=body) as reply:
                assert reply.ok, (method, path, await reply.text())

    assert len(exchanges) == len(operations)
    assert problems(exchanges) == []


async def test_a_wrong_request_or_reply_is_caught(gh, repo, exchanges):
    repo.open_issue("Link fails")
    await gh.getitem("/repos/acme/engine/issues?state=everything&colour=red")
    await gh.post("/repos/acme/engine/issues", data={"title": "Hello", "body": 7})
    exchanges[1][1].body["number"] = "2"
    found = problems(exchanges)
    assert len(found) == 4
    for expected in ("parameter state", "unknown parameter colour", "request at $.body", "reply at $.number"):
        assert any(expected in problem for problem in found)


def test_every_webhook_is_as_described(github, repo):
    issue = repo.open_issue("Link fails", None, labels=["bug"])
    issue.edit(title="Linking fails", body="log")
    comment = issue.comment("Hello")
    comment.edit("Hello again")
    comment.delete()
    issue.remove_label("bug")
    for act in (issue.close, issue.reopen, issue.lock):
        act()
    other = github.create_repo("acme/other")
    issue.transfer(other).delete()
    repo.rename_label("bug", "defect")
    repo.delete_label("defect")
    repo.write_file("README.md", "Hello")
    repo.rename("motor")
    repo.archive()
    github.remove_from_installation(other)
    installation = repo.installation
    repo.delete()
    for act in (github.suspend, github.unsuspend, github.uninstall):
        act(installation)

    description = load_description(npm_file(WEBHOOKS))
    assert len({(webhook.event, webhook.action) for webhook in github.webhooks}) == 25
    assert [problem for webhook in github.webhooks for problem in description.webhook_problems(webhook)] == []
