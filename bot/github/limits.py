"""GitHub's rate limits, as kept for one installation."""

import math
import time
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bot.config.settings import Settings

MINUTE = 60
HOUR = 3600
# GitHub counts a write when it arrives, a little after we do.
TRANSIT_SECONDS = 1


@dataclass
class QuotaUse:
    """What one installation has spent. Times are seconds since the epoch."""

    writes: list[int] = field(default_factory=list)
    paused_until: float = 0
    last_pause: float = 0

    def wait(self, *, writes: int, now: float, settings: Settings) -> float:
        """How long until there is room for a read and this many writes."""
        free_at = self.paused_until
        for limit, window in ((settings.writes_per_minute, MINUTE), (settings.writes_per_hour, HOUR)):
            excess = len(self.writes) + min(writes, limit) - limit
            if writes and excess > 0:
                free_at = max(free_at, self.writes[excess - 1] + window)
        return max(0, free_at - now)

    def reserve(self, *, write: bool, now: float, settings: Settings) -> float:
        """Return how long to wait; or 0, and then a write has been counted."""
        wait = self.wait(writes=int(write), now=now, settings=settings)
        if write and not wait:
            del self.writes[: bisect_right(self.writes, now - HOUR)]
            self.writes.append(math.ceil(now) + TRANSIT_SECONDS)
        return wait

    def pause(self, seconds: float | None, *, now: float, settings: Settings) -> None:
        """Stop all requests. When GitHub does not say for how long, the pause doubles at each refusal in a row."""
        if seconds is None:
            if now < self.paused_until:
                return  # A request that was already under way, not a new refusal.
            in_a_row = now < self.paused_until + self.last_pause
            seconds = self.last_pause = min(2 * self.last_pause, HOUR) if in_a_row else settings.rate_limit_seconds
        self.paused_until = max(self.paused_until, now + seconds)


class Budget(Protocol):
    """Where a `QuotaUse` is kept: in this process, or in a database that all workers share."""

    async def reserve(self, *, write: bool) -> float: ...

    async def pause(self, seconds: float | None) -> None: ...


class LocalBudget:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._ledger = QuotaUse()

    async def reserve(self, *, write: bool) -> float:
        return self._ledger.reserve(write=write, now=time.time(), settings=self._settings)

    async def pause(self, seconds: float | None) -> None:
        self._ledger.pause(seconds, now=time.time(), settings=self._settings)


def is_rate_limit(status: int, headers: Mapping[str, str], body: bytes) -> bool:
    """A 403 is also how GitHub refuses a permission, so it takes a second sign."""
    if status != 403:
        return status == 429
    return stated_wait(headers) is not None or b"rate limit" in body.lower() or b"abuse detection" in body.lower()


def stated_wait(headers: Mapping[str, str]) -> float | None:
    """How long GitHub asks us to wait, if it says."""
    retry_after = headers.get("retry-after", "")
    if retry_after.isdecimal():
        return float(retry_after)
    reset = headers.get("x-ratelimit-reset", "")
    if headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(1, int(reset) - time.time())
    return None
