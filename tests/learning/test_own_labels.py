"""Learning a repository's own labels."""

import random

import numpy as np
import pytest

from bot.config import Config
from classifiers.errors import UserError
from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN
from classifiers.model.training import learn
from classifiers.model.training.examples import newest_examples
from classifiers.model.training.own_labels import lowest_precise_threshold
from classifiers.model.training.targets import Target, is_workflow
from tests.learning.histories import TOPICS, history, link_failure, verdict

AUDIO_TITLE = "The speaker upsets the mixer"


@pytest.fixture(scope="module")
def model():
    return learn(history()).model


def with_label(records, label, chosen=lambda record: True, **fields):
    return [
        record.model_copy(update={"labels": [*record.labels, label], **fields}) if chosen(record) else record
        for record in records
    ]


def test_a_topic_is_learned_and_every_label_has_a_score(model):
    labelling = verdict(model, AUDIO_TITLE, "Since today the echo is odd.").labelling
    assert labelling.labels == ("audio",)
    assert labelling.scores.keys() == {*BUILT_IN, *TOPICS}
    assert "speaker" in labelling.evidence["audio"][0]


def test_the_built_in_labels_work_though_the_history_has_none(model):
    assert {"Build", "linker"} <= set(verdict(model, "Help", link_failure("mix")).labelling.labels)


def test_the_order_of_the_records_does_not_matter(model):
    assert learn(reversed(history())).model.labeller.thresholds == model.labeller.thresholds


def test_a_label_with_few_examples_is_not_learned():
    records = with_label(history(), "rare", lambda record: record.number < 10)
    assert "rare" not in learn(records).model.labeller.labels


@pytest.mark.parametrize(("setter", "is_learned"), [("maintainer", True), ("bot", False)])
def test_only_peoples_labels_teach(setter, is_learned):
    records = with_label(history(), "sound", lambda record: "audio" in record.labels, labelled_by={"sound": setter})
    assert ("sound" in learn(records).model.labeller.labels) is is_learned


def test_workflow_labels_are_left_out():
    records = with_label(history(), "stale", lambda record: "audio" in record.labels)
    assert "stale" not in learn(records).model.labeller.labels


@pytest.mark.parametrize("label", ["Stale", "needs-info", "priority: high", "P1", "stat:awaiting response", "E-easy"])
def test_workflow_names(label):
    assert is_workflow(label)


@pytest.mark.parametrize("label", ["bug", "area/network", "static linking", "platform:windows", "ep:CUDA", "p2p"])
def test_topic_names(label):
    assert not is_workflow(label)


def test_a_label_that_the_text_does_not_decide_is_scored_but_never_applied():
    chance = random.Random(0)
    training = learn(with_label(history(400), "lucky", lambda _: chance.random() < 0.4))
    assert "lucky" in training.model.labeller.labels
    assert training.applied == {*BUILT_IN, *TOPICS}


@pytest.mark.parametrize(("min_precision", "is_applied"), [(0.6, True), (0.99, False)])
def test_the_config_sets_the_precision(min_precision, is_applied):
    same_text = {"title": AUDIO_TITLE, "body": ""}
    records = [record.model_copy(update=same_text) if "audio" in record.labels else record for record in history(240)]
    records = with_label(records, "sound", lambda record: "audio" in record.labels and record.number % 15 > 0)
    assert ("sound" in learn(records, config=Config(min_precision=min_precision)).applied) is is_applied


def test_a_label_that_people_took_off_is_unlearned_for_such_issues_only(model):
    title = "Cannot compile my sound pack"
    overruled = [IssueRecord(number=number, title=title, removed_labels=["Build"]) for number in range(1, 21)]
    corrected = learn(overruled + history(first=21)).model
    assert "Build" in verdict(model, title).labelling.labels
    assert "Build" not in verdict(corrected, title).labelling.labels
    assert "Build" in verdict(corrected, "Help", link_failure("mix")).labelling.labels


@pytest.mark.parametrize(("removed", "is_applied"), [(1, True), (15, False)])
def test_a_built_in_label_that_people_keep_taking_off_is_no_longer_applied(removed, is_applied):
    kept, taken_off = {"labels": ["linker"], "labelled_by": {"linker": "bot"}}, {"removed_labels": ["linker"]}
    newest = [
        IssueRecord(number=151 + row, title="Help", body=link_failure("mix"), **(taken_off if row < removed else kept))
        for row in range(20)
    ]
    assert ("linker" in learn(history() + newest).applied) is is_applied


def test_worse_labels_are_not_taken_but_the_new_issues_are_indexed(model):
    # The older issues have lost their labels, so the new model has nothing to learn from.
    training = learn(history(labels=[]) + history(45, first=151), previous=model)
    assert training.is_worse
    assert training.model.labeller is model.labeller
    assert len(training.model.precedents.titles) == 195


def test_labels_that_are_as_good_are_taken(model):
    training = learn(history() + history(45, first=151), previous=model)
    assert not training.is_worse
    assert training.model.labeller is not model.labeller


@pytest.mark.parametrize("records", [history(1), [IssueRecord(title="")], history(30, labels=[], number=None)])
def test_a_history_with_nothing_to_learn_gives_a_working_model(records):
    assert verdict(learn(records).model, "Help", link_failure("mix")).labelling.labels == ("Build", "linker")


def test_no_issues_is_an_error():
    with pytest.raises(UserError, match="no issues to learn from"):
        learn([])


def test_only_the_newest_issues_are_kept_when_memory_is_short():
    records = history(400)
    random.Random(0).shuffle(records)
    numbers = [example.number for example in newest_examples(records, memory_mb=196)]
    assert 10 < len(numbers) < 400
    assert numbers == list(range(401 - len(numbers), 401))


def test_an_issue_that_is_listed_twice_counts_as_last_listed():
    (example,) = newest_examples([IssueRecord(number=1, title="Old"), IssueRecord(number=1, title="New")])
    assert example.title == "New"


@pytest.mark.parametrize(
    ("answers", "applied"),
    [("y" * 5, 5), ("y" * 4, 0), ("yyyyyyyyny", 10), ("yn" * 20, 0), ("y" * 16 + "n" * 9, 16), ("y" * 15 + "n" * 9, 0)],
)
def test_the_threshold_is_the_lowest_that_is_precise_on_enough_issues(answers, applied):
    column = np.array([Target.YES if answer == "y" else Target.NO for answer in answers], np.int8)
    scores = np.linspace(1, 0.55, len(answers), dtype=np.float32)
    assert lowest_precise_threshold(scores, column, 0.9) == (scores[applied - 1] if applied else None)
