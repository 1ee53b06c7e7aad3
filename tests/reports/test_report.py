import asyncio
import json
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.async_api import expect
from typer.testing import CliRunner

from bot.cli import build_app
from bot.config import CONFIG_PATH
from bot.pages import comment_as_html
from bot.pages.report import Periods
from classifiers.errors import UserError
from tests.cli.running import ATOMIC_LOG, OWN_BUG_LOG, write_issues
from tests.layout import assert_fits
from tests.triage.conftest import bot as bot
from tests.triage.threads import HAS_FIX, NEEDS_FACTS, TITLE, link_failure

HOSTILE = "<img src=x> @team [a](https://example.org) `"
NO_LIBRARY = "ImportError: libbrook.so.2: cannot open shared object file: No such file or directory"
WORKED = {"fix": "libatomic", "outcome": "worked"}
ANSWER = {"body": "Looking.", "association": "MEMBER"}


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def report(run, tmp_path):
    def report(issues, *options, out="report.md", hours_apart=31 * 24):
        start = datetime(2025, 1, 1, tzinfo=UTC)
        dated = [
            {"repo": "acme/engine", "number": row + 1, "title": TITLE}
            | {"created_at": str(start + timedelta(hours=row * hours_apart))}
            | issue
            for row, issue in enumerate(issues)
        ]
        run("report", write_issues(tmp_path / "a.jsonl", dated), "--out", out, *options)
        return (tmp_path / out).read_text() if out.endswith(".md") else (tmp_path / out).as_uri()

    return report


def section(markdown, heading):
    return markdown.partition(f"\n## {heading}")[2].partition("\n## ")[0]


def busy_history():
    """More of everything than a table shows, with titles and errors that cannot be broken at a space."""
    by_bot = {"labels": ["L" * 50], "labelled_by": {"L" * 50: "bot"}}
    offers = [WORKED | {"thumbs_up": 1200}, {"fix": "w" * 60}]
    solved = [{"body": "That worked, thanks!", "author_is_reporter": True}]
    own = [OWN_BUG_LOG.replace("Node", f"{'W' * 150}{letter}") for letter in "abcdefghijklmnopqrstuvw"]
    return [
        *({"title": f"Build fails: {'W' * 240}", "body": body, **by_bot} for body in (*own, *own[:7])),
        *({"title": "W" * 256, "body": ATOMIC_LOG, "offers": offers, "comments": solved} for _ in range(12)),
        *({"title": "Import fails", "body": NO_LIBRARY, "comments": [ANSWER]} for _ in range(2)),
        {"title": "Add a Kaiser window", "state": "closed", "removed_labels": ["L" * 50]},
        {"title": HOSTILE, "body": OWN_BUG_LOG, "created_at": None},
        {"body": NEEDS_FACTS},
        *({"body": link_failure("W" * 200), "created_at": f"2026-12-30T0{hour}:00:00Z"} for hour in range(3)),
    ]


async def test_the_totals_agree_with_the_tables_and_the_page_fits(page, report):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = report(busy_history(), out="report.html", hours_apart=15 * 24)
    await page.goto(address)
    await page.locator("details").evaluate_all("all => all.forEach(details => details.open = true)")

    async def numbers(selector):
        return [int(text) for text in await page.locator(selector).all_text_contents()]

    totals = {}
    for name in ("building", "running", "without-fix", "waiting", "unanswered", "solved"):
        [totals[name]] = await numbers(f'.totals a[href="#{name}"] b')
        listed = sum(await numbers(f"#{name} tbody .number")) + await page.locator(f"#{name} li").count()
        assert listed == totals[name] > 0, name
    assert (totals["building"], totals["running"], totals["solved"]) == (47, 2, 12)
    await expect(page.locator(".axis")).to_contain_text("1 older or undated")
    assert sum(await numbers(".bars small")) + 1 == totals["building"] + totals["running"]

    await expect(page.locator("h2").first).to_have_text("What to do this week")
    await expect(page.locator(".outbreak")).to_contain_text("3 reports since 2026-12-30")
    commonest = page.locator("#building tbody tr").first
    await expect(commonest).to_contain_text(re.compile("(known|possible) fix .*atomic"))
    await expect(commonest.get_by_role("link").first).to_have_attribute(
        "href", "https://github.com/acme/engine/issues/42"
    )
    await expect(page.get_by_text(HOSTILE).first).to_be_visible()
    assert (await page.locator("img").count(), requests) == (0, [address])
    await assert_fits(page)


def test_markdown_adds_up_too_and_keeps_titles_as_text(report):
    markdown = report([*busy_history(), {"title": HOSTILE, "body": OWN_BUG_LOG}], hours_apart=15 * 24)
    assert "Of 51 issues, 50 show a failure" in markdown
    for heading in ("Build and install failures", "Run-time and other errors", "Failures with no fix yet"):
        total, *rows = map(int, re.findall(r"(?m)^(?::|-) (\d+)", section(markdown, heading)))
        assert total == sum(rows)
    assert "| `libatomic` | 12 | 12 | 0 | 0 | 14400 | 0 |" in markdown
    assert "1 of 31 removed (3%)" in markdown
    assert "@team" in markdown
    assert not re.search("<img|@team|example.org", re.sub("(?s)<code.*?</code>", "", comment_as_html(markdown)))


def test_a_copied_entry_is_valid_answers_that_failure_alone_and_holds_no_secret(report, run, tmp_path):
    log = "CMake Error at CMakeLists.txt:9 (message): the licence server refused hunter2pw for the brook_codec target"
    issues = [{"body": log}, {"body": log.replace(":9", ":12")}, {"body": OWN_BUG_LOG}]
    [entry] = re.findall("(?s)```text\n(fixes:.*?)```", report(issues))
    assert "hunter2pw" not in entry
    (tmp_path / "c.yml").write_text(entry)
    assert "matches 2 of 3 issues\n  #2 " in run("check-config", "c.yml", "--issues", "a.jsonl").stdout
    assert "no repeated failure lacks an answer" in report(issues, "--config", "c.yml")


@pytest.mark.parametrize(
    ("fields", "hours_apart", "task"),
    [
        ({}, 2, "**Outbreak:** 3 reports"),
        ({}, 20, "**No answer yet:** 3 reports, 3 open"),
        ({"state": "closed"}, 2, "**No answer yet:** 3 reports, 0 open"),
        ({"body": HAS_FIX}, 2, "fingerprint: v2-"),
        ({"body": HAS_FIX}, 20, "no repeated failure lacks an answer"),
        ({"body": HAS_FIX, "title": "[Solved] Here is how", "offers": [WORKED]}, 20, "no repeated failure lacks"),
        ({"author_key": "ann"}, 2, "There is no outbreak"),
        ({"body": "/bin/sh: 1: cmake: not found\nmake: *** [all] Error 127"}, 2, "There is no outbreak"),
    ],
)
def test_what_to_do_this_week(report, fields, hours_apart, task):
    assert task in report([{"body": NEEDS_FACTS} | fields] * 3, hours_apart=hours_apart)


def test_since_leaves_out_older_issues(report):
    issues = [{"body": ATOMIC_LOG}] * 3
    assert "Of 2 issues opened since 2025-02-01, 2 show" in report(issues, "--since", "2025-02-01")
    assert "Of 1 issue opened" in report([*issues, {"created_at": str(datetime.now(UTC))}], "--since", "7d")
    with pytest.raises(UserError, match="such as 2027-01-31"):
        report(issues, "--since", "last week")
    with pytest.raises(UserError, match="when it was opened"):
        report([{"created_at": None}], "--since", "7d")


def test_a_file_from_gh_gets_links_and_without_comments_nobody_is_said_to_wait(run, tmp_path):
    urls = ["https://git.example.org/acme/engine/issues/1", "javascript:alert(1)"]
    issues = [{"number": row + 1, "title": TITLE, "body": OWN_BUG_LOG, "url": url} for row, url in enumerate(urls)]
    (tmp_path / "gh.json").write_text(json.dumps(issues))
    run("report", "gh.json", "--markdown")
    markdown = (tmp_path / "report.md").read_text()
    assert set(re.findall(r"\[#\d\]\((.*?)\)", markdown)) == {urls[0]}
    assert "holds no comments" in markdown
    assert "Waiting for" not in markdown


async def test_a_repository_is_read_with_its_config_its_answers_and_its_feedback(
    bot, github, repo, run, monkeypatch, tmp_path
):
    repo.write_file(
        CONFIG_PATH, "fixes: [{id: heron, title: Heron is new, when: {log: no heron}, certainty: known, text: Update.}]"
    )
    repo.open_issue("The server stops", "```\nload: no heron here\n```")
    repo.open_issue(TITLE, NEEDS_FACTS, by="ann")
    await bot.told(repo.open_issue(TITLE, NEEDS_FACTS), "Build with -DENGINE=ON.\n/triage remember", by="maintainer")
    advised = repo.open_issue(TITLE, HAS_FIX)
    await bot.look(advised)
    advised.bot_comments[0].react("-1", by="ann")
    await bot.told(advised, "/triage wrong")

    monkeypatch.setenv("GITHUB_API_URL", github.url)
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token("maintainer"))  # Not the bot's own.
    await asyncio.to_thread(run, "report", "acme/engine", "--markdown")
    markdown = (tmp_path / "report.md").read_text()
    assert "known fix `Heron is new`" in section(markdown, "Run-time and other errors")
    assert "known fix `The answer remembered from #3`" in section(markdown, "Build and install failures")
    assert "__atomic_load_8" in section(markdown, "Failures with no fix yet")
    assert "| `libatomic` | 1 | 0 | 0 | 1 | 0 | 1 |" in markdown


def test_a_long_history_is_counted_in_longer_periods():
    days = [date(2020, 2, 1), date(2020, 3, 31), date(2022, 7, 1)]
    timeline = Periods.covering(days)
    assert (timeline.names[0], timeline.names[-1]) == ("2020 Q1", "2022 Q3")
    assert timeline.count(days) == [2, *[0] * 9, 1]
