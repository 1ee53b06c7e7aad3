"""An error that the config lists under `errors` is a failure like any other."""

import pytest

from bot.config import CONFIG_PATH
from tests.cli.running import buildmedic, write_issues
from tests.triage.test_repeats import lists, reported, said

CONFIG = r"""
errors: [{pattern: "unknown model: (\\w+)", labels: [model]}]
ignore: ['libbrook-net\.so']
fixes:
  - {id: heron, when: {subject: heron}, certainty: known, text: Heron needs release 4., example: "unknown model: heron"}
"""
TITLE = "Support for my weights"
NO_LIBRARY = "OSError: libbrook-net.so: cannot open shared object file: No such file or directory"


def report_of(model):
    return f"The server stops:\n```\nload: unknown model: {model}\n```"


@pytest.fixture
def configured(repo):
    repo.write_file(CONFIG_PATH, CONFIG)
    return repo


async def test_it_gets_its_labels_and_no_question(bot, configured):
    issue = configured.open_issue(TITLE, report_of("crane"))
    await bot.look(issue)
    assert (issue.label_names, issue.bot_comments) == (["model"], [])


async def test_it_gets_the_repositorys_fix(bot, configured):
    issue = configured.open_issue(TITLE, report_of("heron"))
    await bot.look(issue)
    assert "Heron needs release 4." in issue.bot_comments[0].body


async def test_an_answer_is_remembered_for_the_same_groups_only(bot, configured):
    await bot.told(configured.open_issue(TITLE, report_of("crane")), "Convert it again.\n/triage remember")
    same, other = (configured.open_issue(TITLE, report_of(model)) for model in ("crane", "stork"))
    await bot.look(same)
    await bot.look(other)
    assert "Convert it again." in same.bot_comments[0].body
    assert not other.bot_comments


async def test_it_is_linked_and_becomes_an_outbreak_by_its_groups(bot, configured):
    first, second = await reported(bot, configured, "ann", "bob", body=report_of("crane"))
    [other] = await reported(bot, configured, "cy", body=report_of("stork"))
    assert ("Same failure as #1" in said(second), said(other), lists(first)) == (True, "", [])
    await reported(bot, configured, "dee", body=report_of("crane"))
    assert "#1, #2, #4\n" in lists(first)[0]
    assert {"model", "outbreak"} <= set(first.label_names)


@pytest.fixture
def export(tmp_path):
    (tmp_path / "c.yml").write_text(CONFIG)
    bodies = [report_of("heron"), report_of("crane"), report_of("crane"), NO_LIBRARY, "Please add a dark theme."]
    issues = [{"number": number, "title": f"Report {number}", "body": body} for number, body in enumerate(bodies, 1)]
    return write_issues(tmp_path / "issues.jsonl", issues)


def test_check_config_lists_the_past_issues_that_match(export):
    run = buildmedic("check-config", "c.yml", "--issues", export, cwd=export.parent)
    assert run.stdout.splitlines()[1:] == [
        r"errors: unknown model: (\w+) matches 3 of 5 issues",
        "  #3 Report 3  [crane]",
        "  #2 Report 2  [crane]",
        "  #1 Report 1  [heron]",
        r"ignore: libbrook-net\.so matches 1 of 5 issues",
        "  #4 Report 4  [libbrook-net.so]",
        "fixes: heron matches 1 of 5 issues",
        "  #1 Report 1",
    ]


def test_the_report_counts_it(export):
    buildmedic("report", export, "--config", "c.yml", "--out", "r.md", cwd=export.parent)
    page = (export.parent / "r.md").read_text()
    assert "unknown model: crane" in page
    assert "libbrook-net" not in page
