"""Each file in cases/ is a project that really fails, gets its fix, and builds once the advice is applied."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from pydantic import BaseModel, ConfigDict

from classifiers.fixes.examples import describe, fixes_for
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.schema import Several
from classifiers.verdict import Certainty

CASES = sorted((Path(__file__).parent / "cases").glob("*.yml"))
TIMEOUT_SECONDS = 180


class Proof(BaseModel):
    model_config = ConfigDict(extra="forbid")

    needs: Several[str]
    files: dict[str, str] = {}
    prepare: str = ""
    build: str
    report: str = ""
    certainty: Certainty | None = None
    advice: Several[str] = ()
    says: Several[str] = ()
    repair: str = ""
    rebuild: str = ""


def run(commands, folder, **more):
    # Only these variables, so that the caller's CFLAGS or MAKEFLAGS change no result.
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder), "LC_ALL": "C", "PYTHON": sys.executable}
    return subprocess.run(
        ["bash", "-e", "-c", commands],
        cwd=folder,
        env=variables | more,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=TIMEOUT_SECONDS,
    )


def require(needs):
    missing = [need for need in needs if not (Path(need).exists() if need.startswith("/") else shutil.which(need))]
    if missing:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"not installed: {', '.join(missing)}")


def prove(fix_id, proof, folder):
    require(proof.needs)
    for name, content in proof.files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    prepared = run(proof.prepare, folder)
    assert prepared.returncode == 0, f"`prepare` failed:\n{prepared.stdout}"

    failed = run(proof.build, folder)
    assert failed.returncode != 0, f"`build` did not fail:\n{failed.stdout}"

    typed = "".join(f"$ {command}\n" for command in proof.build.splitlines())
    issue = f"{proof.report}\n```\n{typed}{failed.stdout}```\n"
    fixes = {fix.id: fix for fix in fixes_for(issue, Knowledge())}
    assert fix_id in fixes, f"The log gets {list(fixes)}. {describe(issue)}\n{issue}"
    fix = fixes[fix_id]
    assert proof.certainty in (None, fix.certainty), f"offered: {list(fixes)}"

    remedy = f"{proof.repair}\n{proof.rebuild or proof.build}"
    printed = re.search(r"```\w*\n(.*?)\n```", fix.text, re.DOTALL)
    is_pasted = "$COMMAND" in remedy
    assert printed or not is_pasted, f"The fix has no command: {fix.text}"
    assert proof.advice or proof.says or is_pasted, "a proof needs `advice`, `says` or `$COMMAND`"
    for words in proof.advice + proof.says:
        assert words in fix.text, f"The fix does not say {words!r}: {fix.text}"
    for words in proof.advice:
        assert words in proof.repair + proof.rebuild, f"The repair does not use {words!r}"
    rebuilt = run(remedy, folder, COMMAND=printed[1] if printed else "")
    assert rebuilt.returncode == 0, f"The advice did not help:\n{rebuilt.stdout}"


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_proof(path, tmp_path_factory):
    proof = Proof.model_validate(yaml.safe_load(path.read_text()))
    # A neutral folder name, because paths show in the log and must not hint at the fix.
    prove(path.stem.split("--")[0], proof, tmp_path_factory.mktemp("project"))


@pytest.mark.parametrize(("ci", "outcome"), [("true", pytest.fail.Exception), ("", pytest.skip.Exception)])
def test_a_missing_toolchain_fails_in_ci_and_skips_elsewhere(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as raised:
        require(["no-such-compiler"])
    assert raised.type is outcome


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"build": "true"}, "did not fail"),
        ({"build": "false"}, "The log gets"),
        ({"advice": "-lwrong"}, "does not say"),
        ({"rebuild": "echo -latomic; false"}, "did not help"),
    ],
)
def test_a_false_proof_fails(tmp_path, changes, complaint):
    build = "echo \"a.c:(.text+0x1): undefined reference to '__atomic_load_8'\"; false"
    fields = {"needs": "bash", "build": build, "advice": "-latomic", "rebuild": "echo -latomic"}
    with pytest.raises(AssertionError, match=complaint):
        prove("libatomic", Proof.model_validate(fields | changes), tmp_path)
