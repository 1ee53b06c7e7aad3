import pytest

from bot.triage import Status
from classifiers.issue import Attachment
from tests.triage.test_feedback import TWO_CANDIDATES, record
from tests.triage.threads import (
    CONFIG,
    DIAGNOSE_OUTPUT,
    HAS_FIX,
    NEEDS_FACTS,
    REQUEST,
    TITLE,
    UNRELATED,
    link_failure,
    own_fixes,
)


async def test_a_failure_gets_labels_one_comment_and_a_reaction(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    outcome = await bot.look(issue)
    [comment] = issue.comments
    assert comment.body.startswith(f"<!-- buildmedic v2 issue={issue.id} ")
    assert "-latomic" in comment.body
    assert issue.label_names == ["Build", "linker"]
    assert [reaction.content for reaction in issue.reactions] == ["eyes"]
    assert outcome.summary == (
        "changed: add Build (new), linker (new); post a triage comment; react with eyes on the issue"
    )


async def test_an_unrelated_or_empty_issue_gets_nothing(bot, repo):
    for issue in (repo.open_issue(*UNRELATED), repo.open_issue("?", None, by=None)):
        assert (await bot.writes_nothing(issue)).status is Status.UNCHANGED


@pytest.mark.parametrize(
    ("opened", "then", "reason"),
    [
        ({"pull_request": True}, None, "a pull request"),
        ({"by": "nightly[bot]"}, None, "opened by a bot"),
        ({}, "close", "closed"),
        ({}, "lock", "locked"),
    ],
)
async def test_leaves_alone(bot, repo, opened, then, reason):
    issue = repo.open_issue(TITLE, HAS_FIX, **opened)
    if then:
        getattr(issue, then)()
    assert (await bot.writes_nothing(issue)).reason == reason


async def test_the_log_may_come_in_the_reporters_comment_but_not_in_anothers(bot, repo):
    issue = repo.open_issue("Something is wrong", "I will add details.")
    issue.comment(f"Me too:\n{link_failure('pthread_create')}", by="stranger")
    await bot.writes_nothing(issue)
    issue.comment(HAS_FIX)
    await bot.look(issue)
    [comment] = issue.bot_comments
    assert "__atomic_load_8" in comment.body


async def test_two_deleted_accounts_are_not_the_same_reporter(bot, repo):
    issue = repo.open_issue(*UNRELATED, by=None)
    issue.comment(HAS_FIX, by=None)
    await bot.writes_nothing(issue)


async def test_an_edit_of_the_issue_edits_the_comment(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    issue.edit(body=HAS_FIX)
    await bot.look(issue)
    [comment] = issue.comments
    assert "-latomic" in comment.body


async def test_an_answered_request_is_withdrawn_in_place(bot, repo):
    repo.write_file("tools/diagnose.py", "print()")
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    assert "python tools/diagnose.py" in issue.comments[0].body
    issue.comment(DIAGNOSE_OUTPUT)
    await bot.look(issue)
    [comment] = issue.bot_comments
    assert "diagnose.py" not in comment.body


async def test_when_the_failure_is_edited_away_our_comment_follows(bot, repo):
    asked, advised = repo.open_issue(TITLE, NEEDS_FACTS), repo.open_issue(TITLE, HAS_FIX)
    for issue in (asked, advised):
        await bot.look(issue)
        issue.edit(title=UNRELATED[0], body=UNRELATED[1])
        await bot.look(issue)
    assert "took this comment back" in advised.comments[0].body
    assert "no longer needed" in asked.comments[0].body


async def test_a_persons_edit_of_our_comment_stands_until_triage(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    [comment] = issue.comments
    comment.edit(comment.body + "\r\n\r\nSee the wiki instead.", by="maintainer")
    issue.comment(f"Now it is:\n{HAS_FIX}")
    await bot.writes_nothing(issue)
    await bot.told(issue, "/triage")
    assert "-latomic" in issue.bot_comments[-1].body


async def test_solved_withdraws_a_request_but_leaves_a_fix(bot, repo):
    asked, advised = repo.open_issue(TITLE, NEEDS_FACTS), repo.open_issue(TITLE, HAS_FIX)
    for issue in (asked, advised):
        await bot.look(issue)
        issue.comment("Never mind, I solved it.")
    await bot.writes_nothing(advised)
    assert REQUEST in asked.comments[0].body
    await bot.look(asked)
    [comment] = asked.bot_comments
    assert REQUEST not in comment.body


async def test_a_reply_that_brings_a_new_fix_is_answered_anew_three_times_at_most(bot, repo):
    repo.write_file(CONFIG, own_fixes("alpha", "beta", "gamma", "delta"))
    issue = repo.open_issue(TITLE, link_failure("alpha"))
    await bot.look(issue)
    for symbol, comments in [("beta", 2), ("alpha", 2), ("gamma", 3), ("delta", 3)]:
        issue.comment(f"That worked, but now:\n{link_failure(symbol)}")
        await bot.look(issue)
        *earlier, newest = issue.bot_comments
        assert len(issue.bot_comments) == comments
        assert f"Link lib{symbol}" in newest.body
        assert all("Replaced by" in old.body and "Link lib" not in old.body for old in earlier)


async def test_a_new_fix_without_a_reply_from_the_reporter_is_only_edited_in(bot, repo):
    issue = repo.open_issue(TITLE, link_failure("alpha"))
    await bot.look(issue)
    repo.write_file(CONFIG, own_fixes("alpha"))
    issue.comment("Same here", by="stranger")
    await bot.look(issue)
    [comment] = issue.bot_comments
    assert "Link libalpha" in comment.body


@pytest.mark.parametrize(
    ("by", "association", "silences"),
    [
        ("ann", "OWNER", True),
        ("ann", "MEMBER", True),
        ("ann", "COLLABORATOR", True),
        ("Listed", "CONTRIBUTOR", True),
        ("ann", "CONTRIBUTOR", False),
        ("maintainer", "CONTRIBUTOR", True),  # A private member.
        ("welcome[bot]", "MEMBER", False),
        ("acme-ci-robot", "MEMBER", False),
        ("oldhelper", "MEMBER", False),
        ("reporter", "MEMBER", False),
    ],
)
async def test_a_maintainers_answer_silences_it(bot, repo, by, association, silences):
    repo.write_file(CONFIG, "maintainers: [listed]\ncommand_names: [oldhelper]")
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.comment("I will have a look.", by=by, association=association)
    outcome = await bot.look(issue)
    assert outcome.status is (Status.UNCHANGED if silences else Status.CHANGED)


async def test_a_bare_command_is_no_answer(bot, repo):
    repo.create_label("bug")
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.told(issue, "/triage add bug", by="maintainer")
    assert "-latomic" in issue.bot_comments[0].body


async def test_a_deleted_comment_stays_deleted_until_the_triage_role_asks(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    issue.comments[0].delete(by="maintainer")
    issue.comment(f"Now it is:\n{HAS_FIX}")
    await bot.writes_nothing(issue)
    _, [refusal] = await bot.told(issue, "/triage", by="reporter")
    assert "was deleted" in refusal
    _, [result] = await bot.told(issue, "/triage")
    assert "-latomic" in result


@pytest.mark.parametrize("was_ours", [True, False])
async def test_a_deleted_comment_of_release_0_1_0_stays_deleted_in_an_action(bot, github, repo, was_ours):
    """It left only eyes, as other workflows do under the same login."""
    bot.login, bot.api.oauth_token = "github-actions[bot]", github.actions_token(repo)
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.react("eyes", by=bot.login)
    if was_ours:
        marker = f'<!-- buildmedic v1 issue={issue.id} {{"kind":"triage"}} -->'
        issue.comment(f"{marker}\nAdd `-latomic`.", by=bot.login).delete(by="maintainer")
    await bot.look(issue)
    assert len(issue.comments) == (not was_ours)


async def test_the_record_holds_the_fixes_that_were_shown_and_triage_shows_every_candidate(bot, repo):
    repo.write_file(CONFIG, TWO_CANDIDATES.replace("known", "possible"))
    issue = repo.open_issue(TITLE, link_failure("alpha"))
    await bot.look(issue)
    assert ("libsecond" in issue.comments[0].body, set(record(issue))) == (False, {"first"})
    await bot.told(issue, "/triage")
    issue.comment("I am on a laptop.")
    await bot.look(issue)
    [comment] = issue.bot_comments
    assert ("libsecond" in comment.body, set(record(issue))) == (True, {"first", "second"})

    shipped = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(shipped)
    assert "likely to help" not in shipped.bot_comments[0].body
    await bot.told(shipped, "/triage")
    assert "% likely to help" in shipped.bot_comments[0].body


async def test_a_shrunken_comment_does_not_stand_in_for_a_deleted_one(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    issue.comment(f"Now it is:\n{HAS_FIX}")
    await bot.look(issue)
    issue.bot_comments[1].delete(by="maintainer")
    await bot.writes_nothing(issue)


async def test_somebody_elses_reaction_is_not_ours(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    issue.react("eyes", by="stranger")
    await bot.look(issue)
    assert len(issue.comments) == 1


@pytest.mark.parametrize(
    ("by", "body"),
    [
        ("stranger", '<!-- buildmedic v1 issue=ID {"kind":"triage"} -->\nforged'),
        ("buildmedic[bot]", 'Echo: <!-- buildmedic v1 issue=ID {"kind":"triage"} -->'),
        ("buildmedic[bot]", '<!-- buildmedic v1 issue=9ID {"kind":"triage"} -->\nof another issue'),
        ("buildmedic[bot]", "<!-- buildmedic v1 issue=ID {broken -->"),
    ],
)
async def test_a_comment_is_ours_only_by_author_and_marker(bot, repo, by, body):
    issue = repo.open_issue(TITLE, HAS_FIX)
    body = body.replace("ID", str(issue.id))
    issue.comment(body, by=by)
    await bot.look(issue)
    theirs, ours = issue.comments
    assert theirs.body == body
    assert "-latomic" in ours.body


async def test_a_doubled_comment_is_deleted_even_on_a_closed_issue(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.told(issue, "/triage help")
    bodies = [comment.body for comment in issue.bot_comments]
    for body in bodies:
        issue.comment(body, by="buildmedic[bot]")
    issue.close()
    await bot.look(issue)
    assert [comment.body for comment in issue.bot_comments] == bodies
    assert len(bodies) == 2


async def test_reads_only_the_reporters_newest_attachments(bot, repo):
    fetched = []

    async def fetch(text, _rules):
        fetched.append(text.strip())
        return (Attachment(name="build.log", text=HAS_FIX),)

    bot.fetch_attachments = fetch
    issue = repo.open_issue(TITLE, "log 0")
    for body in ("log 1", "log 2", "> somebody's log\n\nlog 3"):
        issue.comment(body)
    issue.comment("log 4", by="stranger")
    await bot.once(issue)
    assert fetched == ["log 3", "log 2", "log 1"]
    assert "-latomic" in issue.bot_comments[0].body
