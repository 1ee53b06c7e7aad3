import json
import os
import pty
import re
import subprocess
import sys
from functools import partial

import pytest

from bot.cli.terminal import describe
from bot.comments.preview import preview
from classifiers.verdict import Certainty, Fix, Verdict
from tests.cli.running import ATOMIC_LOG, OWN_BUG_LOG, buildmedic, write_issues
from tests.tools import on_path

OWN_FIX = """\
labels: {Build: "module: build", linker: false}
fixes:
  - id: node-pointer
    title: An old plug-in
    certainty: known
    when: {message: "to 'Node\\\\*'"}
    text: Update the plug-in.
    example: "%s"
"""


def test_a_log_on_standard_input_is_described_without_its_terminal_escapes(tmp_path):
    done = buildmedic("triage", cwd=tmp_path, text="[ 99%] Linking\n\x1b]0;title\x07" + ATOMIC_LOG)
    assert done.stdout.startswith("Error (line 2)\n")
    assert re.search(r"\nFix \(\d+% likely to help\)\n", done.stdout)
    assert not re.search("\x1b|Labels|Would|```|<details>", done.stdout)


def test_a_template_error_leads_to_the_readers_own_line(tmp_path):
    (tmp_path / "main.cpp").write_text(
        "#include <algorithm>\n#include <list>\nvoid f(std::list<int> l) { std::sort(l.begin(), l.end()); }\n"
    )
    log = subprocess.run([on_path("g++"), "-c", tmp_path / "main.cpp"], capture_output=True, text=True).stderr
    assert "\nYour code: ~/main.cpp:3\n" in buildmedic("triage", cwd=tmp_path, text=log, env={"HOME": tmp_path}).stdout
    assert "\nYour code: src/graph.cc:12\n" in buildmedic("triage", cwd=tmp_path, text=OWN_BUG_LOG).stdout


@pytest.mark.parametrize(("environment", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(environment, is_coloured):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "bot", "triage"]
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    subprocess.run(command, input=ATOMIC_LOG.encode(), stdout=terminal, env=environment, check=True)
    shown = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert (b"Error" in shown, b"\x1b[31m" in shown) == (True, is_coloured)


@pytest.mark.parametrize("colour", [False, True])
def test_a_fix_is_shown_unfolded_with_its_command_plain(colour):
    command = "cmake -DFLAGS='<a> & b' " + "-Dlong=1 " * 20 + ".."
    text = (
        f"Use **this**,\nsee [the guide](https://example.org/g).&#27;]0;x\n\n```sh\n{command}\n```\n\n"
        "1. One\n2. Two\n\n<details><summary>If that does not help</summary>\n\nTry again.\n\n</details>"
    )
    fix = Fix(id="a", certainty=Certainty.POSSIBLE, text=text, confidence=0.25)
    shown = describe(preview(Verdict(fixes=(fix,))), is_issue=False, colour=colour)
    assert re.sub(r"\x1b\[\d+m", "", shown).endswith(
        "Possible fix (25% likely to help)\nUse this, see the guide (https://example.org/g).]0;x\n\n"
        f"{command}\n\n1. One\n2. Two\n\nIf that does not help:\nTry again."
    )


def test_the_checkouts_config_is_used_from_any_of_its_folders(tmp_path):
    for folder in (".git", ".github", "build"):
        (tmp_path / folder).mkdir()
    config = tmp_path / ".github/buildmedic.yml"
    config.write_text(OWN_FIX % OWN_BUG_LOG.strip())
    run = partial(buildmedic, "triage", cwd=tmp_path / "build", text=OWN_BUG_LOG)
    assert "Update the plug-in." in run().stdout
    assert "Update the plug-in." not in run("--no-config").stdout
    config.write_text("mode: loud")
    done = run()
    assert ("graph.cc" in done.stdout, "buildmedic.yml, line 1" in done.stderr) == (True, True)


def test_an_issue_by_its_address_says_why_the_bot_holds_back_and_writes_nothing(github, repo, tmp_path):
    repo.write_file(".github/buildmedic.yml", OWN_FIX % OWN_BUG_LOG.strip())
    issue = repo.open_issue("Build fails", OWN_BUG_LOG)
    issue.close()
    run = partial(buildmedic, "triage", cwd=tmp_path, env={"GITHUB_API_URL": github.url})
    shown = run(f"{github.web_url}/acme/engine/issues/{issue.number}#issuecomment-1").stdout
    assert "Update the plug-in." in shown
    assert "Labels: module: build\n" in shown
    assert "Would comment: no. The bot leaves this issue alone: closed." in shown
    assert "shows no issue 99" in run(f"{github.web_url}/acme/engine/issues/99").stderr
    assert "not an issue's address" in run(f"{github.web_url}/acme/engine").stderr
    assert "GITHUB_API_URL" in run("https://git.invalid/acme/engine/issues/1").stderr
    assert github.writes == []


def test_json_lines_give_one_result_each_in_order(tmp_path):
    path = write_issues(tmp_path / "a.jsonl", [{"title": "Add a Kaiser window"}, {"title": "", "body": ATOMIC_LOG}])
    unrelated, failure = map(json.loads, buildmedic("triage", "--jsonl", path, cwd=tmp_path).stdout.splitlines())
    assert (unrelated["labels"], unrelated["errors"], unrelated["comment"]) == ([], [], None)
    assert set(failure["scores"]) == {"Build", "CUDA", "Windows", "linker"}
    cause = {"line": 1, "end_line": 1, "tool": "ld", "kind": "undefined-symbol", "symbols": ["__atomic_load_8"]}
    assert cause.items() <= failure["errors"][0].items()
    assert (failure["fixes"][0]["id"], failure["fixes"][0]["certainty"], failure["asks"]) == ("libatomic", "known", [])
    assert failure["fixes"][0]["text"].strip() in failure["comment"]


def test_a_terminal_that_cannot_show_the_log_still_gets_the_result(tmp_path):
    path = tmp_path / "build.log"
    path.write_text("a.c:(.text+0x5): 对‘frob’未定义的引用\n", encoding="utf-8")
    done = buildmedic("triage", path, cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "frob" in done.stdout) == (0, True)


def test_with_no_input_at_all_it_says_how_to_give_one():
    done = subprocess.run(["sh", "-c", '"$0" -m bot triage <&-', sys.executable], capture_output=True, text=True)
    assert done.stderr == "buildmedic: Name a file, or pipe one in: `make 2>&1 | buildmedic triage`.\n"


def test_a_config_renames_labels_and_adds_its_own_fixes(tmp_path):
    (tmp_path / "c.yml").write_text(OWN_FIX % OWN_BUG_LOG.strip())
    assert buildmedic("check-config", "c.yml", cwd=tmp_path).stdout == "c.yml is valid.\n"
    result = json.loads(buildmedic("triage", "--json", "--config", "c.yml", cwd=tmp_path, text=OWN_BUG_LOG).stdout)
    assert result["labels"] == ["module: build"]
    [fix] = result["fixes"]
    assert (fix["id"], fix["certainty"], fix["text"]) == ("node-pointer", "known", "Update the plug-in.")


@pytest.mark.parametrize(
    ("arguments", "content", "message"),
    [
        (["triage", "absent.log"], "", "absent.log: No such file or directory. Check the path."),
        (["triage", "--jsonl", "file"], "make: ***", "line 1: not valid JSON"),
        (["triage", "--model", "file", "file"], "no model", "model"),
        (["check-config"], "", "`buildmedic init` writes one"),
        (["check-config", "file"], "\nmode: loud", "file, line 2: mode"),
        (["check-config", "file"], OWN_FIX % ATOMIC_LOG.strip(), "node-pointer"),
    ],
    ids=["no-file", "not-json", "not-a-model", "no-config", "bad-config", "example-does-not-match"],
)
def test_a_mistake_is_named_without_a_traceback(tmp_path, arguments, content, message):
    (tmp_path / "file").write_text(content)
    done = buildmedic(*arguments, cwd=tmp_path)
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
