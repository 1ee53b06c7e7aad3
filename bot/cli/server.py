"""The subcommands that run and inspect the server."""

from typing import Annotated

import typer

from classifiers.errors import UserError


def serve(
    host: Annotated[
        str | None, typer.Option(help="Address to listen on. Default: loopback, or all once there are credentials.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: PORT, or 8080.")] = None,
    worker: Annotated[bool, typer.Option(help="Also run the jobs, and not only store them.")] = True,
) -> None:
    """Receive GitHub's webhooks and triage issues. Without credentials, serve a page to try it on."""
    from bot.config.settings import load_settings
    from bot.server.process import ProcessRole, run

    run(
        load_settings(host=host, port=port), ProcessRole.WEBHOOK | ProcessRole.WORKER if worker else ProcessRole.WEBHOOK
    )


def worker(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Serve /healthz, /readyz and /metrics on this port.")
    ] = None,
) -> None:
    """Run the jobs that `serve --no-worker` stores. Any number of workers may share one database."""
    from bot.config.settings import load_settings
    from bot.server.process import ProcessRole, run

    run(load_settings(port=port), ProcessRole.WORKER if port is None else ProcessRole.WORKER | ProcessRole.HEALTH)


def jobs(
    retry: Annotated[list[str] | None, typer.Option(metavar="ID", help="Queue this failed job again.")] = None,
    retry_all: Annotated[bool, typer.Option("--retry-all", help="Queue every failed job again.")] = False,
) -> None:
    """Show the server's queue and the jobs that failed for good, or retry them."""
    from bot.config.settings import load_settings
    from bot.jobs.queue import Queue, count_jobs
    from bot.storage.database import open_database

    with open_database(load_settings(), must_exist=True) as database:
        queue = Queue(database)
        failed = {failure.job.id: failure for failure in queue.failed()}
        if unknown := sorted(set(retry or ()) - set(failed)):
            raise UserError(f"No failed job has the id {unknown[0]}. `buildmedic jobs` lists them.")
        for job_id in list(failed) if retry_all else dict.fromkeys(retry or ()):
            job = failed.pop(job_id).job
            queue.retry(job)
            print(f"Queued again: {job.subject}")
        with database.engine.connect() as connection:
            print(", ".join(f"{count} {state}" for state, count in count_jobs(connection).items()))
    for job_id, failure in failed.items():
        print(f"\n{job_id}\n  {failure.job.subject}, at {failure.failed_at:%F %T} UTC\n  {failure.cause}")
    if failed:
        print("\nOnce the cause is mended: buildmedic jobs --retry ID, or --retry-all")


def doctor(
    repository: Annotated[
        str | None, typer.Argument(metavar="[OWNER/REPO]", help="Also check this repository and its config.")
    ] = None,
) -> None:
    """Check the credentials, permissions, events, deliveries and database, and name the remedy for each fault."""
    import asyncio

    from bot.config.settings import load_settings
    from bot.github.repository_name import parse_repository
    from bot.onboarding.doctor import Level, examine
    from classifiers.text.markdown import plain

    colours = {Level.OK: "green", Level.WARNING: "yellow", Level.FAULT: "red"}

    async def count_faults() -> int:
        faults = 0
        async for finding in examine(load_settings(), repository and parse_repository(repository)):
            level = typer.style(f"{finding.level:8}", fg=colours[finding.level])
            typer.echo(f"{level} {finding.topic:14} {plain(finding.text, 1000)}")
            faults += finding.level is Level.FAULT
        return faults

    if asyncio.run(count_faults()):
        raise typer.Exit(1)
