import pytest

from bot.comments.marker import Memory, ReplyState, digest, mark
from tests.triage.threads import NEEDS_FACTS, TITLE, UNRELATED, link_failure

ANSWER = "Run git submodule update first."
LABEL = "buildmedic:remembered"


def link_to(comment):
    issue = comment.issue
    return f"{issue.github.web_url}/{issue.repo.full_name}/issues/{issue.number}#issuecomment-{comment.id}"


async def offered(bot, repo, body=NEEDS_FACTS):
    """The remembered fix that a new issue gets, from a bot that has lost its cache."""
    bot.forget_everything()
    verdict = (await bot.look(repo.open_issue(TITLE, body))).verdict
    return next((fix for fix in verdict.fixes if "#issuecomment-" in fix.text), None)


@pytest.fixture
async def source(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    reactions, [reply] = await bot.told(issue, f"{ANSWER}\n\n/triage remember", by="maintainer")
    assert (reactions, issue.label_names) == (["+1"], [LABEL])
    assert reply.startswith("Remembered")
    return issue


async def test_the_answer_is_offered_for_the_same_failure_in_the_same_repository(bot, repo, github, source):
    fix = await offered(bot, repo)
    assert fix.certainty == "known"
    assert ANSWER in fix.text
    assert link_to(source.comments[0]) in fix.text
    assert "/triage remember" not in fix.text
    assert await offered(bot, repo, link_failure("acme::Wheel::turn()")) is None
    other = github.create_repo("acme/other").open_issue(TITLE, NEEDS_FACTS)
    await bot.look(repo.open_issue(TITLE, NEEDS_FACTS))
    await bot.look(other)
    assert ANSWER not in other.comments[0].body


async def test_a_warm_cache_learns_of_it_at_once(bot, repo):
    first, second = repo.open_issue(TITLE, NEEDS_FACTS), repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(first)
    await bot.told(first, f"{ANSWER}\n/triage remember")
    await bot.look(second)
    assert ANSWER in second.comments[0].body


async def test_an_edited_answer_is_only_possible(bot, repo, source):
    source.comments[0].edit("Run make clean.\n\n/triage remember")
    assert (await offered(bot, repo)).certainty == "possible"


async def test_a_link_may_point_to_another_issue(bot, repo):
    answer = repo.open_issue(*UNRELATED).comment(ANSWER, by="stranger")
    await bot.told(repo.open_issue(TITLE, NEEDS_FACTS), f"/triage remember {link_to(answer)}")
    assert link_to(answer) in (await offered(bot, repo)).text
    answer.delete()
    assert await offered(bot, repo) is None


async def test_refuses_when_there_is_no_answer_or_no_failure(bot, repo, github):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    foreign = link_to(github.create_repo("acme/other").open_issue(*UNRELATED).comment(ANSWER))
    for link in ("", foreign, foreign.replace("acme/other", "acme/engine"), link_to(issue.comments[0])):
        _, [reply] = await bot.told(issue, f"/triage remember {link}")
        assert "no answer to remember" in reply
    _, [reply] = await bot.told(repo.open_issue(*UNRELATED), f"{ANSWER}\n/triage remember")
    assert "no build, link or load error" in reply
    assert repo.label(LABEL) is None


@pytest.mark.parametrize("where", ["where it was remembered", "where it was offered"])
async def test_forget_undoes_it(bot, repo, source, where):
    issue = source if where.endswith("remembered") else repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    await bot.told(issue, "/triage forget")
    assert LABEL not in source.label_names
    assert all(ANSWER not in comment.body for comment in issue.bot_comments)
    assert await offered(bot, repo) is None


@pytest.mark.parametrize(
    "act",
    [lambda issue: issue.delete(), lambda issue: issue.remove_label(LABEL), lambda issue: issue.comments[0].delete()],
)
async def test_it_goes_with_its_issue_its_label_or_its_command(bot, repo, source, act):
    act(source)
    assert await offered(bot, repo) is None


async def test_a_record_grants_nothing(bot, repo):
    """In an Action, another workflow could be made to post any text under our login."""
    issue = repo.open_issue(TITLE, NEEDS_FACTS, labels=[LABEL])
    fingerprint = (await bot.look(issue)).verdict.errors[0].fingerprint
    command = issue.comment(f"{ANSWER}\n/triage remember", by="stranger")
    memory = Memory(fingerprint=fingerprint, answer=command.id, digest=digest(ANSWER))
    issue.comment(mark(issue.id, ReplyState(command=command.id, memory=memory), "Remembered."), by="buildmedic[bot]")
    assert await offered(bot, repo) is None
    repo.roles["stranger"] = "triage"
    assert await offered(bot, repo)


async def test_one_request_checks_the_set_when_the_cache_expires(bot, repo, github, source):
    await bot.look(repo.open_issue(TITLE, NEEDS_FACTS))
    bot.seconds += 600
    github.requests.clear()
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.once(issue)
    assert ANSWER in issue.comments[0].body
    assert [call.query["labels"] for call in github.requests if "labels" in call.query] == [LABEL]
    assert not [call for call in github.requests if f"/issues/{source.number}/" in call.path]


async def test_after_a_change_only_the_answer_for_the_failure_at_hand_is_read_again(bot, repo, github, source):
    other = repo.open_issue(TITLE, link_failure("acme::Wheel::turn()"))
    await bot.told(other, "Oil it.\n/triage remember")
    await bot.look(repo.open_issue(TITLE, NEEDS_FACTS))
    repo.roles["maintainer"] = "read"
    bot.cache = bot.cache.renewed()
    github.requests.clear()
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.once(issue)
    assert ANSWER not in issue.comments[0].body
    assert not [call for call in github.requests if f"/issues/{other.number}/" in call.path]
