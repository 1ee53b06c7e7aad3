import pytest

from bot.cli.workflow_step import report_to_workflow
from classifiers.analysis import analyse
from classifiers.issue import Issue
from tests.ci.recorded import FAILING
from tests.cli.running import ATOMIC_LOG, buildmedic


@pytest.fixture
def annotate(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)

    def annotate(log, files=()):
        for name in files:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).touch()
        issue = Issue(body=log, is_step_output=True)
        report_to_workflow(issue, analyse(issue))
        return capsys.readouterr().out

    return annotate


@pytest.mark.parametrize(
    "case", [case for case in FAILING if case.place and "diff" not in case.name], ids=lambda case: case.name
)
def test_the_annotation_is_on_the_failing_line(annotate, case):
    assert ",file={},line={}::".format(*case.place.split(":")) in annotate(case.log, case.files)


@pytest.mark.parametrize("path", ["../src/ring.cc", "/__w/demo/demo/src/ring.cc", "D:\\a\\demo\\demo\\src\\ring.cc"])
def test_the_file_is_named_from_the_repositorys_root(annotate, path):
    assert ",file=src/ring.cc,line=7::" in annotate(f"{path}:7:1: error: expected ';'", ["src/ring.cc"])


def test_an_error_in_a_system_header_is_put_on_the_projects_own_line(annotate):
    log = "In file included from ring.cc:2:\n/usr/include/slots.h:9:1: error: expected ';' before 'int'\n"
    assert ",file=ring.cc,line=2::" in annotate(log, ["ring.cc", "slots.h"])


def test_a_clean_log_gives_no_annotation(annotate):
    assert annotate("[100%] Built target ring\n") == "buildmedic: no error found\n"


def test_text_from_the_log_stays_inside_the_one_annotation(annotate):
    log = 'a,b.cc(4): error: in "x,file=y::z": 100%0A\u2028::notice::one\n::notice::two ##[notice]three\n'
    (line,) = annotate(log).splitlines()
    properties, message = line.removeprefix("::error ").split("::", 1)
    assert properties.startswith("title=x%2Cfile=y%3A%3Az")
    assert "100%250A" in message
    assert "##[" not in line


def test_the_command_writes_a_summary_with_the_fix(tmp_path):
    (tmp_path / "build.log").write_text(ATOMIC_LOG)
    summary = tmp_path / "summary.md"
    done = buildmedic(
        "triage", "build.log", "--format", "github", cwd=tmp_path, env={"GITHUB_STEP_SUMMARY": str(summary)}
    )
    assert (done.returncode, done.stdout.count("\n")) == (0, 1)
    assert done.stdout.startswith("::error title=")
    assert "-latomic" in summary.read_text()
