"""Every read from GitHub."""

import base64
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from gidgethub import BadRequest
from gidgethub.abc import GitHubAPI

from bot.config import CONFIG_PATH, MAX_CONFIG_BYTES
from bot.github.types import IssueComment, IssueEventRecord, IssuePost, Label, Timeline, User
from bot.github.writes import reactions_url, tolerating

TRIAGE_ROLES = ("triage", "write", "maintain", "admin")
MAX_THREAD_CHARACTERS = 4_000_000
COMMENT_DELETED = "comment_deleted"  # An event that GitHub's clients know, though its docs do not list it.
PAGE_SIZE = 100
_PAGE = f"per_page={PAGE_SIZE}"
_MAX_ITEMS = 1000


class UnreadableConfig(Exception):
    """There may be a config, so the defaults will not do."""


async def read_issue(github: GitHubAPI, repository: str, number: int) -> IssuePost | None:
    """None if the issue was deleted or transferred. The repository that receives one gets an event of its own."""
    with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        issue = IssuePost.model_validate(await github.getitem(f"/repos/{repository}/issues/{number}"))
        if issue.repository.casefold() != repository.casefold():
            # Both a rename and a transfer redirect. Only after a rename does the old name lead to the same place.
            repository = (await github.getitem(f"/repos/{repository}"))["full_name"]
        if (issue.repository.casefold(), issue.number) == (repository.casefold(), number):
            return issue
    return None


async def read_comments(github: GitHubAPI, issue: IssuePost) -> list[IssueComment]:
    """Ends with the comment that takes them past `MAX_THREAD_CHARACTERS`."""
    comments: list[IssueComment] = []
    if issue.comment_count == 0:
        return comments
    characters = 0
    async for comment in github.getiter(f"/repos/{issue.repository}/issues/{issue.number}/comments?{_PAGE}"):
        comments.append(IssueComment.model_validate(comment))
        characters += len(comments[-1].body)
        if characters > MAX_THREAD_CHARACTERS:
            break
    return comments


async def read_comment(github: GitHubAPI, repository: str, comment_id: int) -> IssueComment | None:
    with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return IssueComment.model_validate(await github.getitem(f"/repos/{repository}/issues/comments/{comment_id}"))
    return None


async def read_latest_comments(github: GitHubAPI, repository: str) -> list[IssueComment]:
    url = f"/repos/{repository}/issues/comments?sort=created&direction=desc&{_PAGE}"
    return [IssueComment.model_validate(comment) for comment in await _first_pages(github, url)]


async def read_recent_comments(github: GitHubAPI, repository: str) -> list[IssueComment]:
    """The hundred that were written or edited last, in one request."""
    comments = await github.getitem(f"/repos/{repository}/issues/comments?sort=updated&direction=desc&{_PAGE}")
    return [IssueComment.model_validate(comment) for comment in comments]


async def read_events(github: GitHubAPI, issue: IssuePost) -> tuple[IssueEventRecord, ...]:
    """Labels put on and taken off, and comments deleted."""
    events = github.getiter(f"/repos/{issue.repository}/issues/{issue.number}/events?{_PAGE}")
    return tuple(
        [
            IssueEventRecord.model_validate(event)
            async for event in events
            if event["event"] == COMMENT_DELETED or (event.get("label") or {}).get("name")
        ]
    )


async def read_timeline(github: GitHubAPI, issue: IssuePost) -> Timeline:
    comments, mentions, commit = [], [], None
    with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        for event in await _first_pages(github, f"/repos/{issue.repository}/issues/{issue.number}/timeline?{_PAGE}"):
            match event:
                case {"event": "commented"}:
                    comments.append(event)
                case {"event": "closed"}:
                    commit = event.get("commit_id")
                case {"event": "cross-referenced", "source": {"issue": {"repository_url": issue.repository_url}}}:
                    mentions.append((event.get("actor") or {}, event["source"]["issue"]))
    return Timeline.model_validate({"comments": comments, "mentions": mentions, "closing_commit": commit})


async def _first_pages(github: GitHubAPI, url: str) -> list[Any]:
    items = []
    async for item in github.getiter(url):
        items.append(item)
        if len(items) == _MAX_ITEMS:
            break
    return items


async def read_reactions(github: GitHubAPI, issue: IssuePost, post_id: int, *, login: str) -> set[str]:
    """Those that `login` left. Empty where reactions are not to be had."""
    with tolerating(HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return {
            reaction["content"]
            async for reaction in github.getiter(f"{reactions_url(issue, post_id)}?{_PAGE}")
            if User.model_validate(reaction["user"] or {}).login == login
        }
    return set()


async def has_triage_role(github: GitHubAPI, repository: str, login: str) -> bool | None:
    """None if GitHub will not say, as to a token whose user lacks the write role."""
    with tolerating(HTTPStatus.FORBIDDEN):
        access: dict[str, Any] = {"permission": "none"}
        with tolerating(HTTPStatus.NOT_FOUND):
            access = await github.getitem(f"/repos/{repository}/collaborators/{{login}}/permission", {"login": login})
        # A custom role has a name of its own. `permission` says what it builds on, but shows triage as read.
        may_triage = ((access.get("user") or {}).get("permissions") or {}).get("triage") is True
        return may_triage or access.get("role_name") in TRIAGE_ROLES or access["permission"] in TRIAGE_ROLES
    return None


async def read_labels(github: GitHubAPI, repository: str) -> list[Label]:
    return [Label.model_validate(label) async for label in github.getiter(f"/repos/{repository}/labels?{_PAGE}")]


async def read_recent_issues(github: GitHubAPI, repository: str, *, state: str = "all") -> list[IssuePost]:
    """The newest hundred, in one request. Pull requests count towards them."""
    issues = await github.getitem(f"/repos/{repository}/issues?state={state}&{_PAGE}")
    return [IssuePost.model_validate(issue) for issue in issues]


async def read_labelled_issues(
    github: GitHubAPI, repository: str, label: str, *, state: str = "all"
) -> list[IssuePost]:
    issues = github.getiter(f"/repos/{repository}/issues?state={state}&{_PAGE}{{&labels}}", {"labels": label})
    return [IssuePost.model_validate(issue) async for issue in issues]


async def find_config_commit(github: GitHubAPI, repository: str, moment: datetime) -> str | None:
    """The last commit to the config that is dated `moment` or earlier."""
    query = {"path": CONFIG_PATH, "until": f"{moment.astimezone(UTC):%FT%TZ}", "per_page": "1"}
    with tolerating(HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND, HTTPStatus.CONFLICT):  # 409: an empty repository.
        commits = await github.getitem(f"/repos/{repository}/commits?{urlencode(query)}")
        return str(commits[0]["sha"]) if commits else None
    return None


async def read_config_file(github: GitHubAPI, repository: str, commit: str | None = None) -> bytes:
    """Empty if there is none."""
    try:
        file = await github.getitem(f"/repos/{repository}/contents/{CONFIG_PATH}{{?ref}}", {"ref": commit})
    except BadRequest as error:
        if error.status_code == HTTPStatus.NOT_FOUND:
            return b""
        if error.status_code == HTTPStatus.FORBIDDEN:
            raise UnreadableConfig(f"{CONFIG_PATH} cannot be read. Give the bot read access to contents.") from None
        raise
    # GitHub sends a folder as a list, and a file over 1 MB with no content.
    if not isinstance(file, dict) or file.get("encoding") != "base64":
        raise UnreadableConfig(f"{CONFIG_PATH} must be a file of at most {MAX_CONFIG_BYTES // 1024} KiB.")
    return base64.b64decode(file["content"])


async def file_exists(github: GitHubAPI, repository: str, path: str) -> bool:
    with tolerating(HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return isinstance(await github.getitem(f"/repos/{repository}/contents/{path}"), dict)
    return False
