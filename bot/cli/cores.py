"""Work through many issues on every core, with the results and errors of doing so one by one.

For each batch we fork helpers. They inherit the issues and every pattern that we have compiled, and send back JSON.
"""

import os
import signal
import struct
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO, Generic, TypeVar

from pydantic import TypeAdapter

from classifiers.issue_record import IssueRecord

BATCH_ISSUES = 1_000  # Their numbers must fit into a pipe, which holds 4 KB at least.
BATCH_CHARS = 16_000_000
MAX_HELPERS = 7
_ISSUES_FOR_A_HELPER = 4  # Fewer are not worth a fork.
_NUMBER = struct.Struct("H")

Result = TypeVar("Result")


def map_on_cores(
    work: Callable[[IssueRecord], Result], records: Iterable[IssueRecord], result_type: type[Result]
) -> Iterator[Result]:
    """`work` must have no effect but its result. Two batches are in memory at a time."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1  # On macOS, forking is not safe.
    if cores == 1:
        yield from map(work, records)
        return
    adapter, unread = TypeAdapter(result_type), iter(records)
    batch, error = _read_batch(unread)
    while batch:
        shared = _SharedBatch(work, batch, adapter)
        with shared.helpers(min(cores - 1, MAX_HELPERS, len(batch) // _ISSUES_FOR_A_HELPER)):
            following, error = ([], error) if error else _read_batch(unread)
            shared.take_part()
        yield from shared.results()
        batch = following
    if error:
        raise error


def _read_batch(records: Iterator[IssueRecord]) -> tuple[list[IssueRecord], Exception | None]:
    """The issues before a faulty one still get their results."""
    batch, size = [], 0
    try:
        for record in records:
            batch.append(record)
            size += len(record.body) + sum(len(comment.body) for comment in record.comments)
            if len(batch) == BATCH_ISSUES or size >= BATCH_CHARS:
                break
    except Exception as error:
        return batch, error
    return batch, None


class _SharedBatch(Generic[Result]):
    """Each process takes the next issue's number from one pipe, so a slow issue holds up no other."""

    def __init__(
        self, work: Callable[[IssueRecord], Result], batch: list[IssueRecord], adapter: TypeAdapter[Result]
    ) -> None:
        self._work, self._batch, self._adapter = work, batch, adapter
        self._done: dict[int, Result] = {}
        self._numbers, writer = os.pipe()
        os.write(writer, b"".join(map(_NUMBER.pack, range(len(batch)))))
        os.close(writer)

    @contextmanager
    def helpers(self, count: int) -> Iterator[None]:
        running: dict[int, IO[bytes]] = {}
        with ExitStack() as stack:
            stack.callback(os.close, self._numbers)
            with suppress(OSError):  # If no more processes may start, we do the work ourselves.
                for _ in range(count):
                    file = stack.enter_context(os.fdopen(os.memfd_create("results"), "w+b"))
                    running[os.fork() or self._help(file)] = file
            try:
                yield
            except BaseException:
                for process in running:
                    os.kill(process, signal.SIGKILL)
                raise
            finally:
                for process in running:
                    with suppress(ChildProcessError):  # Whoever started us may have had SIGCHLD ignored.
                        os.waitpid(process, 0)
            for results in running.values():
                self._collect(results)

    def take_part(self) -> None:
        with suppress(Exception):  # `results` meets it again, in its turn.
            for number in self._taken():
                self._done[number] = self._work(self._batch[number])

    def results(self) -> Iterator[Result]:
        """What a helper failed at or died over is done here."""
        for number, record in enumerate(self._batch):
            yield self._done.pop(number) if number in self._done else self._work(record)

    def _taken(self) -> Iterator[int]:
        while packed := os.read(self._numbers, _NUMBER.size):
            yield _NUMBER.unpack(packed)[0]

    def _help(self, file: IO[bytes]) -> int:
        try:
            for number in self._taken():
                result = self._work(self._batch[number])
                with suppress(ValueError):  # JSON has no place for half of a surrogate pair.
                    file.write(b"%d %b\n" % (number, self._adapter.dump_json(result)))
            file.flush()
        finally:
            os._exit(0)  # Nothing of the parent's may be flushed or cleaned up twice.

    def _collect(self, file: IO[bytes]) -> None:
        file.seek(0)
        for line in file:
            number, _, content = line.partition(b" ")
            with suppress(ValueError):  # The last line of a helper that died may be cut short.
                self._done[int(number)] = self._adapter.validate_json(content)
