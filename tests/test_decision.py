"""Whether to speak, and how surely."""

import pytest

from bot.comments.preview import preview
from bot.config import parse_config
from classifiers.analysis import analyse
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Comment, Issue
from classifiers.model import Model, shipped_model
from classifiers.verdict import Ask, Certainty, FixRecord

ATOMIC = "```\n/usr/bin/ld: pool.cc:(.text+0x20): undefined reference to `__atomic_load_8'\n```\n"
STUCK = Issue(title="Link error on a Raspberry Pi", body=f"I am trying to build it and get this:\n{ATOMIC}Any ideas?")
KNOWS = Issue(
    title="Link with libatomic on 32-bit targets",
    body=f"Since #4321 we need it. Adding it to the target fixes the build, and I will send a PR.\n{ATOMIC}",
    association="CONTRIBUTOR",
)


def test_a_stuck_reporter_gets_the_fix():
    result = preview(analyse(STUCK)).as_json()
    assert (result["fixes"][0]["certainty"], result["silent_because"]) == ("known", None)
    assert result["confidence"] == result["fixes"][0]["confidence"] > 0.6
    assert "-latomic" in result["comment"]


def test_a_reporter_who_knows_gets_no_comment_but_the_candidates_are_shown():
    result = preview(analyse(KNOWS)).as_json()
    assert result["comment"] is None
    assert "seems to know the cause" in result["silent_because"]
    assert [(fix["id"], fix["certainty"]) for fix in result["fixes"]] == [("libatomic", "possible")]


@pytest.mark.parametrize(("issue", "bar", "speaks"), [(STUCK, 0.99, False), (KNOWS, 0, True)])
def test_min_confidence_moves_the_bar(issue, bar, speaks):
    verdict = analyse(issue, parse_config(f"min_confidence: {bar}".encode()).knowledge())
    assert (verdict.silent_because is None) == speaks


def test_advice_that_keeps_failing_in_a_repository_goes_quiet_there():
    def verdict(record):
        return analyse(STUCK, model=Model(shipped_model().labeller, fix_records={"libatomic": record}))

    assert verdict(FixRecord(right=0, wrong=3)).advice is None
    assert verdict(FixRecord(right=3, wrong=0)).confidence > analyse(STUCK).confidence


def test_a_repositorys_own_fix_keeps_its_certainty():
    config = parse_config(b"fixes: [{id: ours, when: {symbol: atomic}, certainty: known, text: Use the preset.}]")
    advice = analyse(STUCK, config.knowledge()).advice
    assert (advice.id, advice.certainty) == ("ours", Certainty.KNOWN)


def test_whoever_tried_our_advice_in_vain_hears_what_comes_next():
    rejected = frozenset({("libatomic", analyse(STUCK).errors[0].fingerprint)})
    reply = Comment(body="That did not work.", author_is_reporter=True)
    verdict = analyse(Issue(title=STUCK.title, body=STUCK.body, comments=(reply,)), Knowledge(rejected=rejected))
    assert verdict.silent_because is None
    assert "libatomic" not in [fix.id for fix in verdict.fixes]


@pytest.mark.parametrize(
    "body", ["make stops with an error.", "My wifi is flaky. The build stops, and I do not know why."]
)
def test_a_stuck_reporter_with_no_log_is_asked_for_it(body):
    verdict = analyse(Issue(title="Compilation fails", body=body))
    assert (verdict.asks[0], verdict.silent_because) == (Ask.LOG, None)


def test_a_log_that_comes_in_a_reply_gets_its_fix():
    reply = Comment(body=ATOMIC, author_is_reporter=True)
    assert analyse(Issue(title="Something is wrong", body="I will add details.", comments=(reply,))).advice
