"""Reading one repository through PyGithub, a page at a time, within the rate limits."""

import json
import os
import ssl
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import requests
from github import Auth, Github, GithubException, GithubIntegration, UnknownObjectException
from requests.utils import parse_header_links
from urllib3 import Retry
from yarl import URL

from bot.config.settings import Settings
from bot.github.client import ALWAYS_THERE, API_VERSION
from bot.github.faults import BadCredentials, GitHubFault, NotInstalled, RateLimited, RetiredVersion, Unavailable
from bot.github.limits import is_rate_limit, stated_wait

PAGE_SIZE = 100
SERVER_RETRIES = 5
LIMIT_RETRIES = 8
# A deleted issue; or a page past the depth to which GitHub serves a list.
_NOTHING_THERE = {HTTPStatus.NOT_FOUND, HTTPStatus.GONE, HTTPStatus.UNPROCESSABLE_ENTITY}

Json = dict[str, Any]


class QuotaReserved(RateLimited):
    """What is left of the quota belongs to triage, or what is left of the time to training."""


@dataclass(frozen=True, slots=True)
class Page:
    items: list[Json]
    next_url: str | None
    pages_left: int | None  # None where GitHub pages by cursor.


class HistoryAPI:
    """Asks for plain JSON: PyGithub's objects make a request of their own for any field that a list leaves out."""

    def __init__(
        self,
        settings: Settings,
        repository: str,
        *,
        reserve: float | None,
        seconds: float,
        on_wait: Callable[[float], None],
    ) -> None:
        self._settings = settings
        self._reserve = reserve
        self._deadline = time.monotonic() + seconds
        self._on_wait = on_wait
        self._last_headers: Json = {}
        self._client = Github(auth=_authorization(settings, repository), **_connection(settings))
        found = self._request(f"/repos/{repository}")
        if found is None:
            raise GitHubFault(f"GitHub shows no repository {repository}. If it is private, set GITHUB_TOKEN.")
        self.repository_id: int = found["id"]
        self.full_name: str = found["full_name"]

    def close(self) -> None:
        self._client.close()

    def url(self, path: str, **query: str) -> str:
        return str(URL(f"/repos/{self.full_name}/{path}").with_query(per_page=PAGE_SIZE, **query))

    def pages(self, url: str | None, *, may_end_early: bool = True) -> Iterator[Page]:
        while url:
            page = self.page(url, may_end_early=may_end_early)
            yield page
            url = page.next_url

    def page(self, url: str, *, may_end_early: bool = True) -> Page:
        self._mind_quota()
        items = self._request(url)
        if items is None and may_end_early:
            return Page([], None, 0)
        if items is None:
            raise GitHubFault(
                f"GitHub does not list the issues of {self.full_name}. Check that you can still see them."
            )
        links = {link.get("rel"): link["url"] for link in parse_header_links(self._last_headers.get("link", ""))}
        return Page(items, links.get("next"), _pages_left(links))

    def issue(self, number: int) -> Json | None:
        """None if it was deleted, or transferred to another repository."""
        self._mind_quota()
        item: Json | None = self._request(f"/repos/{self.full_name}/issues/{number}")
        return item if item and item["html_url"].endswith(f"/{self.full_name}/issues/{number}") else None

    def _mind_quota(self) -> None:
        if time.monotonic() > self._deadline:
            raise QuotaReserved(self._settings.rate_limit_seconds)
        remaining, limit = self._client.requester.rate_limiting  # Both -1 where limits are off.
        if self._reserve is not None and 0 <= remaining <= self._reserve * limit:
            raise QuotaReserved(max(1, self._client.requester.rate_limiting_resettime - time.time()))
        if remaining == 0:
            self._wait(stated_wait(self._last_headers) or 0)

    def _request(self, url: str) -> Any:
        """The reply's JSON, or None if there is nothing at that address."""
        for attempt in range(LIMIT_RETRIES):
            status, text = self._send(url)
            if status == HTTPStatus.GONE and self._send(ALWAYS_THERE)[0] == HTTPStatus.GONE:
                raise RetiredVersion(API_VERSION)
            if status in _NOTHING_THERE:
                return None
            if status == HTTPStatus.OK:
                return self._parse(text)
            if status == HTTPStatus.UNAUTHORIZED:
                raise BadCredentials("GitHub refused the credentials. Check GITHUB_TOKEN, or run `buildmedic doctor`.")
            if not is_rate_limit(status, self._last_headers, text.encode()):
                raise GitHubFault(f"GitHub answered {status}. Check that the credentials may read issues there.")
            seconds = stated_wait(self._last_headers) or self._settings.rate_limit_seconds * 2**attempt
            if self._reserve is not None and seconds > self._settings.rate_limit_seconds:
                break
            self._wait(seconds)
        raise RateLimited(seconds)

    def _send(self, url: str) -> tuple[int, str]:
        try:
            status, self._last_headers, text = self._client.requester.requestJson("GET", url)
        except (requests.RequestException, GithubException, RuntimeError) as error:
            raise _unavailable(self._settings, error) from None
        return status, text

    def _parse(self, text: str) -> Any:
        try:
            return json.loads(text)
        except ValueError as error:
            raise _unavailable(self._settings, error) from None

    def _wait(self, seconds: float) -> None:
        self._on_wait(seconds)
        time.sleep(seconds)


def _connection(settings: Settings) -> Json:
    # PyGithub's own retry would sleep through a rate limit unseen, so this one takes only server errors.
    retry = Retry(
        SERVER_RETRIES,
        status_forcelist=range(500, 600),
        allowed_methods=None,  # The only POST asks for a token, and a spare one does no harm.
        backoff_factor=settings.retry_seconds,
        respect_retry_after_header=False,
    )
    trusted = ssl.get_default_verify_paths()  # What triage trusts: `SSL_CERT_FILE`, or else the system's.
    return {
        "base_url": settings.github_api_url,
        "user_agent": "buildmedic",
        "api_version": API_VERSION,
        "timeout": round(settings.request_seconds) or 1,
        "retry": retry,
        "verify": os.environ.get("REQUESTS_CA_BUNDLE") or trusted.cafile or trusted.capath or True,
        "seconds_between_requests": None,  # Serial reads are what GitHub asks for.
    }


def _authorization(settings: Settings, repository: str) -> Auth.Auth | None:
    token = Auth.Token(settings.github_token.get_secret_value()) if settings.github_token else None
    if not (settings.github_app_id and settings.github_private_key):
        return token
    app = Auth.AppAuth(settings.github_app_id, settings.github_private_key.get_secret_value())
    try:
        with GithubIntegration(auth=app, **_connection(settings)) as integration:
            return app.get_installation_auth(integration.get_repo_installation(*repository.split("/")).id)
    except UnknownObjectException:
        if token is None:
            raise NotInstalled(  # GitHub gives the same answer if there is no such App.
                f"App {settings.github_app_id} is not installed on {repository}. "
                "Install it, check GITHUB_APP_ID, or set GITHUB_TOKEN."
            ) from None
        return token
    except (requests.RequestException, GithubException, RuntimeError) as error:
        raise _unavailable(settings, error) from None


def _unavailable(settings: Settings, error: Exception) -> GitHubFault:
    if isinstance(error, GithubException):
        return GitHubFault(f"GitHub gave the App no token (status {error.status}). Run `buildmedic doctor`.")
    cause = type(error).__name__
    return Unavailable(f"Cannot read {settings.github_api_url} ({cause}). Check GITHUB_API_URL, or try again later.")


def _pages_left(links: dict[str | None, str]) -> int | None:
    if "next" not in links:
        return 0
    if "last" not in links:
        return None
    return int(URL(links["last"]).query["page"]) - int(URL(links["next"]).query["page"]) + 1
