"""Options that several subcommands share."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from classifiers.errors import UserError

if TYPE_CHECKING:
    from bot.config import Config
    from classifiers.model import Model

NOBODY = "-"  # No login is spelled so: without credentials, no comment is ours.

ModelOption = Annotated[
    Path | None, typer.Option("--model", help="A model made by `train`, in place of the shipped one.", dir_okay=False)
]
ConfigOption = Annotated[Path | None, typer.Option("--config", help="A repository's buildmedic.yml.", dir_okay=False)]
SourceArgument = Annotated[str, typer.Argument(metavar="OWNER/REPO|FILE", help="A repository, or an export of one.")]


def is_file(source: str) -> bool:
    """A mistyped file name must not be taken for a repository."""
    return Path(source).is_file() or source.lower().endswith((".json", ".jsonl", ".gz"))


def read_model(path: Path | None) -> "Model":
    from classifiers.model import load_model, shipped_model
    from classifiers.model.file_format import MAX_MODEL_BYTES

    if not path:
        return shipped_model()
    with path.open("rb") as file:
        return load_model(file.read(MAX_MODEL_BYTES + 1))


def read_config(path: Path) -> "Config":
    from bot.config import MAX_CONFIG_BYTES, parse_config

    with path.open("rb") as file:
        return parse_config(file.read(MAX_CONFIG_BYTES + 1), str(path))


def read_checkouts_config() -> "Config | None":
    """That of the checkout that we run in. If it is broken, the reader's failed build still gets its answer."""
    top = next((folder for folder in (Path.cwd(), *Path.cwd().parents) if (folder / ".git").exists()), None)
    if top is None or not (top / ".github").is_dir():
        return None
    from bot.config import CONFIG_PATH

    try:
        return read_config(top / CONFIG_PATH) if (top / CONFIG_PATH).is_file() else None
    except UserError as error:
        print(f"buildmedic: going on without the config. {error}", file=sys.stderr)
        return None
