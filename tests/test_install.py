"""The ways to put buildmedic on a machine, each run away from the checkout."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot import __version__
from tests.server.processes import Process
from tests.tools import missing, on_path
from tests.waiting import eventually

ROOT = Path(__file__).parent.parent
LOG = "/usr/bin/ld: storage.o: undefined reference to `__atomic_load_8'\ncollect2: error: ld returned 1 exit status\n"


def run(*command, cwd, **options):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def uv(*arguments, cwd):
    run(sys.executable, "-m", "uv", "--quiet", *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files that git does not ignore."""
    on_path("git")
    if not (ROOT / ".git").exists():
        missing("this is not a git checkout")
    folder = tmp_path_factory.mktemp("clone")
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "--message=All", cwd=folder)
    return folder


@pytest.fixture
def venv(tmp_path):
    """Has this Python's dependencies, but not its editable buildmedic: a `.pth` file is read only one level deep."""
    folder = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=tmp_path)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return folder


async def assert_it_serves(program, arguments, github, repo, *, cwd=None, **environment):
    environment |= {**github.app_env, "BUILDMEDIC_LEARN_DAYS": "0"}
    async with Process(arguments, environment, program=program, cwd=cwd) as server:
        issue = repo.open_issue("Link fails", LOG)
        assert await github.webhooks.deliver(github.webhooks.last(), f"{server.url}/webhook") == 202
        [comment] = await eventually(lambda: issue.bot_comments)
    assert "-latomic" in comment.body


@pytest.mark.parametrize("kind", ["wheel", "git"])
async def test_an_installed_copy_triages_and_serves(kind, clone, venv, github, repo, tmp_path):
    if kind == "wheel":
        uv("build", "--python", venv, "--out-dir", tmp_path, clone, cwd=tmp_path)  # By way of the source distribution.
    requirement = next(tmp_path.glob("*.whl"), f"git+{clone.as_uri()}")
    uv("pip", "install", "--python", venv, "--no-deps", requirement, cwd=tmp_path)
    buildmedic = venv / "bin/buildmedic"
    assert run(venv / "bin/python", "-c", "import bot; print(bot.__file__)", cwd=tmp_path).startswith(str(venv))

    verdict = json.loads(run(buildmedic, "triage", "--json", "-", input=LOG, cwd=tmp_path))
    assert (verdict["labels"], verdict["fixes"][0]["id"]) == (["Build", "linker"], "libatomic")
    run(buildmedic, "init", ".", cwd=tmp_path)
    bundled = tmp_path / ".github/buildmedic"
    assert {path.relative_to(bundled).as_posix() for path in bundled.rglob("*") if path.is_file()} == {
        ".gitattributes",
        *run("git", "ls-files", "bot", "classifiers", "deploy/action", cwd=clone).splitlines(),
    }
    assert run(buildmedic, "--version", cwd=tmp_path) == f"buildmedic {__version__}\n"
    await assert_it_serves([buildmedic], ["serve"], github, repo)


async def test_the_procfile_needs_only_the_requirements(clone, venv, github, repo, tmp_path):
    """A Heroku-like host installs requirements.txt, and not the project."""
    commands = dict(line.split(": ", 1) for line in (clone / "Procfile").read_text().splitlines())
    command = shlex.split(commands["web"].replace("0.0.0.0", "127.0.0.1"))
    path = os.pathsep.join([str(venv / "bin"), os.environ["PATH"]])
    environment = {"PATH": path, "DATABASE_URL": f"sqlite:///{tmp_path}/queue"}
    await assert_it_serves(command[:3], command[3:], github, repo, cwd=clone, **environment)


def test_the_pins_meet_every_dependency():
    """The image and Heroku install requirements.txt alone. `make lock` writes it again."""
    pins = [Requirement(line) for line in (ROOT / "requirements.txt").read_text().splitlines()]
    for wanted in map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]):
        versions = [
            each.version for pin in pins if pin.name == canonicalize_name(wanted.name) for each in pin.specifier
        ]
        assert versions and all(version in wanted.specifier for version in versions), wanted
