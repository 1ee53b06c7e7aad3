"""What reporters and maintainers say of our advice."""

import pytest

from bot.comments.marker import offered_fixes
from classifiers.thread.progress import advice_worked
from tests.triage.threads import CONFIG, HAS_FIX, REQUEST, TITLE, link_failure

TWO_CANDIDATES = """
repeats: false
fixes:
- {id: first, when: {symbol: alpha}, certainty: known, priority: specific, text: Link `libfirst`.}
- {id: second, when: {symbol: alpha}, certainty: possible, text: Link `libsecond`.}
"""


def record(issue):
    return {offer.fix: offer.outcome for comment in issue.bot_comments for offer in offered_fixes(comment.body)}


@pytest.fixture
async def advised(bot, repo):
    repo.write_file(CONFIG, TWO_CANDIDATES)
    issue = repo.open_issue(TITLE, link_failure("alpha"))
    await bot.look(issue)
    assert record(issue) == {"first": "offered"}
    return issue


@pytest.mark.parametrize(
    ("reply", "worked"),
    [
        ("That worked, thanks!", True),
        ("Thanks, this fixed it.", True),
        ("Works now", True),
        ("I linked `libfirst` and it builds fine now.", True),
        ("That did not work.", False),
        ("I tried that, and it did not help.", False),
        ("Still the same error :(", False),
        ("Never mind, I solved it.", None),
        ("I reinstalled GCC and it worked.", None),
        ("It works now after switching to Clang.", None),
        ("I tried Clang too, which did not help.", None),
        ("Will that work on a Raspberry Pi?", None),
        ("> That worked\n\nWhere did you read that?", None),
    ],
)
def test_only_a_reply_about_our_advice_counts(reply, worked):
    assert advice_worked(reply, advised=["libfirst"], follows_advice=True) is worked


async def test_the_next_candidate_comes_as_a_new_comment_and_the_last_is_marked(bot, advised):
    advised.comment("That did not work.")
    await bot.look(advised)
    old, new = advised.bot_comments
    assert ("libfirst" in old.body + new.body, "libsecond" in new.body) == (False, True)
    assert record(advised) == {"first": "failed", "second": "offered"}
    advised.comment("Same here", by="stranger")
    await bot.writes_nothing(advised)
    advised.comment("That did not help either.")
    await bot.look(advised)
    assert record(advised) == {"first": "failed", "second": "failed"}


async def test_a_request_after_a_failed_fix_is_posted_so_that_they_hear_of_it(bot, repo):
    repo.write_file(CONFIG, "waiting_label: needs-info")
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    issue.comment("I tried that, and it did not help.")
    await bot.look(issue)
    assert [REQUEST in comment.body for comment in issue.bot_comments] == [False, True]
    assert "needs-info" in issue.label_names


async def test_the_next_step_is_posted_on_an_issue_from_before_the_installation_too(bot, github, advised):
    installed = github.clock.now()
    advised.comment("That did not work.")
    await bot.look(advised, since=installed)
    assert ["libsecond" in comment.body for comment in advised.bot_comments] == [False, True]


@pytest.mark.parametrize("closes", [False, True])
async def test_that_worked_is_shown_for_the_next_reader(bot, advised, closes):
    advised.comment("+1", by="stranger")
    advised.comment("That worked, thanks!")
    if closes:
        advised.close(by="reporter")
    await bot.look(advised)
    [comment] = advised.bot_comments
    assert "says that this worked" in comment.body
    assert "libfirst" in comment.body
    assert record(advised) == {"first": "worked"}


async def test_that_worked_is_shown_beside_an_edit_of_the_issue(bot, advised):
    advised.comment("That worked, thanks!")
    advised.edit(title=f"[solved] {TITLE}", body=advised.body.replace("main.cc", "file.cc"))
    await bot.look(advised)
    assert "main.cc" not in advised.bot_comments[0].body
    assert record(advised) == {"first": "worked"}


async def test_after_somebody_elses_advice_that_worked_is_not_about_ours(bot, advised):
    advised.comment("Try `make clean`.", by="stranger")
    advised.comment("That worked, thanks!")
    await bot.writes_nothing(advised)


async def test_the_reporters_wrong_retracts_on_their_issue_alone(bot, repo, advised):
    assert await bot.told(advised, "/triage wrong", by="reporter") == (["+1"], [])
    advised.comment("Any news?")
    await bot.writes_nothing(advised)
    assert "libfirst" not in advised.bot_comments[0].body
    assert record(advised) == {"first": "failed"}
    other = repo.open_issue(TITLE, link_failure("alpha"))
    await bot.look(other)
    assert record(other) == {"first": "offered"}
    assert (await bot.told(other, "/triage wrong", by="stranger"))[0] == ["confused"]
    assert (await bot.told(repo.open_issue("Hello"), "/triage wrong"))[0] == ["confused"]


async def test_the_triage_roles_wrong_stops_the_fix_in_the_repository_until_forget(bot, github, repo, advised):
    async def offered(repo):
        bot.forget_everything()
        issue = repo.open_issue(TITLE, link_failure("alpha"))
        await bot.look(issue)
        return issue, set(record(issue))

    earlier, _ = await offered(repo)
    await bot.told(advised, "/triage wrong")
    assert record(advised) == {"first": "overruled"}
    assert "libfirst" not in earlier.bot_comments[-1].body
    later, fixes = await offered(repo)
    assert fixes == {"second"}
    elsewhere = github.create_repo("acme/other")
    elsewhere.write_file(CONFIG, TWO_CANDIDATES)
    assert (await offered(elsewhere))[1] == {"first"}

    await bot.told(later, "/triage forget")
    assert (await offered(repo))[1] == {"first"}
    await bot.told(advised, "Update.\n/triage remember")  # The label comes back, and the old ruling must not.
    await offered(repo)
    rulings = bot.cache.cached(repo.full_name).rulings.values()
    assert [ruling.wrong_fix for kept in rulings for ruling in kept.value] == [None]
