"""The user's git checkout: writing into it, and making sure that git takes what was written."""

import subprocess
from collections.abc import Collection
from pathlib import Path

from classifiers.errors import UserError

IGNORE_PATH = ".github/.gitignore"
# The nearest .gitignore wins, so this undoes a `build*` or `*.gz` at the top without a change to that file.
_EXCEPTIONS = """
# buildmedic's files, which a rule such as `build*` would hide from git.
!/buildmedic.yml
!/workflows/buildmedic*.yml
!/buildmedic/
!/buildmedic/**
/buildmedic/**/__pycache__/
"""


def git(folder: Path, *arguments: str, lines: Collection[str] = ()) -> str:
    """What git prints; nothing without git, or outside a repository."""
    command = ["git", *arguments]
    try:
        return (
            subprocess.run(command, cwd=folder, input="\n".join(lines).encode(), capture_output=True)
            .stdout.decode()
            .strip()
        )
    except FileNotFoundError:
        return ""


def repository_root(start: Path) -> Path:
    """The top of the checkout that holds `start`; GitHub looks for `.github` nowhere else."""
    start = start.resolve()
    for folder in (start, *start.parents):
        if (folder / ".git").exists():
            return folder
    raise UserError(f"{start} is not in a git checkout. Run this in the repository's checkout, or name its folder.")


def write_new(path: Path, content: bytes) -> bool:
    """Return False, and change nothing, if the file is there already."""
    if path.exists() or path.is_symlink():
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise UserError(
            f"Cannot write {path}: {error.strerror}. Make {path.parent} a folder that you may write to, and run this "
            "again."
        ) from None
    return True


def ignored(root: Path, names: Collection[str]) -> list[str]:
    return git(root, "check-ignore", "--stdin", lines=names).splitlines()


def add_exceptions(root: Path, names: Collection[str]) -> bool:
    """If git ignores one of our files under `.github`, tell it not to. Returns whether that was written."""
    rules = root / IGNORE_PATH
    if not any(name.startswith(".github/") for name in ignored(root, names)) or rules.is_symlink():
        return False
    before = rules.read_bytes() if rules.exists() else b""
    if b"!/buildmedic/" in before:
        return False
    rules.write_bytes(before + (_EXCEPTIONS if before else _EXCEPTIONS.lstrip()).encode())
    return True
