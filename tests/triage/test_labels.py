from dataclasses import replace

import pytest

from bot.triage import triage_issue
from classifiers.verdict import Labelling, Verdict
from tests.triage.threads import CONFIG, HAS_FIX, NEEDS_FACTS, TITLE


@pytest.mark.parametrize(
    ("existing", "used"),
    [
        (["build"], "build"),
        (["component:build"], "component:build"),
        (["module: Build"], "module: Build"),
        (["area/build"], "area/build"),
        (["A-build"], "A-build"),
        (["module: build", "BUILD"], "BUILD"),
        (["nightly-build", "build: cmake", "ciflow/build", "skip:build"], "Build"),
    ],
)
async def test_uses_the_repositorys_own_label(bot, repo, existing, used):
    for name in existing:
        repo.create_label(name)
    issue = repo.open_issue(TITLE, HAS_FIX, labels=["bug"])
    await bot.look(issue)
    assert issue.label_names == ["bug", used, "linker"]


async def test_creates_a_missing_label_with_colour_and_description(bot, repo):
    repo.write_file(CONFIG, 'labels: {Build: "module: build", linker: false}')
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    [label] = issue.labels
    assert (label.name, label.color) == ("module: build", "fbca04")
    assert "compiling" in label.description


async def test_does_without_a_label_that_it_may_not_create(bot, repo, github):
    repo.create_label("Build")
    github.faults.inject(403, "POST", r"/engine/labels$")
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.once(issue)
    assert issue.label_names == ["Build"]
    assert len(issue.comments) == 1


@pytest.mark.parametrize("is_known", [True, False])
async def test_an_archived_label_stops_nothing_else(bot, repo, github, is_known):
    label = repo.create_label("Build")
    repo.create_label("linker")
    if not is_known:
        await bot.look(repo.open_issue(TITLE, NEEDS_FACTS))
    label.archived_at = github.clock.now()
    issue = repo.open_issue(TITLE, HAS_FIX)
    await (bot.look if is_known else bot.once)(issue)
    assert (issue.label_names, len(issue.bot_comments)) == (["linker"], 1)


async def test_never_puts_back_a_removed_label_under_any_of_its_names(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX, labels=["area/build"])
    await bot.look(issue)
    repo.create_label("build")
    issue.remove_label("area/build")
    issue.remove_label("linker")
    await bot.told(issue, "/triage")
    assert issue.label_names == []


async def test_removes_no_label_when_the_verdict_changes(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    issue.edit(title="Typo in the docs", body="The word is spelled wrongly.")
    await bot.look(issue)
    assert issue.label_names == ["Build", "linker"]


async def test_stays_within_a_hundred_labels(bot, repo):
    issue = repo.open_issue(TITLE, HAS_FIX, labels=[f"topic {number}" for number in range(99)])
    await bot.look(issue)
    assert issue.label_names[99:] == ["Build"]


@pytest.mark.parametrize(
    ("config", "applied"),
    [("", []), ("labels: {Quantization: true, retired: true}", ["quantization"]), ("labels: {quantization: q}", ["q"])],
)
async def test_a_learned_label_is_applied_once_it_is_turned_on(gh, repo, config, applied):
    async def analyse(issue, knowledge):
        return replace(Verdict(), labelling=Labelling(labels=("quantization", "retired")))

    repo.create_label("quantization")
    repo.write_file(CONFIG, config)
    issue = repo.open_issue("int8 is slow")
    await triage_issue(gh, repo.full_name, issue.number, login="buildmedic[bot]", analyse=analyse)
    assert issue.label_names == applied


@pytest.fixture
async def waiting(bot, repo):
    repo.write_file(CONFIG, "waiting_label: needs/info")
    issue = repo.open_issue(TITLE, NEEDS_FACTS)
    await bot.look(issue)
    assert "needs/info" in issue.label_names
    return issue


@pytest.mark.parametrize(
    "act",
    [
        lambda issue: issue.comment("I will try tomorrow."),
        lambda issue: issue.close(),
        lambda issue: issue.comment("/triage stop"),
        lambda issue: issue.edit(body=issue.body + "\nThanks."),
        lambda issue: issue.edit(title="Linking fails"),
        lambda issue: issue.comments[0].delete(by="maintainer"),
    ],
)
async def test_the_waiting_label_comes_off_for_good(bot, waiting, act):
    act(waiting)
    await bot.look(waiting)
    assert waiting.label_names == ["Build", "linker"]
    await bot.told(waiting, "/triage")
    assert waiting.label_names == ["Build", "linker"]


@pytest.mark.parametrize("by", ["stale[bot]", "stranger", "maintainer"])
async def test_nobody_but_the_reporter_replies(bot, waiting, by):
    waiting.comment("+1", by=by)
    await bot.writes_nothing(waiting)


async def test_a_waiting_label_that_somebody_else_set_stays(bot, repo):
    repo.write_file(CONFIG, "waiting_label: needs-info")
    by_hand, by_command = repo.open_issue(TITLE, NEEDS_FACTS), repo.open_issue(TITLE, NEEDS_FACTS)
    by_workflow = repo.open_issue(TITLE, HAS_FIX)
    by_hand.add_labels("needs-info")
    by_command.comment("/triage add needs-info", by="triager")
    by_workflow.add_labels("needs-info", by="buildmedic[bot]")
    for issue in (by_hand, by_command, by_workflow):
        await bot.look(issue)
        issue.comment("I will try tomorrow.")
        await bot.look(issue)
        assert "needs-info" in issue.label_names


async def test_no_request_means_no_waiting_label(bot, repo):
    repo.write_file(CONFIG, "waiting_label: needs-info")
    issue = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(issue)
    assert issue.label_names == ["Build", "linker"]
