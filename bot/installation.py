"""Where this copy of buildmedic is: a checkout, or an installed wheel."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path

PACKAGES_FOLDER = Path(__file__).resolve().parents[1]  # A checkout, or site-packages.


def project_folder() -> Path:
    """Where the action's files and the docs are. A wheel carries them inside the package."""
    in_wheel = PACKAGES_FOLDER / "bot/assets/project"
    return in_wheel if in_wheel.exists() else PACKAGES_FOLDER


def shell_command() -> str:
    """How to run it from any folder. Its environment is seldom on the PATH."""
    script = Path(sys.executable).with_name("buildmedic")
    path, arguments = (script, "") if script.exists() else (Path(sys.executable), " -m bot")
    with suppress(ValueError, RuntimeError):  # A page need not tell whose home it is.
        return f"~/{shlex.quote(str(path.relative_to(Path.home())))}{arguments}"
    return shlex.quote(str(path)) + arguments
