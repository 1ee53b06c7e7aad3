"""Release 0.1.0 wrote the comments and the model in tests/logs/release-0.1.0, from issues that we made up."""

import json
import re
from pathlib import Path

import pytest

from classifiers.model import load_model
from tests.learning.histories import verdict

RELEASE = Path(__file__).parents[1] / "logs" / "release-0.1.0"
THREADS = [json.loads(line) for line in (RELEASE / "threads.jsonl").read_text().splitlines()]
each_thread = pytest.mark.parametrize("thread", THREADS, ids=lambda thread: thread["title"])


def restore(repo, thread):
    issue = repo.open_issue(thread["title"], thread["body"], labels=thread["labels"])
    stored_command, stored_reply = thread["comments"]
    command = issue.comment(stored_command["body"], by="maintainer")
    ids = {str(thread["id"]): str(issue.id), str(stored_command["id"]): str(command.id)}
    issue.comment(re.sub("|".join(ids), lambda old: ids[old[0]], stored_reply["body"]), by="buildmedic[bot]")
    return issue


@each_thread
async def test_an_answer_that_it_remembered_is_offered_and_can_be_forgotten(bot, repo, thread):
    sources = [restore(repo, stored) for stored in THREADS]
    issue = repo.open_issue(thread["title"], thread["body"])
    fix = (await bot.look(issue)).verdict.fixes[0]
    assert (fix.certainty, f"Apply patch {thread['number']}." in fix.text) == ("known", True)
    await bot.told(issue, "/triage forget")
    assert [source.number for source in sources if thread["labels"][0] not in source.label_names] == [thread["number"]]


@each_thread
def test_a_model_that_it_trained_finds_the_same_failure(thread):
    model = load_model((RELEASE / "model.npz").read_bytes())
    similar = verdict(model, thread["title"], thread["body"]).similar
    assert [precedent.number for precedent in similar if precedent.same_failure] == [thread["number"]]
