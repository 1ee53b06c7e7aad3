"""Fetch the log files and gists that a reporter linked: from GitHub's own hosts only, and within caps."""

import asyncio
import re
from collections.abc import Iterator
from http import HTTPStatus

import aiohttp
from yarl import URL

from bot.files.logs import MAX_ATTACHED_LOG_BYTES, UnreadableLog, unpack_log
from classifiers.issue import Attachment

MAX_ATTACHMENTS = 3
MAX_REDIRECTS = 4
MAX_SECONDS = 20

_GITHUB = URL("https://github.com")
_GITHUB_STORAGE = frozenset(
    URL(f"https://{host}")
    for host in (
        "gist.github.com",
        "gist.githubusercontent.com",
        "objects.githubusercontent.com",
        "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    )
)
_LINK = re.compile(r"https?://[^\s<>()\[\]\"'`]{1,500}")
_FILE_PATH = re.compile(r"/(?:user-attachments|[^/]+/[^/]+)/files/\d+/[^/]+\.(?:log|txt|gz|tgz|zip)", re.IGNORECASE)
_GIST_PATH = re.compile(r"(/(?:[\w-]+/)?[0-9a-f]{20,32})(/raw(?:/.*)?)?/?")


async def fetch_attachments(session: aiohttp.ClientSession, text: str, server_url: str) -> tuple[Attachment, ...]:
    """`session` must carry no credentials. `server_url` is https://github.com, or an Enterprise Server."""
    server = URL(server_url).origin()
    links = list(dict.fromkeys(_log_links(text, server)))[:MAX_ATTACHMENTS]
    return tuple(await asyncio.gather(*(_fetch(session, link, server) for link in links)))


def is_on_github(url: URL, server: URL) -> bool:
    return (
        url.absolute
        and not url.user
        and url.origin() in ({server, *_GITHUB_STORAGE} if server == _GITHUB else {server})
    )


def _log_links(text: str, server: URL) -> Iterator[URL]:
    for match in _LINK.finditer(text):
        try:
            url = URL(match[0].rstrip(".,;:!?*_")).with_query(None).with_fragment(None)
            if not is_on_github(url, server):
                continue
        except ValueError:
            continue
        # An Enterprise Server keeps its gists under /gist.
        is_gist = url.path.startswith("/gist/") or (url.host or "").startswith("gist.")
        if is_gist and (gist := _GIST_PATH.fullmatch(url.path.removeprefix("/gist"))):
            yield url if gist[2] else url / "raw"
        elif _FILE_PATH.fullmatch(url.path):
            yield url


async def _fetch(session: aiohttp.ClientSession, url: URL, server: URL) -> Attachment:
    name = "gist" if url.name == "raw" else url.name
    try:
        async with asyncio.timeout(MAX_SECONDS):
            content = await _download(session, url, server)
        return Attachment(name=name, text=await asyncio.to_thread(unpack_log, content, name))
    except (aiohttp.ClientError, TimeoutError, UnreadableLog, ValueError):
        return Attachment(name=name, text=None)


async def _download(session: aiohttp.ClientSession, url: URL, server: URL) -> bytes:
    for _ in range(MAX_REDIRECTS + 1):
        if not is_on_github(url, server):
            raise UnreadableLog("redirected away from GitHub")
        async with session.get(url, allow_redirects=False) as response:
            if 300 <= response.status < 400 and "Location" in response.headers:
                # Re-encoding the address would break its signature.
                url = url.join(URL(response.headers["Location"], encoded=True))
                continue
            if response.status != HTTPStatus.OK or response.content_type == "text/html":  # HTML is a sign-in page.
                raise UnreadableLog(f"status {response.status}")
            return await _read_within_cap(response)
    raise UnreadableLog("too many redirects")


async def _read_within_cap(response: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_ATTACHED_LOG_BYTES:
            raise UnreadableLog("too large")
    return bytes(content)
