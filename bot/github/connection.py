"""From settings to a client for each installation."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus

import aiohttp
from gidgethub import BadRequest

from bot.config.settings import Settings
from bot.github.auth import AppToken, InstallationToken, PlainToken
from bot.github.client import Client, Credentials
from bot.github.faults import BadCredentials, NotInstalled
from bot.github.limits import Budget, LocalBudget

NO_INSTALLATION = 0  # Stands for the plain token, or for the App itself.
MAX_CONNECTIONS = 20


class GitHub:
    def __init__(
        self, session: aiohttp.ClientSession, settings: Settings, *, budgets: Callable[[int], Budget], patience: float
    ) -> None:
        self.session = session  # Holds no credentials, so it also serves to fetch attachments.
        self._settings = settings
        self._budgets = budgets
        self._patience = patience
        self._login = settings.login
        self._clients: dict[int, Client] = {}

    @property
    def app(self) -> Client:
        """The client for `/app/...`, which signs as the App itself."""
        return self.api(NO_INSTALLATION)

    def api(self, installation: int) -> Client:
        """The client for an installation. A plain token is the same for all."""
        if not self._settings.is_app:
            installation = NO_INSTALLATION
        if installation not in self._clients:
            self._clients[installation] = Client(
                self.session,
                self._settings,
                credentials=self._new_credentials(installation),
                budget=self._budgets(installation),
                patience=self._patience,
            )
        return self._clients[installation]

    async def installation_of(self, repository: str) -> int:
        """Which installation covers OWNER/REPO."""
        if not self._settings.is_app:
            return NO_INSTALLATION
        owner, _, name = repository.partition("/")
        try:
            found = await self.app.getitem("/repos/{owner}/{name}/installation", {"owner": owner, "name": name})
        except BadRequest as error:
            if error.status_code == HTTPStatus.NOT_FOUND:
                raise NotInstalled(f"The App is not installed on {repository}. Install it there first.") from None
            raise
        return int(found["id"])

    async def token(self, installation: int) -> str | None:
        """The bare token, for PyGithub. An installation's is new, and so good for an hour."""
        authorization = await self._new_credentials(installation).authorization()
        return authorization and authorization.partition(" ")[2]

    async def login(self, *, default: str | None = None) -> str:
        """Who our comments are by. `default` is for a workflow's token, which may not ask."""
        if self._login is None:
            self._login = await self._ask_login(default)
        return self._login

    def _new_credentials(self, installation: int) -> Credentials:
        app_id, private_key = self._settings.github_app_id, self._settings.github_private_key
        if app_id is None or private_key is None:
            return PlainToken(self._settings.github_token)
        if installation == NO_INSTALLATION:
            return AppToken(app_id, private_key)
        return InstallationToken(self.app, installation)

    async def _ask_login(self, default: str | None) -> str:
        try:
            if self._settings.is_app:
                return f"{(await self.app.getitem('/app'))['slug']}[bot]"
            return str((await self.app.getitem("/user"))["login"])
        except BadRequest:
            if self._settings.is_app:
                raise BadCredentials("GitHub knows no such App. Check GITHUB_APP_ID and GITHUB_API_URL.") from None
            if default is None:
                raise BadCredentials("GitHub does not say whose GITHUB_TOKEN this is. Set BUILDMEDIC_LOGIN.") from None
            return default


@asynccontextmanager
async def connect(
    settings: Settings, *, patience: float, budgets: Callable[[int], Budget] | None = None
) -> AsyncIterator[GitHub]:
    """A request waits up to `patience` seconds for a rate limit to pass, and past that raises `RateLimited`."""
    connector = aiohttp.TCPConnector(limit=MAX_CONNECTIONS)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        yield GitHub(session, settings, budgets=budgets or (lambda _: LocalBudget(settings)), patience=patience)
