import asyncio
import os
import socket
import stat
import sys
from contextlib import asynccontextmanager, suppress

import aiohttp
import pytest
from typer.testing import CliRunner
from yarl import URL

from bot.cli import build_app
from bot.config.settings import Settings
from bot.github import connect
from bot.onboarding.manifest import Answers, build_manifest, registration_url
from bot.onboarding.registration import Registration, open_credentials
from classifiers.errors import UserError

GITHUB = "https://github.com"


@asynccontextmanager
async def setup_command(github, folder):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "setup", "--no-browser"),
        cwd=folder,
        env=os.environ | {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": "ghp_stale"},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        await process.stdout.readline()
        yield process, (await process.stdout.readline()).decode().strip()
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def test_in_a_browser_from_the_first_page_to_working_credentials(github, page, tmp_path):
    events_of_the_other_tests = github.app.events
    saved = tmp_path / ".env"
    saved.write_text("PORT=9000")
    saved.chmod(0o644)
    async with setup_command(github, tmp_path) as (process, url):
        await page.goto(url)
        await page.get_by_label("Public address").fill("bot.example.org/")
        await page.get_by_label("Organisation").fill('"><b>acme')
        await page.get_by_role("button", name="Continue").click()
        assert "by its login" in await page.get_by_role("alert").inner_text()
        assert await page.get_by_label("Organisation").input_value() == '"><b>acme'

        await page.get_by_label("Organisation").fill("acme")
        await page.get_by_label("Name of the App").fill("W" * 34)
        await page.get_by_role("button", name="Continue").click()
        for width in (1280, 390):
            await page.set_viewport_size({"width": width, "height": 800})
            assert await page.evaluate("document.documentElement.scrollWidth") == width
        await page.get_by_role("link", name="Back").click()
        await page.get_by_label("Name of the App").fill("")
        await page.get_by_role("button", name="Continue").click()
        told = await page.inner_text("main")
        assert "all of the code" in told
        assert all(event.replace("_", " ") in told for event in events_of_the_other_tests)
        await page.get_by_role("button", name="Register on GitHub").click()
        await page.get_by_role("link", name="Create GitHub App").click()
        install = await page.get_by_role("link", name="Install the App").get_attribute("href")
        output = (await process.stdout.read()).decode()
        assert await process.wait() == 0

    app = github.app
    assert install == f"{github.web_url}/apps/buildmedic-acme/installations/new"
    assert (app.owner.login, app.webhook_url) == ("acme", "https://bot.example.org/webhook")
    assert app.permissions["issues"] == "write"
    assert app.events == events_of_the_other_tests
    assert install in output
    assert app.webhook_secret not in output + await page.content()
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600
    settings = Settings(_env_file=saved)
    assert (settings.port, settings.github_webhook_secret.get_secret_value()) == (9000, app.webhook_secret)
    async with connect(settings, patience=0) as client:
        assert await client.login() == "buildmedic-acme[bot]"


async def test_a_wrong_state_or_code_saves_nothing(github, tmp_path):
    github.manifests["code"] = ({"name": "someone else's"}, "stranger")
    listening = asyncio.Future()
    with open_credentials(tmp_path / ".env") as credentials:
        registration = Registration(Settings(_env_file=None, github_api_url=github.url), Answers(), credentials)
        task = asyncio.create_task(registration.run(port=0, on_listening=listening.set_result))
        url = URL(await listening)
        assert url.host == "127.0.0.1"
        async with aiohttp.ClientSession() as session:
            for query in ({}, {"state": ""}, {"state": "wrong"}, {"state": "é"}):
                for path in ("/", "/done"):
                    reply = await session.get(url.with_path(path).with_query(code="code", **query))
                    assert reply.status == 403
                    assert url.query["state"] not in await reply.text()
            assert github.requests == []
            reply = await session.get(url.with_path("/done").with_query(code="stale", **url.query))
            assert "GitHub refused the code" in await reply.text()
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    assert list(tmp_path.iterdir()) == []


async def test_the_return_from_github_outlasts_a_refusal_and_a_fault(github, tmp_path):
    github.manifests["good"] = ({"name": "Medic", "hook_attributes": {"url": "https://bot.example.org"}}, "acme")
    saved = tmp_path / ".env"
    async with setup_command(github, tmp_path) as (process, url), aiohttp.ClientSession() as session:

        async def come_back(**query):
            reply = await session.get(URL(url).with_path("/done").with_query(**URL(url).query, **query))
            return reply.status, await reply.text()

        for query in ({}, {"code": "stale"}):
            status, page = await come_back(**query)
            assert (status, "Start again" in page) == (400, True)
        github.faults.inject(502, "POST", "/conversions$")
        status, page = await come_back(code="good")
        assert (status, "tries again" in page, saved.read_text()) == (400, True, "")
        assert (await come_back(code="good"))[0] == 200
        assert await process.wait() == 0
    settings = Settings(_env_file=saved)
    assert settings.github_private_key.get_secret_value().strip() == github.app.private_key.strip()
    assert settings.github_app_id == str(github.app.id)


def test_a_port_in_use_is_named_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="another with --port"):
        command = ["setup", "--no-browser", "--port", str(taken.getsockname()[1])]
        CliRunner().invoke(build_app(), command, catch_exceptions=False)
    assert list(tmp_path.iterdir()) == []


def test_a_file_that_cannot_be_written_is_named_before_github_is_asked(tmp_path):
    with pytest.raises(UserError, match="folder of your own"), open_credentials(tmp_path / "gone/.env"):
        pass


def test_it_does_not_replace_an_app(github, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="set up already"):
        CliRunner().invoke(build_app(), ["setup"], env=github.app_env, catch_exceptions=False)


@pytest.mark.parametrize(
    "address",
    ["bot.example.org", "https://bot.example.org/", "https://Bot.example.org/webhook", "bot.example.org/webhook/"],
)
def test_an_address_as_people_type_it(address):
    manifest = build_manifest(Answers(address=address), server_url=GITHUB, redirect_url="")
    assert (manifest["hook_attributes"], manifest["public"]) == ({"url": "https://bot.example.org/webhook"}, False)


@pytest.mark.parametrize(
    ("address", "complaint"),
    [
        *((address, "cannot reach") for address in ("localhost:8080", "http://127.0.0.1:8080", "192.168.1.4")),
        *((address, "Give the address") for address in ("", "ftp://bot.example.org", "my server", "https://a:b")),
        *(
            (f"https://{host}", "not a web")
            for host in ("bot,example.org", ".", "999.999.999.999", "xn--a.example.org")
        ),
        *((f"https://{host}", "not a web") for host in ("a..org", "-a.org", "a.org:99999", "[::1", "a" * 64 + ".org")),
        *((address, "no @") for address in ("me@example.org", "https://bot.example.org/?a=b")),
        *((address, "GitHub's own") for address in ("https://github.com/acme/engine", "www.github.com/acme")),
        *((f"{start}bot.example.org", "mistyped") for start in ("https//", "https:/", "http:", "HTTPS;//")),
    ],
)
def test_an_address_that_cannot_work(address, complaint):
    with pytest.raises(UserError, match=complaint):
        build_manifest(Answers(address=address), server_url=GITHUB, redirect_url="")


def test_without_an_organisation_the_app_is_personal():
    assert registration_url(Answers(), server_url=GITHUB) == "https://github.com/settings/apps/new"
