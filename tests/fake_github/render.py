"""The JSON that GitHub gives for each thing, with every field that its description requires."""

import functools
from collections import Counter
from urllib.parse import quote

from tests.fake_github.clock import stamp

REACTIONS = ["+1", "-1", "laugh", "confused", "heart", "hooray", "eyes", "rocket"]
_USER_LINKS = "avatar events followers following gists organizations received_events repos starred subscriptions"
_REPOSITORY_LINKS = (
    "archive assignees blobs branches collaborators comments commits compare contents contributors deployments "
    "downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels "
    "languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags "
    "teams trees clone git ssh svn"
)
_REPOSITORY_COUNTS = (
    "forks forks_count open_issues open_issues_count size stargazers_count watchers watchers_count network_count "
    "subscribers_count"
)
_REPOSITORY_FLAGS = "fork disabled has_projects has_wiki has_pages has_downloads has_discussions"


@functools.cache
def _links(url, names):
    return {f"{name}_url": f"{url}/{name}" for name in names.split()}


def user(github, account):
    if account is None:
        return None
    url = f"{github.url}/users/{quote(account.login)}"
    return {
        "login": account.login,
        "id": account.id,
        "node_id": f"U_{account.id}",
        "type": account.type,
        "site_admin": False,
        "gravatar_id": "",
        "url": url,
        "html_url": f"{github.web_url}/{quote(account.login)}",
        **_links(url, _USER_LINKS),
    }


def repository_stub(repo):
    return {
        "id": repo.id,
        "node_id": f"R_{repo.id}",
        "name": repo.name,
        "full_name": repo.full_name,
        "private": repo.private,
    }


def repository_url(repo):
    return f"{repo.github.url}/repos/{repo.full_name}"


def repository(repo):
    return {
        **repository_stub(repo),
        "owner": user(repo.github, repo.owner),
        "url": repository_url(repo),
        "html_url": f"{repo.github.web_url}/{repo.full_name}",
        "default_branch": repo.default_branch,
        "archived": repo.archived,
        "visibility": "private" if repo.private else "public",
        "has_issues": True,
        "topics": [],
        **dict.fromkeys(["created_at", "updated_at", "pushed_at"], stamp(repo.created_at)),
        **dict.fromkeys(["description", "homepage", "language", "license", "mirror_url"]),
        **dict.fromkeys(_REPOSITORY_COUNTS.split(), 0),
        **dict.fromkeys(_REPOSITORY_FLAGS.split(), False),
        **_links(repository_url(repo), _REPOSITORY_LINKS),
    }


def label(item):
    return {
        "id": item.id,
        "node_id": f"LA_{item.id}",
        "url": f"{repository_url(item.repo)}/labels/{quote(item.name, safe='')}",
        "name": item.name,
        "color": item.color,
        "description": item.description,
        "default": False,
        "archived_at": stamp(item.archived_at),
        "archived_by": None,
    }


def issue_url(item):
    return f"{repository_url(item.repo)}/issues/{item.number}"


def _issue_page(item):
    return f"{item.github.web_url}/{item.repo.full_name}/{'pull' if item.pull_request else 'issues'}/{item.number}"


def _association(repo, post):
    if post.association:
        return post.association
    if post.user == repo.owner:
        return "OWNER"
    return "COLLABORATOR" if post.user and post.user.login in repo.roles else "NONE"


def _via_app(github, account):
    return next((app(github, each) for each in github.apps.values() if each.bot == account), None)


def _post(repo, post, url):
    counts = Counter(reaction.content for reaction in post.reactions)
    return {
        "id": post.id,
        "node_id": f"I_{post.id}",
        "url": url,
        "body": post.body,
        "user": user(repo.github, post.user),
        "author_association": _association(repo, post),
        "created_at": stamp(post.created_at),
        "updated_at": stamp(post.updated_at),
        "performed_via_github_app": _via_app(repo.github, post.user),
        "reactions": {
            "url": f"{url}/reactions",
            "total_count": len(post.reactions),
            **{content: counts.get(content, 0) for content in REACTIONS},
        },
    }


def issue(item):
    url, page = issue_url(item), _issue_page(item)
    links = {"url": url, "html_url": page, "diff_url": f"{page}.diff", "patch_url": f"{page}.patch"}
    return {
        **_post(item.repo, item, url),
        **({"pull_request": {**links, "merged_at": stamp(item.merged_at)}} if item.pull_request else {}),
        "number": item.number,
        "title": item.title,
        "state": item.state,
        "state_reason": item.state_reason,
        "locked": item.locked,
        "closed_at": stamp(item.closed_at),
        "labels": [label(each) for each in item.labels],
        "comments": len(item.comments),
        "assignee": None,
        "assignees": [],
        "milestone": None,
        "active_lock_reason": None,
        "html_url": page,
        "repository_url": repository_url(item.repo),
        "labels_url": f"{url}/labels{{/name}}",
        "comments_url": f"{url}/comments",
        "events_url": f"{url}/events",
        "timeline_url": f"{url}/timeline",
    }


def comment(item):
    repo = item.issue.repo
    return {
        **_post(repo, item, f"{repository_url(repo)}/issues/comments/{item.id}"),
        "html_url": f"{_issue_page(item.issue)}#issuecomment-{item.id}",
        "issue_url": issue_url(item.issue),
    }


def event(item):
    github = item.issue.github
    return {
        "id": item.id,
        "node_id": f"E_{item.id}",
        "url": f"{repository_url(item.issue.repo)}/issues/events/{item.id}",
        "event": item.event,
        "actor": user(github, item.actor),
        "created_at": stamp(item.created_at),
        "commit_id": None,
        "commit_url": None,
        "performed_via_github_app": _via_app(github, item.actor),
        **item.details,
    }


def reaction(github, item):
    return {
        "id": item.id,
        "node_id": f"RE_{item.id}",
        "user": user(github, item.user),
        "content": item.content,
        "created_at": stamp(item.created_at),
    }


def app(github, item):
    return {
        "id": item.id,
        "node_id": f"A_{item.id}",
        "slug": item.slug,
        "name": item.slug,
        "owner": user(github, item.owner),
        "description": None,
        "external_url": github.web_url,
        "html_url": f"{github.web_url}/apps/{item.slug}",
        "created_at": stamp(item.created_at),
        "updated_at": stamp(item.created_at),
        "permissions": dict(item.permissions),
        "events": list(item.events),
    }


def installation(github, item):
    # The description wants the account to have the fields of a user and of an enterprise at once.
    enterprise = {"name": item.account.login, "slug": item.account.login, "created_at": None, "updated_at": None}
    return {
        "id": item.id,
        "app_id": item.app.id,
        "app_slug": item.app.slug,
        "account": {**user(github, item.account), **enterprise},
        "target_id": item.account.id,
        "target_type": item.account.type,
        "repository_selection": "selected",
        "single_file_name": None,
        "access_tokens_url": f"{github.url}/app/installations/{item.id}/access_tokens",
        "repositories_url": f"{github.url}/installation/repositories",
        "html_url": f"{github.web_url}/settings/installations/{item.id}",
        "permissions": dict(item.permissions),
        "events": list(item.app.events),
        "created_at": stamp(item.created_at),
        "updated_at": stamp(item.created_at),
        "suspended_at": stamp(item.suspended_at),
        "suspended_by": user(github, item.account) if item.suspended_at else None,
    }


def push(repo, pusher, before, after, kind, path):
    person = {"name": pusher.login, "email": f"{pusher.login}@example.com"}
    page = f"{repo.github.web_url}/{repo.full_name}"
    commit = {
        "id": after,
        "tree_id": after,
        "distinct": True,
        "message": f"Change {path}",
        "timestamp": stamp(repo.github.clock.now()),
        "url": f"{page}/commit/{after}",
        "author": person,
        "committer": person,
        **{name: [path] if name == kind else [] for name in ("added", "modified", "removed")},
    }
    return {
        "ref": f"refs/heads/{repo.default_branch}",
        "before": before,
        "after": after,
        "base_ref": None,
        "compare": f"{page}/compare/{before}...{after}",
        "commits": [commit],
        "head_commit": commit,
        "pusher": person,
        **dict.fromkeys(["created", "deleted", "forced"], False),
    }
