"""Where a workflow gets buildmedic from.

Never from a package index: the name is not ours there. Either from a repository on GitHub, or from a copy of this
very installation, zipped into the user's own repository.
"""

import io
import json
import re
import subprocess
import zipfile
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from bot.github.repository_name import parse_repository
from classifiers.errors import UserError

PACKAGES_FOLDER = Path(__file__).resolve().parents[2]  # A checkout, or site-packages.
_ACTION_FILES = ("deploy/action/action.yml", "requirements.txt")
_GITHUB_REMOTE = re.compile(r"(?:\w+://)?(?:[^/@]+@)?github\.com[:/](?P<path>.+)")


class Source(NamedTuple):
    repository: str
    ref: str


def parse_source(text: str) -> Source:
    repository, _, ref = text.strip().rpartition("@")
    if not repository or not re.fullmatch(r"\w[\w./+-]*", ref, re.ASCII):
        raise UserError(f"--source is {text!r}. Write it as OWNER/REPO@REF, with a commit, tag or branch as REF.")
    return Source(parse_repository(repository), ref)


def find_source(folder: Path = PACKAGES_FOLDER) -> Source | None:
    """The commit on github.com that this copy came from, if there is one."""
    url, commit = _checkout_origin(folder) if (folder / ".git").exists() else _installed_origin(folder)
    remote = _GITHUB_REMOTE.fullmatch(url)
    return Source(parse_repository(remote["path"]), commit) if remote and commit else None


def _checkout_origin(folder: Path) -> tuple[str, str]:
    def git(*arguments: str) -> str:
        try:
            return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True).stdout.strip()
        except FileNotFoundError:
            return ""

    is_pushed = git("branch", "--remotes", "--contains", "HEAD", "--list", "origin/*")
    is_changed = git("status", "--porcelain", "--untracked-files=no")
    return git("config", "remote.origin.url"), git("rev-parse", "HEAD") if is_pushed and not is_changed else ""


def _installed_origin(folder: Path) -> tuple[str, str]:
    """pip and uv record a git install in `direct_url.json` (PEP 610)."""
    for package in distributions(name="buildmedic", path=[str(folder)]):
        origin = json.loads(package.read_text("direct_url.json") or "{}")
        return origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id", "")
    return "", ""


def bundle() -> bytes:
    """All that the action needs, laid out as in the project's repository. The same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, path in sorted(_bundled_files()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _bundled_files() -> Iterator[tuple[str, Path]]:
    # A wheel carries the action's files inside the package.
    in_wheel = PACKAGES_FOLDER / "bot" / "assets" / "project"
    for name in _ACTION_FILES:
        yield name, (in_wheel if in_wheel.exists() else PACKAGES_FOLDER) / name
    for package in ("bot", "classifiers"):
        for path in (PACKAGES_FOLDER / package).rglob("*"):
            name = path.relative_to(PACKAGES_FOLDER).as_posix()
            if path.is_file() and "__pycache__" not in name and "/." not in name:
                yield name, path
