"""Issues, their events and their timelines."""

import bisect
import functools
import re
from datetime import datetime

from tests.fake_github import render
from tests.fake_github.access import open_issue, open_repo
from tests.fake_github.http import Reply, paged, route

ISSUES = "/repos/{owner}/{repo}/issues"


def live_issues(repo):
    return [issue for issue in repo.issues.values() if not issue.deleted and not issue.moved_to]


def listing(select):
    """Keeps a sorted list until something changes, so that reading it by `page` or by `since` stays quick."""
    cached = functools.lru_cache(maxsize=4)(lambda repo, version, query: select(repo, dict(query)))

    def selected(call):
        query = {name: value for name, value in call.query.items() if name != "page"}
        by_change = (query.get("sort"), query.get("direction")) == ("updated", "asc")
        since = query.pop("since", None) if by_change else None
        posts = cached(open_repo(call), call.github.version, frozenset(query.items()))
        if since is None:
            return posts
        return posts[bisect.bisect_left(posts, datetime.fromisoformat(since), key=lambda post: post.updated_at) :]

    return selected


def since_and_sorted(posts, query, direction):
    if "since" in query:
        since = datetime.fromisoformat(query["since"])
        posts = [post for post in posts if post.updated_at >= since]
    key = "updated_at" if query.get("sort") == "updated" else "created_at"
    descending = query.get("direction", direction) == "desc"
    return sorted(posts, key=lambda post: (getattr(post, key), post.id), reverse=descending)


@listing
def _issues(repo, query):
    labels = {name.strip().lower() for name in query.get("labels", "").split(",") if name}
    issues = [
        issue
        for issue in live_issues(repo)
        if query.get("state", "open") in ("all", issue.state) and labels <= {name.lower() for name in issue.label_names}
    ]
    return since_and_sorted(issues, query, "desc")


@listing
def _events(repo, query):
    events = [event for issue in live_issues(repo) for event in issue.events]
    return sorted(events, key=lambda event: event.id, reverse=True)


@route("GET", ISSUES)
def list_issues(call):
    return paged(call, _issues(call), render.issue)


@route("POST", ISSUES)
def create_issue(call):
    issue = open_repo(call).open_issue(call.body["title"], call.body.get("body"), by=call.user)
    return Reply(201, render.issue(issue))


@route("GET", ISSUES + "/{issue_number}")
def get_issue(call):
    return Reply(200, render.issue(open_issue(call)))


@route("PATCH", ISSUES + "/{issue_number}")
def close_issue(call):
    issue = open_issue(call, role="triage")
    if (issue.state, call.body["state"]) == ("open", "closed"):  # The reason is ignored unless the state changes.
        issue.duplicate_of = call.body.get("duplicate_issue_id")
        issue.close(by=call.user, reason=call.body.get("state_reason", "completed"))
    return Reply(200, render.issue(issue))


@route("GET", ISSUES + "/events")
def list_repository_events(call):
    def with_issue(event):
        return {**render.event(event), "issue": render.issue(event.issue)}

    return paged(call, _events(call), with_issue, max_pages=call.github.max_pages)


@route("GET", ISSUES + "/{issue_number}/events")
def list_events(call):
    return paged(call, open_issue(call).events, render.event)


@route("GET", ISSUES + "/{issue_number}/timeline")
def list_timeline(call):
    issue = open_issue(call)

    def entry(item):
        if item in issue.events:
            return render.event(item)
        author = render.user(call.github, call.github.user(item.user))
        return {**render.comment(item), "event": "commented", "actor": author, "user": author}

    entries = [(item.id, entry(item)) for item in (*issue.events, *issue.comments)]
    return paged(
        call, [each for _, each in sorted([*entries, *_cross_references(issue)], key=lambda pair: pair[0])], dict
    )


def _cross_references(issue):
    """One for each other issue or pull request that links this one."""
    link = re.compile(rf"(?:(?<!\w)#|/{issue.repo.full_name}/issues/){issue.number}\b")
    for source in live_issues(issue.repo):
        post = next((post for post in (source, *source.comments) if link.search(post.body or "")), None)
        if post and source is not issue:
            times = dict.fromkeys(["created_at", "updated_at"], render.stamp(post.created_at))
            who, where = render.user(issue.github, post.user), {"type": "issue", "issue": render.issue(source)}
            yield post.id, {"event": "cross-referenced", "actor": who, "source": where, **times}
