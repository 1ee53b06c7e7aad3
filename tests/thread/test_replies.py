import pytest

from classifiers.analysis import analyse
from classifiers.issue import Comment, Issue
from classifiers.thread.report import read_report
from classifiers.verdict import Ask

LOG = "\n```\nqueue.cc:(.text+0x58): undefined reference to `__atomic_load_8'\n```\n"
ME_TOO = Comment(body="Same here:" + LOG)


def reply(body):
    return Comment(body=body, author_is_reporter=True)


def verdict_after(*comments):
    return analyse(Issue(title="Build fails", body="I cannot compile it.", comments=comments))


@pytest.mark.parametrize(
    ("replies", "solved"),
    [
        (["Fixed it myself. For anyone who finds this:" + LOG], True),
        (["Solved, thanks.", "The error was" + LOG], True),
        (["Solved, thanks.", "Ugh." + LOG], False),
        (["For reference:" + LOG], False),
        (["That worked, but now I get another error. The output was" + LOG], False),
    ],
)
def test_a_log_that_is_posted_for_the_record_does_not_undo_solved(replies, solved):
    assert verdict_after(*map(reply, replies)).solved is solved


def test_a_log_that_somebody_posted_first_counts_when_the_reporter_gets_it_too():
    assert verdict_after(ME_TOO, reply("I get exactly the same:" + LOG)).fixes


@pytest.mark.parametrize("words", ["You wrote:", "Mine is not the same as this:"])
def test_a_copy_of_somebody_elses_log_leaves_the_request_standing(words):
    theirs = "\n```\nmain.cc:3:1: error: 'Frob' was not declared\n```"
    verdict = verdict_after(Comment(body=theirs), reply(words + theirs))
    assert not verdict.errors and Ask.LOG in verdict.asks


@pytest.mark.parametrize(
    ("body", "facts"),
    [
        ("| Box | Distro | Compiler |\n|---|---|---|\n| old | Haiku | GCC 7 |", {"os", "compiler_version"}),
        ("| OS | Compiler |\n|---|---|\n| | |", set()),
        ("### CUDA version\n\nN/A\n\n### OS\n\n_No response_", {"cuda"}),
        ("Each time: ``git pull && make``", {"command"}),
    ],
)
def test_a_fact_counts_as_given_in_a_table_a_form_or_a_chain_of_commands(body, facts):
    report = read_report(Issue(body=body))
    assert set(filter(report.states, ["os", "compiler_version", "cuda", "command"])) == facts
