"""The calls that concern no single issue: the App, its installations and deliveries, and repositories as a whole."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any

from gidgethub import BadRequest
from gidgethub.abc import GitHubAPI
from gidgethub.sansio import RateLimit

from bot.github.connection import NO_INSTALLATION, GitHub
from bot.github.writes import tolerating

GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
_PAGE = "per_page=100"

Json = dict[str, Any]


async def register_app(github: GitHub, code: str) -> Json:
    """Trade the code that ends the manifest flow for the new App's credentials."""
    return dict(await github.app.post("/app-manifests/{code}/conversions", {"code": code}, data=b""))


async def read_app(github: GitHub) -> Json:
    return dict(await github.app.getitem("/app"))


async def read_webhook(github: GitHub) -> Json:
    """Empty if the App has none."""
    try:
        return dict(await github.app.getitem("/app/hook/config"))
    except BadRequest:
        return {}


async def read_newest_deliveries(github: GitHub) -> list[Json]:
    try:
        return list(await github.app.getitem(f"/app/hook/deliveries?{_PAGE}"))
    except BadRequest:
        return []


def list_deliveries(github: GitHub) -> AsyncIterator[Json]:
    """Every attempt, newest first. GitHub's own `status=failure` filter leaves out time-outs."""
    return github.app.getiter(f"/app/hook/deliveries?{_PAGE}")


async def read_delivery(github: GitHub, attempt: int) -> Json:
    return dict(await github.app.getitem(f"/app/hook/deliveries/{attempt}"))


async def read_installations(github: GitHub) -> list[Json]:
    return [each async for each in github.app.getiter(f"/app/installations?{_PAGE}")]


async def read_installation(github: GitHub, installation: int) -> Json | None:
    if installation != NO_INSTALLATION:
        with tolerating(*GONE):
            return dict(await github.app.getitem(f"/app/installations/{installation}"))
    return None


def list_repositories(api: GitHubAPI) -> AsyncIterator[Json]:
    """Those of the installation that `api` acts as."""
    return api.getiter(f"/installation/repositories?{_PAGE}", iterable_key="repositories")


async def read_repository(api: GitHubAPI, repository: str) -> Json:
    return dict(await api.getitem(f"/repos/{repository}"))


async def read_quota(api: GitHubAPI, repository: str) -> RateLimit | None:
    await read_repository(api, repository)  # gidgethub notes the quota only on a success.
    return api.rate_limit


def list_changed_issues(api: GitHubAPI, repository: str, since: datetime) -> AsyncIterator[Json]:
    """With pull requests. Newest first: an issue that changes while we page then repeats another, and hides none."""
    query = f"state=all&sort=updated&direction=desc&{_PAGE}&since={since.astimezone(UTC):%FT%TZ}"
    return api.getiter(f"/repos/{repository}/issues?{query}")


async def read_open_titles(api: GitHubAPI, repository: str, limit: int | None) -> dict[int, str]:
    """By number, newest first."""
    titles: dict[int, str] = {}
    async for issue in api.getiter(f"/repos/{repository}/issues?state=open&{_PAGE}"):
        if "pull_request" not in issue:
            titles[issue["number"]] = issue["title"]
        if len(titles) == limit:
            break
    return titles
