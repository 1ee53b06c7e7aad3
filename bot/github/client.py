"""gidgethub's client, taught GitHub's faults: limits, expired tokens, redirects and failures worth a retry."""

import asyncio
import random
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple, Protocol
from urllib.request import getproxies_environment, proxy_bypass

import aiohttp
from gidgethub.abc import GitHubAPI
from yarl import URL

from bot.config.settings import Settings
from bot.github.faults import BadCredentials, Moved, OutcomeUnknown, RateLimited, RetiredVersion, Unavailable
from bot.github.limits import Budget, is_rate_limit, stated_wait

API_VERSION = "2022-11-28"
# A 410 means either "deleted" or that our API version is retired. Asking for this, which costs no quota, tells which.
ALWAYS_THERE = "/rate_limit"
ATTEMPTS = 3
MAX_REDIRECTS = 5
REDIRECTS_OF_WRITES = frozenset({307, 308})  # A renamed repository. A transferred issue gives 301.
REDIRECTS = REDIRECTS_OF_WRITES | {301, 302}
# A second identical reaction is answered with the first, and a spare token does no harm.
REPEATABLE_POSTS = ("/reactions", "/access_tokens")


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes


class Credentials(Protocol):
    async def authorization(self) -> str | None:
        """The value of the `Authorization` header."""

    def discard(self, authorization: str | None) -> bool:
        """Note that GitHub refused this value, and return whether a new one can be had."""


class Client(GitHubAPI):
    """Raises a `GitHubFault` for what a later try may mend, and gidgethub's `BadRequest` for any other 4xx."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        settings: Settings,
        *,
        credentials: Credentials,
        budget: Budget,
        patience: float,
    ) -> None:
        super().__init__("buildmedic", base_url=settings.github_api_url)
        self._session = session
        self._settings = settings
        self._credentials = credentials
        self._budget = budget
        self._patience = patience

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def download_address(self, path: str) -> URL | None:
        """Where GitHub redirects a request for a file, such as a job's log. None if it is gone or not ours to see."""
        url = URL(f"{self.base_url}{path}")
        reply = await self._send_with_retries("GET", url, {"user-agent": self.requester}, b"")
        if reply.status != HTTPStatus.FOUND or "location" not in reply.headers:
            return None
        return url.join(URL(reply.headers["location"], encoded=True))

    async def _request(self, method: str, url: str, headers: Mapping[str, str], body: bytes = b"") -> Reply:
        target = URL(url, encoded=True)
        for _ in range(MAX_REDIRECTS):
            if target.origin() != URL(self.base_url).origin():
                raise Moved(f"GitHub pointed to {target.origin()}, which is not GITHUB_API_URL. Check that setting.")
            reply = await self._send_with_retries(method, target, headers, body)
            if reply.status == HTTPStatus.OK and reply.headers.get("content-type", "").startswith("text/html"):
                raise BadCredentials("GITHUB_API_URL is a web site. For Enterprise Server, use https://HOST/api/v3.")
            if reply.status == HTTPStatus.GONE:
                always_there = await self._send_with_retries("GET", URL(self.base_url + ALWAYS_THERE), {}, b"")
                if always_there.status == HTTPStatus.GONE:
                    raise RetiredVersion(API_VERSION)
            if reply.status not in REDIRECTS or "location" not in reply.headers:
                return reply
            # We follow redirects ourselves because aiohttp would turn a redirected POST into a GET.
            if method != "GET" and reply.status not in REDIRECTS_OF_WRITES:
                raise Moved("The issue was moved while it was being triaged. Try again.")
            target = target.join(URL(reply.headers["location"], encoded=True))
        raise Moved(f"GitHub redirected a request more than {MAX_REDIRECTS} times.")

    async def _send_with_retries(self, method: str, url: URL, headers: Mapping[str, str], body: bytes) -> Reply:
        repeatable = method != "POST" or url.path.endswith(REPEATABLE_POSTS)
        for attempt in range(ATTEMPTS):
            await backoff(attempt, self._settings)
            try:
                reply = await self._send_within_limits(method, url, headers, body)
            except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError):
                cause = "no connection"
                continue  # Nothing was sent, so even a POST may be tried again.
            except (aiohttp.ClientError, TimeoutError):
                cause = "no answer"
            else:
                # gidgethub cannot represent a status that no standard names.
                if reply.status < 500 and reply.status in set(HTTPStatus):
                    return reply
                cause = f"status {reply.status}"
            if not repeatable:
                raise OutcomeUnknown(f"A write to {url.host} ended with {cause}, and may have taken effect. Try again.")
        raise Unavailable(f"{url.host} failed {ATTEMPTS} times ({cause}). Check GITHUB_API_URL, or try again later.")

    async def _send_within_limits(self, method: str, url: URL, headers: Mapping[str, str], body: bytes) -> Reply:
        """GitHub acts on no request that it answers with a 401 or a rate limit, so these are safe to send again."""
        waited = 0.0
        renewed = False
        while True:
            authorization = await self._credentials.authorization()
            wait = await self._budget.reserve(write=method != "GET" and not url.path.endswith("/access_tokens"))
            if wait:
                waited += wait
                if waited > self._patience:
                    raise RateLimited(wait)
                await self.sleep(wait)
                continue
            reply = await self._send(method, url, headers, body, authorization)
            if is_rate_limit(*reply):
                wait_asked = stated_wait(reply.headers)
                await self._budget.pause(None if wait_asked is None else max(wait_asked, self._settings.retry_seconds))
            elif not _refuses_credentials(reply, url):
                if reply.headers.get("x-ratelimit-remaining") == "0":
                    await self._budget.pause(stated_wait(reply.headers))
                return reply
            elif self._credentials.discard(authorization) and not renewed:
                renewed = True
            else:
                names = "GITHUB_APP_ID, GITHUB_PRIVATE_KEY and the clock" if self._settings.is_app else "GITHUB_TOKEN"
                raise BadCredentials(f"GitHub refused the credentials. Check {names}.")

    async def _send(
        self, method: str, url: URL, headers: Mapping[str, str], body: bytes, authorization: str | None
    ) -> Reply:
        headers = {**headers, "x-github-api-version": API_VERSION}
        if authorization:
            headers["authorization"] = authorization
        timeout = aiohttp.ClientTimeout(total=self._settings.request_seconds)
        async with self._session.request(
            method,
            url,
            headers=headers,
            data=body or None,
            allow_redirects=False,
            timeout=timeout,
            proxy=proxy_for(url),
        ) as response:
            return Reply(response.status, response.headers, await response.read())


async def backoff(attempt: int, settings: Settings) -> None:
    if attempt:
        await asyncio.sleep(settings.retry_seconds * 2 ** (attempt - 1) * random.uniform(0.5, 1))


def proxy_for(url: URL) -> str | None:
    """By `HTTPS_PROXY` and `NO_PROXY`. aiohttp's own `trust_env` would also send the passwords in `~/.netrc`."""
    proxy = getproxies_environment().get(url.scheme)
    if not proxy or proxy_bypass(url.host_port_subcomponent or ""):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _refuses_credentials(reply: Reply, url: URL) -> bool:
    """A suspended installation's token gets 403. Asking for a new one then says for certain."""
    is_suspended = reply.status == HTTPStatus.FORBIDDEN and b"suspended" in reply.body
    return reply.status == HTTPStatus.UNAUTHORIZED or (is_suspended and not url.path.endswith("/access_tokens"))
