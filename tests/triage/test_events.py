import json

import pytest

from bot.github.types import IssueComment, IssuePost
from bot.triage import Status
from bot.triage.events import issue_to_look_at, makes_cache_stale
from tests.tools import npm_file
from tests.triage.threads import CONFIG


def real_events():
    examples = json.loads(npm_file("@octokit/webhooks-examples/api.github.com/index.json").read_text())
    return [(event["name"], payload) for event in examples for payload in event["examples"]]


def last_event(github):
    hook = github.webhooks.last()
    return hook.event, hook.payload


@pytest.mark.parametrize(
    ("act", "looks", "stale"),
    [
        (lambda issue: issue.edit(body="more"), True, False),
        (lambda issue: issue.reopen(), True, False),
        (lambda issue: issue.comment("hello", by="stranger"), True, False),
        (lambda issue: issue.comment("hello").edit("/triage"), True, True),
        (lambda issue: issue.comment("hello").delete(), True, True),
        (lambda issue: issue.comment("hello", by="ci[bot]"), False, False),
        (lambda issue: issue.comment("a", by="maintainer").edit("<!-- buildmedic v1 issue=1 {} -->"), False, False),
        (lambda issue: issue.close(), False, False),
        (lambda issue: issue.comment("hello").issue.close(), True, False),
        (lambda issue: issue.add_labels("bug"), False, False),
        (lambda issue: issue.add_labels("buildmedic:remembered"), False, True),
        (lambda issue: issue.delete(), False, True),
        (lambda issue: issue.repo.create_label("bug"), False, True),
        (lambda issue: issue.repo.write_file(CONFIG, "mode: labels"), False, True),
        (lambda issue: issue.repo.rename("motor"), False, True),
    ],
)
def test_what_an_event_asks_for(github, repo, act, looks, stale):
    act(repo.open_issue("Title", "Body"))
    assert bool(issue_to_look_at(*last_event(github))) is looks
    assert makes_cache_stale(*last_event(github)) is stale


def test_names_the_issue_and_dates_only_what_is_new(github, repo):
    issue = repo.open_issue("Title", None, by=None)
    event = issue_to_look_at(*last_event(github))
    assert (event.repository, event.repository_id, event.number) == ("acme/engine", repo.id, issue.number)
    assert (event.installation_id, event.created_at) == (repo.installation.id, issue.created_at)
    issue.edit(body="more")
    assert issue_to_look_at(*last_event(github)).created_at is None


@pytest.mark.parametrize(
    "damage",
    [{"issue": None}, {"issue": {"number": "x"}}, {"comment": []}, {"repository": {"id": 1, "full_name": "a/.."}}],
)
def test_a_malformed_payload_is_a_value_error(github, repo, damage):
    repo.open_issue("Title", "Body")
    event, payload = last_event(github)
    assert makes_cache_stale(event, payload | damage) is False
    with pytest.raises(ValueError, match="validation error"):
        issue_to_look_at(event, payload | damage)


def test_takes_every_real_payload():
    looked_at = set()
    for event, payload in real_events():
        makes_cache_stale(event, payload)
        if look := issue_to_look_at(event, payload):
            assert look.number == payload["issue"]["number"]
            looked_at.add(f"{event}.{payload['action']}")
    assert looked_at == {
        "issues.opened",
        "issues.edited",
        "issues.reopened",
        "issue_comment.created",
        "issue_comment.edited",
        "issue_comment.deleted",
    }


async def test_triages_every_real_issue_and_comment(bot, repo):
    payloads = [payload for event, payload in real_events() if event in ("issues", "issue_comment")]
    assert len(payloads) > 30
    for payload in payloads:
        # The pinned and unpinned examples leave out the state, which every REST reply has.
        real = IssuePost.model_validate({"state": "open", **payload["issue"]})
        assert real.repository.count("/") == 1
        issue = repo.open_issue(real.title, payload["issue"]["body"], by=real.user.login)
        if "comment" in payload:
            comment = IssueComment.model_validate(payload["comment"])
            issue.comment(comment.body, by=comment.user.login)
        assert (await bot.writes_nothing(issue)).status is Status.UNCHANGED
