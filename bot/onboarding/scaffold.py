"""The files that `buildmedic init` puts into a repository, and how it upgrades them."""

import re
import shutil
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

import jinja2

from bot.config import CONFIG_PATH, Config
from bot.onboarding.checkout import git
from bot.onboarding.source import Source, bundle
from bot.triage.events import ACTIONS
from bot.triage.repository import DIAGNOSE_SCRIPT
from classifiers.errors import UserError

TRIAGE_PATH = ".github/workflows/buildmedic.yml"
LEARNING_PATH = ".github/workflows/buildmedic-learn.yml"
BUNDLE_PATH = ".github/buildmedic"
ZIP_PATH = f"{BUNDLE_PATH}.zip"  # The bundle of release 0.1.0.
# `label-bot` is there for those who turn on `@mxnet-label-bot` after the workflow is written.
_COMMAND_WORDS = ("/triage", "@buildmedic", "@github-actions", "label-bot")

# The steps that fetch and start the action, as any release wrote them. The action's inputs follow.
_OUR_STEPS = re.compile(
    r"^(?: {6}- uses: actions/checkout@.*\n(?= {8}with:\n {10}sparse-checkout: /?\.github/buildmedic)(?: {8}.*\n)+)?"
    r"(?: {6}- run: unzip .*buildmedic\.zip.*\n)?"
    r" {6}- uses: \S+/deploy/action\b.*\n",
    re.MULTILINE,
)
_MACHINE = re.compile(r"^ {4}(?:runs-on|container|env|environment):.*\n(?: {4}[ -].*\n)*", re.MULTILINE)
_STEPS = "\n    steps:\n"

_ASSETS = files("bot") / "assets"
_TEMPLATES = files(__package__) / "templates"


def common_files() -> Iterator[tuple[str, bytes]]:
    yield CONFIG_PATH, (_TEMPLATES / "buildmedic.yml").read_bytes()
    yield DIAGNOSE_SCRIPT, (_ASSETS / "diagnose.py").read_bytes()


def action_files(source: Source | None, config: Config) -> Iterator[tuple[str, bytes]]:
    # Workflows have their own use for braces.
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.onboarding"),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    names = [f"@{name}" for name in config.command_names if "label-bot" not in name]
    values = {
        "source": source,
        "bundle": BUNDLE_PATH,
        "events": ACTIONS,
        "since": datetime.now(UTC),
        "own_files": [TRIAGE_PATH, LEARNING_PATH, CONFIG_PATH, *([] if source else [f"{BUNDLE_PATH}/**"])],
        "command_words": dict.fromkeys([*_COMMAND_WORDS, *names]),
    }
    yield TRIAGE_PATH, templates.get_template("triage.yml").render(values).encode()
    yield LEARNING_PATH, templates.get_template("learn.yml").render(values).encode()
    if source is None:
        yield from ((f"{BUNDLE_PATH}/{name}", content) for name, content in bundle())


def upgraded(root: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    """The Action's files with the user's own choices carried over. A workflow that was deleted stays away."""
    if not (root / TRIAGE_PATH).exists():
        raise UserError(f"There is no {root / TRIAGE_PATH} to upgrade. Run `buildmedic init` without --upgrade.")
    if git(root, "diff", "--name-only", "--relative", "--", TRIAGE_PATH, LEARNING_PATH, BUNDLE_PATH):
        raise UserError("The workflows or the bundle have changes that would be lost. Commit or stage them first.")
    files = dict(files)
    for name in (TRIAGE_PATH, LEARNING_PATH):
        if (root / name).exists():
            files[name] = _carry_over((root / name).read_text("utf-8-sig"), files[name].decode(), name).encode()
        else:
            del files[name]
    return files


def _carry_over(old: str, new: str, name: str) -> str:
    """Triggers, the condition and permissions are the release's. The machine, other steps and inputs are the user's."""
    old_head, _, old_steps = f"{old.rstrip()}\n".partition(_STEPS)
    head, _, steps = new.partition(_STEPS)
    ours = _OUR_STEPS.findall(steps)[0]
    steps, count = _OUR_STEPS.subn(lambda _: ours, old_steps)
    if not count or len(re.findall(r"(?m)^ {4}runs-on:", old_head)) != 1:
        raise UserError(
            f"{name} is no longer laid out as `init` wrote it. Delete both workflows, run `buildmedic init`, and put "
            "back your changes and the old `since`."
        )
    machine = "".join(_MACHINE.findall(f"{old_head}\n"))
    return _MACHINE.sub(lambda _: machine, head, count=1) + _STEPS + steps


def runs_a_bundle(root: Path) -> bool:
    return (root / BUNDLE_PATH).is_dir() or (root / ZIP_PATH).exists()


def remove_action(root: Path) -> None:
    for path in (root / name for name in (TRIAGE_PATH, LEARNING_PATH, ZIP_PATH, BUNDLE_PATH)):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
