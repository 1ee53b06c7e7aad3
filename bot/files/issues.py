"""Read files of issues: JSON Lines, and the JSON of `gh issue list --json` and of GitHub's REST API."""

import io
import json
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, cast

from pydantic import ValidationError

from bot.files.archives import Unpacker
from bot.files.logs import read_log_file
from classifiers.errors import UserError
from classifiers.issue import Issue

if TYPE_CHECKING:
    from classifiers.issue_record import IssueRecord

STANDARD_INPUT = Path("-")
MAX_LOG_BYTES = 300 * 2**20
# A log of JSON records starts with a brace too, so look for an issue's own keys.
_JSON_ISSUE_START = re.compile(r'\s*+\[?\s*+\{(?=\s*+")(?s:.{0,20000}?)"(?:title|body)"\s*+:')
_WHERE_FROM = "Give a file that `buildmedic export` or `gh issue list --json` wrote."
_NOT_BLANK = re.compile(r"\S")
_COMMENT_ANCHOR = re.compile(r"#issuecomment-(\d+)$")
_ISSUE_PAGE = re.compile(r"https?://[\w.:-]+/(?P<repo>[\w.-]+/[\w.-]+)/issues/\d+", re.ASCII)


def _open(path: Path) -> AbstractContextManager[io.BufferedIOBase]:
    if path != STANDARD_INPUT:
        return path.open("rb")
    if not sys.stdin or sys.stdin.isatty():
        raise UserError("Name a file, or pipe one in: `make 2>&1 | buildmedic triage`.")
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


def _name_of(path: Path) -> str:
    return "Standard input" if path == STANDARD_INPUT else path.name


def is_on_disk(path: Path) -> bool:
    """Then reading ahead never waits for a writer. Standard input may be a file too."""
    with suppress(OSError):
        return stat.S_ISREG(os.stat(0 if path == STANDARD_INPUT else path).st_mode)  # noqa: PTH116
    return False


def read_issues(path: Path) -> Iterator["IssueRecord"]:
    """Yield the file's issues in order. JSON Lines are read one at a time."""
    unpacker = Unpacker(_name_of(path), wanted=lambda name: ".json" in name.lower() and "/._" not in f"/{name}")
    file = None
    try:
        with _open(path) as stream:
            for _, file in unpacker.files(stream):
                yield from _parse_issues(io.TextIOWrapper(file, json.detect_encoding(file.peek()[:4])), path)
    except UnicodeDecodeError:
        raise UserError(f"{path} is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    if file is None:
        raise UserError(f"{path} holds no .json or .jsonl file. {_WHERE_FROM}")


def read_issue_or_log(path: Path) -> Issue:
    """One issue: a JSON object with a title and a body, or any other text, which is then the body."""
    with _open(path) as stream:
        log = read_log_file(stream, _name_of(path), limit=MAX_LOG_BYTES)
    if log.name != _name_of(path):  # One of an archive's logs, which its errors should name.
        return Issue(attachments=(replace(log, name=log.name.partition("/")[2]),))
    text = log.text or ""
    if not _JSON_ISSUE_START.match(text):
        return Issue(body=text)
    issues = list(_parse_issues(io.StringIO(text), path))
    if len(issues) != 1:
        raise UserError(f"{path} holds {len(issues)} issues. Pass --jsonl to triage them all.")
    return issues[0].to_issue()


def _parse_issues(text: IO[str], path: Path) -> Iterator["IssueRecord"]:
    try:
        for place, item in _json_items(text):
            if not (isinstance(item, dict) and item.get("pull_request")):  # GitHub lists them among the issues.
                yield _parse_issue(item, f"{path}, {place}")
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}). {_WHERE_FROM}") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply to be a file of issues.") from None


def _parse_issue(item: Any, place: str) -> "IssueRecord":
    from classifiers.issue_record import IssueRecord  # Slow to load, and a log needs none.

    if not isinstance(item, dict) or not {"title", "body"} & item.keys():
        raise UserError(f'{place}: expected an object with a "title" and a "body". {_WHERE_FROM}')
    try:
        return IssueRecord.model_validate(_from_gh(item))
    except ValidationError as error:
        first = error.errors()[0]
        raise UserError(f"{place}: {'.'.join(map(str, first['loc']))}: {first['msg']}.") from None
    except (AttributeError, KeyError, TypeError):
        raise UserError(f"{place}: labels, comments or author are not as `gh issue list --json` writes them.") from None


def _json_items(text: IO[str]) -> Iterator[tuple[str, Any]]:
    is_first = True
    for number, line in enumerate(text, 1):
        content = line.strip()
        if not content:
            continue
        if is_first and not (content.startswith("{") and content.endswith("}")):  # One document, not JSON Lines.
            items = _items_of_documents("\n" * (number - 1) + line + text.read())
            yield from ((f"issue {index}", item) for index, item in enumerate(items, 1))
            return
        is_first = False
        try:
            item = json.loads(content)
        except json.JSONDecodeError as error:
            error.lineno = number
            raise
        yield f"line {number}", item


def _items_of_documents(text: str) -> Iterator[Any]:
    """`gh api --paginate` writes one list after another."""
    decoder, position = json.JSONDecoder(), 0
    while start := _NOT_BLANK.search(text, position):
        document, position = decoder.raw_decode(text, start.start())
        yield from document if isinstance(document, list) else [document]


def _from_gh(item: dict[str, Any]) -> dict[str, Any]:
    """Rename the fields that only `gh` or the REST API writes; an export of ours passes through unchanged."""
    author = item.get("author") if isinstance(item.get("author"), dict) else None
    renamed = {
        "created_at": item.get("createdAt"),
        "updated_at": item.get("updatedAt"),
        "closed_at": item.get("closedAt"),
        "author_key": author and author.get("login"),
        "author_is_bot": bool(author and author.get("is_bot")),
        "linked_prs": [pull["number"] for pull in item.get("closedByPullRequestsReferences") or ()],
    }
    if isinstance(user := item.get("user"), dict):
        renamed |= {"author_is_bot": user.get("type") == "Bot", "association": item.get("author_association")}
        renamed["author_key"] = user.get("login")
    if page := _ISSUE_PAGE.fullmatch(str(item.get("html_url") or item.get("url"))):
        renamed["repo"] = page["repo"]
    if repository := item.get("repository_url"):
        renamed["repo"] = repository.rpartition("/repos/")[2]
    fields = renamed | item | {"html_url": page and page[0]}  # It becomes a link, so it must be an issue's.
    if isinstance(item.get("comments"), int):  # The API gives only their number.
        del fields["comments"]
    if isinstance(labels := item.get("labels"), list):
        fields["labels"] = [label["name"] if isinstance(label, dict) else label for label in labels]
    if isinstance(comments := item.get("comments"), list):
        fields["comments"] = [_comment_from_gh(comment, author and author.get("login")) for comment in comments]
    return fields


def _comment_from_gh(comment: dict[str, Any], reporter: str | None) -> dict[str, Any]:
    if "authorAssociation" not in comment:
        return comment
    login = (comment.get("author") or {}).get("login")
    anchor = _COMMENT_ANCHOR.search(comment.get("url", ""))  # gh's own `id` is a GraphQL node id.
    return {
        "id": anchor and anchor[1],
        "created_at": comment.get("createdAt"),
        "body": comment.get("body"),
        "author_is_reporter": bool(login) and login == reporter,
        "association": comment["authorAssociation"],
    }
