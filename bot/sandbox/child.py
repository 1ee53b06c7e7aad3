"""The parent's side of one child process."""

import asyncio
import json
import os
import signal
import sys
from contextlib import suppress
from typing import Self

from bot.sandbox.protocol import HEADER, ChildMessage
from classifiers.errors import UserError

SECRET_SETTINGS = ("GITHUB_", "GH_", "BUILDMEDIC_", "DATABASE_", "PG")


class ChildFailed(UserError):
    """The child died or raised. The message holds none of its input."""


class OverLimit(ChildFailed):
    """The work needs more time or memory than it may have."""


class OutOfTime(ChildFailed):
    """The request used up the `processor_seconds` that it named."""


class Child:
    def __init__(self, process: asyncio.subprocess.Process, *, memory_mb: int, seconds: float) -> None:
        self._process = process
        self._memory_mb = memory_mb
        self._seconds = seconds
        self._was_killed = False

    @classmethod
    async def start(cls, module: str, *, memory_mb: int, seconds: float) -> Self:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(SECRET_SETTINGS)}
        environment["PYTHONPATH"] = os.pathsep.join(sys.path)  # On Heroku we run from a folder, uninstalled.
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", module, str(memory_mb), str(seconds)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,  # Libraries' complaints can quote their input.
            # Each further thread would reserve memory that counts against the limit.
            env=environment | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Out of the reach of Ctrl-C.
        )
        return cls(process, memory_mb=memory_mb, seconds=seconds)

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None and not self._was_killed

    async def ask(self, request: ChildMessage) -> ChildMessage:
        try:
            reply = await self._exchange(request)
        except BaseException:
            await self.end()  # It is still at work, or short of memory.
            raise
        if "error" in reply.fields:
            raise ChildFailed(
                f"A bug in buildmedic: {reply.fields['error']} at {reply.fields['at']}. Please report it."
            )
        return reply

    def kill(self) -> None:
        self._was_killed = True
        with suppress(ProcessLookupError):
            self._process.kill()

    async def end(self) -> None:
        self.kill()
        await self._process.wait()

    async def _exchange(self, request: ChildMessage) -> ChildMessage:
        assert self._process.stdin
        assert self._process.stdout
        try:
            async with asyncio.timeout(self._seconds):
                for piece in request.pieces():
                    self._process.stdin.write(piece)
                    await self._process.stdin.drain()
                read = self._process.stdout.readexactly
                text_length, content_length = HEADER.unpack(await read(HEADER.size))
                reply = ChildMessage(json.loads(await read(text_length)), await read(content_length))
        except TimeoutError:
            raise OverLimit(f"The work took more than {self._seconds:g} s.") from None
        except (asyncio.IncompleteReadError, ConnectionError):
            status = await self._process.wait()
            failure = OutOfTime if status == -signal.SIGPROF else ChildFailed
            raise failure(f"The child process ended with status {status}.") from None
        if reply.fields.get("error") == "MemoryError":
            raise OverLimit(f"The work needed more than {self._memory_mb} MB.")
        return reply
