"""Write a repository's history to a file, showing progress on the terminal."""

import gzip
import io
from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta
from pathlib import Path

from rich.progress import TaskID

from bot.cli.progress import progress_bars
from bot.config.settings import Settings
from bot.history import Listener, read_history
from classifiers.errors import UserError


class ProgressBars(Listener):
    def __init__(self) -> None:
        self.progress = progress_bars()
        self._tasks: dict[str, TaskID] = {}
        self._steps: Counter[str] = Counter()

    def advanced(self, stage: str, steps_left: int | None) -> None:
        if stage not in self._tasks:
            self._tasks[stage] = self.progress.add_task(stage, total=None)
            if self.progress.disable:
                self.progress.console.print(f"Reading: {stage.lower()}")
        self._steps[stage] += 1
        done = self._steps[stage]
        self.progress.update(
            self._tasks[stage], completed=done, total=None if steps_left is None else done + steps_left
        )

    def waiting(self, seconds: float) -> None:
        until = datetime.now().astimezone() + timedelta(seconds=seconds)
        self.progress.console.print(f"GitHub's rate limit is used up: waiting until {until:%H:%M:%S}.")


def export(settings: Settings, repository: str, out: Path, *, bots: Collection[str], keeps_cache: bool = True) -> int:
    """Return the number of issues. `out` is replaced only by a whole new file."""
    unfinished, cache = (out.with_name(out.name + suffix) for suffix in (".part", ".sqlite"))
    bars = ProgressBars()
    count = 0
    try:
        with bars.progress, _create(unfinished, compressed=out.suffix.lower() == ".gz") as file:
            for record in read_history(
                settings, repository, cache=cache if keeps_cache else None, bots=bots, listener=bars
            ):
                file.write(record.model_dump_json(exclude_none=True).encode() + b"\n")
                count += 1
        unfinished.replace(out)
    finally:
        unfinished.unlink(missing_ok=True)
    return count


def _create(path: Path, *, compressed: bool) -> io.BufferedIOBase:
    try:
        return gzip.open(path, "wb", compresslevel=6) if compressed else path.open("wb")
    except OSError as error:
        raise UserError(f"Cannot write in {path.parent.resolve()}: {error.strerror}. Choose another --out.") from None
