import asyncio
import re
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import expect

from bot.pages import playground
from bot.server.webhook import MAX_BODY_BYTES
from classifiers.analysis import analyse
from classifiers.issue import Issue
from tests.cli.running import ATOMIC_LOG
from tests.layout import assert_fits


@pytest.fixture
async def address():
    async def analyse_here(issue, knowledge):
        return analyse(issue, knowledge)

    app = web.Application(client_max_size=MAX_BODY_BYTES + 1)
    playground.add_routes(app, analyse_here)
    async with TestServer(app) as server:
        yield str(server.make_url("/"))


@pytest.fixture
def paste(page, address):
    async def paste(title, body):
        await page.goto(address)
        await page.get_by_label("Title").fill(title)
        await page.get_by_label("Body or raw log").fill(body)
        await page.get_by_role("button", name="Triage").click()

    return paste


async def test_an_example_shows_its_comment_its_cause_and_the_reasons(page, address):
    await page.goto(address)
    await expect(page.get_by_role("heading", level=1)).to_contain_text("GitHub bot")
    await page.get_by_role("link", name="Raspberry Pi link error").click()
    await expect(page.locator("#result > .comment")).to_contain_text("atomic")
    await expect(page.locator("#why")).to_contain_text("% likely to help")
    await expect(page.locator(".label")).to_have_text(["Build", "linker"])
    await expect(page.locator("#labels dd").last).to_contain_text("link error")
    await expect(page.get_by_role("heading", name="Root cause: line 7 of 12")).to_be_visible()
    await expect(page.locator('.log li[value="7"] mark')).to_contain_text("__atomic_load_8")
    await expect(page.locator(".candidate .badge")).to_contain_text("known, ")

    flag = page.locator("#result > .comment pre").first.get_by_text(re.compile(r"^-\S+$")).last
    for width in range(390, 700, 30):
        await page.set_viewport_size({"width": width, "height": 800})
        assert await flag.evaluate("flag => flag.getClientRects().length") == 1

    await page.get_by_role("link", name="CUDA too old").click()  # Its line breaks are lost.
    await expect(page.locator("mark")).to_have_text("nvcc fatal : Unsupported gpu architecture 'compute_89'")


async def test_silence_gives_its_own_reason_and_still_explains(page, paste):
    reasons = set()
    for title, body in [("Add a dark theme", "Please."), ("[Solved] Link fails", ATOMIC_LOG)]:
        await paste(title, body)
        await expect(page.locator("#why")).to_have_text(analyse(Issue(title=title, body=body)).silent_because)
        reasons.add(await page.locator("#why").inner_text())
    assert len(reasons) == 2
    await expect(page.locator("#meaning")).to_contain_text("The linker found no definition")
    await expect(page.locator(".candidate .comment")).to_contain_text("-latomic")

    await paste("[Solved] Build fails", "make: *** [Makefile:9: all] Error 2")
    await expect(page.locator("#meaning")).to_contain_text("but not why")
    await expect(page.locator("main")).not_to_contain_text("Root cause")


async def test_every_page_fits_a_phone_and_a_desktop(page, address, paste):
    for example in ["", *playground._read_examples()]:
        await page.goto(f"{address}?example={example}")
        await assert_fits(page)
    await paste("W" * 250, "\n" * 99 + f"/{'w' * 300}.c:1:10: fatal error: {'W' * 900}.h: No such file or directory")
    await expect(page.locator("mark")).to_be_visible()
    await assert_fits(page)


async def test_the_commands_run_as_shown_and_the_docs_open(page, address, tmp_path):
    await page.goto(address)
    command = await page.locator(".steps code").first.inner_text()
    shell = await asyncio.create_subprocess_shell(f"{command} --help", cwd=tmp_path, env={"HOME": Path.home()})
    assert await shell.wait() == 0
    for name in ("Action", "App"):
        await page.get_by_role("link", name=f"More on the {name}").click()
        await expect(page.get_by_role("heading", level=1)).to_contain_text(name)
        await assert_fits(page)
        await page.get_by_role("link", name="Back to the playground").click()
    assert (await page.request.get(f"{address}docs/..%2FREADME.md")).status == 404


async def test_pasted_markup_stays_text(page, paste):
    log = "</textarea>\na.c:1:10: fatal error: <img src=x><script>document.title=1</script>: No such file or directory"
    await paste('"><img src=x>', log)
    await expect(page.locator("mark")).to_contain_text("<img src=x>")
    await expect(page.get_by_label("Body or raw log")).to_have_value(log)
    assert await page.locator("img, script").count() == 0


async def test_an_empty_form_says_what_to_do(page, paste):
    await paste("", "")
    await expect(page.get_by_role("alert")).to_contain_text("Paste an issue")


@pytest.mark.parametrize(("count", "status"), [(650_000, 200), (750_000, 413), (7_000_000, 413)])
async def test_the_limit_counts_bytes_and_too_much_keeps_the_form(address, count, status):
    form = aiohttp.FormData({"title": "My title", "body": "First line\n" + "错" * count})
    async with aiohttp.ClientSession() as session, session.post(address, data=form) as response:
        page = await response.text()
    assert (response.status, "over 2 MiB" in page) == (status, status == 413)
    assert 'value="My title"' in page
    assert "First line" in page
