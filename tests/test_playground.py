import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.pages import playground
from classifiers.analysis import analyse


@pytest.fixture
async def address():
    async def analyse_here(issue, knowledge):
        return analyse(issue, knowledge)

    app = web.Application()
    playground.add_routes(app, analyse_here)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


async def test_an_example_shows_its_labels_and_comment(page, address):
    await page.goto(address)
    await expect(page.get_by_text("buildmedic setup")).to_be_visible()
    await page.get_by_role("link", name="Raspberry Pi link error").click()
    await expect(page.locator(".label")).to_have_text(["Build", "linker"])
    await expect(page.locator(".comment")).to_contain_text("atomic")

    await page.get_by_role("link", name="not a build failure").click()
    await expect(page.locator("#result")).to_contain_text("nothing to give or to ask")


async def test_pasted_markup_stays_text(page, address):
    log = "</textarea>\na.c:1:10: fatal error: <img src=x><script>document.title=1</script>: No such file or directory"
    await page.goto(address)
    await page.get_by_label("Title").fill('"><img src=x>')
    await page.get_by_label("Body or raw log").fill(log)
    await page.get_by_role("button", name="Triage").click()
    await expect(page.locator("#result pre")).to_contain_text("<img src=x>")
    await expect(page.get_by_label("Body or raw log")).to_have_value(log)
    assert await page.locator("img, script").count() == 0


async def test_an_empty_form_says_what_to_do(page, address):
    await page.goto(address)
    await page.get_by_role("button", name="Triage").click()
    await expect(page.get_by_role("alert")).to_contain_text("Paste an issue")
