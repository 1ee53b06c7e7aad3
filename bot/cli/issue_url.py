"""Analyse the issue at a URL as the bot would, with its repository's config. Nothing is written."""

import asyncio
import re
from dataclasses import replace
from functools import partial

from gidgethub import BadRequest
from yarl import URL

from bot.cli.options import NOBODY
from bot.comments.preview import Preview, preview
from bot.config.settings import Settings, load_settings
from bot.github import connect, reads
from bot.github.attachments import Downloads
from bot.sandbox.analyser import StoredModel, open_analyser
from bot.sandbox.child import ChildFailed
from bot.triage import Options, RepositoryCache, Status, triage_issue
from bot.triage.gather import as_issue
from bot.triage.repository import Repository
from bot.triage.thread import Thread
from classifiers.errors import UserError
from classifiers.model import Model

_ISSUE_PATH = re.compile(r"/([\w-]+/[\w.-]+)/issues/(\d{1,10})/?", re.ASCII)
_PATIENCE_SECONDS = 20


def _parse(address: str, settings: Settings) -> tuple[str, int]:
    server = URL(settings.github_server_url)
    try:
        url = URL(address if "://" in address else f"https://{address}")
        host = (url.host or "").removeprefix("www.")
    except ValueError:
        url, host = URL(), ""
    if not (path := _ISSUE_PATH.fullmatch(url.path)):
        raise UserError(f"That is not an issue's address. It looks like {server}/OWNER/REPO/issues/12.")
    if host != server.host:
        raise UserError(f"That issue is not on {server.host}. For an Enterprise Server, set GITHUB_API_URL.")
    return path[1], int(path[2])


def preview_issue_at(address: str, model: Model | None) -> Preview:
    """Without a `model`, the shipped one is used."""
    settings = load_settings()
    stored = StoredModel("given", partial(asyncio.to_thread, model.to_bytes)) if model else None
    name, number = _parse(address, settings)
    try:
        return asyncio.run(_preview(name, number, settings, stored))
    except BadRequest as error:
        raise UserError(f"GitHub answered {error.status_code.value} for {name}. Set or check GITHUB_TOKEN.") from None
    except ChildFailed as error:
        raise UserError(f"Issue {number} could not be analysed. {error}") from None


async def _preview(name: str, number: int, settings: Settings, model: StoredModel | None) -> Preview:
    async with connect(settings, patience=_PATIENCE_SECONDS) as github, open_analyser(settings) as analyser:
        api = github.api(await github.installation_of(name))
        if (issue := await reads.read_issue(api, name, number)) is None:
            raise UserError(f"{name} shows no issue {number}. If the repository is private, set GITHUB_TOKEN.")
        login = (await github.login(default=NOBODY)).lower() if settings.has_credentials else NOBODY
        analyse, cache = partial(analyser.analyse, model=model), RepositoryCache()
        fetch = Downloads(github.session, settings, analyser.read_file, runs_of=(api, name)).linked_in
        options = Options(run_commands=False, write=False)
        outcome = await triage_issue(
            api, name, number, login=login, analyse=analyse, fetch_attachments=fetch, cache=cache, options=options
        )
        if outcome.status is Status.BROKEN_CONFIG:
            raise UserError(outcome.reason)
        repository = Repository(api, issue.repository, login=login, cache=cache)
        config = (await repository.settings()).config
        if (verdict := outcome.verdict) is None:  # The bot does not analyse what it leaves alone.
            thread = Thread.sort(issue, await reads.read_comments(api, issue), login=login, config=config)
            verdict = await analyse(await as_issue(thread, config, leave_out=(), fetch=fetch), config.knowledge())
        if outcome.reason:
            verdict = replace(verdict, silent_because=f"The bot leaves this issue alone: {outcome.reason}.")
        return preview(verdict, config.model_copy(update={"diagnose_command": await repository.diagnose_command()}))
