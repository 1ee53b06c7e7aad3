"""`buildmedic doctor`: check everything that the server needs, and name the remedy for each fault."""

import os
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from gidgethub import BadRequest, HTTPException
from yarl import URL

from bot.config import Mode
from bot.config.settings import CREDENTIALS_FILE, Settings
from bot.github import NO_INSTALLATION, GitHub, GitHubFault, connect
from bot.github.app import read_app, read_installations, read_newest_deliveries, read_repository, read_webhook
from bot.jobs.queue import count_jobs
from bot.onboarding.manifest import ESSENTIAL_EVENTS, HELPFUL_EVENTS, PERMISSIONS, Permission
from bot.storage.database import open_database, sqlite_file
from bot.storage.workers import count_live_workers
from bot.triage import RepositoryCache
from bot.triage.repository import Repository
from classifiers.errors import UserError

__all__ = ["CheckResult", "Level", "examine"]

PATIENCE_SECONDS = 5
_ACCESS = [None, "read", "write", "admin"]
_UNREACHABLE = "Start `buildmedic serve`, and check that the webhook's address leads to it, with a valid certificate."
_WRONG_ADDRESS = "Set the webhook's address to that of the server, ending in /webhook."
_REMEDIES = {
    **dict.fromkeys([301, 302, 307, 308, 404, 405], _WRONG_ADDRESS),
    401: "GITHUB_WEBHOOK_SECRET is not the App's secret. Set the same one in both places, and restart the server.",
    400: "Something changes the body on its way. Check the proxy in front of the server.",
    403: "Something in front of the server turns GitHub away. Let POST /webhook through.",
    413: "Let the proxy in front of the server take bodies of 25 MB.",
    500: "See the server's log.",
    503: "The server is down, or cannot reach its database. See its log, and /readyz.",
}


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"  # The bot works, but not as well as it could.
    FAULT = "FAULT"


@dataclass(frozen=True, slots=True)
class CheckResult:
    level: Level
    topic: str
    text: str  # Of a warning or a fault: the cause, then the remedy.


async def examine(settings: Settings, repository: str | None = None) -> AsyncIterator[CheckResult]:
    """Nothing is written to GitHub."""
    for finding in _check_settings(settings):
        yield finding
    if settings.has_credentials:
        try:
            async for finding in _check_github(settings, repository):
                yield finding
        except GitHubFault as fault:
            yield CheckResult(Level.FAULT, "GitHub", str(fault))
        except HTTPException as error:
            text = f"It answered {error.status_code.value}. Check GITHUB_API_URL and GITHUB_APP_ID."
            yield CheckResult(Level.FAULT, "GitHub", text)
    for finding in check_storage(settings):
        yield finding


def _check_settings(settings: Settings) -> Iterator[CheckResult]:
    if not settings.has_credentials:
        remedy = "Run `buildmedic setup`, or set GITHUB_APP_ID and GITHUB_PRIVATE_KEY, or GITHUB_TOKEN."
        yield CheckResult(Level.FAULT, "Credentials", f"There are none. {remedy}")
    elif settings.github_webhook_secret is None:
        text = "GITHUB_WEBHOOK_SECRET is not set, so `serve` will not start. Set the secret that GitHub signs with."
        yield CheckResult(Level.FAULT, "Credentials", text)
    if CREDENTIALS_FILE.exists() and CREDENTIALS_FILE.stat().st_mode & 0o007:
        text = f"Every user of this machine can read {CREDENTIALS_FILE}. Run: chmod 600 {CREDENTIALS_FILE}"
        yield CheckResult(Level.WARNING, "Credentials", text)


async def _check_github(settings: Settings, repository: str | None) -> AsyncIterator[CheckResult]:
    async with connect(settings, patience=PATIENCE_SECONDS) as github:
        if settings.is_app:
            for check in (check_app(github, settings), check_webhook(github), check_deliveries(github)):
                async for finding in check:
                    yield finding
        else:
            yield CheckResult(Level.OK, "Credentials", f"A token of {await github.login()}.")
            text = "A token cannot list them. See Settings > Webhooks in the repository."
            yield CheckResult(Level.WARNING, "Deliveries", text)
        if repository:
            async for finding in check_repository(github, repository):
                yield finding


async def check_app(github: GitHub, settings: Settings) -> AsyncIterator[CheckResult]:
    app = await read_app(github)
    yield CheckResult(Level.OK, "Credentials", f"App {app['id']}, which acts as {app['slug']}[bot].")
    account = app["owner"] or {}
    owner = f"/organizations/{account['login']}" if account.get("type") == "Organization" else ""
    page = f"{settings.github_server_url}{owner}/settings/apps/{app['slug']}/permissions"
    installations = await read_installations(github)
    for finding in (*_check_permissions(app, page), *_check_events(app, page), *_check_all(installations, app)):
        yield finding


def _lacking(holder: Mapping[str, Any]) -> list[Permission]:
    granted = {"metadata": "read", **holder["permissions"]}  # GitHub adds it to any other permission.
    return [each for each in PERMISSIONS if _ACCESS.index(granted.get(each.name)) < _ACCESS.index(each.access)]


def _level(*permissions: Permission) -> Level:
    return Level.FAULT if any(permission.is_essential for permission in permissions) else Level.WARNING


def _check_permissions(app: Mapping[str, Any], page: str) -> Iterator[CheckResult]:
    lacking = _lacking(app)
    for each in lacking:
        text = f'The bot cannot {each.purpose}. Grant "{each.title}: {each.access}" at {page}'
        yield CheckResult(_level(each), "Permissions", text)
    if not lacking:
        yield CheckResult(Level.OK, "Permissions", "All that the bot needs.")


def _check_events(app: Mapping[str, Any], page: str) -> Iterator[CheckResult]:
    lacking = [event for event in (*ESSENTIAL_EVENTS, *HELPFUL_EVENTS) if event not in app["events"]]
    if not lacking:
        yield CheckResult(Level.OK, "Events", "All that the bot needs.")
        return
    level = Level.FAULT if set(lacking) & set(ESSENTIAL_EVENTS) else Level.WARNING
    yield CheckResult(level, "Events", f"The App is not told of: {', '.join(lacking)}. Subscribe to them at {page}")


def _check_all(installations: Sequence[Mapping[str, Any]], app: Mapping[str, Any]) -> Iterator[CheckResult]:
    if not installations:
        text = f"There are none. Install the App at {app['html_url']}/installations/new"
        yield CheckResult(Level.FAULT, "Installations", text)
    problems = [problem for installation in installations if (problem := _problem_of(installation, app))]
    yield from problems
    if working := len(installations) - len(problems):
        yield CheckResult(Level.OK, "Installations", f"{working} in order.")


def _problem_of(installation: Mapping[str, Any], app: Mapping[str, Any]) -> CheckResult | None:
    account = installation["account"] or {}
    name, page = account.get("login") or account.get("slug"), installation["html_url"]
    if installation.get("suspended_at"):
        return CheckResult(Level.FAULT, "Installations", f"That of {name} is suspended. Unsuspend it at {page}")
    if unaccepted := [each for each in _lacking(installation) if each not in _lacking(app)]:
        titles = ", ".join(each.title for each in unaccepted)
        text = f"{name} has not accepted the App's new permissions ({titles}). An owner can, at {page}"
        return CheckResult(_level(*unaccepted), "Installations", text)
    return None


async def check_webhook(github: GitHub) -> AsyncIterator[CheckResult]:
    hook = await read_webhook(github)
    address = URL(hook.get("url") or "").with_query(None)
    if not address.host:
        text = "The App has none. In its settings, turn it on with the server's address, ending in /webhook."
        yield CheckResult(Level.FAULT, "Webhook", text)
        return
    address = address.with_user(None)
    if not hook.get("secret"):
        text = "It has no secret, so the server refuses it. Put GITHUB_WEBHOOK_SECRET into the App's settings."
        yield CheckResult(Level.FAULT, "Webhook", text)
    elif not address.path.endswith("/webhook"):
        yield CheckResult(Level.WARNING, "Webhook", f"It goes to {address}. {_WRONG_ADDRESS}")
    else:
        yield CheckResult(Level.OK, "Webhook", f"It goes to {address}")


async def check_deliveries(github: GitHub) -> AsyncIterator[CheckResult]:
    attempts = await read_newest_deliveries(github)
    failed = [attempt for attempt in attempts if attempt["status"] != "OK"]
    if not attempts:
        yield CheckResult(Level.WARNING, "Deliveries", "GitHub lists none. Open an issue, then run this again.")
    elif not failed:
        yield CheckResult(Level.OK, "Deliveries", f"None of the last {len(attempts)} failed.")
    elif failed[0] is attempts[0]:
        remedy = _REMEDIES.get(failed[0]["status_code"], _UNREACHABLE)
        yield CheckResult(Level.FAULT, "Deliveries", f"The newest failed {_describe(failed[0])}. {remedy}")
    else:
        text = f"{len(failed)} of the last {len(attempts)} failed, the latest {_describe(failed[0])}."
        yield CheckResult(
            Level.WARNING, "Deliveries", f"{text} They arrive again now, and the bot catches up by itself."
        )


def _describe(attempt: dict[str, Any]) -> str:
    return f"at {attempt['delivered_at']} ({attempt['status']})"


async def check_repository(github: GitHub, name: str) -> AsyncIterator[CheckResult]:
    installation = await github.installation_of(name)
    api = github.api(installation)
    try:
        repository = await read_repository(api, name)
    except BadRequest:
        yield CheckResult(
            Level.FAULT, "Repository", f"The bot cannot see {name}. Check the name, and the token's access."
        )
        return
    # Only a user's token has a role; an App's access is checked by its permissions.
    role = repository.get("permissions", {}) if installation == NO_INSTALLATION else {}
    if repository["archived"] or not repository["has_issues"]:
        yield CheckResult(
            Level.FAULT, "Repository", f"{name} is archived or has no issues tab. Change that in its settings."
        )
    elif not role.get("triage", True):
        yield CheckResult(
            Level.FAULT, "Repository", f"The token's user may not label in {name}. Give it the write role."
        )
    elif not role.get("push", True):
        text = (
            f"The token's user may not create labels in {name}, nor read who has the triage role, so only the owner "
            "and the logins under `maintainers` in the config can give such commands. Give it the write role."
        )
        yield CheckResult(Level.WARNING, "Repository", text)
    else:
        yield CheckResult(Level.OK, "Repository", f"The bot has access to {name}.")

    found = await Repository(api, name, login=await github.login(), cache=RepositoryCache()).settings()
    if found.error:
        yield CheckResult(Level.FAULT, "Config", f"The bot changes nothing until this is mended: {found.error}")
    else:
        level = Level.WARNING if found.config.mode is Mode.DRY_RUN else Level.OK
        yield CheckResult(level, "Config", f"Valid, with `mode: {found.config.mode}`.")


def check_storage(settings: Settings) -> Iterator[CheckResult]:
    try:
        yield from _findings(settings)
    except UserError as error:
        yield CheckResult(Level.FAULT, "Database", str(error))


def _findings(settings: Settings) -> Iterator[CheckResult]:
    file = sqlite_file(settings)
    if file and settings.dyno:
        yield CheckResult(Level.FAULT, "Database", "This host's disk does not last. Point DATABASE_URL at PostgreSQL.")
        return
    # Making the file here could leave it in the wrong folder, or to the wrong user.
    if file and not file.exists() and os.access(file.parent, os.W_OK):
        text = f"There is none at {file} yet. Start `buildmedic serve` here, or set DATABASE_URL as it is for `serve`."
        yield CheckResult(Level.WARNING, "Database", text)
        return
    with open_database(settings) as database, database.engine.connect() as connection:
        workers = count_live_workers(connection, settings.takeover_seconds)
        failed = count_jobs(connection)["failed"]

    yield CheckResult(Level.OK, "Database", f"SQLite, in {file}" if file else "PostgreSQL.")
    if workers:
        yield CheckResult(Level.OK, "Workers", f"{workers} running.")
    else:
        text = "None is running on this database. Start `buildmedic serve` or `buildmedic worker`."
        yield CheckResult(Level.WARNING, "Workers", text)
    if failed:
        yield CheckResult(
            Level.WARNING, "Jobs", f"{failed} failed for good. `buildmedic jobs` says why, and retries them."
        )
