"""Links to an earlier report, outbreaks and duplicates."""

from datetime import timedelta

import pytest

from bot.config import parse_config
from classifiers.errors import UserError
from tests.triage.threads import CONFIG, HAS_FIX, NEEDS_FACTS, REQUEST, TITLE, UNRELATED

BROKEN = """Since today's release the build fails on {system}:

```
/home/{user}/engine/src/gears.cc:{line}:9: error: 'spin_rate' is not a member of 'acme::Gear'
make: *** [Makefile:12: gears.o] Error 1
```
"""


def report(repo, user, *, system="Ubuntu 22.04", body=None):
    text = body or BROKEN.format(system=system, user=user, line=40 + len(repo.issues))
    return repo.open_issue("Build fails", text, by=user)


async def reported(bot, repo, *users, **more):
    issues = []
    for user in users:
        issues.append(report(repo, user, **more))
        await bot.look(issues[-1])
    return issues


def said(issue):
    return "\n".join(comment.body.partition("\n")[2] for comment in issue.bot_comments)


def lists(issue):
    return [comment.body for comment in issue.bot_comments if '"kind":"outbreak"' in comment.body]


def merge_a_fix(issue):
    pull_request = issue.repo.open_issue("Restore spin_rate", f"Fixes #{issue.number}", pull_request=True)
    pull_request.merge()
    issue.close()


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (lambda first: None, "which is open"),
        (lambda first: first.comment("/triage add Build", by="maintainer"), "which is open."),
        (lambda first: first.comment("Use the previous tag.", by="maintainer"), "an answer from a maintainer"),
        (lambda first: first.close(), "which was closed on 2"),
        (lambda first: first.close(commit_id="ab12" * 10), "ab12 fixed on"),
        (merge_a_fix, "which #2 fixed on"),
    ],
)
async def test_a_repeat_links_the_first_report_and_says_what_became_of_it(bot, repo, then, words):
    first = report(repo, "ann")
    then(first)
    [second] = await reported(bot, repo, "bob")
    assert "Same failure as #1" in said(second)
    assert words in said(second)
    assert ("regression" in said(second)) == ("fixed" in words)


@pytest.mark.parametrize("fixed", [0, 1])
async def test_a_latecomer_hears_of_the_fix_on_whichever_report_and_is_asked_for_nothing(bot, repo, fixed):
    repo.write_file(CONFIG, "waiting_label: needs-info")
    first, second = await reported(bot, repo, "ann", "bob", body=NEEDS_FACTS)
    merge_a_fix((first, second)[fixed])
    [third] = await reported(bot, repo, "cy", body=NEEDS_FACTS)
    assert f"#{fixed + 1}**, which #3 fixed" in said(third)
    assert "needs-info" in second.label_names
    assert (REQUEST in said(third), "needs-info" in third.label_names) == (False, False)


@pytest.mark.parametrize(
    "log",
    [
        "/bin/sh: 1: cmake: not found",
        "c++: fatal error: Killed signal terminated program cc1plus",
        "make: *** [Makefile:12: all] Error 2",
        "RuntimeError: CUDA error: no kernel image is available for execution on the device",
        "error: internal compiler error: unexpected panic",
    ],
)
async def test_only_a_specific_failure_counts(bot, repo, log):
    issues = await reported(bot, repo, "ann", "bob", "cy", body=f"The build fails:\n```\n{log}\n```")
    assert not [issue for issue in issues if "Same failure" in said(issue) or lists(issue)]


async def test_a_missing_library_is_a_repeat_only_in_an_outbreak_and_then_no_set_up_is_blamed(bot, repo):
    body = "I cannot build it on Ubuntu 22.04:\n```\nio.c:1:10: fatal error: zlib.h: No such file or directory\n```"
    first, second = await reported(bot, repo, "ann", "bob", body=body)
    assert ("zlib1g-dev" in said(second), "Same failure" in said(second)) == (True, False)
    [third] = await reported(bot, repo, "cy", body=body)
    assert not [issue for issue in (first, second, third) if "zlib1g-dev" in said(issue)]
    assert [len(issue.bot_comments) for issue in (second, third)] == [1, 1]
    assert "Same failure as #1" in said(third)


async def test_no_link_for_another_failure_another_repository_a_pull_request_or_one_who_knows(bot, github, repo):
    report(github.create_repo("acme/other"), "ann")
    repo.open_issue("Build fails", BROKEN, pull_request=True)
    report(repo, "ann", body=BROKEN.replace("spin_rate", "spin_axis"))
    [first] = await reported(bot, repo, "bob")
    [knows] = await reported(bot, repo, "cy", body=f"As in #{first.number}.\n{BROKEN}")
    assert "Same failure" not in said(first) + said(knows)


async def test_an_outbreak_gets_a_label_and_one_comment_that_is_kept_up_to_date(bot, repo):
    repo.write_file(CONFIG, "repeats: {label: on fire, mention: [acme/release, '@dee']}")
    first, _, _ = await reported(bot, repo, "ann", "ann", "bob")
    assert lists(first) == []
    first.comment("Looking into it.", by="maintainer")
    await reported(bot, repo, "cy")
    [fifth] = await reported(bot, repo, "eve", system="Windows 11")
    [comment] = lists(first)
    assert "#1, #2, #3, #4, #5\n" in comment
    assert "`Ubuntu 22.04` (4 of 5)" in comment
    assert "@acme/release @dee" in comment
    assert "on fire" in first.label_names
    fifth.edit(body=UNRELATED[1])
    await bot.look(fifth)
    assert "#5" not in lists(first)[0]

    first.bot_comments[-1].delete(by="maintainer")
    first.remove_label("on fire")
    await reported(bot, repo, "fay")
    assert (lists(first), "on fire" in first.label_names) == ([], False)


@pytest.mark.parametrize(
    ("config", "hours_apart", "label", "comments"),
    [
        ("", 13, False, 0),
        ("repeats: {hours: 48}", 13, True, 1),
        ("repeats: {count: 4}", 0, False, 0),
        ("repeats: {label: false}", 0, False, 1),
        ("repeats: false", 0, False, 0),
        ("mode: labels", 0, True, 0),
    ],
)
async def test_the_config_sets_what_an_outbreak_is(bot, github, repo, config, hours_apart, label, comments):
    repo.write_file(CONFIG, config)
    for user in ("ann", "bob", "cy"):
        await reported(bot, repo, user)
        github.clock.advance(hours_apart * 3600)
    assert ("outbreak" in repo.issues[1].label_names, len(lists(repo.issues[1]))) == (label, comments)


@pytest.mark.parametrize("setting", ["{count: 1}", "{hours: 0}", "{mention: 'a b'}", "{labels: x}", "often"])
def test_a_bad_setting_is_named(setting):
    with pytest.raises(UserError, match="repeats"):
        parse_config(f"repeats: {setting}".encode())


async def test_an_outbreak_outlasts_the_list_of_recent_issues_and_ends_with_its_first_issue(bot, github, repo):
    first, second, _ = await reported(bot, repo, "ann", "bob", "cy")
    for _ in range(100):
        repo.open_issue(*UNRELATED)
    [late] = await reported(bot, repo, "dee")
    assert "Same failure as #1" in said(late)
    assert "#1, #2, #3, #104\n" in lists(first)[0]
    first.close()
    bot.forget_everything()
    await bot.look(second)
    assert "Same failure as #1" in said(second)


async def test_a_log_in_a_reply_is_linked_to_and_counts_in_an_outbreak(bot, repo):
    first, second = (report(repo, user, body="It does not build.") for user in ("ann", "bob"))
    first.comment("Please post the log.", by="maintainer")
    for issue in (first, second):
        issue.comment(BROKEN, by=issue.user.login)
        await bot.look(issue)
    assert "Same failure as #1**, which is open." in said(second)
    await reported(bot, repo, "cy")
    assert "#1, #2, #3\n" in lists(first)[0]

    chatter = repo.open_issue(*UNRELATED)
    for _ in range(100):
        chatter.comment("+1", by="stranger")
    first.comment(first.comments[1].body, by="ann")
    await reported(bot, repo, "dee")
    assert "#1, #2, #3, #5\n" in lists(first)[0]


async def test_no_link_to_a_strangers_reply_a_forged_marker_or_an_issue_that_began_with_another_failure(bot, repo):
    [real] = await reported(bot, repo, "ann", body=f"{BROKEN}\n")
    await bot.told(real, "/triage", by="ann")
    other = report(repo, "bob", body="It does not build.")
    other.comment(BROKEN, by="stranger")
    other.comment(real.bot_comments[0].body.replace(str(real.id), str(other.id), 1), by="stranger")
    real.delete()
    report(repo, "cy", body=HAS_FIX).comment(BROKEN, by="cy")
    [late] = await reported(bot, repo, "dee")
    assert "Same failure" not in said(late)


async def test_an_old_outbreak_calls_nobody(bot, github, repo):
    first, _, third = (report(repo, user) for user in ("ann", "bob", "cy"))
    github.clock.advance(timedelta(days=30).total_seconds())
    third.comment("Any news?", by="cy")
    await bot.look(third)
    assert lists(first) == []


@pytest.mark.parametrize("named", ["#1", "of #1", "1", "acme/engine#1", "URL/acme/engine/issues/1"])
async def test_duplicate_closes_the_issue(bot, github, repo, named):
    original, issue = repo.open_issue(*UNRELATED), repo.open_issue(TITLE, HAS_FIX)
    reactions, [reply] = await bot.told(issue, f"/triage duplicate {named.replace('URL', github.web_url)}")
    assert (reactions, reply.splitlines()[0]) == (["+1"], "Duplicate of #1")
    assert (issue.state, issue.state_reason, issue.duplicate_of) == ("closed", "duplicate", original.id)
    issue.reopen()
    await bot.look(issue)
    assert issue.state == "open"


@pytest.mark.parametrize(
    ("command", "by"),
    [("#1", "reporter"), ("#2", "triager"), ("#9", "triager"), ("acme/other#1", "triager"), ("", "triager")],
)
async def test_duplicate_closes_nothing_without_the_role_or_an_original(bot, repo, command, by):
    _, issue = repo.open_issue(*UNRELATED), repo.open_issue(*UNRELATED)
    reactions, [_] = await bot.told(issue, f"/triage duplicate {command}", by=by)
    assert (reactions, issue.state) == (["confused"], "open")
