"""A `serve` or `worker` process, from its start to its orderly end."""

import asyncio
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from enum import Flag, auto

from aiohttp import web

from bot.config.settings import Settings
from bot.jobs.queue import Queue
from bot.jobs.telemetry import configure_logging
from bot.jobs.worker import NewJobSignal, running_worker
from bot.sandbox.analyser import open_analyser
from bot.sandbox.protocol import release_large_blocks
from bot.server import health
from bot.server.webhook import MAX_BODY_BYTES, Inbox, Webhook
from bot.storage.database import open_database
from classifiers.errors import UserError

BACKLOG = 1024
HTTP_DRAIN_SECONDS = 3
LAST_SECONDS = 8  # After the drain, and within the 30 s that Heroku allows.

logger = logging.getLogger(__name__)


class ProcessRole(Flag):
    WEBHOOK = auto()
    WORKER = auto()
    HEALTH = auto()


def run(settings: Settings, roles: ProcessRole) -> None:
    configure_logging(settings.log_level)
    release_large_blocks()
    # The database thread gives up the GIL at each statement, and by default may wait 5 ms to get it back.
    sys.setswitchinterval(0.0005)
    asyncio.run(_run_until_signalled(settings, roles))


@asynccontextmanager
async def running(settings: Settings, roles: ProcessRole) -> AsyncIterator[str | None]:
    """Gives the address that it listens on, if it does."""
    _check(settings, roles)
    works = ProcessRole.WORKER in roles and settings.has_credentials
    async with AsyncExitStack() as stack:
        # First, so that a taken port starts no job, and a delivery that comes during the start waits for us.
        listener = None if roles == ProcessRole.WORKER else stack.enter_context(_listen(settings))
        database = stack.enter_context(open_database(settings))
        queue = Queue(database)
        analyser = await stack.enter_async_context(open_analyser(settings))
        app = web.Application(client_max_size=MAX_BODY_BYTES + 1)
        health.add_routes(app, settings, database)
        if ProcessRole.WEBHOOK in roles:
            webhook = Webhook(
                settings, Inbox(database, queue), on_stored=NewJobSignal().send if works else lambda: None
            )
            app.router.add_post("/webhook", webhook.receive)
            if settings.shows_playground:
                from bot.pages import playground

                playground.add_routes(app, analyser.analyse)
        if works:
            warm_up = asyncio.create_task(analyser.warm_up())
            stack.callback(warm_up.cancel)
            await stack.enter_async_context(running_worker(settings, database, queue, analyser))
        if database.file and settings.dyno:
            logger.warning("this host's disk does not last; point DATABASE_URL at PostgreSQL")
        yield await stack.enter_async_context(_serving(app, listener)) if listener else None


def _check(settings: Settings, roles: ProcessRole) -> None:
    if ProcessRole.WEBHOOK in roles and settings.has_credentials and not settings.github_webhook_secret:
        name = "GITHUB_APP_ID" if settings.is_app else "GITHUB_TOKEN"
        raise UserError(
            f"{name} is set but GITHUB_WEBHOOK_SECRET is not, so no delivery could be verified. "
            f"Set the secret that the webhook has on GitHub, or unset {name} to try the playground."
        )
    if ProcessRole.WEBHOOK not in roles and not settings.has_credentials:
        raise UserError("A worker needs credentials. Set GITHUB_APP_ID and GITHUB_PRIVATE_KEY, or GITHUB_TOKEN.")


def _listen(settings: Settings) -> socket.socket:
    host, port = settings.listen_host, settings.port
    is_ipv6 = ":" in host
    family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=is_ipv6, backlog=BACKLOG)
    except (OSError, ValueError, TypeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise UserError(f"Cannot listen on {host}:{port}: {cause}. Choose another with PORT or --host.") from None


@asynccontextmanager
async def _serving(app: web.Application, listener: socket.socket) -> AsyncIterator[str]:
    runner = web.AppRunner(app, access_log=None, auto_decompress=False, shutdown_timeout=HTTP_DRAIN_SECONDS)
    await runner.setup()
    try:
        site = web.SockSite(runner, listener, backlog=BACKLOG)
        await site.start()
        yield site.name
    finally:
        await runner.cleanup()


async def _run_until_signalled(settings: Settings, roles: ProcessRole) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with running(settings, roles) as address:
        if address:
            logger.info("listening", extra={"address": address})
        if not settings.has_credentials:
            print(f"No GitHub credentials are set. Try the bot at {address}", flush=True)
        await stop.wait()
        # DBOS waits for a lost database without end. Whatever is unfinished is safe in the queue.
        signal.alarm(settings.drain_seconds + LAST_SECONDS)
