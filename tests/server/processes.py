"""The real commands, as processes of their own."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.waiting import eventually


class Process:
    """`async with Process(["serve"], environment) as server:` starts it, and waits until it is ready."""

    def __init__(self, arguments, environment, *, program=(sys.executable, "-m", "bot"), cwd=None):
        self._arguments, self._program = arguments, program
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("GITHUB_", "BUILDMEDIC_"))
        }
        self._environment = {**inherited, "BUILDMEDIC_HOST": "127.0.0.1", "PORT": "0", **environment}
        self._folder = tempfile.TemporaryDirectory(prefix="buildmedic-")
        self._log = Path(self._folder.name) / "log"
        self._cwd = cwd or self._folder.name
        self.popen = None

    async def __aenter__(self):
        self.start()
        try:
            await self.ready()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        self.kill()
        self._folder.cleanup()

    def start(self):
        with self._log.open("a") as log:
            command = [*self._program, *self._arguments]
            self.popen = subprocess.Popen(command, env=self._environment, cwd=self._cwd, stderr=log)

    async def ready(self):
        message = "listening" if self._arguments[0] == "serve" else "worker started"
        await eventually(lambda: self.logged(message) or self.popen.poll() is not None)
        assert self.popen.poll() is None, self._log.read_text()
        self.url = self.logged(message)[-1].get("address")

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def logged(self, message=None):
        lines = [json.loads(line) for line in self._log.read_text().split("\n")[:-1] if line.startswith("{")]
        return [line for line in lines if message in (None, line["message"])]

    def megabytes(self, kind="VmRSS"):
        """Resident memory of the process and its children. Library pages count twice; `RssAnon` leaves them out."""
        parent = self.popen.pid
        total = 0
        for status in Path("/proc").glob("[0-9]*/status"):
            try:
                fields = dict(line.split(":", 1) for line in status.read_text().splitlines())
            except OSError:
                continue
            if parent in (int(fields["Pid"]), int(fields["PPid"])):
                total += int(fields.get(kind, "0").split()[0])
        return total / 1024
