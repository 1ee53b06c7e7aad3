import asyncio
from contextlib import AsyncExitStack

import pytest
from gidgethub import BadRequest

from bot.config.settings import Settings
from bot.github import BadCredentials, Moved, NotInstalled, OutcomeUnknown, RateLimited, Unavailable, connect
from bot.github.faults import RetiredVersion
from tests.fake_github import FakeGitHub, Fault
from tests.waiting import eventually, free_port

ISSUE = "/repos/acme/engine/issues/1"


@pytest.fixture
def issue(repo):
    return repo.open_issue("Link fails")


@pytest.fixture
async def connection(github):
    async with AsyncExitStack() as stack:

        async def open_connection(environment=None, *, patience=0, **values):
            values = {"retry_seconds": 0.001, **(environment or github.app_env), **values}
            return await stack.enter_async_context(connect(Settings(_env_file=None, **values), patience=patience))

        yield open_connection


@pytest.fixture
async def api(connection, repo, issue):
    return (await connection()).api(repo.installation.id)


def calls(github, ending):
    return [call for call in github.requests if call.path.endswith(ending)]


async def test_one_token_serves_all_requests_until_it_expires(github, api):
    await asyncio.gather(*(api.getitem(ISSUE) for _ in range(5)))
    assert len(calls(github, "/access_tokens")) == 1
    github.expire_tokens()
    await asyncio.gather(*(api.post(f"{ISSUE}/comments", data={"body": "x"}) for _ in range(5)))
    assert len(calls(github, "/access_tokens")) == 2
    assert [call.status for call in calls(github, "/comments")].count(201) == 5
    assert {call.headers["X-GitHub-Api-Version"] for call in github.requests} == {"2022-11-28"}


async def test_the_login_of_an_app_a_person_and_a_workflow(github, repo, connection):
    assert await (await connection()).login() == "buildmedic[bot]"
    person = await connection({"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.user_token("ada")})
    assert await person.login() == "ada"
    workflow = await connection({"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.actions_token(repo)})
    with pytest.raises(BadCredentials, match="BUILDMEDIC_LOGIN"):
        await workflow.login()
    assert await workflow.login(default="github-actions[bot]") == "github-actions[bot]"


async def test_enterprise_server_keeps_its_path(connection):
    with FakeGitHub(api_path="/api/v3") as enterprise:
        enterprise.create_repo("acme/engine").open_issue("Link fails")
        github = await connection(enterprise.app_env)
        assert (await github.api(await github.installation_of("acme/engine")).getitem(ISSUE))["number"] == 1


async def test_a_wrong_token_or_app_id_names_the_setting(github, connection):
    with pytest.raises(BadCredentials, match="GITHUB_TOKEN"):
        await (await connection({"GITHUB_API_URL": github.url, "GITHUB_TOKEN": "wrong"})).login()
    with pytest.raises(BadCredentials, match="GITHUB_APP_ID"):
        await (await connection(GITHUB_APP_ID="999")).login()


@pytest.mark.parametrize("action", ["suspend", "uninstall"])
async def test_an_installation_that_has_gone_is_told_apart_even_with_a_cached_token(github, repo, api, action):
    await api.getitem(ISSUE)
    getattr(github, action)(repo.installation)
    with pytest.raises(NotInstalled):
        await api.getitem(ISSUE)


@pytest.mark.parametrize("fault", [Fault.ERROR_BEFORE, Fault.TIMEOUT_BEFORE, 520])
async def test_a_read_is_tried_three_times(github, api, fault):
    github.faults.hang = 0
    github.faults.inject(fault, "GET", times=2)
    assert (await api.getitem(ISSUE))["title"] == "Link fails"
    github.faults.inject(fault, "GET", times=99)
    with pytest.raises(Unavailable):
        await api.getitem(ISSUE)


@pytest.mark.parametrize("fault", [Fault.ERROR_AFTER, Fault.TIMEOUT_AFTER])
async def test_a_comment_is_never_posted_again_blindly(github, repo, issue, connection, fault):
    api = (await connection(request_seconds=1)).api(repo.installation.id)
    github.faults.inject(fault, "POST", "/comments$")
    with pytest.raises(OutcomeUnknown):
        await api.post(f"{ISSUE}/comments", data={"body": "Once"})
    assert len(await eventually(lambda: issue.comments)) == 1


async def test_a_post_that_never_left_is_known_to_have_had_no_effect(connection):
    github = await connection({"GITHUB_API_URL": f"http://127.0.0.1:{free_port()}", "GITHUB_TOKEN": "t"})
    with pytest.raises(Unavailable, match="no connection") as raised:
        await github.app.post(f"{ISSUE}/comments", data={"body": "x"})
    assert not isinstance(raised.value, OutcomeUnknown)


@pytest.mark.parametrize("fault", [Fault.PRIMARY_LIMIT, Fault.SECONDARY_LIMIT])
async def test_a_limit_stops_that_installation_and_no_other(github, repo, issue, connection, fault):
    other = github.create_repo("other/engine")
    connected = await connection()
    github.limits.limit_seconds = 300
    github.faults.inject(fault, "GET", "/issues/1")
    for _ in range(2):
        with pytest.raises(RateLimited) as raised:
            await connected.api(repo.installation.id).getitem(ISSUE)
        assert raised.value.seconds == pytest.approx(300, abs=30)
    await connected.api(other.installation.id).getitem("/repos/other/engine")
    assert github.limits.ignored == []


async def test_with_patience_a_limited_write_waits_and_lands_once(github, repo, issue, connection):
    github.faults.inject(Fault.SECONDARY_LIMIT, "POST", "/comments$")
    await (await connection(patience=10)).api(repo.installation.id).post(f"{ISSUE}/comments", data={"body": "x"})
    assert (len(issue.comments), github.limits.ignored) == (1, [])


async def test_it_stops_as_soon_as_the_quota_is_empty(github, api):
    github.limits.requests = (2, 600)
    for _ in range(2):
        await api.getitem(ISSUE)
    with pytest.raises(RateLimited):
        await api.getitem(ISSUE)
    assert len(calls(github, "/issues/1")) == 2


async def test_a_refused_permission_is_an_ordinary_error(repo, api):
    repo.installation.permissions["issues"] = "read"
    with pytest.raises(BadRequest, match="not accessible"):
        await api.post(f"{ISSUE}/comments", data={"body": "x"})
    assert await api.getitem(ISSUE)


async def test_a_write_follows_a_rename_but_not_a_transfer(github, repo, issue, api):
    repo.rename("motor")
    await api.post(f"{ISSUE}/comments", data={"body": "Still a POST"})
    assert [comment.body for comment in issue.comments] == ["Still a POST"]
    moved = issue.transfer(github.create_repo("acme/other"))
    assert moved.number == issue.number
    assert (await api.getitem(ISSUE))["repository_url"].endswith("acme/other")
    with pytest.raises(Moved):
        await api.post(f"{ISSUE}/comments", data={"body": "Meant for the old place"})
    assert len(moved.comments) == 1


async def test_the_token_never_goes_to_another_host(api):
    with FakeGitHub() as elsewhere:
        with pytest.raises(Moved, match="GITHUB_API_URL"):
            await api.getitem(elsewhere.url + ISSUE)
        assert elsewhere.requests == []


async def test_a_retired_api_version_is_not_taken_for_a_deleted_issue(github, api):
    await api.getitem(ISSUE)
    github.faults.inject(410, "GET")
    with pytest.raises(BadRequest):
        await api.getitem(ISSUE)
    github.faults.inject(410, "GET", times=2)
    with pytest.raises(RetiredVersion, match="Upgrade buildmedic"):
        await api.getitem(ISSUE)


async def test_the_environments_proxy_is_obeyed(github, connection, monkeypatch):
    closed = {"GITHUB_API_URL": f"http://127.0.0.1:{free_port()}", "GITHUB_TOKEN": github.user_token("ada")}
    monkeypatch.setenv("http_proxy", github.url)  # The fake answers for any host.
    monkeypatch.setenv("no_proxy", "example.org")
    assert await (await connection(closed)).login() == "ada"
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with pytest.raises(Unavailable):
        await (await connection(closed)).login()
