import io
import re
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.comments.preview import preview
from bot.files.job_logs import JobLogFile
from bot.files.large_logs import KEPT_CHARS, LogCutter
from bot.files.logs import read_log_file
from classifiers.analysis import analyse
from classifiers.ci import read_ci_log
from classifiers.ci.ranker import Ranker
from classifiers.diagnostic import Kind, Stage
from classifiers.errors import UserError
from classifiers.issue import Attachment, Issue
from classifiers.logs import undamage
from classifiers.logs.project_rules import ErrorRule, LogRules
from classifiers.model.training.line_ranker import marked_steps, train_ranker
from tests.ci.recorded import FAILING, PASSING
from tests.ci.systems import COMMAND, STAMP, SYSTEMS, actions, azure, gh_run_view, gitlab, jenkins, travis

OUTPUT = {case.name: case.log for case in FAILING}
each_system = pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.__name__)


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def cause_of(log):
    return read_ci_log(log).errors[0]


@each_system
@each(FAILING)
def test_what_failed_the_step_is_the_cause(system, case):
    log = system(case.log)
    cause = cause_of(log)
    assert (cause.kind, cause.subject) == (case.kind, case.subject)
    assert case.says in cause.text
    assert cause.text.split("\n")[0][-12:] in undamage(log.split("\n")[cause.line - 1])
    assert (cause.job, cause.step) == SYSTEMS[system]


@each_system
@each(PASSING)
def test_a_passing_job_has_no_error_label_or_comment(system, case):
    result = preview(analyse(Issue(body=system(case.log, passed=True))))
    assert (result.verdict.errors, result.labels, result.comment) == ((), [], None)


@each([case for case in FAILING if case.kind.stage is Stage.CI and "build" not in case.command])
def test_a_failed_check_in_an_issue_is_no_failure_of_ours(case):
    excerpt = "".join(f"{STAMP}{line}\n" for line in [*case.log.split("\n"), "##[error]Process completed"])
    for body in (f"This started on Monday:\n```\n{case.log}```", f"{excerpt}\nThis started on Monday."):
        verdict = analyse(Issue(title="Ring buffer wraps too late", body=body))
        assert [error for error in verdict.errors if error.kind.stage is Stage.CI] == []
        if case.kind is Kind.TEST_FAILED:
            assert (verdict.errors, verdict.labelling.labels, preview(verdict).comment) == ((), (), None)


@each_system
def test_a_build_failure_gets_its_labels_and_fix(system):
    log = system("/usr/bin/ld: pool.cc:(.text+0x20): undefined reference to `__atomic_load_8'")
    result = preview(analyse(Issue(body=log)))
    assert result.labels == ["Build", "linker"]
    assert "-latomic" in result.comment


@pytest.mark.parametrize("job", ["build (" + "ubuntu-24.04, " * 20 + "gcc)", "构建"])
def test_any_job_name_is_read_from_the_gh_form(job):
    cause = cause_of(gh_run_view(OUTPUT["ctest-not-built"], job=job))
    assert cause.kind is Kind.HEADER_NOT_FOUND
    assert cause.job == job[:200]


@pytest.mark.parametrize("mark", ["", "ï»¿", "∩╗┐", "\r\n"])
def test_a_log_reads_the_same_however_it_was_saved(mark):
    log = mark + actions(OUTPUT["catch2"]).removeprefix("\ufeff").replace("\n", "\r\n")
    assert cause_of(log).text == cause_of(actions(OUTPUT["catch2"])).text


def test_the_message_under_a_wrapper_wins_for_a_tool_without_a_parser():
    message = "Page guide.md: unable to resolve the reference to ring-size"
    steps = "".join(f"Using gem{number} 1.{number}.0\n" for number in range(60))
    log = actions(f"{steps}{message}\n\nmake: *** [Makefile:9: docs] Error 1")
    assert cause_of(log).text == message


def test_a_missing_command_that_the_script_survived_is_not_the_cause():
    steps = "".join(f"Checking page {number}\n" for number in range(60))
    log = actions(f"./check.sh: line 2: ccache: command not found\n{steps}Error: page 61 links to a missing anchor")
    assert "missing anchor" in cause_of(log).text


@pytest.mark.parametrize(
    ("system", "verdict", "instead", "kind"),
    [
        (
            actions,
            "Process completed with exit code 1.",
            "The action 'Check' has timed out after 5 minutes.",
            "timed-out",
        ),
        (actions, "Process completed with exit code 1.", "The runner has received a shutdown signal.", "job-stopped"),
        (actions, "Process completed with exit code 1.", "No files were found with the provided path", "step-failed"),
        (travis, 'The command "./check.sh" exited with 1.', "No output has been received in the last 10m", "timed-out"),
        (gitlab, "ERROR: Job failed: exit code 1", "ERROR: Job failed: execution took longer than 1h", "timed-out"),
        (jenkins, "working", "Cancelling nested steps due to timeout", "timed-out"),
    ],
)
def test_the_ci_system_itself_may_fail_the_job(system, verdict, instead, kind):
    cause = cause_of(system("working").replace(verdict, instead))
    assert (cause.kind, cause.text.split("\n")[0]) == (kind, instead)


LOST = "Error: page 61 links to a missing anchor"
BANNER = "Task         : Bash\n====== Starting Command Output ======\n[command]/bin/bash /tmp/1.sh"
COPY = "\n##[error]Bash wrote one or more lines to the standard error stream.\n##[error]guide.md:61: see above"
PARALLEL = "[Pipeline] { (Branch: arm)\n[Pipeline] { (Branch: mac)\n[Pipeline] { (arm)\n"
CAUGHT = f"{LOST}\n[Pipeline] }}\nERROR: script returned exit code 1\n[Pipeline] {{ (Report)\nerror: no coverage"
UPLOAD = f"Uploading artifacts for successful job\n{LOST}\nCleaning up file based variables\nERROR: Job failed"
HABITS = {
    "azure copies stderr": (
        azure(f"{BANNER}\n{LOST}").replace("'1'.", "'1'." + COPY.replace("\n", f"\n{STAMP}")),
        "Check",
    ),
    "gitlab stamps": (
        "".join(f"2026-03-02T09:15:00.123456Z 0aO {line}\n" for line in gitlab(LOST).split("\n")),
        COMMAND,
    ),
    "gitlab script cleans up": (gitlab(f"Cleaning up old pages\n{LOST}\n$ rm -r pages"), COMMAND),
    "gitlab script exits": (gitlab(f"{LOST}\n\x1b[32;1m$ exit 1\x1b[0;m"), COMMAND),
    "gitlab upload": (gitlab("ok").replace("ERROR: Job failed", UPLOAD), "Uploading artifacts for successful job"),
    "jenkins closes blocks": (jenkins(LOST + "\n[Pipeline] }\n[Pipeline] // catchError" * 3), "Check"),
    "jenkins file": (jenkins(LOST).replace("[Pipeline]", "\x1b[8mha:////4Ab+c=\x1b[0m[Pipeline]"), "Check"),
    "jenkins in parallel": (jenkins(f"{PARALLEL}{LOST}\n[Pipeline] {{ (mac)\nFailed in branch arm\nerror: no"), "arm"),
    "jenkins goes on": (
        jenkins(CAUGHT, passed=True).replace("Finished: SUCCESS", "[Pipeline] End of Pipeline\nFinished: FAILURE"),
        "Check",
    ),
}


@pytest.mark.parametrize("habit", HABITS)
def test_what_a_system_prints_around_the_failure_is_left_out(habit):
    log, step = HABITS[habit]
    assert (cause_of(log).text.split("\n$")[0], cause_of(log).step) == (LOST, step)


def test_azures_banner_is_no_cause():
    assert cause_of(azure(BANNER)).is_summary


@pytest.mark.parametrize("name", ["googletest", "go-test", "pytest", "cargo-test"])
def test_a_failed_check_is_quoted_without_the_runners_own_lines(name):
    assert not re.search("FAIL|short test summary|backtrace|BACKTRACE", cause_of(actions(OUTPUT[name])).text)


@pytest.mark.parametrize("after", [0, 60_000])
def test_a_job_log_of_any_length_keeps_its_step_and_line_numbers_in_a_bounded_file(after):
    filler = "".join(f"Installing part {number}\n" for number in range(60_000))
    log = actions(filler + OUTPUT["googletest"]).replace("make: *** [probe]", f"{filler}make: *** [probe]")
    data = (log + f"{STAMP}uploading\n" * after).encode()
    stored = JobLogFile(file := io.BytesIO(), 1 << 20)
    for start in range(0, len(data), 50_001):
        stored.write(data[start : start + 50_001])
        assert file.tell() <= 1 << 20
    kept = stored.renumbered(LogCutter(seconds=60).keep("job.log", [file.getvalue().decode()]))
    cause = cause_of(kept.text)
    assert (kept.line_in_file(cause.line), cause.step) == (cause_of(log).line, "Run ./check.sh")


def test_a_step_that_fails_without_a_word_is_only_a_summary():
    assert cause_of(actions("")).is_summary


def test_a_line_that_a_problem_matcher_tagged_does_not_fail_a_passing_step():
    output = "##[error]    ring_test.go:5: empty\nok"
    assert read_ci_log(actions(output, passed=True)).errors == []


def test_of_several_jobs_the_one_that_failed_comes_before_those_that_it_stopped():
    stopped = gh_run_view("", job="mac").replace("Process completed with exit code 1.", "The operation was canceled.")
    errors = read_ci_log(stopped + gh_run_view(OUTPUT["boost"])).errors
    assert [(error.job, error.kind) for error in errors] == [("linux (gcc)", "test-failed"), ("mac", "job-stopped")]


def test_a_runs_archive_gives_the_job_that_failed():
    stopped = actions("").replace("Process completed with exit code 1.", "The operation was canceled.")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("0_docs.txt", actions(OUTPUT["ctest-not-built"], passed=True))
        archive.writestr("1_mac.txt", stopped)
        archive.writestr("2_linux.txt", actions(OUTPUT["googletest"]))
    file.seek(0)
    cause = analyse(Issue(attachments=(read_log_file(file, "logs.zip"),))).errors[0]
    assert (cause.source, cause.subject) == ("logs.zip/2_linux.txt", "Ring.Wraps")


@each_system
def test_a_large_log_keeps_its_cause_and_step_when_it_is_cut_down(system):
    filler = "".join(f"[{number}/9000] Building CXX object src/part{number}.cc.o\n" for number in range(9000))
    log = system(filler + OUTPUT["googletest"] + filler).replace("make: *** [probe]", f"{filler}make: *** [probe]")
    lines = log.split("\n")
    blocks = ("\n".join(lines[start : start + 4000]) + "\n" for start in range(0, len(lines), 4000))
    kept = LogCutter(seconds=60).keep("job.log", blocks)
    cause = cause_of(kept.text)
    assert len(kept.text) <= KEPT_CHARS
    assert (kept.line_in_file(cause.line), cause.step) == (cause_of(log).line, SYSTEMS[system][1])


def test_a_repositorys_own_rules_hold_in_a_ci_log():
    log = actions(f"ring: slot table is corrupt\n{OUTPUT['boost']}")
    own = LogRules(errors=(ErrorRule(pattern="slot table is corrupt"),))
    assert read_ci_log(log, own).errors[0].kind is Kind.PROJECT_ERROR
    assert read_ci_log(log, LogRules(ignore=("ring_wraps",))).errors == []


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from(list(SYSTEMS)), st.sampled_from(list(OUTPUT.values())), st.data())
def test_a_damaged_log_gives_lines_that_exist(system, output, data):
    log = system(output)
    start, end = sorted(data.draw(st.tuples(*[st.integers(0, len(log))] * 2)))
    log = log[:start] + data.draw(st.text("\n\r\t \x1b#[]é", max_size=4)) + log[end:]
    for error in read_ci_log(log, is_step_output=True).errors:
        assert 1 <= error.line <= error.end_line <= log.count("\n") + 1


def test_a_ranker_learns_new_wording_and_survives_its_file():
    def log_with(position):
        lines = [f"counting sheep {number}" for number in range(20)]
        log = actions("\n".join([*lines[:position], "wolf spotted", *lines[position:]]))
        return log, log[: log.index("wolf")].count("\n") + 1

    logs = [log_with(position) for position in range(0, 20, 2)]
    steps = [step for index, (log, line) in enumerate(logs) for step in marked_steps(str(index), log, [line])]
    ranker = Ranker.from_bytes(train_ranker(steps).to_bytes())
    log, line = log_with(7)
    assert read_ci_log(log, ranker=ranker).errors[0].line == line


def test_a_ranker_of_another_format_is_refused():
    np.savez(file := io.BytesIO(), format=99)
    with pytest.raises(UserError, match="format 99"):
        Ranker.from_bytes(file.getvalue())


def test_a_failed_test_in_an_attached_ci_log_is_named_but_is_no_build_failure():
    log = Attachment(name="job.log", text=actions(OUTPUT["googletest-in-ctest"]))
    result = preview(analyse(Issue(title="Build fails on main", body="See the log.", attachments=(log,))))
    assert (result.labels, result.verdict.asks) == ([], ())
    assert "`Ring.Wraps`" in result.comment
    assert "`Run ./check.sh` of `linux (gcc)`" in result.comment
    assert preview(analyse(Issue(title="Ring.Wraps is flaky", attachments=(log,)))).comment is None


def test_the_compiler_is_read_from_an_earlier_step():
    configure = "-- Looking for a header\n" * 300 + "-- The CXX compiler identification is GNU 12.2.0"
    log = actions("ring.cc:1:1: error: expected ';'").replace("make: *** [probe] Error 1", configure)
    assert analyse(Issue(body=log)).environment["compiler_version"] == "12.2.0"


def test_a_group_that_the_script_opens_is_no_step():
    cause = cause_of(actions(f"##[group]Run tests\n{OUTPUT['doctest']}\n##[endgroup]"))
    assert (cause.subject, cause.step) == ("ring wraps", "Run ./check.sh")


def test_a_failure_in_the_clean_up_is_not_blamed_on_the_step_before_it():
    log = actions(OUTPUT["ctest-not-built"], passed=True)
    cause = cause_of(f"{log}{STAMP}Post job cleanup.\n{STAMP}##[error]The cache could not be saved\n")
    assert cause.text == "The cache could not be saved"


def test_nothing_is_asked_of_whoever_gave_the_whole_log():
    log = Attachment(name="job.log", text=actions("ring.cc:1:1: error: no type named 'slot' in 'Ring'"))
    result = preview(analyse(Issue(title="Build fails on main", body="See the log.", attachments=(log,))))
    assert "no type named" in result.comment
    assert result.verdict.asks == ()


def test_only_a_linters_first_finding_is_quoted():
    assert cause_of(actions(OUTPUT["clang-format"])).text.count("error:") == 1


def test_a_missing_dependency_is_not_blamed_on_gits_complaint_above_it():
    output = (
        "fatal: not a git repository (or any of the parent directories): .git\n"
        "CMake Error at /usr/share/cmake-3.25/Modules/FindPackageHandleStandardArgs.cmake:230 (message):\n"
        '  Could NOT find Ring (missing: ringc) (found version "1.3")\n'
    )
    verdict = analyse(Issue(body=actions(output)))
    assert verdict.errors[0].kind is Kind.DEPENDENCY_NOT_FOUND
    assert not [fix for fix in verdict.fixes if "git clone" in fix.text]
