"""A repository as one run sees it: through a cache that is kept between events, reading each thing at most once.

Whoever holds a cache replaces it with `renewed()` when `events.makes_cache_stale` says so.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache, partial
from typing import Generic, TypeVar

from gidgethub.abc import GitHubAPI

from bot.config import Config, Mode, parse_config
from bot.github import reads
from bot.github.types import IssuePost, Label, Revision
from bot.triage.remembering import StoredRuling, recall
from classifiers.errors import UserError
from classifiers.labels import REMEMBERED_LABEL, Labels
from classifiers.verdict import Verdict

T = TypeVar("T")

LIFETIME_SECONDS = 300  # Bounds the staleness when an event is missed.
ANSWER_LIFETIME_SECONDS = 3600
MAX_POST_VERDICTS = 300

DIAGNOSE_SCRIPT = "tools/diagnose.py"

_parse_config = lru_cache(maxsize=32)(parse_config)


@dataclass(frozen=True, slots=True)
class Cached(Generic[T]):
    value: T
    read_at: float


@dataclass(frozen=True, slots=True)
class LoadedConfig:
    """The config, or the defaults and what is wrong with the file."""

    config: Config = field(default_factory=Config)
    error: str | None = None


@dataclass(slots=True)
class CachedRepository:
    """One repository's part of the cache."""

    settings: Cached[LoadedConfig] | None = None
    labels: Cached[list[Label]] | None = None
    has_diagnose_script: Cached[bool] | None = None
    issues_with_rulings: Cached[list[IssuePost]] | None = None
    rulings: dict[Revision, Cached[list[StoredRuling]]] = field(default_factory=dict)
    outbreaks: Cached[list[IssuePost]] | None = None
    post_verdicts: tuple[Config | None, dict[str, Verdict]] = field(default_factory=lambda: (None, {}))


class RepositoryCache:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self._repositories: dict[str, CachedRepository] = {}

    def cached(self, repository: str) -> CachedRepository:
        """By name, so that nothing crosses between repositories even if they are given one cache."""
        return self._repositories.setdefault(repository.casefold(), CachedRepository())

    def renewed(self) -> "RepositoryCache":
        """Keeps only which failure each ruling and each text is about, which costs most to find out again."""
        cache = RepositoryCache(self.clock)
        for repository, cached in self._repositories.items():
            renewed = cache.cached(repository)
            renewed.rulings = _expired(cached.rulings)
            renewed.post_verdicts = cached.post_verdicts
        return cache


def _expired(rulings: dict[Revision, Cached[list[StoredRuling]]]) -> dict[Revision, Cached[list[StoredRuling]]]:
    return {revision: Cached(kept.value, -math.inf) for revision, kept in rulings.items()}


class Repository:
    def __init__(self, github: GitHubAPI, name: str, *, login: str, cache: RepositoryCache) -> None:
        self.github = github
        self.name = name
        self.login = login
        self.cache = cache
        self._cached = cache.cached(name)
        self._read_by_this_run: list[object] = []
        self._roles: dict[str, bool | None] = {}

    async def settings(self, *, fresh: bool = False) -> LoadedConfig:
        self._cached.settings = kept = await self._keep(self._cached.settings, self._read_settings, fresh=fresh)
        return kept.value

    async def was_dry_run(self, moment: datetime) -> bool:
        """A dry run leaves no trace on an issue, so only the config's history can tell."""
        commit = await reads.find_config_commit(self.github, self.name, moment)
        return commit is not None and (await self._read_settings(commit)).config.mode is Mode.DRY_RUN

    async def labels(self, *, fresh: bool = False) -> Labels:
        self._cached.labels = kept = await self._keep(
            self._cached.labels, lambda: reads.read_labels(self.github, self.name), fresh=fresh
        )
        usable = [label.name for label in kept.value if not label.archived_at]
        archived = [label.name for label in kept.value if label.archived_at]
        return Labels(usable, (await self.settings()).config, archived=archived)

    async def diagnose_command(self) -> str | None:
        if command := (await self.settings()).config.diagnose_command:
            return command
        self._cached.has_diagnose_script = kept = await self._keep(
            self._cached.has_diagnose_script, lambda: reads.file_exists(self.github, self.name, DIAGNOSE_SCRIPT)
        )
        return f"python {DIAGNOSE_SCRIPT}" if kept.value else None

    async def rulings(self, fingerprints: Collection[str], *, fresh: bool = False) -> list[StoredRuling]:
        """All of the repository's. Only those on these failures are sure to be up to date."""
        if not fingerprints or not (await self.labels(fresh=fresh)).exists(REMEMBERED_LABEL):
            return []
        cached = self._cached
        read_issues = partial(reads.read_labelled_issues, self.github, self.name, REMEMBERED_LABEL)
        cached.issues_with_rulings = issues = await self._keep(cached.issues_with_rulings, read_issues, fresh=fresh)
        found = []
        for issue in issues.value:
            kept = cached.rulings.get(issue.revision)
            # A record's failure changes only with its issue, so one on another failure may be of any age.
            if not (kept and kept.value) or any(ruling.fingerprint in fingerprints for ruling in kept.value):
                kept = await self._keep(kept, partial(self._recall, issue), lifetime=ANSWER_LIFETIME_SECONDS)
                cached.rulings[issue.revision] = kept
            found += kept.value
        for outdated in cached.rulings.keys() - {issue.revision for issue in issues.value}:
            del cached.rulings[outdated]
        return found

    async def open_outbreaks(self, label: str) -> list[IssuePost]:
        if not (await self.labels()).exists(label):
            return []
        read = partial(reads.read_labelled_issues, self.github, self.name, label, state="open")
        self._cached.outbreaks = kept = await self._keep(self._cached.outbreaks, read)
        return kept.value

    def post_verdicts(self, config: Config) -> dict[str, Verdict]:
        """A place for what other issues' posts were found to show, by a digest of their text."""
        read_with, verdicts = self._cached.post_verdicts
        if read_with != config or len(verdicts) > MAX_POST_VERDICTS:
            verdicts = {}
            self._cached.post_verdicts = config, verdicts
        return verdicts

    async def has_triage_role(self, login: str) -> bool:
        """Never cached between runs: a role that was taken away is gone at once.

        Where GitHub will not say, the config's word is taken, since only the write role can change that.
        """
        if login not in self._roles:
            self._roles[login] = await reads.has_triage_role(self.github, self.name, login)
        if (has_role := self._roles[login]) is not None:
            return has_role
        return login == self.name.partition("/")[0].lower() or login in (await self.settings()).config.maintainers

    @property
    def roles_are_hidden(self) -> bool:
        return None in self._roles.values()

    def note_created_labels(self) -> None:
        self._cached.labels = None

    def note_changed_rulings(self) -> None:
        self._cached.issues_with_rulings = None
        self._cached.rulings = _expired(self._cached.rulings)

    async def _keep(
        self,
        kept: Cached[T] | None,
        read: Callable[[], Awaitable[T]],
        *,
        fresh: bool = False,
        lifetime: float = LIFETIME_SECONDS,
    ) -> Cached[T]:
        now = self.cache.clock()
        if kept and any(kept is own for own in self._read_by_this_run):
            return kept
        if kept is None or fresh or now - kept.read_at >= lifetime:
            kept = Cached(await read(), now)
            self._read_by_this_run.append(kept)
        return kept

    async def _read_settings(self, commit: str | None = None) -> LoadedConfig:
        try:
            content = await reads.read_config_file(self.github, self.name, commit)
        except reads.UnreadableConfig as error:
            return LoadedConfig(error=str(error))
        try:
            return LoadedConfig(await asyncio.to_thread(_parse_config, content))
        except UserError as error:
            return LoadedConfig(error=str(error))

    async def _recall(self, issue: IssuePost) -> list[StoredRuling]:
        config = (await self.settings()).config
        return await recall(self.github, issue, login=self.login, config=config, may=self.has_triage_role)
