"""The day a release breaks, through real HTTP: for the server by its webhooks, and for the Action run by run."""

import asyncio
import json
import os
import sys

import aiohttp
import pytest
import yaml

from bot.config import Config
from bot.onboarding.scaffold import TRIAGE_PATH, action_files
from bot.onboarding.source import Source
from tests.action.workflows import evaluate
from tests.fake_github import Fault
from tests.fake_github.issues import Issue
from tests.server.harness import Harness
from tests.triage.test_repeats import BROKEN, lists, report, said
from tests.triage.threads import HAS_FIX, TITLE

ANSWER = "Pin the [previous release](https://example.org/v1) for now."


class Server:
    def __init__(self, harness):
        self.harness = harness

    async def catch_up(self):
        assert await self.harness.settle() == 0


class Workflow:
    """Starts a process for each event that the job's condition lets through, all at once."""

    def __init__(self, github, folder):
        self.github, self.folder, self.seen = github, folder, 0
        workflow = yaml.safe_load(dict(action_files(Source("acme/buildmedic", "v1"), Config()))[TRIAGE_PATH])
        self.triggers, self.condition = workflow[True], workflow["jobs"]["triage"]["if"]

    async def catch_up(self):
        events = list(enumerate(self.github.webhooks))[self.seen :]
        await asyncio.gather(*(self.run(index, hook) for index, hook in events if self.starts(hook)))
        self.seen = len(self.github.webhooks)  # What GITHUB_TOKEN does starts no workflow.

    def starts(self, hook):
        is_trigger = hook.action in self.triggers.get(hook.event, {}).get("types", ())
        return is_trigger and evaluate(self.condition, {"github": {"event": hook.payload, "event_name": hook.event}})

    async def run(self, index, hook):
        (event := self.folder / f"{index}.json").write_text(json.dumps(hook.payload))
        name = hook.payload["repository"]["full_name"]
        environment = {
            "GITHUB_API_URL": self.github.url,
            "GITHUB_SERVER_URL": self.github.web_url,
            "GITHUB_TOKEN": self.github.actions_token(self.github.repos[name]),
            "GITHUB_REPOSITORY": name,
            "GITHUB_EVENT_NAME": hook.event,
            "GITHUB_EVENT_PATH": str(event),
            "BUILDMEDIC_RETRY_SECONDS": "0.01",
        }
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", "action", env=os.environ | environment
        )
        assert await process.wait() == 0


@pytest.fixture(params=["server", "action"])
async def bot(request, github, repo, tmp_path):
    github.clock.tick = 1
    if request.param == "action":
        yield Workflow(github, tmp_path)
        return
    async with aiohttp.ClientSession() as session:
        harness = Harness(github, f"sqlite:///{tmp_path}/medic.sqlite", session)
        await harness.start()
        yield Server(harness)
        await harness.stop()


async def test_five_reports_one_answer_and_four_reporters_told_once(bot, github, repo):
    elsewhere = github.create_repo("acme/other")
    first, *others = report(repo, "ann"), report(repo, "bob")
    bystander = report(elsewhere, "fay")
    await bot.catch_up()
    others += [report(repo, "cy"), report(repo, "dee")]  # At the same moment, and each completes the outbreak.
    await bot.catch_up()
    assert len(lists(first)) == 1
    others.append(report(repo, "eve"))
    await bot.catch_up()
    [listing] = lists(first)
    assert "#1, #2, #3, #4, #5\n" in listing
    assert "outbreak" in first.label_names
    assert [(len(issue.bot_comments), "Same failure as #1" in said(issue)) for issue in others] == [(1, True)] * 4

    github.requests.clear()
    answer = first.comment(f"{ANSWER}\n\n/triage remember", by="maintainer")
    await bot.catch_up()
    for issue in others:
        posted = [call for call in github.writes if call.path == f"/repos/acme/engine/issues/{issue.number}/comments"]
        assert [f"> {ANSWER}" in call.body["body"] for call in posted] == [True]
    assert not [words for words in (ANSWER, "Same failure") if words in said(bystander)]
    assert [issue.state for issue in (first, *others)] == ["open"] * 5

    others[0].close(by="bob")
    first.close()
    await bot.catch_up()
    answer.delete()
    await bot.catch_up()
    assert not [issue for issue in others if ANSWER in said(issue)]


async def test_reports_whose_logs_are_attached_are_an_outbreak_too(bot, github, repo):
    def attach(user):
        return report(repo, user, body=f"It fails since today: {github.attach('build.log', BROKEN.encode())}")

    first = attach("ann")
    await bot.catch_up()
    first.comment("Looking into it.", by="maintainer")
    others = [attach("bob"), attach("cy")]
    await bot.catch_up()
    assert ["Same failure as #1" in said(issue) for issue in others] == [True, True]
    [listing] = lists(first)
    assert "#1, #2, #3\n" in listing


async def test_a_comment_that_lands_as_it_is_posted_again_is_deleted(bot, github, repo):
    def land_both(body, *, by):
        Issue.comment(issue, body, by=by)
        return Issue.comment(issue, body, by=by)

    github.faults.inject(Fault.ERROR_BEFORE, "POST", "/comments$")
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.comment = land_both
    await bot.catch_up()
    assert [call.method for call in github.writes if "/comments" in call.path] == ["POST", "POST", "DELETE"]
    assert len(issue.bot_comments) == 1
