"""Where a workflow gets buildmedic from.

Never from a package index: the name is not ours there. Either from a repository on GitHub, or from a copy of this
very installation, as plain files in the user's own repository.
"""

import json
import re
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from bot.github.repository_name import parse_repository
from bot.installation import PACKAGES_FOLDER, project_folder
from bot.onboarding.checkout import git
from classifiers.errors import UserError

# Otherwise the repository's own rules could turn the model into an LFS pointer, or change the ends of lines.
_ATTRIBUTES = b"* !filter !diff !merge -text linguist-vendored\n"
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
    is_pushed = git(folder, "branch", "--remotes", "--contains", "HEAD", "--list", "origin/*")
    is_changed = git(folder, "status", "--porcelain", "--untracked-files=no")
    commit = git(folder, "rev-parse", "HEAD") if is_pushed and not is_changed else ""
    return git(folder, "config", "remote.origin.url"), commit


def _installed_origin(folder: Path) -> tuple[str, str]:
    """pip and uv record a git install in `direct_url.json` (PEP 610)."""
    for package in distributions(name="buildmedic", path=[str(folder)]):
        origin = json.loads(package.read_text("direct_url.json") or "{}")
        return origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id", "")
    return "", ""


def bundle() -> Iterator[tuple[str, bytes]]:
    """All that the action needs, laid out as in the project's repository."""
    yield ".gitattributes", _ATTRIBUTES
    for top, folder in (
        (project_folder(), "deploy/action"),
        (PACKAGES_FOLDER, "bot"),
        (PACKAGES_FOLDER, "classifiers"),
    ):
        for path in sorted((top / folder).rglob("*")):
            name = path.relative_to(top).as_posix()
            if path.is_file() and not any(part in name for part in ("__pycache__", "/.", "assets/project/")):
                yield name, path.read_bytes()
