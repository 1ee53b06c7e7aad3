import json
import subprocess
import sys

import pytest

from tests.cli.running import ATOMIC_LOG, OWN_BUG_LOG, buildmedic, write_issues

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
    assert "Labels          Build, linker\nRoot cause      line 2: " in done.stdout
    assert "Fix (known)" in done.stdout
    assert "\x1b" not in done.stdout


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
