"""DBOS's queues: which job goes where, and what is in them."""

import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

import sqlalchemy as sa
from dbos import DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from bot.github import NO_INSTALLATION
from bot.jobs.job import ForgetDeletedIssues, Job, Learn, LookAtIssue
from bot.storage import tables
from bot.storage.database import Database
from bot.storage.repositories import RepositoryRef

APPLICATION = "buildmedic"
# DBOS runs only the jobs of its own version. Ours never changes, so that an upgrade strands none.
APPLICATION_VERSION = "1"
WORKFLOW = "job"

ISSUES, LEARNING, CHORES = "issues", "learning", "chores"
LANES = 8
# Each queue's slots in one worker, and the seconds between its polls.
QUEUES = {ISSUES: (4 * LANES, 0.1), LEARNING: (1, 1.0), CHORES: (4, 0.5)}

FAILED = ("ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED")
STATES = {"ENQUEUED": "queued", "PENDING": "running", "DELAYED": "delayed"} | dict.fromkeys(FAILED, "failed")


@dataclass(frozen=True, slots=True, kw_only=True)
class FailedJob:
    job: Job
    failed_at: datetime
    cause: str


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._client = DBOSClient(
            system_database_engine=database.engine,
            serializer=DBOSPortableJSONSerializer(),
            application_name=APPLICATION,
            retry_connection_errors=False,
        )

    def declare(self) -> None:
        for name, (slots, seconds) in QUEUES.items():
            self._client.register_queue(
                name, worker_concurrency=slots, partition_concurrency=1, polling_interval_sec=seconds
            )

    def add(self, connection: sa.Connection, jobs: Iterable[Job], *, delay: float = 0) -> None:
        for job in jobs:
            queue, partition = place_of(job)
            options = EnqueueOptions(
                workflow_name=WORKFLOW,
                workflow_id=job.id,
                queue_name=queue,
                queue_partition_key=partition,
                app_version=APPLICATION_VERSION,
            )
            if delay:
                options["delay_seconds"] = delay
            self._client.enqueue_in_transaction(connection, options, job.model_dump(mode="json"))

    async def put(self, jobs: Iterable[Job], *, delay: float = 0) -> None:
        await self._database.run(self.add, jobs, delay=delay)

    def failed(self) -> list[FailedJob]:
        return [
            FailedJob(
                job=Job.model_validate(found.input["args"][0]),
                failed_at=datetime.fromtimestamp((found.updated_at or 0) / 1000, UTC),
                cause=str(found.error or "Its worker died each time."),
            )
            for found in self._client.list_workflows(status=list(FAILED))
            if found.input
        ]

    def retry(self, job: Job) -> None:
        with self._database.engine.begin() as connection:
            self.add(connection, [Job(key=f"retry-{uuid.uuid4().hex}", task=job.task, delivery=job.delivery)])
        self._client.delete_workflow(job.id)

    def prune(self, statuses: Iterable[str], *, before: float) -> None:
        cutoff = datetime.fromtimestamp(before, UTC).isoformat()
        while old := self._client.list_workflows(
            status=list(statuses), completed_before=cutoff, limit=200, load_input=False, load_output=False
        ):
            self._client.delete_workflows([found.workflow_id for found in old])


def place_of(job: Job) -> tuple[str, str]:
    """The queue and the partition. DBOS runs one job of a partition at a time, and picks partitions at random.

    An issue always falls in the same lane, so only one worker has it. An installation has few lanes, so however long
    its backlog, another installation's job is as likely to be picked as before, and most slots stay free.
    """
    task = job.task
    if isinstance(task, LookAtIssue):
        repository = task.repository
        return ISSUES, f"{tenant_of(repository)}/{(repository.id + task.number) % LANES}"
    if isinstance(task, Learn | ForgetDeletedIssues):
        return LEARNING, str(task.repository.id)
    return CHORES, task.kind if job.installation is None else str(job.installation)


def tenant_of(repository: RepositoryRef) -> str:
    """Who takes turns with whom: installations or, with a token, repositories."""
    return f"r{repository.id}" if repository.installation == NO_INSTALLATION else f"i{repository.installation}"


def count_jobs(connection: sa.Connection) -> dict[str, int]:
    jobs = _workflow_status(connection)
    counts = dict.fromkeys(STATES.values(), 0)
    query = sa.select(jobs.c.status, sa.func.count()).where(jobs.c.status.in_(STATES)).group_by(jobs.c.status)
    for status, count in connection.execute(query):
        counts[STATES[status]] += count
    return counts


def count_deaths(connection: sa.Connection, job: Job) -> int:
    """How often a worker has died during this run of the job."""
    jobs = _workflow_status(connection)
    starts = connection.scalar(sa.select(jobs.c.recovery_attempts).where(jobs.c.workflow_uuid == job.id))
    return max(0, (starts or 0) - 1)


def longest_wait(connection: sa.Connection) -> float:
    """For how many seconds the oldest issue in the queue has been ready to run."""
    jobs = _workflow_status(connection)
    ready_at = sa.func.min(sa.func.coalesce(jobs.c.delay_until_epoch_ms, jobs.c.created_at))
    oldest = connection.scalar(sa.select(ready_at).where(jobs.c.queue_name == ISSUES, jobs.c.status == "ENQUEUED"))
    return max(0, time.time() - oldest / 1000) if oldest else 0


def busy_workers(connection: sa.Connection) -> dict[str, float | None]:
    """The last heartbeat of each worker that holds a job."""
    jobs = _workflow_status(connection)
    joined = jobs.outerjoin(tables.workers, tables.workers.c.id == jobs.c.executor_id)
    query = sa.select(jobs.c.executor_id, tables.workers.c.seen_at).select_from(joined).distinct()
    return {row.executor_id: row.seen_at for row in connection.execute(query.where(jobs.c.status == "PENDING"))}


def _workflow_status(connection: sa.Connection) -> sa.TableClause:
    """DBOS's client can list jobs, but not count them."""
    names = [
        "workflow_uuid",
        "status",
        "queue_name",
        "executor_id",
        "created_at",
        "delay_until_epoch_ms",
        "recovery_attempts",
    ]
    schema = None if connection.dialect.name == "sqlite" else "dbos"
    return sa.table("workflow_status", *map(sa.column, names), schema=schema)
