"""Analysis off the event loop, in a child process that one hostile issue cannot keep to itself."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.config.settings import Settings
from bot.sandbox.child import Child, ChildFailed
from bot.sandbox.protocol import ChildMessage
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.verdict import Verdict

CHILD_MODULE = "bot.sandbox.analysis_child"
SLOW_SECONDS = 2

_KNOWLEDGE = TypeAdapter(Knowledge)
_VERDICT = TypeAdapter(Verdict)

logger = logging.getLogger(__name__)


class StoredModel(NamedTuple):
    digest: str
    load: Callable[[], Awaitable[bytes | None]]  # Called only if the child does not hold it yet.


class Analyser:
    """One child takes the issues in turn. A slow issue is left to it, and a second child takes over."""

    def __init__(self, settings: Settings, module: str) -> None:
        self._settings = settings
        self._module = module
        self._child: Child | None = None
        self._turn = asyncio.Lock()
        self._slow_lane = asyncio.Lock()

    async def analyse(self, issue: Issue, knowledge: Knowledge, model: StoredModel | None = None) -> Verdict:
        fields = {
            "issue": asdict(issue),
            "knowledge": _KNOWLEDGE.dump_python(knowledge, mode="json", by_alias=True, exclude_defaults=True),
            "model": model and model.digest,
        }
        reply = await self._ask(ChildMessage(fields))
        if model and "needs_model" in reply.fields:
            content = await model.load()
            reply = await self._ask(
                ChildMessage(fields, content) if content else ChildMessage(fields | {"model": None})
            )
            if content and not reply.fields["used_model"]:
                logger.warning("the stored model cannot be read; the shipped one stands in until the next learning")
        return _VERDICT.validate_python(reply.fields["verdict"])

    async def warm_up(self) -> None:
        """Let the child start and load what it needs before the first real issue has to wait for it."""
        issue = Issue(title="Build fails", body="ld: main.o: undefined reference to `_Z1fv'")
        with suppress(ChildFailed):  # The first real job will say so.
            await self.analyse(issue, Knowledge())

    async def close(self) -> None:
        if self._child:
            await self._child.end()

    async def _ask(self, request: ChildMessage) -> ChildMessage:
        async with self._turn:
            is_starting = self._child is None or not self._child.is_alive
            if self._child is None or is_starting:
                self._child = await Child.start(
                    self._module, memory_mb=self._settings.analysis_memory_mb, seconds=self._settings.analysis_seconds
                )
            child = self._child
            answer = asyncio.create_task(child.ask(request))
            try:
                # A child that is still starting is slow through no fault of the issue.
                await asyncio.wait([answer], timeout=SLOW_SECONDS * (4 if is_starting else 1))
                if answer.done() or self._slow_lane.locked():
                    return await answer
            except asyncio.CancelledError:
                self._child = None
                answer.cancel()
                raise
            self._child = None
        async with self._slow_lane:
            try:
                return await answer
            finally:
                await child.end()


@asynccontextmanager
async def open_analyser(settings: Settings, module: str = CHILD_MODULE) -> AsyncIterator[Analyser]:
    analyser = Analyser(settings, module)
    try:
        yield analyser
    finally:
        await analyser.close()
