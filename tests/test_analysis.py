"""What the whole analysis concludes about a thread."""

import pytest

from bot.comments import render_result, render_triage
from classifiers.analysis import analyse
from classifiers.issue import Attachment, Comment, Issue
from classifiers.verdict import Ask, Certainty

ATOMIC = "/usr/bin/ld: pool.cc:(.text+0x20): undefined reference to `__atomic_load_8'"
OWN_BUG = "src/graph.cc:12:5: error: invalid conversion from 'int' to 'Node*' [-fpermissive]"
OWN_CUDA_BUG = 'src/reduce.cu(41): error: no instance of overloaded function "Warp::Sum" matches the argument list'
DIAGNOSE = """\
----------Python Info----------
('Version      :', '2.7.12')
('Compiler     :', 'GCC 5.4.0 20160609')
----------System Info----------
('Platform     :', 'Linux-4.4.0-x86_64-with-Ubuntu-16.04-xenial')
('system       :', 'Linux')
----------Hardware Info----------
('machine      :', 'x86_64')
"""
SET_UP = "Ubuntu 22.04, gcc 11.4.0. I ran `cmake --build build`.\n"


def fenced(log):
    return f"```\n{log}\n```\n"


def reply(body):
    return Comment(body=body, author_is_reporter=True)


def verdict_of(body, *comments, title="Build fails", **fields):
    return analyse(Issue(title=title, body=body, comments=comments, **fields))


def test_a_known_fix_comes_with_no_request():
    verdict = verdict_of(fenced(ATOMIC))
    assert verdict.labelling.labels == ("Build", "linker")
    assert [(fix.id, fix.certainty) for fix in verdict.fixes] == [("libatomic", Certainty.KNOWN)]
    assert verdict.asks == ()


def test_asks_only_for_what_is_missing():
    assert verdict_of(fenced(OWN_BUG)).asks == (Ask.DIAGNOSE, Ask.COMMAND)
    assert verdict_of(fenced(OWN_BUG), reply(DIAGNOSE)).asks == (Ask.COMMAND,)
    assert verdict_of(SET_UP + fenced(OWN_BUG)).asks == ()


def test_an_empty_template_answers_nothing():
    template = "- OS Platform (e.g., Linux Ubuntu 16.04):\n- GCC/Compiler version:\n- CUDA/cuDNN version:\n- GPU: T4\n"
    verdict = verdict_of(template + fenced(OWN_CUDA_BUG))
    assert verdict.missing_facts == ("os", "compiler_version", "command", "cuda")
    assert "please add" in render_result(verdict)


def test_an_issue_forms_own_wording_is_not_the_reporters():
    form = (
        "### Operating system\n\nourlinux\n\n"
        "### Workaround\n\n_No response_\n\n### Suggested fix\n\n_No response_\n\n"
        "### Are you willing to submit a PR?\n\n- [x] Yes, I am willing to submit a PR\n- [ ] I have bisected this\n"
    )
    assert verdict_of(form + fenced(OWN_BUG)).missing_facts == ("compiler_version", "command")
    assert "**Fix**" in render_triage(verdict_of(form + fenced(ATOMIC)))


def test_asking_for_a_solution_is_not_having_one():
    assert verdict_of("Is there a possible solution?\n" + fenced(OWN_BUG)).asks == (Ask.DIAGNOSE, Ask.COMMAND)


def test_the_system_that_works_is_not_the_reporters():
    log = "Skipping link gauge-2.0-cp39-cp39-macosx_11_0_arm64.whl\nERROR: No matching distribution found for gauge"
    verdict = verdict_of("It works on Windows, but not on Ubuntu 22.04:\n" + fenced(log), title="pip install fails")
    assert (verdict.labelling.labels, verdict.environment["package_manager"]) == (("Build",), "apt")


def test_a_cuda_failure_needs_more_than_diagnose_output():
    verdict = verdict_of(fenced(f"$ make\n{OWN_CUDA_BUG}") + DIAGNOSE, title="CUDA build fails")
    assert verdict.asks == (Ask.CUDA,)


def test_naming_the_script_or_somebody_elses_output_answers_nothing():
    verdict = verdict_of(fenced(OWN_BUG) + "Paste the output of diagnose.py here.", Comment(body=DIAGNOSE))
    assert Ask.DIAGNOSE in verdict.asks


def test_asks_for_the_log_when_there_is_none():
    verdict = verdict_of("I try to build from source with cmake, but the compilation fails.")
    assert Ask.LOG in verdict.asks
    assert not verdict.log_is_unreadable


@pytest.mark.parametrize(
    "fields",
    [
        {"body": "The cmake build fails: ![error](https://example.org/shot.png)"},
        {"body": "The build fails. The log is available here.", "attachments": (Attachment(name="a.zip", text=None),)},
        {"body": "The cmake build fails, see the log.", "attachments": (Attachment(name="a.log", text=None),)},
    ],
)
def test_asks_for_the_text_of_what_it_cannot_read(fields):
    assert "cannot read the screenshot or attachment" in render_result(verdict_of(**fields))


@pytest.mark.parametrize(
    "fields",
    [
        {"body": fenced(OWN_BUG), "author_is_maintainer": True},
        {"body": "It is broken since commit 3f9a2c1d.\n" + fenced(OWN_BUG)},
        {"body": "I can send a PR for this.\n" + fenced(OWN_BUG)},
        {"body": "I want to build with cmake for Android.", "title": "How to build for Android?"},
        {"body": fenced("a.cc:1:2: warning: unused variable 'x' [-Wunused-variable]"), "title": "Build warnings"},
        {"body": "Accuracy is 10% after I build the model.", "title": "Training fails"},
        {"body": SET_UP + fenced(OWN_BUG)},
        {"body": "Ubuntu 22.04 with gcc 11.4.0\n" + fenced(OWN_BUG)},
        {"body": "I use Ubuntu, and ran `make`.\n" + fenced(OWN_BUG)},
        {"body": "- OS Platform (e.g., Ubuntu 16.04): ourlinux\nBuilt with -DFAST=ON\n" + fenced(OWN_BUG)},
        {"body": "Operating System => :Plan 9:\nCompiler => tcc 0.9\n" + fenced(OWN_BUG)},
        {"body": SET_UP + "- **CUDA/cuDNN version**: N/A\n" + fenced(OWN_CUDA_BUG)},
        {"body": "I am about ready to submit a PR for this.\n" + fenced(ATOMIC)},
        {"body": "The cmake build fails. The log is at https://pastebin.com/a1b2"},
        {"body": "Possible fix: cast it.\n" + fenced(OWN_BUG)},
        {"body": "On Ubuntu 22.04:\n" + fenced("a.cc:3:10: fatal error: graph/node_gen.h: No such file or directory")},
        {"body": "It is hard to see why the cmake build fails.", "title": "Give a clear error when the build fails"},
        {"body": "The build fails, and I cannot see why.", "title": "Sphinx docs build fails"},
        {"body": "I ran the build with cmake, and the build fails at the tests.", "title": "Tests fail when building"},
        {
            "body": fenced("E driver.cc:9] failed call to cuInit: UNKNOWN ERROR"),
            "title": "Spurious error: cuInit, no GPU",
        },
        {"body": fenced("E device_tracer.cc:70] CUDA error: CUDA_ERROR_NO_DEVICE"), "title": "Metrics fail on a TPU"},
        {
            "body": fenced("utils.c:684: internal-error: virtual memory exhausted"),
            "title": "Segfault on a large buffer",
        },
        {"body": fenced("$ ./build.sh\ncat: ./VERSION: No such file or directory\nmake: *** [all] Error 1")},
        {"body": fenced(ATOMIC), "title": "Wrong link in the troubleshooting docs"},
        {"body": fenced(ATOMIC), "title": "Misleading error message on 32-bit targets"},
        {"body": fenced(OWN_BUG), "title": "s390x CI build failure"},
        {"body": "Please include mutex in this file.\n" + fenced("a.h:9:3: error: 'mutex' is not a member of 'std'")},
        {"body": "The workaround is to link it by hand.\n" + fenced(ATOMIC)},
        {"body": "The reason is a missing cast.\n" + fenced(OWN_BUG)},
        {"body": "The link to the build guide is broken.", "title": "Broken link in the build docs"},
        {"body": "The cmake build stops with error: frobnicator refused the widget."},
    ],
)
def test_says_nothing_with_nothing_to_give_or_to_ask(fields):
    assert render_triage(verdict_of(**fields)) is None


def test_a_fix_to_the_set_up_of_someone_who_names_the_commit_is_only_possible():
    verdict = verdict_of("This started with #1234.\n" + fenced(ATOMIC))
    assert [fix.certainty for fix in verdict.fixes] == [Certainty.POSSIBLE]


def test_general_advice_is_not_for_those_who_know_the_project():
    log = fenced("./app: error while loading shared libraries: libgauge.so.2: cannot open shared object file")
    assert verdict_of(log).fixes
    assert verdict_of(log, association="CONTRIBUTOR").confidence < verdict_of(log).confidence
    assert verdict_of("All GPU jobs fail on main:\n" + log).advice is None
    assert verdict_of("After updating to 2.4.1 it does not start:\n" + log).fixes == ()


def test_a_driver_message_in_a_report_of_something_else_is_not_answered():
    log = fenced("E cuda_driver.cc:318] failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error")
    assert render_triage(verdict_of(log, title="The writer overwrites its file when reopened")) is None
    assert verdict_of(log, title="Training runs on the CPU, not the GPU").fixes


def test_points_at_a_cause_that_only_an_attachment_shows():
    attached = (Attachment(name="build.log", text=f"start\n{OWN_BUG}\n"),)
    assert "line 2 of `build.log`" in render_triage(verdict_of(SET_UP + "It fails, see the log.", attachments=attached))
    assert render_triage(verdict_of(SET_UP + fenced(OWN_BUG))) is None


def test_finds_the_cause_in_an_attachment_or_the_title():
    attached = Attachment(name="build.log", text=f"start\n{ATOMIC}\n")
    cause = verdict_of(fenced("make: *** [Makefile:9: all] Error 2"), attachments=(attached,)).errors[0]
    assert (cause.source, cause.line) == ("build.log", 2)
    assert verdict_of("", title="undefined reference to `__atomic_load_8'").fixes[0].id == "libatomic"


def test_the_reporters_latest_failure_counts():
    verdict = verdict_of(fenced(OWN_BUG), reply("That worked, but now:\n" + fenced(ATOMIC)))
    assert (verdict.errors[0].symbols, verdict.solved) == (("__atomic_load_8",), False)


@pytest.mark.parametrize(
    "comments",
    [
        [Comment(body="Me too:\n" + fenced(ATOMIC))],
        [Comment(body=f"Me too:\n{ATOMIC}"), reply(f"> Me too:\n> {ATOMIC}\n\nYours looks different.")],
        [Comment(body=f"Me too:\n{ATOMIC}"), reply("You wrote\n" + fenced(ATOMIC))],
        [reply(fenced("make: *** [Makefile:9: all] Error 2"))],
    ],
)
def test_other_logs_do_not_change_the_verdict(comments):
    assert verdict_of(fenced(OWN_BUG), *comments).errors[0].text == OWN_BUG


def test_a_log_of_the_reporters_own_may_be_set_off_as_a_quote():
    assert verdict_of("It fails.", reply(f"Here it is:\n> {ATOMIC}")).fixes[0].id == "libatomic"


def test_a_solved_issue_gets_no_request_until_it_fails_again():
    solved = verdict_of(fenced(OWN_BUG), reply("Solved it. The cause of this was my patch:\n" + fenced(OWN_BUG)))
    assert (solved.solved, solved.asks, render_triage(solved)) == (True, (), None)
    assert not verdict_of(fenced(OWN_BUG), reply("Solved."), reply("Sorry, it still fails.")).solved
    assert not verdict_of(fenced(OWN_BUG), Comment(body="That worked for me!")).solved


def test_a_new_failure_without_its_log_drops_the_old_fix():
    verdict = verdict_of(SET_UP + fenced(ATOMIC), reply("That worked, but now I get another error."))
    assert (verdict.fixes, verdict.asks) == ((), (Ask.LOG,))


def test_no_break_spaces_read_as_spaces():
    body = SET_UP + fenced(ATOMIC)
    assert verdict_of(body.replace(" ", "\xa0"), title="Build\xa0fails") == verdict_of(body)


def test_text_that_is_not_valid_unicode_is_read_all_the_same():
    verdict = verdict_of("\ud800\n" + ATOMIC, reply("\udc00"), title="\ud800")
    assert verdict.errors[0].line == 2
