import gzip
import json
import lzma

import pytest

from bot.files import issues as issue_files
from bot.files.issues import read_issue_or_log, read_issues
from classifiers.errors import UserError
from classifiers.issue import Comment, Issue
from tests.test_attachments import zipped

LINES = '{"title": "链接失败", "body": "a\u2028b"}\n{"title": "two", "body": null, "labels": null}\n'


def write(tmp_path, content, name="issues.jsonl"):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (LINES, "a.jsonl"),
        ("\n" + LINES.replace("\n", "\r\n\r\n"), "a.jsonl"),
        (LINES.encode("utf-8-sig"), "a.jsonl"),
        (LINES.encode("utf-16"), "a.jsonl"),
        (gzip.compress(LINES.encode(), mtime=0), "a.jsonl.GZ"),
    ],
)
def test_reads_json_lines_however_they_were_saved(tmp_path, content, name):
    issues = [record.to_issue() for record in read_issues(write(tmp_path, content, name))]
    assert issues == [Issue(title="链接失败", body="a\u2028b"), Issue(title="two")]


@pytest.mark.parametrize("indent", [None, 2])
def test_reads_what_gh_writes(tmp_path, indent):
    comment = {"body": "b", "url": "https://github.com/o/r/issues/7#issuecomment-55", "id": "IC_x"}
    listing = {
        "number": 7,
        "title": "t",
        "body": "b",
        "state": "CLOSED",
        "createdAt": "2024-05-06T07:08:09Z",
        "author": {"login": "reporter", "is_bot": False},
        "labels": [{"id": "LA_x", "name": "build"}],
        "closedByPullRequestsReferences": [{"number": 9}],
        "comments": [
            comment | {"author": {"login": "owner"}, "authorAssociation": "OWNER"},
            comment | {"author": {"login": "reporter"}, "authorAssociation": "NONE"},
        ],
    }
    [record] = read_issues(write(tmp_path, json.dumps([listing], indent=indent)))
    assert (record.labels, record.state, record.linked_prs, record.comments[0].id) == (["build"], "closed", [9], 55)
    assert record.created_at.year == 2024
    assert record.to_issue().comments == (
        Comment(body="b", author_is_maintainer=True),
        Comment(body="b", author_is_reporter=True),
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + '{"title": \n', "line 3: not valid JSON"),
        (LINES + "7\n", "line 3: expected an object"),
        ('{"title": 7}\n', "line 1: title: Input should be a valid string"),
        ('{"title": "t", "format": 3}\n', "newer buildmedic"),
        ('{"title": "t", "labels": [{}]}\n', "not as `gh issue list --json` writes them"),
        ("[" * 100_000, "nested too deeply"),
        (b'{"title": "caf\xe9"}\n', "Save it as UTF-8"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        list(read_issues(write(tmp_path, content)))


def test_a_cut_gzip_file_is_not_taken_for_a_whole_one(tmp_path):
    with pytest.raises(UserError, match="gz is cut short"):
        list(read_issues(write(tmp_path, gzip.compress(LINES.encode(), mtime=0)[:-9], "a.gz")))


def test_one_file_is_an_issue_or_a_log(tmp_path):
    assert read_issue_or_log(write(tmp_path, '{\n "title": "t",\n "body": "b"\n}')) == Issue(title="t", body="b")
    assert read_issue_or_log(write(tmp_path, '{"title": "t",\n "body": "b"}')) == Issue(title="t", body="b")
    assert read_issue_or_log(write(tmp_path, '{"level": "info"}\n')) == Issue(body='{"level": "info"}\n')
    assert read_issue_or_log(write(tmp_path, "[ 1%] 错误".encode("utf-16"))) == Issue(body="[ 1%] 错误")
    with pytest.raises(UserError, match=r"holds 2 issues\. Pass --jsonl"):
        read_issue_or_log(write(tmp_path, LINES))


def test_a_log_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(issue_files, "MAX_LOG_BYTES", 2**20)
    for content, name in [(b"x" * (2**20 + 1), "a.log"), (gzip.compress(b"x" * (2**20 + 1)), "a.log.gz")]:
        with pytest.raises(UserError, match="larger than 1 MiB"):
            read_issue_or_log(write(tmp_path, content, name))


@pytest.mark.parametrize("pack", [lzma.compress, lambda content: zipped({"issues.jsonl": content, "a.png": ""})])
def test_a_packed_file_of_issues_needs_no_ending(tmp_path, pack):
    assert [each.title for each in read_issues(write(tmp_path, pack(LINES.encode()), "a"))] == ["链接失败", "two"]


def test_reads_the_pages_of_githubs_own_list(tmp_path):
    issue = {"title": "t", "comments": 2, "user": {"type": "Bot"}, "author_association": "MEMBER"}
    issue |= {"repository_url": "https://api.github.com/repos/acme/engine", "labels": [{"name": "bug"}]}
    pages = json.dumps([issue, issue | {"pull_request": {"url": "u"}}]) + json.dumps([{"title": "next"}])
    first, second = read_issues(write(tmp_path, pages))
    assert (first.repo, first.association, first.author_is_bot, first.labels) == (
        "acme/engine",
        "MEMBER",
        True,
        ["bug"],
    )
    assert second.title == "next"
