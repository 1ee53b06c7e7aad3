import pytest

from bot.commands.verbs import VERBS
from tests.triage.threads import CONFIG, HAS_FIX, NEEDS_FACTS, TITLE, UNRELATED

DONE = (["+1"], [])


@pytest.fixture
def issue(repo):
    for name in ("Bug", "Doc", "good first issue", "ep:TensorRT", "[WIP]"):
        repo.create_label(name)
    return repo.open_issue(*UNRELATED, labels=["Doc"])


@pytest.mark.parametrize(
    ("command", "labels"),
    [
        ("/triage add bug, Good First Issue", {"Doc", "Bug", "good first issue"}),
        ("/triage add tensorrt, cuda", {"Doc", "ep:TensorRT", "CUDA"}),
        ("/triage remove doc, Bug", set()),
        ("/triage update Bug", {"Bug"}),
        ("/triage replace Doc, Bug", {"Bug"}),
        ("/triage replace Doc with Bug", {"Bug"}),
        ("/triage add Bug\n/triage remove Bug, Doc", set()),
        ("/triage add [WIP]", {"Doc", "[WIP]"}),
        ("@buildmedic add [Bug] and remove [Doc]", {"Bug"}),
        ("/triage add [Bug], see [1]", {"Doc", "Bug"}),
        ("/triage label bug", {"Doc", "Bug"}),
        ("/triage label: Bug, Build", {"Doc", "Bug", "Build"}),
        ("/triage label remove Doc", set()),
        ("@buildmedic add Bug", {"Doc", "Bug"}),
        ("Thanks! @MXNet-label-bot : [Bug, Build]", {"Doc", "Bug", "Build"}),
    ],
)
async def test_label_commands(bot, repo, issue, command, labels):
    repo.write_file(CONFIG, "command_names: [mxnet-label-bot]")
    assert await bot.told(issue, command) == DONE
    assert set(issue.label_names) == labels


@pytest.mark.parametrize(
    ("role", "allowed"),
    [
        ("admin", True),
        ("maintain", True),
        ("triage", True),
        (("releaser", "write"), True),
        (("gardener", "triage"), True),
        (("auditor", "read"), False),
        ("read", False),
    ],
)
async def test_authority_goes_by_role_and_not_by_association_or_config(bot, repo, issue, role, allowed):
    repo.write_file(CONFIG, "maintainers: [ann]")
    repo.roles["ann"] = role
    issue.comment("/triage add Bug", by="ann", association="MEMBER")
    await bot.look(issue)
    assert ("Bug" in issue.label_names) is allowed


@pytest.mark.parametrize(
    ("command", "by", "says"),
    [
        ("/triage add Bug", "reporter", "takes the triage role"),
        ("/triage", "stranger", "is for the reporter and the triage role"),
        ("/triage stop", "stranger", "is for the reporter and the triage role"),
        ("/triage forget", "reporter", "is for the triage role"),
        ("/triage add Bgu, Bugg", "triager", "Did you mean `Bug`"),
        ("@buildmedic add Bugg", "triager", "Did you mean `Bug`"),
        ("/triage update Bug, nonsense", "triager", "no label `nonsense`, so I changed nothing"),
        ("/triage add @everyone", "triager", "no label `@everyone`"),
        ("/triage add", "triager", "`/triage add A, B`"),
        ("/triage replace Doc", "triager", "`/triage replace OLD, NEW`"),
        ("/triage explian", "reporter", "Did you mean `/triage explain`"),
        ("/triage xyzzy", "reporter", "`/triage help`"),
        ("/triage add Bug\n" * 11, "triager", "at most 10"),
    ],
)
async def test_a_refusal_gets_one_short_reply(bot, issue, command, by, says):
    reactions, [reply] = await bot.told(issue, command, by=by)
    assert says in reply
    assert len(reply) < 250
    assert reactions == ["confused"]
    assert issue.label_names == ["Doc"]


async def test_a_deleted_refusal_is_not_posted_again(bot, issue):
    await bot.told(issue, "/triage add Bug", by="stranger")
    issue.bot_comments[0].delete(by="maintainer")
    await bot.writes_nothing(issue)


async def test_add_applies_the_labels_that_it_knows(bot, issue):
    _, [reply] = await bot.told(issue, "/triage add Bug, nonsense")
    assert "I did the rest" in reply
    assert issue.label_names == ["Doc", "Bug"]


async def test_a_label_that_was_just_created_is_known(bot, repo, issue):
    await bot.told(issue, "/triage add Bug")
    repo.create_label("brand new")
    assert await bot.told(issue, "/triage add brand new") == DONE


async def test_anyone_may_change_open_labels_and_no_others(bot, repo, issue):
    repo.write_file(CONFIG, "open_labels: [bug, Good First Issue]")
    assert await bot.told(issue, "/triage add Bug", by="stranger") == DONE
    assert await bot.told(issue, "/triage update good first issue", by="stranger") == DONE
    for command in ("/triage remove Doc", "/triage replace Doc, Bug", "/triage add Bug, CUDA"):
        _, [reply] = await bot.told(issue, command, by="stranger")
        assert "Anyone may add or remove `Bug`" in reply
    assert issue.label_names == ["Doc", "good first issue"]


@pytest.mark.parametrize(
    "comment", ["Thanks @buildmedic!", "@buildmedic add some tests for this", "> /triage add Bug", "@nobody add [Bug]"]
)
async def test_what_is_no_command_gets_nothing(bot, issue, comment):
    issue.comment(comment, by="triager")
    await bot.writes_nothing(issue)


async def test_bots_and_deleted_comments_command_nothing(bot, repo, issue):
    repo.roles["ci[bot]"] = "write"
    issue.comment("/triage add Bug", by="ci[bot]")
    issue.comment("/triage add Bug", by="triager").delete()
    await bot.writes_nothing(issue)


async def test_an_edit_runs_a_command_only_if_the_comment_had_none(bot, issue):
    comment = issue.comment("A bug, I think.", by="triager")
    await bot.writes_nothing(issue)
    comment.edit("/triage add Bug")
    await bot.look(issue)
    assert issue.label_names == ["Doc", "Bug"]
    comment.edit("/triage remove Doc")
    await bot.writes_nothing(issue)


async def test_a_later_label_event_beats_an_earlier_command(bot, issue):
    issue.comment("/triage update Bug, CUDA", by="triager")
    issue.add_labels("Bug", "good first issue")
    issue.remove_label("Bug")
    await bot.look(issue)
    assert issue.label_names == ["good first issue", "CUDA"]


async def test_our_own_slower_work_does_not_beat_a_command(bot, issue):
    issue.comment("/triage remove Bug", by="triager")
    issue.add_labels("Bug", by="buildmedic[bot]")
    await bot.look(issue)
    assert issue.label_names == ["Doc"]


async def test_a_command_puts_back_what_was_removed_in_the_same_second(bot, github, issue):
    github.clock.tick = 0
    issue.remove_label("Doc")
    await bot.told(issue, "/triage add Doc")
    assert issue.label_names == ["Doc"]


async def test_a_label_that_a_command_ruled_out_is_not_added_later(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.told(issue, "/triage remove linker")
    assert issue.label_names == ["Build"]


async def test_commands_work_in_the_body_and_on_closed_issues(bot, repo):
    issue = repo.open_issue(TITLE, f"{HAS_FIX}\n/triage\n/triage add CUDA", by="triager")
    issue.close()
    await bot.look(issue)
    assert issue.label_names == ["CUDA", "Build", "linker"]
    assert len(issue.comments) == 1
    assert {reaction.content for reaction in issue.reactions} == {"eyes", "+1"}


async def test_commands_about_a_verdict_do_not_work_on_a_pull_request(bot, repo):
    pull_request = repo.open_issue(TITLE, HAS_FIX, pull_request=True)
    assert await bot.told(pull_request, "/triage add CUDA") == DONE
    _, [reply] = await bot.told(pull_request, "/triage explain")
    assert "only on issues" in reply
    assert pull_request.label_names == ["CUDA"]


async def test_triage_shows_its_result_even_when_there_is_none(bot, issue):
    reactions, [result] = await bot.told(issue, "/triage", by="reporter")
    assert "no build, link or load error" in result
    assert reactions == ["+1"]


async def test_triage_works_once_after_a_maintainers_answer(bot, repo):
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    issue.comment("Try again on main.", by="maintainer")
    issue.edit(body=HAS_FIX)
    await bot.look(issue)
    assert "-latomic" not in issue.comments[0].body
    assert await bot.told(issue, "/triage", by="reporter") == DONE
    assert "-latomic" in issue.comments[0].body
    issue.comment(f"Now it is:\n{NEEDS_FACTS}")
    await bot.writes_nothing(issue)


async def test_triage_posts_anew_when_our_comment_is_out_of_sight(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    for _ in range(6):
        issue.comment("Same here", by="stranger")
    _, [result] = await bot.told(issue, "/triage")
    assert "-latomic" in result
    assert "Replaced by" in issue.comments[0].body


async def test_explain_and_help(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    reactions, [explanation] = await bot.told(issue, "/triage explain", by="reporter")
    assert reactions == ["+1"]
    assert "undefined-symbol" in explanation
    _, [help_text] = await bot.told(issue, "/triage help", by="reporter")
    assert all(verb in help_text for verb in VERBS if verb != "help")
    lines = help_text.replace("`", "").splitlines()
    assert len(lines) <= 15
    assert max(map(len, lines)) <= 42  # No line wraps on a phone.


async def test_the_last_stop_or_resume_still_in_the_thread_decides(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    assert await bot.told(issue, "/triage stop", by="reporter") == DONE
    _, [result] = await bot.told(issue, "/triage resume", by="reporter")
    assert "-latomic" in result
    issue.comments[1].delete()
    issue.edit(body=NEEDS_FACTS)
    assert (await bot.look(issue)).reason == "stopped"
    assert "acme::Engine" not in issue.comments[1].body
    issue.comments[0].delete()
    await bot.look(issue)
    assert "acme::Engine" in issue.bot_comments[-1].body


async def test_only_the_triage_role_lifts_a_maintainers_stop(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.told(issue, "Leave this to me.\n/triage stop", by="maintainer")
    await bot.told(issue, "/triage stop", by="reporter")
    for command in ("/triage resume", "/triage"):
        _, [reply] = await bot.told(issue, command, by="reporter")
        assert "A maintainer stopped me" in reply
    assert issue.label_names == []
    _, [result] = await bot.told(issue, "/triage resume")
    assert "-latomic" in result


async def test_a_strangers_stop_stops_nothing(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.told(issue, "/triage stop", by="stranger")
    assert issue.label_names == ["Build", "linker"]


async def test_a_flood_from_one_account_is_cut_off_for_an_hour(bot, github, issue):
    for _ in range(25):
        issue.comment("/triage add Bug", by="stranger")
    await bot.look(issue)
    assert len(issue.bot_comments) == 10
    assert await bot.told(issue, "/triage add Bug") == DONE
    github.clock.advance(3600)
    bot.api.oauth_token = github.installation_token(issue.repo.installation)
    await bot.told(issue, "/triage add Bug", by="stranger")
    assert len(issue.bot_comments) == 11


async def test_the_caller_may_turn_away_commands_but_not_the_triage_roles(bot, issue):
    async def admit_none(login, post_id):
        return False

    assert await bot.told(issue, "/triage help", by="reporter", admit_command=admit_none) == ([], [])
    assert await bot.told(issue, "/triage add Bug", admit_command=admit_none) == DONE


async def test_with_a_personal_token_its_owner_is_still_a_person(bot, github, repo):
    bot.api.oauth_token, bot.login = github.user_token("maintainer"), "Maintainer"
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    issue.edit(body=HAS_FIX)
    await bot.look(issue)
    assert "-latomic" in issue.comments[0].body
    assert await bot.told(issue, "/triage remove linker", by="maintainer") == DONE
    assert issue.label_names == ["Build"]
