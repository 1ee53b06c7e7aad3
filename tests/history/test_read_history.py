import sqlite3
import ssl
import subprocess
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest

from bot.config.settings import Settings
from bot.github import BadCredentials, GitHubFault, NotInstalled, RateLimited, Unavailable
from bot.history import Listener, read_history
from classifiers.errors import UserError
from tests.fake_github import FakeGitHub, Fault


@pytest.fixture
def read(settings, repo, tmp_path):
    def read(**options):
        return list(read_history(settings, "acme/engine", **{"cache": tmp_path / "cache", **options}))

    return read


def fill(repo, count, *, tick=10):
    repo.github.clock.tick = tick
    for number in range(1, count + 1):
        issue = repo.open_issue(f"Issue {number}", f"Body {number}")
        issue.comment(f"Answer {number}", by="maintainer")
        issue.add_labels("bug")


def assert_complete(records, repo):
    issues = [issue for issue in reversed(repo.issues.values()) if not issue.deleted and not issue.moved_to]
    assert [(each.number, each.body, each.labelled_by, [c.body for c in each.comments]) for each in records] == [
        (each.number, each.body, dict.fromkeys(each.label_names, "maintainer"), [c.body for c in each.comments])
        for each in issues
    ]


def test_it_tells_who_set_each_label_and_who_wrote_each_comment(repo, read):
    issue = repo.open_issue("Link fails", None, labels=["bug"])
    issue.add_labels("Build", "CUDA", "Windows", by="buildmedic[bot]")
    issue.add_labels("legacy", by="mxnet-label-bot")
    issue.add_labels("stale", by="Butler")
    issue.add_labels("linker", "typo")
    issue.add_labels("old", by=None)
    issue.remove_label("CUDA")
    issue.remove_label("Windows", by="buildmedic[bot]")
    issue.remove_label("typo")
    for author in ("reporter", "maintainer", "buildmedic[bot]", None):
        issue.comment("Hello", by=author)

    [record] = read(bots=["butler"])

    assert (record.repo, record.number, record.body, record.state) == ("acme/engine", 1, "", "open")
    assert record.labelled_by == {
        "bug": "reporter",
        "Build": "bot",
        "legacy": "bot",
        "stale": "bot",
        "linker": "maintainer",
        "old": "unknown",
    }
    assert record.removed_labels == ["CUDA"]
    assert [(each.author_is_reporter, each.author_is_bot, each.association) for each in record.comments] == [
        (True, False, "NONE"),
        (False, False, "COLLABORATOR"),
        (False, True, "NONE"),
        (False, False, "NONE"),
    ]


def test_pull_requests_are_left_out_and_a_merged_one_is_linked(repo, read):
    repo.open_issue("Link fails")
    repo.open_issue("Draft", "Fixes #1", pull_request=True).comment("Not yet")
    repo.open_issue("Elsewhere", "Fixes other/repo#1, see #1", pull_request=True).merge()
    repo.open_issue("Short", "This fixes #1.", pull_request=True).merge()
    repo.open_issue("Long", "Closes: https://github.com/Acme/engine/issues/1", pull_request=True).merge()
    [record] = read()
    assert (record.linked_prs, record.comments) == ([4, 5], [])


def test_an_empty_repository(read):
    assert read() == read() == []


def test_requests_go_by_the_page_and_later_only_for_the_issues_and_what_changed(github, repo, read):
    fill(repo, 40)
    assert_complete(read(), repo)
    assert len(github.requests) <= 30

    repo.issues[2].edit(body="Edited")
    repo.issues[3].comments[0].edit("Edited")
    repo.issues[4].comments[0].delete()
    repo.issues[5].add_labels("CUDA")
    github.requests.clear()
    assert_complete(read(), repo)
    assert len(github.requests) == 8 + 5  # The issues; the repository, three lists, and the thread that lost a comment.


def test_many_changes_within_one_second(repo, read):
    fill(repo, 23, tick=0)
    assert_complete(read(), repo)


def test_lists_that_github_cuts_short(github, repo, read):
    fill(repo, 30)
    github.max_pages = 2
    assert_complete(read(), repo)
    assert sum(call.path.endswith("/events") and "/issues/events" not in call.path for call in github.requests) == 20

    for issue in repo.issues.values():
        issue.add_labels("CUDA")
    assert_complete(read(), repo)


def test_a_renamed_label_costs_no_request_for_each_issue(github, repo, read):
    fill(repo, 10)
    repo.rename_label("bug", "defect")
    assert [record.labels for record in read()] == [["defect"]] * 10
    assert len(github.requests) < 12


@pytest.mark.parametrize("requests_before_the_cut", range(1, 14, 2))
def test_it_resumes_wherever_it_was_cut_off(github, repo, read, requests_before_the_cut):
    fill(repo, 16)
    github.max_pages = 3
    github.faults.inject(401, skip=requests_before_the_cut)
    with pytest.raises(BadCredentials):
        read()
    repo.open_issue("Meanwhile", "New").add_labels("bug")
    repo.issues[16].comment("Meanwhile")
    assert_complete(read(), repo)
    assert len(github.requests) <= 21


def test_deleted_and_transferred_issues_go_at_the_next_run(github, repo, read, tmp_path):
    fill(repo, 8)
    read()
    repo.issues[2].delete()
    repo.issues[3].transfer(github.create_repo("acme/other"))
    assert_complete(read(), repo)
    assert b"Answer 2" not in (tmp_path / "cache").read_bytes()


def test_server_errors_and_dropped_connections_are_retried(github, repo, read):
    fill(repo, 20)
    github.faults.hang = 0
    github.faults.randomly(0.3, seed=1, kinds=[Fault.ERROR_BEFORE, Fault.TIMEOUT_AFTER])
    assert_complete(read(), repo)
    assert any(call.fault for call in github.requests)


@pytest.mark.parametrize("fault", [Fault.PRIMARY_LIMIT, Fault.SECONDARY_LIMIT, 429])
def test_a_rate_limit_is_waited_out_and_announced(github, repo, read, fault):
    fill(repo, 3)
    github.faults.inject(fault, path="/comments")
    waits, listener = [], Listener()
    listener.waiting = waits.append
    assert_complete(read(listener=listener), repo)
    assert len(waits) == 1
    assert github.limits.ignored == []


def test_with_a_reserve_it_stops_early_and_gives_the_newest(github, repo, read):
    fill(repo, 30)
    github.limits.requests = (8, 3600)
    assert [record.number for record in read(reserve=0.5)] == list(range(30, 15, -1))
    assert len(github.requests) == 4


def test_no_quota_at_all_is_not_an_empty_repository(github, repo, read):
    fill(repo, 1)
    github.limits.requests = (2, 3600)
    with pytest.raises(RateLimited):
        read(reserve=0.5)


def test_a_listing_that_breaks_off_forgets_no_issue(github, repo, read):
    fill(repo, 12)
    read()
    github.faults.inject(404, path="/issues$", skip=1)
    with pytest.raises(GitHubFault, match="does not list"):
        read()
    assert_complete(read(), repo)


def test_comments_do_not_cross_over_from_an_issue_that_was_transferred(github, repo, read):
    fill(repo, 2)
    other, listener = github.create_repo("acme/other"), Listener()

    def transfer(stage, _):
        if stage == "Labels":
            repo.issues[2].transfer(other).comment("Written in the other repository")

    listener.advanced = transfer
    assert [[each.body for each in record.comments] for record in read(listener=listener)] == [[], ["Answer 1"]]


def test_against_the_emulator(emulator, tmp_path):
    emulator.request("POST", "issues", {"title": "Link fails", "body": "log"}, by="reporter")
    emulator.request("POST", "issues/1/labels", {"labels": ["Build"]})
    emulator.request("POST", "issues/1/comments", {"body": "Answer"})
    settings = Settings(_env_file=None, github_api_url=emulator.url, github_token="owner")
    [record] = read_history(settings, emulator.repo, cache=tmp_path / "cache")
    assert (record.labelled_by, [each.body for each in record.comments]) == ({"Build": "maintainer"}, ["Answer"])


def test_a_limit_reads_only_the_newest(github, repo, read):
    fill(repo, 60)
    records = read(limit=7, cache=None)
    assert [(record.number, len(record.comments), record.labelled_by) for record in records] == [
        (number, 1, {"bug": "maintainer"}) for number in range(60, 53, -1)
    ]
    assert len(github.requests) <= 10


def test_a_renamed_repository_keeps_its_cache(repo, read):
    fill(repo, 2)
    read()
    repo.rename("motor")
    assert [record.repo for record in read()] == ["acme/motor"] * 2


def test_an_app_reads_a_private_repository_on_enterprise_server():
    with FakeGitHub(api_path="/api/v3") as github:
        fill(github.create_repo("acme/secret", private=True), 2)
        github.create_repo("other/public", install=False)
        settings = Settings(_env_file=None, **github.app_env)
        assert len(list(read_history(settings, "acme/secret"))) == 2
        with pytest.raises(NotInstalled, match="set GITHUB_TOKEN"):
            list(read_history(settings, "other/public"))
        with pytest.raises(Unavailable, match="GITHUB_API_URL"):
            list(read_history(Settings(_env_file=None, github_api_url=github.web_url), "acme/secret"))


def test_faults_name_their_cause(github, settings, read):
    with pytest.raises(GitHubFault, match="no repository acme/typo"):
        list(read_history(settings, "acme/typo"))
    github.faults.inject(500, times=99)
    with pytest.raises(Unavailable, match="try again later"):
        read()


def test_a_server_reached_by_another_name_than_its_own(github, repo, settings):
    fill(repo, 6)
    by_alias = settings.model_copy(update={"github_api_url": github.url.replace("127.0.0.1", "localhost")})
    assert_complete(list(read_history(by_alias, "acme/engine")), repo)
    assert {call.headers["Host"].partition(":")[0] for call in github.requests} == {"localhost"}


def test_a_cache_that_is_not_this_one_is_refused(github, settings, read, tmp_path):
    cache = tmp_path / "cache"
    read()
    github.create_repo("acme/other")
    with pytest.raises(UserError, match="another repository"):
        list(read_history(settings, "acme/other", cache=cache))
    with closing(sqlite3.connect(cache)) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(UserError, match="newer buildmedic"):
        read()
    cache.write_text("not a database, " * 20)
    with pytest.raises(UserError, match="delete it to start again"):
        read()


def test_a_version_1_cache_still_opens(github, repo, read, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cache")) as database:
        database.executescript((Path(__file__).parent / "cache-v1.sql").read_text())
    repo.id = 7
    github.clock.advance(-(github.clock.now() - datetime(2027, 1, 1, tzinfo=UTC)).total_seconds())
    issue = repo.open_issue("Issue 1", labels=["bug"])
    issue.comment("Only the cache says `Answer 1`")
    issue.close()
    [record] = read()
    assert (record.labelled_by, record.comments[0].body) == ({"bug": "maintainer"}, "Answer 1")
    assert record.closed_at == issue.closed_at


def test_out_of_time_it_gives_the_newest_and_a_later_call_reads_on(repo, read, monkeypatch):
    fill(repo, 12)
    listener, now = Listener(), [0]
    monkeypatch.setattr("bot.history.api.time", SimpleNamespace(monotonic=lambda: now[0]))
    listener.advanced = lambda *_: now.insert(0, now[0] + 40)
    assert [record.number for record in read(seconds=60, listener=listener)] == list(range(12, 2, -1))
    assert_complete(read(), repo)


def test_a_retired_api_version_is_not_an_empty_list(github, repo, read):
    fill(repo, 1)
    github.faults.inject(410, path="/events$|/rate_limit$", times=2)
    with pytest.raises(GitHubFault, match="Upgrade buildmedic"):
        read()


def test_a_private_authority_in_ssl_cert_file_is_trusted(tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.delenv("REQUESTS_CA_BUNDLE", raising=False)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.handle_request, daemon=True).start()
        settings = Settings(_env_file=None, GITHUB_API_URL=f"https://127.0.0.1:{server.server_port}")
        with pytest.raises(GitHubFault, match="shows no repository"):  # Its 404 got through.
            list(read_history(settings, "acme/engine"))
