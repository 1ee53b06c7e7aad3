"""GitHub's manifest flow, served on loopback: ask, send the browser to GitHub, and save the App's credentials."""

import asyncio
import hmac
import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple, TextIO

from aiohttp import web
from aiohttp.typedefs import Handler
from gidgethub import BadRequest

from bot.config.settings import Settings
from bot.github import GitHubFault, connect
from bot.github.app import register_app
from bot.onboarding.manifest import PERMISSIONS, Answers, build_manifest, registration_url
from bot.pages import html_response, render_page
from classifiers.errors import UserError

LOOPBACK = "127.0.0.1"
OWNER_ONLY = 0o600


class RegisteredApp(NamedTuple):
    name: str
    install_url: str


class Registration:
    def __init__(self, settings: Settings, answers: Answers, credentials: TextIO) -> None:
        self._settings = settings.model_copy(update={"github_token": None})  # The code is the only credential.
        self._answers = answers
        self._credentials = credentials
        # Every request must carry this, so no other page or user on the machine can slip in an App of their own.
        self._state = secrets.token_urlsafe(24)
        self._origin = ""
        self._finished: asyncio.Future[RegisteredApp] = asyncio.get_running_loop().create_future()

    async def run(self, *, port: int, on_listening: Callable[[str], None]) -> RegisteredApp:
        app = web.Application(middlewares=[self._check_state])
        app.add_routes([web.get("/", self._ask), web.post("/", self._confirm), web.get("/done", self._convert)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, LOOPBACK, port).start()
            except OSError:
                raise UserError(f"Port {port} is in use, or not open to you. Choose another with --port.") from None
            self._origin = f"http://{LOOPBACK}:{runner.addresses[0][1]}"
            on_listening(f"{self._origin}/?state={self._state}")
            return await self._finished
        finally:
            await runner.cleanup()

    @web.middleware
    async def _check_state(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not hmac.compare_digest(request.query.get("state", "").encode(errors="replace"), self._state.encode()):
            return html_response(render_page("setup_refused.html"), status=403)
        return await handler(request)

    async def _ask(self, _: web.Request) -> web.Response:
        return self._questions()

    async def _confirm(self, request: web.Request) -> web.Response:
        form = await request.post()
        self._answers = Answers(**{field: str(form.get(field, "")).strip() for field in asdict(self._answers)})
        server_url = self._settings.github_server_url
        try:
            manifest = build_manifest(self._answers, server_url=server_url, redirect_url=f"{self._origin}/done")
            target = registration_url(self._answers, server_url=server_url)
        except UserError as error:
            return self._questions(str(error))
        values = {"manifest": manifest, "manifest_json": json.dumps(manifest), "permissions": PERMISSIONS}
        return html_response(render_page("setup_confirm.html", target=target, state=self._state, **values))

    async def _convert(self, request: web.Request) -> web.Response:
        if not (code := request.query.get("code")):
            return self._questions("GitHub sent no code, so no App was registered. Start again.")
        try:
            async with connect(self._settings, patience=60) as github:
                app = await register_app(github, code)
        except BadRequest:
            return self._questions("GitHub refused the code, which works once and for an hour. Start again.")
        except GitHubFault as fault:
            return self._questions(f"{fault} Reloading this page tries again.")
        save_credentials(
            self._credentials,
            api_url=self._settings.github_api_url,
            app_id=app["id"],
            private_key=app["pem"],
            webhook_secret=app["webhook_secret"] or "",
        )
        registered = RegisteredApp(app["name"], f"{app['html_url']}/installations/new")
        self._finished.set_result(registered)
        return html_response(render_page("setup_done.html", app=registered, file=self._credentials.name))

    def _questions(self, problem: str | None = None) -> web.Response:
        page = render_page("setup.html", answers=self._answers, state=self._state, problem=problem)
        return html_response(page, status=400 if problem else 200)


@contextmanager
def open_credentials(path: Path) -> Iterator[TextIO]:
    """Open it before asking GitHub, which hands out the key only once. Settings that are there already stay."""
    is_new = not path.exists()
    try:
        path.touch(OWNER_ONLY)
        path.chmod(OWNER_ONLY)
        file = path.open("a", encoding="utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Run this in a folder of your own.") from None
    try:
        with file:
            yield file
    finally:
        if is_new and path.exists() and path.stat().st_size == 0:
            path.unlink()


def save_credentials(file: TextIO, *, api_url: str, app_id: int, private_key: str, webhook_secret: str) -> None:
    # One line in single quotes means the same to dotenv, systemd, Compose and a shell.
    key_on_one_line = "\\n".join(private_key.splitlines())
    lines = [
        "",  # The last line may lack its end.
        "# Written by `buildmedic setup`. Keep this file out of version control.",
        f"GITHUB_API_URL={api_url}",
        f"GITHUB_APP_ID={app_id}",
        f"GITHUB_WEBHOOK_SECRET={webhook_secret}",
        f"GITHUB_PRIVATE_KEY='{key_on_one_line}'",
    ]
    file.write("\n".join(lines) + "\n")
    file.flush()
    os.fsync(file.fileno())
