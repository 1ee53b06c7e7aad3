import asyncio
import hmac
import io
import json

import pytest

from bot.server.process import ProcessRole
from bot.server.webhook import MAX_BODY_BYTES
from bot.storage import database as database_module
from classifiers.errors import UserError
from tests.fake_github.webhooks import Webhook
from tests.server.harness import on_postgresql, on_sqlite
from tests.server.samples import LOG
from tests.tools import npm_file


def signed(github, body, **headers):
    signature = hmac.new(github.app.webhook_secret.encode(), body, "sha256").hexdigest()
    usual = {"Content-Type": "application/json", "X-GitHub-Event": "issues", "X-GitHub-Delivery": "1"}
    headers = {**usual, "X-Hub-Signature-256": f"sha256={signature}"} | {
        name.replace("_", "-"): value for name, value in headers.items()
    }
    return {"data": io.BytesIO(body), "headers": {name: value for name, value in headers.items() if value is not None}}


async def test_a_delivery_is_stored_once_however_often_and_in_whichever_form_it_comes(bot, repo):
    repo.open_issue("Link fails", LOG)
    await bot.start(ProcessRole.WEBHOOK)
    assert [await bot.deliver(content_type=form) for form in ("json", "form", "json")] == [202] * 3
    assert (await bot.metrics())["buildmedic_jobs queued"] == 1


async def test_every_delivery_of_a_burst_is_stored_before_it_is_answered(bot, github, repo):
    for _ in range(50):
        repo.open_issue("Link fails", LOG)
    await bot.start(ProcessRole.WEBHOOK)
    assert await asyncio.gather(*map(bot.deliver, github.webhooks[-50:])) == [202] * 50
    assert (await bot.metrics())["buildmedic_jobs queued"] == 50


@on_sqlite
async def test_githubs_published_signature_is_accepted(bot):
    await bot.start(ProcessRole.WEBHOOK, GITHUB_WEBHOOK_SECRET="It's a Secret to Everybody")
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    for body, status in ((b"Hello, World!", 400), (b"Hello, World?", 401)):  # 400: signed rightly, but not JSON.
        assert await bot.post(**signed(bot.github, body, X_Hub_Signature_256=f"sha256={digest}")) == status


@on_sqlite
async def test_bad_requests_are_refused_and_none_gets_500(bot, github, repo):
    repo.open_issue("Link fails", LOG)
    payload = github.webhooks[-1].payload
    good = json.dumps(payload).encode()
    sha1 = "sha1=" + hmac.new(github.app.webhook_secret.encode(), good, "sha1").hexdigest()

    def changed(**fields):
        return json.dumps(payload | fields).encode()

    cases = {
        "no signature": (401, good, {"X_Hub_Signature_256": None}),
        "wrong signature": (401, good, {"X_Hub_Signature_256": "sha256=" + "0" * 64}),
        "non-ASCII signature": (401, good, {"X_Hub_Signature_256": "sha256=é"}),
        "only SHA-1": (401, good, {"X_Hub_Signature_256": None, "X_Hub_Signature": sha1}),
        "no delivery id": (400, good, {"X_GitHub_Delivery": None}),
        "long delivery id": (400, good, {"X_GitHub_Delivery": "x" * 500}),
        "no event": (400, good, {"X_GitHub_Event": None}),
        "other type": (400, good, {"Content_Type": "text/plain"}),
        "unknown charset": (400, good, {"Content_Type": "application/json; charset=nope"}),
        "form without payload": (400, b"a=b", {"Content_Type": "application/x-www-form-urlencoded"}),
        "said to be compressed": (400, b"\x1f\x8b", {"Content_Encoding": "gzip"}),
        "empty": (400, b"", {}),
        "cut short": (400, good[:99], {}),
        "not UTF-8": (400, b'{"a": "\xff"}', {}),
        "a list": (400, b"[]", {}),
        "nested": (400, b"[" * 100_000, {}),
        "no issue": (400, changed(issue=None), {}),
        "huge id": (400, changed(installation={"id": 2**70}), {}),
        "a path for a name": (400, changed(repository={"id": 1, "full_name": "../app"}), {}),
        "no installation": (400, b'{"action": "created"}', {"X_GitHub_Event": "installation"}),
        "too large": (413, b" " * (MAX_BODY_BYTES + 1), {}),
        "unknown event": (200, good, {"X_GitHub_Event": "novel"}),
        "unknown action": (200, changed(action="novel"), {}),
        "large": (200, changed(action="pinned", more="x" * 3_000_000), {}),
    }
    await bot.start(ProcessRole.WEBHOOK)
    answers = {name: await bot.post(**signed(github, body, **headers)) for name, (_, body, headers) in cases.items()}
    assert answers == {name: status for name, (status, *_) in cases.items()}
    assert (await bot.metrics())["buildmedic_jobs queued"] == 0


@on_sqlite
async def test_a_body_of_no_stated_length_is_cut_off_too(bot, github):
    async def chunks():
        for _ in range(26):
            yield b" " * 2**20

    await bot.start(ProcessRole.WEBHOOK)
    assert await bot.post(data=chunks(), headers=signed(github, b"")["headers"]) == 413


async def test_every_published_payload_is_accepted(bot):
    events = json.loads(npm_file("@octokit/webhooks-examples/api.github.com/index.json").read_text())
    await bot.start(ProcessRole.WEBHOOK)
    statuses = {await bot.deliver(Webhook(event["name"], payload)) for event in events for payload in event["examples"]}
    assert statuses == {200, 202}


@on_sqlite
async def test_a_first_run_shows_the_playground_and_refuses_every_delivery(bot, repo):
    bot.environment = {"DATABASE_URL": bot.environment["DATABASE_URL"]}
    await bot.start(host=None)
    assert bot.url.startswith("http://127.0.0.1:")
    assert await bot.deliver() == await bot.post(**bot.github.webhooks[-1].signed(None)) == 401
    async with bot.session.post(bot.url, data={"title": "Link fails", "body": LOG}) as page:
        assert "-latomic" in await page.text()


@on_sqlite
@pytest.mark.parametrize(("asked", "status"), [(None, 404), (True, 200)])
async def test_with_credentials_the_playground_is_off_unless_asked_for(bot, asked, status):
    await bot.start(ProcessRole.WEBHOOK, playground=asked)
    assert (await bot.get("/"))[0] == status


@on_sqlite
async def test_credentials_without_a_secret_are_a_start_up_error(bot):
    with pytest.raises(UserError, match="GITHUB_WEBHOOK_SECRET"):
        await bot.start(GITHUB_WEBHOOK_SECRET=None)


@on_postgresql
async def test_with_the_database_down_nothing_is_acknowledged_and_the_probes_say_so(bot, repo, postgres):
    async def state():
        probes = [(await bot.get(path))[0] for path in ("/healthz", "/readyz")]
        return await bot.deliver(), *probes, (await bot.metrics())["buildmedic_database_up"]

    repo.open_issue("Link fails", LOG)
    await bot.start(ProcessRole.WEBHOOK)
    postgres.stop()
    try:
        assert await state() == (503, 200, 503, 0)
    finally:
        postgres.start()
    assert await state() == (202, 200, 200, 1)


@on_sqlite
async def test_a_malformed_payload_is_told_which_field_is_wrong(bot):
    await bot.start(ProcessRole.WEBHOOK)
    body = json.dumps({"action": "opened", "issue": {"number": 1}, "repository": {"full_name": "a/b"}}).encode()
    async with bot.session.post(f"{bot.url}/webhook", **signed(bot.github, body)) as response:
        assert response.status == 400 and "repository.id" in await response.text()


@on_sqlite
async def test_a_full_disk_shows_in_the_probes_until_there_is_room_again(bot, repo, monkeypatch):
    async def state():
        return (await bot.get("/readyz"))[0], (await bot.metrics())["buildmedic_database_up"]

    engines, create = [], database_module._create_engine
    monkeypatch.setattr(
        database_module, "_create_engine", lambda settings: engines.append(create(settings)) or engines[0]
    )
    await bot.start(ProcessRole.WEBHOOK)
    with engines[0].begin() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # No more than it has now.
    for _ in range(200):
        repo.open_issue("Link fails", LOG)
        if await bot.deliver() == 503:
            break
    assert await state() == (503, 0)
    with engines[0].begin() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1000000")
    assert await state() == (200, 1)
