import re
from datetime import date

from playwright.async_api import expect

from bot.pages import comment_as_html
from bot.pages.report import Timeline
from tests.cli.running import ATOMIC_LOG, OWN_BUG_LOG, buildmedic, write_issues

HOSTILE = "<img src=x> @team [a](https://example.org) `"


def report(tmp_path, name):
    by_bot = {"labels": ["Build"], "labelled_by": {"Build": "bot"}}
    answer = {"body": "Looking.", "association": "MEMBER"}
    issues = [
        {"title": "Pi", "body": ATOMIC_LOG, "comments": [answer], **by_bot},
        {"title": "Another Pi", "body": ATOMIC_LOG.replace("pool", "heap"), **by_bot},
        {"title": HOSTILE, "body": OWN_BUG_LOG, **by_bot},
        {"title": "Add a Kaiser window", "state": "closed", "removed_labels": ["Build"]},
    ]
    dated = [
        issue | {"repo": "acme/engine", "number": number, "created_at": f"2025-0{number}-01T00:00:00Z"}
        for number, issue in enumerate(issues, 1)
    ]
    done = buildmedic("report", write_issues(tmp_path / "a.jsonl", dated), "--out", name, cwd=tmp_path)
    assert done.stdout == f"Wrote {name}: 3 failures in 4 issues.\n"
    return tmp_path / name


async def test_the_page_counts_failures_and_loads_nothing(page, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    address = report(tmp_path, "report.html").as_uri()
    await page.goto(address)
    await expect(page.locator(".totals dd")).to_have_text(["4", "3", "2", "1", "1"])
    await expect(page.locator(".bars li")).to_have_text(["12025-01", "12025-02", "12025-03"])
    commonest = page.get_by_role("row").filter(has_text="libatomic")
    await expect(commonest.get_by_role("cell").first).to_have_text("2")
    await expect(commonest.get_by_role("link").first).to_have_attribute(
        "href", "https://github.com/acme/engine/issues/2"
    )
    await expect(page.get_by_role("row").filter(has=page.locator("meter"))).to_contain_text("25%")
    await expect(page.get_by_role("cell", name=HOSTILE)).to_be_visible()
    assert await page.locator("img").count() == 0
    assert requests == [address]


def test_markdown_says_the_same_and_keeps_titles_as_text(tmp_path):
    markdown = report(tmp_path, "report.md").read_text()
    assert "Of 4 issues, 3 have a root cause, and 2 of those have a fix." in markdown
    assert "- `Build`: 1 of 4 removed (25%)" in markdown
    assert "lacks system details, the build command" in markdown
    assert not re.search("<img|@team|example.org", re.sub("(?s)<code.*?</code>", "", comment_as_html(markdown)))


def test_a_long_history_is_counted_in_longer_periods():
    days = [date(2020, 2, 1), date(2020, 3, 31), date(2022, 7, 1)]
    timeline = Timeline.covering(days)
    assert (timeline.names[0], timeline.names[-1]) == ("2020 Q1", "2022 Q3")
    assert timeline.count(days) == [2, *[0] * 9, 1]
