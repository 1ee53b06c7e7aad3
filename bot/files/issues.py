"""Read files of issues: JSON Lines, plain or gzipped, and the JSON that `gh issue list --json` writes."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO, Any, cast

from pydantic import ValidationError

from bot.files.logs import read_at_most, unpack_log
from classifiers.errors import UserError
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord

STANDARD_INPUT = Path("-")
MAX_LOG_BYTES = 300 * 2**20
# A log of JSON records starts with a brace too, so look for an issue's own keys.
_JSON_ISSUE_START = re.compile(r'\s*\[?\s*\{(?=\s*")(?s:.{0,20000}?)"(?:title|body)"\s*:')
_WHERE_FROM = "Give a file that `buildmedic export` or `gh issue list --json` wrote."
_COMMENT_ANCHOR = re.compile(r"#issuecomment-(\d+)$")


def open_input(path: Path) -> AbstractContextManager[IO[bytes]]:
    """Open a file, a `.gz` file or, for `-`, standard input."""
    if path == STANDARD_INPUT:
        return _piped_input()
    return cast(IO[bytes], gzip.open(path)) if path.suffix.lower() == ".gz" else path.open("rb")


def _piped_input() -> AbstractContextManager[IO[bytes]]:
    if not sys.stdin or sys.stdin.isatty():
        raise UserError("Name a file, or pipe one in: `make 2>&1 | buildmedic triage`.")
    return nullcontext(sys.stdin.buffer)


def read_issues(path: Path) -> Iterator[IssueRecord]:
    """Yield the file's issues in order. JSON Lines are read one at a time."""
    try:
        with open_input(path) as stream:
            buffered = cast(io.BufferedReader, stream)
            text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)[:4]))
            yield from _parse_issues(text, path)
    except UnicodeDecodeError:
        raise UserError(f"{path} is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise UserError(f"{path} is not a whole gzip file ({error}). Copy or export it again.") from None


def read_issue_or_log(path: Path) -> Issue:
    """One issue: a JSON object with a title and a body, or any other text, which is then the body."""
    with _piped_input() if path == STANDARD_INPUT else path.open("rb") as stream:
        text = unpack_log(read_at_most(stream, MAX_LOG_BYTES), path.name, MAX_LOG_BYTES)
    if not _JSON_ISSUE_START.match(text):
        return Issue(body=text)
    issues = list(_parse_issues(io.StringIO(text), path))
    if len(issues) > 1:
        raise UserError(f"{path} holds {len(issues)} issues. Pass --jsonl to triage them all.")
    return issues[0].to_issue()


def _parse_issues(text: IO[str], path: Path) -> Iterator[IssueRecord]:
    try:
        for place, item in _json_items(text):
            yield _parse_issue(item, f"{path}, {place}")
    except json.JSONDecodeError as error:
        raise UserError(f"{path}, line {error.lineno}: not valid JSON ({error.msg}). {_WHERE_FROM}") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply to be a file of issues.") from None


def _parse_issue(item: Any, place: str) -> IssueRecord:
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
            document = json.loads("\n" * (number - 1) + line + text.read())
            items = document if isinstance(document, list) else [document]
            yield from ((f"issue {index}", item) for index, item in enumerate(items, 1))
            return
        is_first = False
        try:
            item = json.loads(content)
        except json.JSONDecodeError as error:
            error.lineno = number
            raise
        yield f"line {number}", item


def _from_gh(item: dict[str, Any]) -> dict[str, Any]:
    """Rename the fields that only `gh` writes; an export of ours passes through unchanged."""
    author = item.get("author") if isinstance(item.get("author"), dict) else None
    renamed = {
        "created_at": item.get("createdAt"),
        "updated_at": item.get("updatedAt"),
        "author_is_bot": bool(author and author.get("is_bot")),
        "linked_prs": [pull["number"] for pull in item.get("closedByPullRequestsReferences") or ()],
    }
    fields = renamed | item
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
