"""Repositories, their files and their collaborators; and the calling user."""

import base64
import hashlib

from tests.fake_github import render
from tests.fake_github.access import forbidden, open_repo
from tests.fake_github.clock import stamp
from tests.fake_github.http import Refusal, Reply, not_found, paged, route

_LEGACY_PERMISSION = {"triage": "read", "maintain": "write"}
_INLINE_LIMIT = 1024 * 1024


@route("GET", "/repos/{owner}/{repo}")
def get_repository(call):
    repo = open_repo(call, "metadata")
    body = render.repository(repo)
    if call.token and not call.token.installation:
        body["permissions"] = _permissions(repo, call.user)
    return Reply(200, body)


def _permissions(repo, user):
    roles = {"pull": "read", "triage": "triage", "push": "write", "maintain": "maintain", "admin": "admin"}
    return {name: repo.allows(user, role) for name, role in roles.items()}


@route("GET", "/repos/{owner}/{repo}/commits")
def list_commits(call):
    repo = open_repo(call, "contents")
    if not repo.commits:
        raise Refusal(409, "Git Repository is empty.")
    commits = [
        commit
        for commit in reversed(repo.commits)
        if call.query.get("path") in (None, commit.path) and stamp(commit.date) <= call.query.get("until", "9999")
    ]
    return paged(call, commits, lambda commit: _commit(repo, commit))


def _commit(repo, commit):
    place = {"sha": commit.sha, "url": f"{render.repository_url(repo)}/commits/{commit.sha}"}
    person = {"date": stamp(commit.date)}
    details = {"author": person, "committer": person, "message": f"Change {commit.path}", "comment_count": 0}
    return {
        **place,
        "node_id": f"C_{commit.sha}",
        "html_url": f"{repo.github.web_url}/{repo.full_name}/commit/{commit.sha}",
        "comments_url": f"{place['url']}/comments",
        "commit": {**details, "url": place["url"], "tree": place},
        "author": None,
        "committer": None,
        "parents": [],
    }


def _entry(repo, files, path):
    content, url = files.get(path), f"{render.repository_url(repo)}/contents/{path}"
    return {
        "type": "dir" if content is None else "file",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(content or b""),
        "sha": hashlib.sha1(b"blob %d\0%b" % (len(content or b""), content or b"")).hexdigest(),
        "url": url,
        "_links": {"self": url, "git": None, "html": None},
        "html_url": f"{repo.github.web_url}/{repo.full_name}/blob/{repo.default_branch}/{path}",
        "git_url": None,
        "download_url": None,
    }


@route("GET", "/repos/{owner}/{repo}/contents/{path}")
def get_contents(call):
    repo, path = open_repo(call, "contents"), call.args["path"].strip("/")
    files = next((commit.files for commit in repo.commits if commit.sha == call.query.get("ref")), repo.files)
    if (content := files.get(path)) is None:
        prefix = f"{path}/" if path else ""
        names = {name.removeprefix(prefix).split("/")[0] for name in files if name.startswith(prefix)}
        if not names:
            raise not_found()
        return Reply(200, [_entry(repo, files, prefix + name) for name in sorted(names)])
    if ".raw" in call.headers.get("Accept", ""):
        return Reply(200, content, {"Content-Type": "application/vnd.github.raw+json; charset=utf-8"})
    if len(content) > _INLINE_LIMIT:
        return Reply(200, {**_entry(repo, files, path), "encoding": "none", "content": ""})
    return Reply(
        200, {**_entry(repo, files, path), "encoding": "base64", "content": base64.encodebytes(content).decode()}
    )


@route("GET", "/repos/{owner}/{repo}/collaborators/{username}/permission")
def get_permission(call):
    repo, user = open_repo(call, "metadata", role="write"), call.github.users.get(call.args["username"].lower())
    if user is None:
        raise Refusal(404, f"{call.args['username']} is not a user")
    name, base = repo.role_of(user)
    collaborator = {**render.user(call.github, user), "role_name": name, "permissions": _permissions(repo, user)}
    return Reply(200, {"permission": _LEGACY_PERMISSION.get(base, base), "role_name": name, "user": collaborator})


@route("GET", "/user")
def get_user(call):
    if call.token is None:
        raise Refusal(401, "Requires authentication")
    if call.token.installation:
        raise forbidden(call)
    profile = {
        **dict.fromkeys(["bio", "blog", "company", "email", "hireable", "location", "name"]),
        **dict.fromkeys(["followers", "following", "public_gists", "public_repos"], 0),
        **dict.fromkeys(["created_at", "updated_at"], stamp(call.github.app.created_at)),
    }
    return Reply(200, {**render.user(call.github, call.user), **profile})


@route("GET", "/rate_limit")
def get_rate_limit(_):
    quota = {"limit": 5000, "remaining": 5000, "reset": 0, "used": 0}
    return Reply(200, {"resources": {"core": quota, "search": quota}, "rate": quota})
