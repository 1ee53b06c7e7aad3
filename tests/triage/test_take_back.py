"""What people take back, we take back."""

import pytest

from bot.comments.marker import offered_fixes
from bot.github import Unavailable
from classifiers.issue import Attachment
from tests.triage.threads import CONFIG, HAS_FIX, TITLE

SECRET = "moonlit_heron"  # No mask knows it for one.
LEAKY, CLEAN = HAS_FIX.replace("main.cc", f"{SECRET}.cc"), HAS_FIX

SILENCERS = {
    "nothing": lambda issue: None,
    "an answer": lambda issue: issue.comment("I will have a look.", by="maintainer"),
    "a close": lambda issue: issue.close(),
    "stop": lambda issue: issue.comment("/triage stop"),
    "solved": lambda issue: issue.comment("That worked, thanks."),
    "labels only": lambda issue: issue.repo.write_file(CONFIG, "mode: labels"),
    "a broken config": lambda issue: issue.repo.write_file(CONFIG, "mode: loud"),
    "an edit of our comment": lambda issue: issue.bot_comments[0].edit(issue.bot_comments[0].body + "\n\nSee `wiki`."),
}


def quoted(issue):
    return sum(SECRET in comment.body for comment in issue.bot_comments)


@pytest.mark.parametrize("silencer", SILENCERS)
@pytest.mark.parametrize("how", ["edit the issue", "delete the comment"])
async def test_every_copy_goes(bot, repo, silencer, how):
    issue = repo.open_issue(TITLE, LEAKY if how == "edit the issue" else "The log follows.")
    source = None if how == "edit the issue" else issue.comment(LEAKY)
    await bot.told(issue, "/triage\n/triage explain", by="reporter")
    assert quoted(issue) == 2
    SILENCERS[silencer](issue)
    await bot.look(issue)
    assert quoted(issue) == 2
    source.delete() if source else issue.edit(body=CLEAN)
    await bot.look(issue)
    assert (quoted(issue), len(issue.bot_comments)) == (0, 2)
    if silencer == "an edit of our comment":
        assert issue.bot_comments[0].body.endswith("See `wiki`.")
    if how == "edit the issue":
        assert [offer.fix for offer in offered_fixes(issue.bot_comments[0].body)] == ["libatomic"]
        assert "-latomic" in issue.bot_comments[0].body


async def test_an_edit_that_takes_nothing_back_changes_nothing(bot, repo):
    issue = repo.open_issue(TITLE, LEAKY)
    await bot.told(issue, "/triage explain")
    issue.close()
    issue.comment("I added `-latomic`.")
    issue.edit(title=f"[solved] {TITLE}", body=f"Sorry for the noise.\n\n{LEAKY}")
    await bot.writes_nothing(issue)


async def test_a_reply_that_quotes_our_comment_does_not_keep_our_copy_alive(bot, repo):
    issue = repo.open_issue(TITLE, LEAKY)
    await bot.look(issue)
    issue.comment("> " + issue.comments[0].body.replace("\n", "\n> ") + "\n\nOh no.")
    issue.close()
    issue.edit(body=CLEAN)
    await bot.look(issue)
    assert not quoted(issue)


async def test_replies_to_commands_let_go_too(bot, repo):
    issue = repo.open_issue(TITLE, LEAKY)
    await bot.told(issue, "Update.\n/triage remember", by="maintainer")
    await bot.told(issue, f"/triage add {SECRET}")
    assert quoted(issue) == 2
    issue.comments[-2].edit("/triage add Build")
    issue.edit(body=CLEAN)
    await bot.look(issue)
    assert not quoted(issue)
    assert "`/triage forget`" in issue.bot_comments[0].body


@pytest.mark.parametrize("attached", [False, True])
async def test_a_passing_fault_erases_nothing_and_delays_no_taking_back(bot, repo, attached):
    async def fetch(text, _rules):
        if is_down:
            raise Unavailable("502")
        return (Attachment(name="build.log", text=LEAKY),) if "build.log" in text else ()

    bot.fetch_attachments, is_down = fetch, False
    issue = repo.open_issue(TITLE, "The build fails; see build.log" if attached else LEAKY)
    await bot.told(issue, "/triage", by="reporter")
    issue.edit(body="The build fails for me; see build.log" if attached else CLEAN)
    is_down = True
    with pytest.raises(Unavailable):
        await bot.once(issue)
    assert quoted(issue) == attached
    is_down = False
    issue.close()
    issue.edit(body="Gone.")
    await bot.look(issue)
    assert not quoted(issue)


async def test_copies_go_after_a_transfer_too(bot, github, repo):
    issue = repo.open_issue(TITLE, LEAKY)
    await bot.told(issue, "/triage explain")
    await bot.told(issue, "/triage")
    moved = issue.transfer(github.create_repo("acme/other"))
    moved.close()
    await bot.writes_nothing(moved)
    assert quoted(moved) == 2
    moved.edit(body=CLEAN)
    await bot.look(moved)
    assert (quoted(moved), len(moved.bot_comments)) == (0, 2)


async def test_a_flood_of_comments_keeps_no_copy_alive(bot, repo):
    issue = repo.open_issue(TITLE, LEAKY)
    await bot.look(issue)
    for _ in range(16):
        issue.comment("x" * 256_000, by="stranger")
    issue.edit(body=CLEAN)
    await bot.once(issue)
    assert not quoted(issue)


async def test_a_comment_of_release_0_1_0_lets_go_too(bot, repo):
    line = f"{SECRET}.cc:(.text+0x20): undefined reference to `__atomic_load_8'"
    issue = repo.open_issue(TITLE, LEAKY)
    marker = f"<!-- buildmedic v1 issue={issue.id} "
    issue.comment(f'{marker}{{"kind":"triage"}} -->\n```text\n{line}\n```\nAdd `-lold`.', by="buildmedic[bot]")
    explanation = f"- Line 4 of the body, undefined-symbol: `` {line} ``"
    issue.comment(f'{marker}{{"kind":"reply","command":1}} -->\n{explanation}', by="buildmedic[bot]")
    issue.close()
    await bot.writes_nothing(issue)
    issue.edit(body=CLEAN)
    await bot.look(issue)
    assert not quoted(issue)
    assert "`-lold`" in issue.comments[0].body
