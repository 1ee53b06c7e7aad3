"""The subcommands that connect a repository: through a workflow, or through a GitHub App."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import read_config
from classifiers.errors import UserError


def init(
    folder: Annotated[
        Path | None,
        typer.Argument(help="The repository's checkout. [default: the current one]", exists=True, file_okay=False),
    ] = None,
    source: Annotated[
        str | None,
        typer.Option(
            metavar="OWNER/REPO@REF",
            help="Where on GitHub the workflow gets buildmedic. [default: where this copy came from]",
        ),
    ] = None,
    bundle: Annotated[
        bool, typer.Option("--bundle", help="Put a copy of buildmedic into the repository, for the workflow to run.")
    ] = False,
    workflow: Annotated[
        bool, typer.Option(help="Leave the workflows out if a GitHub App serves the repository.")
    ] = True,
) -> None:
    """Write the Action's workflows, a commented config and diagnose.py into a repository. Overwrites nothing."""
    from bot.config import CONFIG_PATH, Config
    from bot.onboarding import scaffold
    from bot.onboarding.source import find_source, parse_source

    if sum([source is not None, bundle, not workflow]) > 1:
        raise UserError("--source, --bundle and --no-workflow exclude each other. Give one of them.")
    root = folder or scaffold.repository_root(Path.cwd())
    files = dict(scaffold.common_files())
    if workflow and (root / scaffold.TRIAGE_PATH).exists():
        print(f"Kept  the workflows in {(root / scaffold.TRIAGE_PATH).parent}; delete them to have them written again")
        files.update(scaffold.files_for_existing_workflow(root / scaffold.TRIAGE_PATH))
    elif workflow:
        origin = parse_source(source) if source is not None else None if bundle else find_source()
        config = read_config(root / CONFIG_PATH) if (root / CONFIG_PATH).exists() else Config()
        files.update(scaffold.action_files(origin, config))

    written = [name for name, content in files.items() if scaffold.write_new(root / name, content)]
    for name in files:
        print(f"Wrote {root / name}" if name in written else f"Kept  {root / name}, which was there already")
    if {scaffold.TRIAGE_PATH, scaffold.BUNDLE_PATH} <= set(written) and not bundle:
        print(
            "\nThis copy of buildmedic is not a commit on GitHub, so the workflow runs it from that zip file. "
            "To run it from a repository instead, use --source."
        )
    if written:
        print("\nCommit the new files, and push them to the default branch.")
    if scaffold.TRIAGE_PATH in written:
        print("The Action answers new issues from then on. To watch it first, set `mode: dry-run` in the config.")


def setup(
    address: Annotated[str, typer.Option(metavar="URL", help="Where GitHub will reach `buildmedic serve`.")] = "",
    org: Annotated[str, typer.Option(help="The organisation that will own the App. [default: your account]")] = "",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The loopback port of the page; 0 is any.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page, and not only print its address.")] = True,
) -> None:
    """Register a private GitHub App in the browser, and save its credentials in .env."""
    import asyncio
    import threading
    import webbrowser

    from bot.config.settings import CREDENTIALS_FILE, load_settings
    from bot.onboarding.manifest import Answers
    from bot.onboarding.registration import RegisteredApp, Registration, open_credentials

    settings = load_settings()
    if settings.is_app:
        raise UserError(
            f"App {settings.github_app_id} is set up already; `buildmedic doctor` checks it. To register another, "
            f"take GITHUB_APP_ID and GITHUB_PRIVATE_KEY out of {CREDENTIALS_FILE} and the environment."
        )
    if os.environ.get("GITHUB_WEBHOOK_SECRET"):
        raise UserError("GITHUB_WEBHOOK_SECRET in the environment would hide the new App's secret. Unset it first.")

    def show(url: str) -> None:
        print(f"Open this page to register the App:\n  {url}", flush=True)
        if browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    async def register() -> RegisteredApp:
        with open_credentials(CREDENTIALS_FILE.resolve()) as credentials:
            registration = Registration(settings, Answers(address=address, organisation=org), credentials)
            return await registration.run(port=port, on_listening=show)

    app = asyncio.run(register())
    print(
        f"Registered {app.name}. Its credentials are in {CREDENTIALS_FILE.resolve()}, which only you can read. Next:\n"
        "  1. Start the server in this folder, or restart it: buildmedic serve\n"
        f"  2. Install the App on your repositories: {app.install_url}\n"
        "  3. Check it all: buildmedic doctor"
    )


def action(
    since: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="When the bot was installed. [default: the time of the event]"),
    ] = None,
    cache: Annotated[
        Path | None, typer.Option(help="A folder that keeps the model and the history between runs.", file_okay=False)
    ] = None,
) -> None:
    """Handle the event that started a GitHub Actions workflow: triage its issue or, on a schedule, learn."""
    from bot.action import run_action

    run_action(since=since, cache=cache)
