"""`POST /webhook`: verify the delivery, store its work, and only then say yes."""

import asyncio
import logging
import re
import time
from collections.abc import Callable

import sqlalchemy as sa
from aiohttp import web
from gidgethub import BadRequest, ValidationFailure
from gidgethub.sansio import Event
from pydantic import ValidationError

from bot.config.settings import Settings
from bot.jobs.intake import Delivery, Effect, effects_of, store
from bot.jobs.queue import Queue
from bot.jobs.telemetry import DELIVERIES, describe
from bot.storage.database import Database

Batch = list[tuple[str, list[Effect]]]
MAX_BODY_BYTES = 25 * 1024 * 1024  # GitHub sends nothing larger.
LARGE_BODY_BYTES = 1024 * 1024
LARGE_BODIES_AT_ONCE = 2
ANSWER_SECONDS = 8  # GitHub waits for 10.

SIGNATURE = re.compile(r"sha256=[0-9a-f]{64}")
DELIVERY_ID = re.compile(r"[!-~]{1,100}")

logger = logging.getLogger(__name__)


class Inbox:
    def __init__(self, database: Database, queue: Queue) -> None:
        self._database = database
        self._queue = queue
        self._turn = asyncio.Lock()
        self._next: tuple[Batch, asyncio.Task[None]] | None = None

    async def put(self, delivery_id: str, effects: list[Effect]) -> None:
        """Returns once they are committed."""
        if self._next is None:
            batch: Batch = []
            self._next = batch, asyncio.create_task(self._commit(batch))
        batch, commit = self._next
        batch.append((delivery_id, effects))
        await asyncio.shield(commit)  # One request that gives up must not cancel the others' commit.

    async def _commit(self, batch: Batch) -> None:
        async with self._turn:
            self._next = None
            await self._database.run(self._store, batch)

    def _store(self, connection: sa.Connection, batch: Batch) -> None:
        for delivery_id, effects in batch:
            store(connection, self._queue, delivery_id, effects)


class Refusal(Exception):
    def __init__(self, status: int, result: str, advice: str) -> None:
        super().__init__(advice)
        self.status = status
        self.result = result


class Webhook:
    def __init__(self, settings: Settings, inbox: Inbox, on_stored: Callable[[], None]) -> None:
        self._secret = settings.github_webhook_secret and settings.github_webhook_secret.get_secret_value()
        self._is_app = settings.github_token is None or settings.is_app
        self._inbox = inbox
        self._on_stored = on_stored
        self._large_bodies = asyncio.Semaphore(LARGE_BODIES_AT_ONCE)
        self._ignored = DELIVERIES.labels("ignored")

    async def receive(self, request: web.Request) -> web.Response:
        try:
            delivery, effects = await self._verify(request)
            if not effects:
                self._ignored.inc()
                return web.Response(body=b"ignored\n", content_type="text/plain")
            await self._store(delivery, effects)
        except Refusal as refusal:
            DELIVERIES.labels(refusal.result).inc()
            claimed_id = request.headers.get("x-github-delivery", "")[:100]
            logger.warning("delivery refused", extra={"delivery": claimed_id, "result": refusal.result})
            return web.Response(status=refusal.status, text=f"{refusal}\n")
        DELIVERIES.labels("stored").inc()
        logger.info("delivery stored", extra={"delivery": delivery.id, "event": delivery.event})
        self._on_stored()
        return web.Response(status=202, text="stored\n")

    async def _verify(self, request: web.Request) -> tuple[Delivery, list[Effect]]:
        if (request.content_length or 0) > MAX_BODY_BYTES:
            raise _too_large()
        if not self._secret:
            raise Refusal(401, "unsigned", "This server has no GITHUB_WEBHOOK_SECRET, so it accepts no delivery.")
        # gidgethub would settle for the legacy SHA-1 signature.
        if not SIGNATURE.fullmatch(request.headers.get("x-hub-signature-256", "")):
            raise Refusal(401, "unsigned", "X-Hub-Signature-256 is missing or malformed. Give the webhook a secret.")
        body = await self._read(request)
        try:
            event = Event.from_http(request.headers, body, secret=self._secret)
            if not isinstance(event.data, dict) or not DELIVERY_ID.fullmatch(event.delivery_id):
                raise ValueError("not a delivery")
            delivery = Delivery(id=event.delivery_id, event=event.event, payload=event.data, sent_at=time.time())
            return delivery, effects_of(delivery, is_app=self._is_app)
        except ValidationFailure:
            raise Refusal(401, "unsigned", "The signature does not match GITHUB_WEBHOOK_SECRET.") from None
        except ValidationError as error:
            field = ".".join(map(str, error.errors()[0]["loc"]))
            raise Refusal(400, "malformed", f"The payload's {field} is missing or not as GitHub sends it.") from None
        except (BadRequest, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _not_a_delivery() from None

    async def _read(self, request: web.Request) -> bytes:
        try:
            if (request.content_length or MAX_BODY_BYTES) <= LARGE_BODY_BYTES:
                return await request.read()
            # Anyone can make us read a body, as its signature is checked only afterwards.
            async with asyncio.timeout(ANSWER_SECONDS), self._large_bodies:
                return await request.read()
        except web.HTTPRequestEntityTooLarge:
            raise _too_large() from None
        except TimeoutError:
            raise Refusal(408, "malformed", "The body took too long to arrive.") from None
        except (ConnectionError, web.RequestPayloadError):
            raise Refusal(400, "malformed", "The body was cut short.") from None

    async def _store(self, delivery: Delivery, effects: list[Effect]) -> None:
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._inbox.put(delivery.id, effects)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            logger.error("the database is down or full", extra={"delivery": delivery.id, "error": describe(error)})
            raise Refusal(
                503, "unavailable", "The database is down or full. The bot catches up once it is back."
            ) from None


def _not_a_delivery() -> Refusal:
    advice = "Send X-GitHub-Event, X-GitHub-Delivery and its JSON, as application/json or in a form's `payload`."
    return Refusal(400, "malformed", f"This is not a GitHub delivery. {advice}")


def _too_large() -> Refusal:
    return Refusal(413, "oversized", "The body is larger than the 25 MB that GitHub sends at most.")
