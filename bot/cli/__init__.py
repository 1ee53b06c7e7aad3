"""The command line. Each function in `_COMMANDS` is a subcommand: `check_config` is `check-config`.

Each imports what it needs when it is called, so that `--help` and the other commands do not pay for it.
"""

import errno
import gc
import io
import os
import sys
from typing import Annotated

import typer

from bot import __version__
from bot.cli.learning import evaluate, export, train
from bot.cli.onboarding import action, init, setup
from bot.cli.repository import backfill, check_config, report
from bot.cli.server import doctor, jobs, serve, worker
from bot.cli.triage import triage
from classifiers.errors import UserError

_COMMANDS = (
    *(triage, report, backfill, check_config),
    *(init, setup, action),
    *(serve, worker, jobs, doctor),
    *(export, train, evaluate),
)
_NEXT_STEPS: dict[int | None, str] = {
    errno.ENOENT: "Check the path.",
    errno.ENOTDIR: "Check the path.",
    errno.EISDIR: "Name a file.",
    errno.EACCES: "Check its permissions, or choose another path.",
    errno.EROFS: "Choose another path.",
    errno.ENOSPC: "Free some space, and run the command again.",
}


def _show_version(is_asked: bool) -> None:
    if is_asked:
        print(f"buildmedic {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    """The options that stand before a subcommand."""


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Find the root cause of native build failures in GitHub issues, label them and propose the fix.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,  # Its tracebacks can show secrets held in locals.
    )
    app.callback()(_options)
    for command in _COMMANDS:
        app.command()(command)
    return app


def main() -> None:
    gc.set_threshold(50_000)  # At the default of 700, collecting takes a tenth of the start-up.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # To find them, it reads every installed package.
    if isinstance(sys.stdout, io.TextIOWrapper):  # Logs come in every script; a terminal's encoding may not.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        build_app()(prog_name="buildmedic")
    except UserError as error:
        sys.exit(f"buildmedic: {error}")
    except OSError as error:
        sys.exit(f"buildmedic: {_describe(error)}")
    finally:
        gc.freeze()  # Spares the collections with which Python ends.


def _describe(error: OSError) -> str:
    place = f"{error.filename}: " if error.filename else ""
    return f"{place}{error.strerror or error}. {_NEXT_STEPS.get(error.errno, '')}".rstrip()
