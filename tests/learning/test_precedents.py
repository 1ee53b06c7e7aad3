"""Finding earlier issues, and what resolved them."""

import pytest

from classifiers.errors import UserError
from classifiers.issue_record import CommentRecord, IssueRecord
from classifiers.model import load_model, shipped_model
from classifiers.model.training import learn
from classifiers.model.training.examples import Resolution, find_resolution
from tests.learning.histories import TEMPLATE, history, link_failure, verdict

ADVICE = CommentRecord(id=71, body="Add -lopus to the link line, after the objects.", association="MEMBER")
THANKS = CommentRecord(id=72, body="That fixed it, thanks!", author_is_reporter=True)
NO_LUCK = CommentRecord(id=73, body="I still get the same error.", author_is_reporter=True)
SUMMARY = "```\nmake: *** [Makefile:12: all] Error 2\n```"


def failure(number, title, log, **fields):
    return IssueRecord(number=number, title=title, body=TEMPLATE + log, **fields)


@pytest.fixture(scope="module")
def model():
    failures = [
        failure(201, "Opus does not link", link_failure("opus_encode"), comments=[ADVICE, THANKS], linked_prs=[9]),
        failure(202, "Zebra does not link", link_failure("zebra_open")),
        failure(203, "It stops", SUMMARY),
        *(failure(number, "Yak again", link_failure("yak_shave")) for number in range(204, 210)),
    ]
    return learn(history() + failures).model


def links(model, log, number=None):
    similar = verdict(model, "Trouble", TEMPLATE + log, number).similar
    return [precedent.number for precedent in similar if precedent.same_failure]


def test_the_same_failure_is_found_from_another_folder_with_what_resolved_it(model):
    first = verdict(model, "Trouble", link_failure("opus_encode", "/opt/work")).similar[0]
    assert (first.number, first.title, first.same_failure) == (201, "Opus does not link", True)
    assert (first.resolved_by_comment, first.resolved_by_pull_request) == (71, 9)


def test_another_symbol_is_another_failure(model):
    assert links(model, link_failure("opus_encode")) == [201]
    assert links(model, link_failure("walrus_feed")) == []


def test_a_line_that_says_only_that_something_failed_links_nothing(model):
    assert links(model, SUMMARY) == []


def test_a_vague_error_links_only_if_the_reports_agree_too():
    def crash(where):
        return f"```\ng++: internal compiler error: Segmentation fault (program cc1plus)\nin {where}\n```"

    places = ["a nested lambda that captures a pack", "an empty macro body under strict mode"]
    model = learn(history() + [failure(201 + row, where, crash(where)) for row, where in enumerate(places)]).model
    similar = verdict(model, places[1], crash(places[1])).similar
    assert [(precedent.number, precedent.same_failure) for precedent in similar] == [(202, True), (201, False)]


def test_a_shared_template_makes_no_match(model):
    assert verdict(model, "Quokkas", f"{TEMPLATE}Quokkas everywhere.").similar == ()


def test_an_issue_without_a_log_has_neighbours_but_no_links(model):
    similar = verdict(model, "The glyph upsets the kerning").similar
    assert "glyph" in similar[0].title
    assert not any(precedent.same_failure for precedent in similar)


def test_there_are_at_most_three_and_all_are_earlier(model):
    assert len(links(model, link_failure("yak_shave"))) == 3
    assert links(model, link_failure("yak_shave"), number=205) == [204]


def test_a_deleted_issue_is_erased_and_the_others_stay(model):
    content = model.without_issues([201]).to_bytes()
    assert b"Opus does not link" in model.to_bytes()
    assert b"Opus does not link" not in content
    assert links(load_model(content), link_failure("opus_encode")) == []
    assert links(load_model(content), link_failure("zebra_open")) == [202]


def test_every_issue_may_be_deleted(model):
    assert links(load_model(model.without_issues(range(300)).to_bytes()), link_failure("zebra_open")) == []


def test_nothing_crosses_to_another_repository(model):
    other = learn(history(30, labels=[]), base=model).model
    assert links(other, link_failure("opus_encode")) == []
    assert other.labeller.labels == shipped_model().labeller.labels


def test_the_issues_of_two_repositories_are_not_learned_together():
    with pytest.raises(UserError, match="acme/one and acme/two"):
        learn(history(3, repo="acme/one") + history(3, repo="acme/two"))


def member(body):
    return CommentRecord(id=80, body=body, association="MEMBER")


@pytest.mark.parametrize(
    ("comments", "resolution"),
    [
        ([ADVICE], Resolution()),
        ([ADVICE, THANKS], Resolution(comment=71)),
        ([ADVICE, NO_LUCK], Resolution()),
        ([ADVICE, THANKS, NO_LUCK], Resolution()),
        ([ADVICE.model_copy(update={"author_is_bot": True}), THANKS], Resolution()),
        ([CommentRecord(id=5, body="Solved it by installing libopus-dev.", author_is_reporter=True)], Resolution(5)),
        ([member("Fixed by #44.")], Resolution(pull_request=44)),
        ([member("Fixed in https://github.com/acme/app/pull/45")], Resolution(pull_request=45)),
        ([member("Fixed in https://github.com/other/lib/pull/46")], Resolution()),
        ([member("This was not fixed by #44.")], Resolution()),
        ([CommentRecord(id=6, body="Fixed by #44.")], Resolution()),
    ],
)
def test_what_resolved_an_issue(comments, resolution):
    assert find_resolution(IssueRecord(repo="acme/app", state="closed", comments=comments)) == resolution


def test_an_open_issue_was_resolved_by_no_pull_request():
    assert find_resolution(IssueRecord(state="open", linked_prs=[9], comments=[member("Fixed by #9")])) == Resolution()
