"""Comments on issues and pull requests."""

from tests.fake_github import render
from tests.fake_github.access import forbidden, open_comment, open_issue
from tests.fake_github.http import Refusal, Reply, invalid, paged, route
from tests.fake_github.routes.issues import ISSUES, listing, live_issues, since_and_sorted


def _text(call):
    text = (call.body or {}).get("body")
    if not isinstance(text, str) or not text.strip():
        raise invalid("IssueComment", "body", "missing_field")
    if len(text) > 65_536:
        raise invalid("IssueComment", "body", "unprocessable", message="Body is too long (maximum is 65536 characters)")
    return text


def _may_moderate(call, repo):
    return call.token.installation or repo.allows(call.user, "write")


def _own_comment(call):
    comment = open_comment(call)
    if comment.user != call.user and not _may_moderate(call, comment.issue.repo):
        raise forbidden(call)
    return comment


@listing
def _comments(repo, query):
    return since_and_sorted([comment for issue in live_issues(repo) for comment in issue.comments], query, "asc")


@route("GET", ISSUES + "/comments")
def list_repository_comments(call):
    return paged(call, _comments(call), render.comment, max_pages=call.github.max_pages)


@route("GET", ISSUES + "/{issue_number}/comments")
def list_comments(call):
    comments = since_and_sorted(open_issue(call).comments, call.query, "asc")
    return paged(call, sorted(comments, key=lambda comment: comment.id), render.comment)


@route("POST", ISSUES + "/{issue_number}/comments")
def create_comment(call):
    issue = open_issue(call)
    if issue.locked and (call.token.installation or not _may_moderate(call, issue.repo)):
        raise Refusal(403, "Unable to create comment because issue is locked.")
    return Reply(201, render.comment(issue.comment(_text(call), by=call.user)))


@route("GET", ISSUES + "/comments/{comment_id}")
def get_comment(call):
    return Reply(200, render.comment(open_comment(call)))


@route("PATCH", ISSUES + "/comments/{comment_id}")
def update_comment(call):
    comment = _own_comment(call)
    comment.edit(_text(call), by=call.user)
    return Reply(200, render.comment(comment))


@route("DELETE", ISSUES + "/comments/{comment_id}")
def delete_comment(call):
    _own_comment(call).delete(by=call.user)
    return Reply(204)
