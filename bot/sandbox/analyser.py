"""Analysis and the reading of files, off the event loop, in child processes that no installation can keep to itself."""

import asyncio
import logging
import os
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from typing import IO, NamedTuple

from pydantic import TypeAdapter

from bot.config.settings import Settings
from bot.files.archives import UnreadableFile
from bot.sandbox.child import Child, ChildFailed, OutOfTime
from bot.sandbox.protocol import ChildMessage
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Attachment, Issue
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.verdict import Verdict

CHILD_MODULE = "bot.sandbox.analysis_child"
QUICK_SECONDS = 1.5  # Of processor time, so that a busy machine makes no issue look slow.
STARTING_SECONDS = 2  # More, for a child's first request.
SLOW_FOR_SECONDS = 600  # How long a tenant stays out of the quick child after it overran there.
IDLE_SECONDS = 10  # After which the slow child gives its memory back.
SMALL_FILE_BYTES = 2**20
MAX_UNPACKED_BYTES = 100 * 2**20

_ATTACHMENT = TypeAdapter(Attachment)
_KNOWLEDGE = TypeAdapter(Knowledge)
_RULES = TypeAdapter(LogRules)
_VERDICT = TypeAdapter(Verdict)

logger = logging.getLogger(__name__)


class StoredModel(NamedTuple):
    digest: str
    load: Callable[[], Awaitable[bytes | None]]  # Called only if the child does not hold it yet.


class TurnTakingChild:
    """A child that is started when it is needed. With `turn_seconds` it stays, and without them it ends when idle."""

    def __init__(self, settings: Settings, module: str, *, turn_seconds: float = 0) -> None:
        self._settings = settings
        self._module = module
        self._turn_seconds = turn_seconds
        self._turn = asyncio.Lock()
        self._lines: dict[Hashable, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._barred_until: dict[Hashable, float] = {}
        self._child: Child | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def ask(self, request: ChildMessage, tenant: Hashable, model: StoredModel | None = None) -> ChildMessage:
        """Only the first in each tenant's line waits for the child, so the tenants take turns."""
        async with self._lines[tenant]:
            if time.monotonic() < self._barred_until.get(tenant, 0):
                raise OutOfTime("Its last work here was slow.")
            async with self._turn:
                if self._idle:
                    self._idle.cancel()
                try:
                    return await self._ask(request, model)
                except OutOfTime:
                    logger.warning("an analysis is slow; its installation moves to the second child")
                    self._barred_until[tenant] = time.monotonic() + SLOW_FOR_SECONDS
                    raise
                finally:
                    if self._child and not self._turn_seconds:
                        self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._child.kill)

    async def _ask(self, request: ChildMessage, model: StoredModel | None) -> ChildMessage:
        seconds = self._turn_seconds
        if self._child is None or not self._child.is_alive:
            self._child = await Child.start(
                self._module, memory_mb=self._settings.analysis_memory_mb, seconds=self._settings.analysis_seconds
            )
            seconds = seconds and seconds + STARTING_SECONDS
        fields = request.fields | {"processor_seconds": seconds}
        reply = await self._child.ask(ChildMessage(fields, request.content))
        if model and "needs_model" in reply.fields:
            content = await model.load() or b""
            reply = await self._child.ask(ChildMessage(fields if content else fields | {"model": None}, content))
            if content and not reply.fields["used_model"]:
                logger.warning("the stored model cannot be read; the shipped one stands in until the next learning")
        return reply

    async def close(self) -> None:
        if self._child:
            await self._child.end()


class Analyser:
    """Ordinary work has a child to itself. Large files, and whatever proves slow, take turns in a second one.

    A tenant is whoever must not hold up the others: an installation or, with a token, a repository.
    """

    def __init__(self, settings: Settings, module: str) -> None:
        self._settings = settings
        self._quick = TurnTakingChild(settings, module, turn_seconds=QUICK_SECONDS)
        self._slow = TurnTakingChild(settings, module)

    async def analyse(
        self, issue: Issue, knowledge: Knowledge, model: StoredModel | None = None, *, tenant: Hashable = None
    ) -> Verdict:
        fields = {
            "issue": asdict(issue),
            "knowledge": _KNOWLEDGE.dump_python(knowledge, mode="json", by_alias=True, exclude_defaults=True),
            "model": model and model.digest,
        }
        request = ChildMessage(fields)
        reply = await self._ask_quickly(request, tenant, model) or await self._slow.ask(request, tenant, model)
        verdict = _VERDICT.validate_python(reply.fields["verdict"])
        if verdict.is_cut_short:
            logger.warning("a log holds more errors than are worth reading; it is cut short")
        return verdict

    async def read_file(
        self, file: IO[bytes], name: str, rules: LogRules = NO_RULES, *, tenant: Hashable = None
    ) -> Attachment:
        """What the analysis needs of a log or an archive. Only that much comes back to this process."""
        fields = {
            "file": name,
            "rules": _RULES.dump_python(rules, mode="json"),
            "seconds": self._settings.analysis_seconds / 3,
        }
        reply = None
        if file.seek(0, os.SEEK_END) <= SMALL_FILE_BYTES:
            reply = await self._ask_quickly(ChildMessage(fields | {"limit": SMALL_FILE_BYTES}, file), tenant)
        if reply is None or "unreadable" in reply.fields:  # It may only be too large, once unpacked.
            reply = await self._slow.ask(ChildMessage(fields | {"limit": MAX_UNPACKED_BYTES}, file), tenant)
        if "unreadable" in reply.fields:
            raise UnreadableFile(name, reply.fields["unreadable"], "")
        if reply.fields["was_hurried"]:
            logger.warning("an attachment costs too much to search in full; its middle is skipped")
        return _ATTACHMENT.validate_python(reply.fields["attachment"])

    async def warm_up(self) -> None:
        """Let the child start and load what it needs before the first real issue has to wait for it."""
        issue = Issue(title="Build fails", body="ld: main.o: undefined reference to `_Z1fv'")
        with suppress(ChildFailed):  # The first real job will say so.
            await self.analyse(issue, Knowledge())

    async def close(self) -> None:
        await self._quick.close()
        await self._slow.close()

    async def _ask_quickly(
        self, request: ChildMessage, tenant: Hashable, model: StoredModel | None = None
    ) -> ChildMessage | None:
        """None if the work is for the slow child."""
        with suppress(OutOfTime):
            return await self._quick.ask(request, tenant, model)
        return None


@asynccontextmanager
async def open_analyser(settings: Settings, module: str = CHILD_MODULE) -> AsyncIterator[Analyser]:
    analyser = Analyser(settings, module)
    try:
        yield analyser
    finally:
        await analyser.close()
