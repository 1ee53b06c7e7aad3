"""Dying between writes, reactions that fail, paging, things that move, and what a look costs."""

import itertools
import math

import pytest
from gidgethub import GitHubBroken

from bot.comments.marker import unmark
from bot.triage import Status
from classifiers.errors import UserError
from tests.fake_github.faults import Fault
from tests.triage.threads import CONFIG, HAS_FIX, NEEDS_FACTS, TITLE, UNRELATED


class Killed(BaseException):
    pass


async def dies(bot, issue, *, after_writes):
    """Whether the run had that many writes to make. The last takes effect, but the bot never hears of it."""
    request, writes = bot.api._request, itertools.count(1)

    async def request_until_killed(method, *arguments):
        reply = await request(method, *arguments)
        if method != "GET" and next(writes) == after_writes:
            raise Killed
        return reply

    bot.api._request = request_until_killed
    try:
        await bot.once(issue)
    except Killed:
        bot.forget_everything()
        return True
    finally:
        del bot.api._request
    return False


def appearance(issue):
    posts = [(post.body.rpartition("-->")[2], [r.content for r in post.reactions]) for post in (issue, *issue.comments)]
    return sorted(issue.label_names), posts


@pytest.mark.parametrize(
    "comments",
    [
        [],
        [("reporter", f"Now it is:\n{HAS_FIX}")],
        [("maintainer", "Try main."), ("reporter", f"Now it is:\n{HAS_FIX}\n/triage")],
        [("triager", "/triage update CUDA\n/triage\n/triage help"), ("stranger", "/triage stop")],
        [("maintainer", "Run make clean.\n/triage remember")],
    ],
    ids=["opened", "new fix", "triage", "several commands", "remember"],
)
async def test_a_run_killed_after_any_write_is_completed_by_the_next(bot, github, comments):
    results = []
    for writes in itertools.count(1):
        repo = github.create_repo(f"acme/copy-{writes}")
        repo.write_file(CONFIG, "waiting_label: needs-info")
        issue = repo.open_issue(TITLE, NEEDS_FACTS)
        if comments:
            await bot.once(issue)
        for by, body in comments:
            issue.comment(body, by=by)
        was_killed = await dies(bot, issue, after_writes=writes)
        await bot.look(issue)
        results.append(appearance(issue))
        if not was_killed:
            break
    assert len(results) > 3
    assert results == [results[-1]] * len(results)


@pytest.mark.parametrize("status", [403, 404, 502])
async def test_without_reactions_nothing_fails_and_nothing_is_done_twice(bot, repo, github, status):
    github.faults.inject(status, "POST", "/reactions$", times=math.inf)
    issue = repo.open_issue(TITLE, HAS_FIX)
    for command in ("/triage add CUDA, Windows", "/triage remove Windows", "/triage", "/triage help", "/triage oops"):
        issue.comment(command, by="triager")
        await bot.once(issue)
    issue.remove_label("CUDA")
    github.requests.clear()
    assert (await bot.once(issue)).status is Status.UNCHANGED
    assert {call.path.rpartition("/")[2] for call in github.writes} == {"reactions"}
    assert (issue.label_names, len(issue.bot_comments)) == (["Build", "linker"], 3)


async def test_a_command_that_cannot_be_answered_on_a_locked_issue_is_refused_once(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.lock()
    assert await bot.told(issue, "/triage help", by="maintainer") == (["confused"], [])
    assert await bot.told(issue, "/triage add CUDA", by="maintainer") == (["+1"], [])


async def test_a_token_that_may_not_read_roles_goes_by_the_config(bot, github, repo):
    repo.write_file(CONFIG, "maintainers: [maintainer]")
    repo.create_label("bug")
    bot.api.oauth_token, bot.login = github.user_token("triager"), "triager"
    issue = repo.open_issue(*UNRELATED)
    _, [reply] = await bot.told(issue, "/triage add bug", by="stranger")
    assert ("write role" in reply, issue.label_names) == (True, [])
    await bot.told(issue, "/triage add bug", by="maintainer")
    assert issue.label_names == ["bug"]


async def test_reads_every_page(bot, repo, github):
    github.clock.tick = 0
    issue = repo.open_issue(TITLE, HAS_FIX)
    for number in range(101):
        repo.create_label(f"topic {number}")
        issue.comment("Same here", by=f"user{number}")
        issue.react("eyes", by=f"user{number}")
        issue.edit(title=f"{TITLE} {number}")
    repo.create_label("zone/build")
    issue.add_labels("linker")
    issue.remove_label("linker")
    await bot.look(issue)
    assert (issue.label_names, len(issue.bot_comments)) == (["zone/build"], 1)
    issue.bot_comments[0].delete()
    await bot.writes_nothing(issue)


async def test_a_thread_past_the_size_limit_is_left_alone(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    for _ in range(16):
        issue.comment(">" * 256_000 + "/triage", by="stranger")
    assert "over 4,000,000 characters" in (await bot.writes_nothing(issue)).reason


@pytest.mark.parametrize("fault", [Fault.ERROR_BEFORE, Fault.ERROR_AFTER])
async def test_looks_before_posting_again(bot, repo, github, fault):
    issue = repo.open_issue(TITLE, HAS_FIX)
    github.faults.inject(fault, "POST", "/comments$")
    with pytest.raises(GitHubBroken):
        await bot.once(issue)
    await bot.look(issue)
    assert (len(issue.comments), len(issue.reactions)) == (1, 1)


async def test_follows_a_renamed_repository_and_still_knows_its_comment(bot, repo, github):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    repo.rename("motor")
    issue.edit(body=HAS_FIX)
    github.requests.clear()
    await bot.look(issue, repository="acme/engine")
    [comment] = issue.comments
    assert "-latomic" in comment.body
    assert all(call.path.startswith("/repos/acme/motor/") for call in github.writes)


async def test_a_transferred_issue_is_left_to_its_new_repository(bot, repo, github):
    issue = repo.open_issue(TITLE, HAS_FIX)
    moved = issue.transfer(github.create_repo("acme/other"))
    assert moved.number == issue.number
    assert (await bot.writes_nothing(issue)).status is Status.GONE


async def test_a_transfer_brings_no_second_comment(bot, repo, github):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    moved = issue.transfer(github.create_repo("acme/other"))
    await bot.look(moved)
    assert len(moved.comments) == 1


async def test_an_issue_that_is_deleted_before_or_during_the_run_is_gone(bot, repo):
    async def delete_meanwhile(text, _rules):
        during.delete()
        return ()

    before, during = repo.open_issue(TITLE, HAS_FIX), repo.open_issue(TITLE, HAS_FIX)
    before.delete()
    bot.fetch_attachments = delete_meanwhile
    assert (await bot.writes_nothing(before)).status is Status.GONE
    assert ((await bot.once(during)).status, during.comments) == (Status.GONE, [])


async def test_a_marker_from_a_newer_release_is_a_clear_error(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.comment(f"<!-- buildmedic v3 issue={issue.id} {{}} -->", by="buildmedic[bot]")
    with pytest.raises(UserError, match=r"format 3.*Upgrade"):
        await bot.once(issue)


def test_version_1_markers_go_on_opening():
    triage, text = unmark(
        7,
        '<!-- buildmedic v1 issue=7 {"kind":"triage","standing":"asks","text":"00ff00ff00ff","unasked":2,'
        '"last_reply":5,"fixes":["0123456789ab"],"asked_at":"ba9876543210","commands":[4]} -->\r\nText',
    )
    assert (triage.standing, triage.unasked, triage.commands, text) == ("asks", 2, (4,), "Text")
    reply, _ = unmark(
        7,
        '<!-- buildmedic v1 issue=7 {"kind":"reply","command":4,"refused":false,"memory":{"fingerprint":"f",'
        '"answer":3,"digest":"0123456789ab","versions":{"os":"--\\u003e"}}} -->\nText',
    )
    assert (reply.command, reply.memory.answer, reply.memory.versions) == (4, 3, {"os": "-->"})


async def test_the_request_budget_with_warm_caches(bot, repo, github):
    repo.write_file(CONFIG, "waiting_label: needs-info")
    await bot.look(repo.open_issue(TITLE, NEEDS_FACTS))
    new, repeat = (TITLE, NEEDS_FACTS.replace("start", "halt")), (TITLE, NEEDS_FACTS)
    for issue, requests, writes in [(new, 7, 3), (repeat, 8, 3), (UNRELATED, 1, 0)]:
        github.requests.clear()
        await bot.once(repo.open_issue(*issue))
        assert (len(github.requests), len(github.writes)) == (requests, writes)


async def test_the_cache_expires(bot, repo):
    await bot.look(repo.open_issue(TITLE, HAS_FIX))
    repo.rename_label("Build", "area/build")
    bot.seconds += 300
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    assert issue.label_names == ["area/build", "linker"]
