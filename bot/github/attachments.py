"""Fetch the log files, gists and failed jobs that a reporter linked: from GitHub only, and never into memory."""

import asyncio
import logging
import re
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from http import HTTPStatus
from typing import IO

import aiohttp
from yarl import URL

from bot.config.settings import Settings
from bot.files.archives import UnreadableFile
from bot.files.job_logs import JobLogFile
from bot.github.client import ATTEMPTS, Client, backoff, proxy_for
from bot.github.faults import Unavailable
from bot.github.runs import CiJob, read_linked_jobs
from classifiers.issue import Attachment
from classifiers.logs.project_rules import NO_RULES, LogRules

MAX_ATTACHMENTS = 3
MAX_BYTES = 25 * 2**20  # GitHub's own limit.
MAX_JOB_BYTES = 2**30  # A job's log has no limit. At most `MAX_BYTES` of it are kept.
MAX_REDIRECTS = 4
MAX_SECONDS = 60

_GITHUB = URL("https://github.com")
_GITHUB_HOSTS = ("gist.github.com", "github-production-repository-file-5c1aeb.s3.amazonaws.com")
_GITHUB_CONTENT = ".githubusercontent.com"
_PASSING = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS, *range(500, 600))
_LINK = re.compile(r"https?://[^\s<>()\[\]\"'`]{1,500}")
_FILE_PATH = re.compile(
    r"/(?:user-attachments|[^/]+/[^/]+)/files/\d+/[^/]+\.(?:log|txt|gz|tgz|xz|bz2|tar|zip)", re.IGNORECASE
)
_GIST_PATH = re.compile(r"(/(?:[\w-]+/)?[0-9a-f]{20,32})(/raw(?:/.*)?)?/?")

ReadFile = Callable[[IO[bytes], str, LogRules], Awaitable[Attachment]]

logger = logging.getLogger(__name__)


class Downloads:
    """The linked logs of one issue, for one look at it.

    A fault that may pass raises `Unavailable`, so that the look is tried again and nothing is concluded from the
    missing log. Any other gives an attachment without text, and a line in our log.
    """

    def __init__(
        self,
        session: aiohttp.ClientSession,
        settings: Settings,
        read: ReadFile,
        room: asyncio.Semaphore | None = None,
        *,
        runs_of: tuple[Client, str] | None = None,
    ) -> None:
        """`session` must carry no credentials. Looks that share `room` have only so many files on disk at once.

        `runs_of` names the repository whose workflow runs count as linked logs, and the client that may read them.
        """
        self._runs_of = runs_of
        self._job_logs: dict[int, Attachment | None] = {}
        self._session = session
        self._settings = settings
        self._server = URL(settings.github_server_url).origin()
        self._read = read
        self._room = room or asyncio.Semaphore()
        self._fetched: dict[URL, Attachment] = {}

    async def linked_in(self, text: str, rules: LogRules = NO_RULES) -> tuple[Attachment, ...]:
        links = list(dict.fromkeys(_log_links(text, self._server)))[:MAX_ATTACHMENTS]
        logs = [await self.fetch(link, "gist" if link.name == "raw" else link.name, rules) for link in links]
        return (*logs, *await self._of_failed_jobs(text, MAX_ATTACHMENTS - len(logs), rules))

    async def _of_failed_jobs(self, text: str, most: int, rules: LogRules) -> list[Attachment]:
        """A log that has expired, or that we may not read, is left out: the link is then a link like any other."""
        if not (self._runs_of and most):
            return []
        github, repository = self._runs_of
        jobs = (await read_linked_jobs(github, str(self._server), repository, text))[:most]
        for job in jobs:
            if job.id not in self._job_logs:
                url = await github.download_address(f"/repos/{repository}/actions/jobs/{job.id}/logs")
                self._job_logs[job.id] = await self.fetch(url, f"{job.name}.log", rules, job) if url else None
        return [log for job in jobs if (log := self._job_logs[job.id]) and log.text]

    async def fetch(self, url: URL, name: str, rules: LogRules = NO_RULES, job: CiJob | None = None) -> Attachment:
        """`url` is trusted: it is on GitHub, or GitHub's API gave it. A redirect must lead to GitHub."""
        if url not in self._fetched:
            try:
                async with self._room:
                    with tempfile.TemporaryFile() as file:
                        job_log = await self._download(url, name, file, is_job=job is not None)
                        log = await self._read(file, name, rules)
                if job and job_log and log.text:
                    log = replace(job_log.renumbered(log), text=job.without_tolerated_errors(log.text))
            except UnreadableFile as error:
                logger.warning("an attachment cannot be read: it %s", error.reason)
                log = Attachment(name=name, text=None)
            if any(other.name == log.name for other in self._fetched.values()):  # An error names its file.
                log = replace(log, name=f"{log.name} ({len(self._fetched) + 1})")
            self._fetched[url] = log
        return self._fetched[url]

    async def _download(self, url: URL, name: str, file: IO[bytes], *, is_job: bool) -> JobLogFile | None:
        for attempt in range(ATTEMPTS):
            await backoff(attempt, self._settings)
            file.seek(0)
            file.truncate()
            job_log = JobLogFile(file, MAX_BYTES) if is_job else None
            try:
                async with asyncio.timeout(MAX_SECONDS):
                    await self._follow(url, name, (job_log or file).write, MAX_JOB_BYTES if is_job else MAX_BYTES)
                file.flush()
                return job_log
            except aiohttp.ClientResponseError as error:
                cause = f"status {error.status}"
            except (aiohttp.ClientError, OSError) as error:  # A time-out or a full disk, too.
                cause = type(error).__name__
        raise Unavailable(f"An attachment could not be fetched from {url.host} ({cause}). Try again later.")

    async def _follow(self, url: URL, name: str, write: Callable[[bytes], object], limit: int) -> None:
        timeout = aiohttp.ClientTimeout(sock_read=self._settings.request_seconds)
        for _ in range(MAX_REDIRECTS + 1):
            async with self._session.get(url, allow_redirects=False, proxy=proxy_for(url), timeout=timeout) as response:
                if 300 <= response.status < 400 and "Location" in response.headers:
                    url = self._redirected(url, response.headers["Location"], name)
                    continue
                if response.status in _PASSING:
                    response.raise_for_status()
                if response.status != HTTPStatus.OK:
                    raise UnreadableFile(name, f"is answered with status {response.status}", "")
                if response.content_type == "text/html":
                    raise UnreadableFile(name, "is behind a sign-in page", "")
                size = 0
                async for chunk in response.content.iter_any():
                    size += len(chunk)
                    if max(size, response.content_length or 0) > limit:
                        raise UnreadableFile(name, f"is larger than {limit >> 20} MiB", "")
                    write(chunk)
                return
        raise UnreadableFile(name, "is redirected too often", "")

    def _redirected(self, url: URL, location: str, name: str) -> URL:
        try:
            url = url.join(URL(location, encoded=True))  # Re-encoding the address would break its signature.
            if is_on_github(url, self._server):
                return url
        except ValueError:
            raise UnreadableFile(name, "is redirected to what is no address", "") from None
        raise UnreadableFile(name, f"is redirected to {url.host}, which is not known to be GitHub's", "")


def is_on_github(url: URL, server: URL) -> bool:
    if not url.absolute or url.user or (url.scheme, url.port) != (server.scheme, server.port):
        return False
    host = url.host or ""
    if server == _GITHUB:
        return host in (server.host, *_GITHUB_HOSTS) or host.endswith(_GITHUB_CONTENT)
    # With subdomain isolation, an Enterprise Server keeps files and gists on hosts of their own.
    return host in (server.host, f"media.{server.host}", f"gist.{server.host}")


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
        elif url.host == server.host and _FILE_PATH.fullmatch(url.path):
            yield url
