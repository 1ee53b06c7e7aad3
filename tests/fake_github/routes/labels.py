"""A repository's labels, and those on an issue. Names ignore case."""

import re

from tests.fake_github import render
from tests.fake_github.access import open_issue, open_repo
from tests.fake_github.http import Refusal, Reply, invalid, not_found, paged, route

LABELS = "/repos/{owner}/{repo}/labels"
ISSUE_LABELS = "/repos/{owner}/{repo}/issues/{issue_number}/labels"


def _check_name(name):
    if not 0 < len(name.strip()) <= 50:
        raise invalid("Label", "name")


@route("GET", LABELS)
def list_labels(call):
    return paged(call, sorted(open_repo(call).labels, key=lambda label: label.name.lower()), render.label)


@route("GET", LABELS + "/{name}")
def get_label(call):
    label = open_repo(call).label(call.args["name"])
    if label is None:
        raise not_found()
    return Reply(200, render.label(label))


@route("POST", LABELS)
def create_label(call):
    repo = open_repo(call, role="write")
    name, color, description = call.body["name"], call.body.get("color", "ededed"), call.body.get("description")
    _check_name(name)
    if repo.label(name):
        raise invalid("Label", "name", "already_exists")
    if not re.fullmatch("[0-9a-fA-F]{6}", color):
        raise invalid("Label", "color")
    if len(description or "") > 100:
        raise invalid("Label", "description")
    return Reply(201, render.label(repo.create_label(name, color, description, by=call.user)))


@route("GET", ISSUE_LABELS)
def list_issue_labels(call):
    return paged(call, open_issue(call).labels, render.label)


@route("POST", ISSUE_LABELS)
def add_labels(call):
    issue = open_issue(call, role="triage")
    items = call.body["labels"] if isinstance(call.body, dict) else call.body
    names = [item["name"] if isinstance(item, dict) else item for item in items]
    for name in names:
        _check_name(name)
        if issue.repo.label(name) and issue.repo.label(name).archived_at:
            raise invalid("Label", "name")
        if not issue.repo.label(name) and not call.token.installation and not issue.repo.allows(call.user, "write"):
            raise Refusal(403, "You do not have permission to create labels on this repository.")
    if not names or len({name.lower() for name in [*names, *issue.label_names]}) > 100:
        raise invalid("Issue", "labels")
    issue.add_labels(*names, by=call.user)
    return Reply(200, [render.label(label) for label in issue.labels])


@route("DELETE", ISSUE_LABELS + "/{name}")
def remove_label(call):
    issue = open_issue(call, role="triage")
    if issue.repo.label(call.args["name"]) not in issue.labels:
        raise Refusal(404, "Label does not exist")
    issue.remove_label(call.args["name"], by=call.user)
    return Reply(200, [render.label(label) for label in issue.labels])
