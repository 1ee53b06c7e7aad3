"""Logs as JSON lines, and metrics. They hold no secret and no issue text, and no metric names a repository."""

import json
import logging
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from types import MappingProxyType

import sqlalchemy as sa
from gidgethub import HTTPException
from prometheus_client import Counter, Histogram

from bot.comments.marker import NewerMarker
from bot.github import GitHubFault
from bot.jobs.job import KillsWorkers
from bot.sandbox.child import ChildFailed
from bot.storage.database import cause_of
from classifiers.errors import UserError

_context: ContextVar[Mapping[str, object]] = ContextVar("log_context", default=MappingProxyType({}))
_STANDARD_FIELDS = frozenset({*vars(logging.makeLogRecord({})), "message", "asctime"})
DELIVERIES = Counter("buildmedic_deliveries", "Webhook requests, by how they were answered.", ["result"])
JOB_RUNS = Counter("buildmedic_job_runs", "Runs of jobs, by how they ended.", ["kind", "result"])
JOB_SECONDS = Histogram("buildmedic_job_seconds", "How long one run of a job took.", ["kind"])


@contextmanager
def log_context(**fields: object) -> Iterator[None]:
    token = _context.set({**_context.get(), **fields})
    try:
        yield
    finally:
        _context.reset(token)


def describe(error: BaseException) -> str:
    """Any other error's message may quote an issue, so only its type is given."""
    name = type(error).__name__
    if isinstance(error, GitHubFault | ChildFailed | KillsWorkers | NewerMarker):
        return f"{name}: {error}"
    if isinstance(error, sa.exc.OperationalError):  # The database never sees an issue's text.
        return f"{name}: {cause_of(error)}"
    if isinstance(error, HTTPException):
        status = error.status_code
        return f"{name}: GitHub answered {status.value} {status.phrase}. `buildmedic doctor` checks the permissions."
    return name


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage().partition("Traceback (")[0].strip(),  # DBOS puts them in its messages.
            **_context.get(),
            **{name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS},
        }
        if record.exc_info and (error := record.exc_info[1]):
            line["error"] = describe(error)
            if not isinstance(error, UserError):
                frames = traceback.extract_tb(error.__traceback__)
                line["stack"] = [f"{Path(frame.filename).name}:{frame.lineno} {frame.name}" for frame in frames]
        return json.dumps(line, default=str)


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(capture=True)
    logging.getLogger("bot").setLevel(level)
    # DBOS adds a plain-text handler unless its logger has one.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
