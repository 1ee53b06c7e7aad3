"""Time `buildmedic export` on repositories of two sizes, served by the fake GitHub on loopback.

python -m benchmarks.export [ISSUES ...]

The times include start-up and the fake's own work, but no network delay.
"""

import contextlib
import os
import random
import sys
import tempfile
from pathlib import Path
from unittest import mock

from benchmarks.timing import BUILDMEDIC, run_process
from bot.files.issues import read_issues
from tests.fake_github import FakeGitHub

SIZES = (1_500, 15_000)
CHANGED = 50
OUT = Path("engine.jsonl")
LINE = "src/storage.cc:12:5: error: use of undeclared identifier in a line of an ordinary length\n"


def fill(repo, count):
    """Each issue has a 2 KB body, a label and three comments on average; every second one has a pull request."""
    chance, github = random.Random(0), repo.github
    github.clock.set("2020-01-01")
    github.clock.tick = 60
    for number in range(count):
        issue = repo.open_issue(f"Issue {number}", LINE * 24, by=f"user{number % 500}")
        issue.add_labels(chance.choice(["bug", "build", "question"]))
        for _ in range(chance.randint(0, 6)):
            issue.comment(LINE * 4, by="maintainer")
        if number % 2:
            repo.open_issue("A fix", f"Fixes #{issue.number}", pull_request=True).merge()
        github.webhooks.clear()


def export(repo, what):
    """Prints one row, once the file is seen to hold every issue and comment."""
    github = repo.github
    github.requests.clear()
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    credentials = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.user_token("maintainer")}
    with mock.patch.dict(os.environ, inherited | credentials, clear=True):
        usage = run_process(*BUILDMEDIC, "export", repo.full_name, "--out", OUT)

    exported = {record.number: len(record.comments) for record in read_issues(OUT)}
    if exported != {issue.number: len(issue.comments) for issue in issues_of(repo)}:
        sys.exit("The export differs from the repository.")
    each = usage.seconds / len(exported) * 1000
    print(f"{what:28}{len(github.requests):9}{usage.seconds:9.1f}{each:13.2f}{usage.megabytes:9.0f}", flush=True)


def issues_of(repo):
    return [issue for issue in repo.issues.values() if not issue.pull_request]


def main():
    print(f"{'':28}{'requests':>9}{'seconds':>9}{'ms an issue':>13}{'peak MB':>9}")
    for count in map(int, sys.argv[1:] or SIZES):
        with FakeGitHub() as github, tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            repo = github.create_repo("acme/engine")
            fill(repo, count)
            export(repo, f"{count:,} issues")
            for issue in random.Random(1).choices(issues_of(repo), k=CHANGED):
                issue.comment("One more comment")
            export(repo, f"  again, after {CHANGED} comments")


if __name__ == "__main__":
    main()
