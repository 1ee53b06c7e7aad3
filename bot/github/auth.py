"""The three kinds of credentials: a plain token, an App's own JWT, and an installation's one-hour token."""

import asyncio
import time
from abc import ABC, abstractmethod
from http import HTTPStatus

from gidgethub import BadRequest
from gidgethub.abc import GitHubAPI
from pydantic import SecretStr

from bot.github.faults import NotInstalled


class PlainToken:
    """A personal or workflow token; or none, which can still read public repositories."""

    def __init__(self, token: SecretStr | None) -> None:
        self._token = token

    async def authorization(self) -> str | None:
        return f"token {self._token.get_secret_value()}" if self._token else None

    def discard(self, authorization: str | None) -> bool:
        return False


class RenewedToken(ABC):
    """Kept for less than its life, by our own clock, and renewed once however many requests wait for it."""

    keep_seconds: float

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._authorization: str | None = None
        self._renew_at = 0.0

    @abstractmethod
    async def _issue(self) -> str: ...

    async def authorization(self) -> str:
        async with self._lock:
            if self._authorization is None or time.monotonic() >= self._renew_at:
                self._authorization = await self._issue()
                self._renew_at = time.monotonic() + self.keep_seconds
            return self._authorization

    def discard(self, authorization: str | None) -> bool:
        if authorization == self._authorization:
            self._authorization = None
        return True


class AppToken(RenewedToken):
    keep_seconds = 7 * 60

    def __init__(self, app_id: str, private_key: SecretStr) -> None:
        super().__init__()
        self._app_id = app_id
        self._private_key = private_key

    async def _issue(self) -> str:
        from gidgethub.apps import get_jwt  # Needs cryptography, which the Action does not install.

        jwt = await asyncio.to_thread(get_jwt, app_id=self._app_id, private_key=self._private_key.get_secret_value())
        return f"Bearer {jwt}"


class InstallationToken(RenewedToken):
    keep_seconds = 50 * 60

    def __init__(self, app: GitHubAPI, installation: int) -> None:
        super().__init__()
        self._app = app
        self._installation = installation

    async def _issue(self) -> str:
        try:
            granted = await self._app.post(f"/app/installations/{self._installation}/access_tokens", data=b"")
        except BadRequest as error:
            if error.status_code in {HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND}:
                raise NotInstalled(f"Installation {self._installation} is suspended or was removed.") from None
            raise
        return f"token {granted['token']}"
