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
        bool, typer.Option("--bundle", help="Copy buildmedic's files into the repository, for the workflow to run.")
    ] = False,
    workflow: Annotated[
        bool, typer.Option(help="Leave the workflows out if a GitHub App serves the repository.")
    ] = True,
    upgrade: Annotated[
        bool, typer.Option("--upgrade", help="Bring the workflows and the bundle up to this copy of buildmedic.")
    ] = False,
) -> None:
    """Write the Action's workflows, a commented config and diagnose.py into a repository."""
    from bot.config import CONFIG_PATH, Config
    from bot.onboarding import checkout, scaffold
    from bot.onboarding.source import find_source, parse_source

    if sum([source is not None, bundle, not workflow]) > 1 or (upgrade and not workflow):
        raise UserError("Give only one of --source, --bundle and --no-workflow, and the last not with --upgrade.")
    root = folder or checkout.repository_root(Path.cwd())
    files = {} if upgrade else dict(scaffold.common_files())
    if workflow and (root / scaffold.TRIAGE_PATH).exists() and not upgrade:
        print("Kept  the workflows. `buildmedic init --upgrade` brings them up to this release.")
    elif workflow:
        bundle = bundle or (upgrade and scaffold.runs_a_bundle(root))
        origin = parse_source(source) if source is not None else None if bundle else find_source()
        config = read_config(root / CONFIG_PATH) if (root / CONFIG_PATH).exists() else Config()
        files.update(scaffold.action_files(origin, config))
        if upgrade:
            files = scaffold.upgraded(root, files)
            scaffold.remove_action(root)
        if not (origin or bundle):
            print("This copy of buildmedic is not a commit on GitHub, so the repository gets its files. See --source.")

    written = [name for name, content in files.items() if checkout.write_new(root / name, content)]
    if checkout.add_exceptions(root, files):
        written.append(checkout.IGNORE_PATH)
    _list_files(root, [*files, *written], written)
    if upgrade:
        print("\nYour runner, steps and inputs were kept. `git diff` shows what changed, and any other edit of yours.")
    elif scaffold.TRIAGE_PATH in written:
        print(
            "\nOnce on the default branch, these answer new issues. To watch first, set `mode: dry-run` in the config."
        )


def _list_files(root: Path, names: list[str], written: list[str]) -> None:
    from bot.onboarding.checkout import ignored
    from bot.onboarding.scaffold import BUNDLE_PATH

    def grouped(names: list[str]) -> list[str]:
        return list(dict.fromkeys(BUNDLE_PATH if name.startswith(f"{BUNDLE_PATH}/") else name for name in names))

    for name in grouped(names):
        print(f"Wrote {root / name}" if name in grouped(written) else f"Kept  {root / name}, which was there already")
    if hidden := grouped(ignored(root, names)):
        print(f"\ngit ignores some of these. In {root}, run:\n  git add --force {' '.join(hidden)}")
    if written:
        print("\nCommit them, and push to the default branch.")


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
