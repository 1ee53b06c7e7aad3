"""A repository's history, read with PyGithub: its issues, their comments and who set each label."""

import json
import math
import re
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Row

from bot.comments.marker import MARKER_START
from bot.config.settings import Settings
from bot.history.api import HistoryAPI, QuotaReserved
from bot.history.fetch import Fetch, Listener
from bot.history.store import Store
from classifiers.errors import UserError
from classifiers.issue_record import MAINTAINER_ASSOCIATIONS, CommentRecord, IssueRecord, LabelSetter

__all__ = ["Listener", "read_chosen", "read_history"]
# Older bots, such as mxnet-label-bot and k8s-ci-robot, run under ordinary accounts.
_BOT_NAME = re.compile(r"(\[bot\]|[-_](ro)?bot)$")


def read_history(
    settings: Settings,
    repository: str,
    *,
    cache: Path | None = None,
    limit: int | None = None,
    reserve: float | None = None,
    seconds: float = math.inf,
    bots: Collection[str] = (),
    listener: Listener | None = None,
) -> Iterator[IssueRecord]:
    """Yield the newest `limit` issues, newest first. This blocks, and holds one page in memory at a time.

    With a `cache` file, a later call resumes, and then fetches only what changed. With a `reserve`, reading stops
    when only that share of the hourly quota is left, and what has been read is yielded; without one, it waits for
    new quota. It also stops after `seconds`. `bots` are the logins of bots with ordinary accounts.
    """
    listener = listener or Listener()
    try:
        with (
            closing(
                HistoryAPI(settings, repository, reserve=reserve, seconds=seconds, on_wait=listener.waiting)
            ) as api,
            closing(Store(cache, api.repository_id)) as store,
        ):
            fetch = Fetch(api, store, limit=limit, listener=listener)
            try:
                fetch.lists()
                if cache:  # This can take a request an issue, which is only worth paying once.
                    fetch.older_label_events()
            except QuotaReserved:
                if store.is_empty():  # Not to be taken for a repository without issues.
                    raise
            yield from read_records(store, api.full_name, bots=bots, limit=limit)
    except sqlite3.DatabaseError as error:
        remedy = "Check that its disk has room and no other export uses it, or delete it to start again."
        raise UserError(f"Cannot use {cache or 'a temporary file'} ({error}). {remedy}") from None


def read_chosen(
    settings: Settings, repository: str, numbers: Collection[int], *, cache: Path, listener: Listener
) -> Iterator[IssueRecord]:
    """Yield those of these issues that still exist, without comments, and under the name asked for if it changed."""
    with (
        closing(HistoryAPI(settings, repository, reserve=None, seconds=math.inf, on_wait=listener.waiting)) as api,
        closing(Store(cache, api.repository_id)) as store,
    ):
        Fetch(api, store, limit=None, listener=listener).chosen_issues(numbers)
        yield from (
            record for record in read_records(store, repository, bots=(), limit=None) if record.number in numbers
        )


def read_records(store: Store, repository: str, *, bots: Collection[str], limit: int | None) -> Iterator[IssueRecord]:
    named_bots = {login.lower() for login in bots}

    def is_bot(login: str | None) -> bool:
        return login is not None and (login in named_bots or _BOT_NAME.search(login) is not None)

    def rows_of(issue: Row, table: str) -> list[Row]:
        return store.database.execute(
            f"SELECT * FROM {table} WHERE number = ? ORDER BY 1, 2", [issue["number"]]
        ).fetchall()

    for issue in store.database.execute("SELECT * FROM issues ORDER BY number DESC LIMIT ?", [limit or -1]):
        labels = json.loads(issue["labels"])
        setters, overruled = _label_history(issue, rows_of(issue, "label_events"), is_bot)
        yield IssueRecord(
            repo=repository,
            **{name: issue[name] for name in ("number", "created_at", "updated_at", "title", "body", "state")},
            association=issue["association"],
            author_is_bot=is_bot(issue["login"]),
            labels=labels,
            labelled_by={label: setters.get(label, "unknown") for label in labels},
            removed_labels=sorted(overruled - set(labels)),
            linked_prs=[row["pull_request"] for row in rows_of(issue, "closers")],
            comments=[_comment(issue, row, is_bot) for row in rows_of(issue, "comments")],
        )


def _comment(issue: Row, comment: Row, is_bot: Callable[[str | None], bool]) -> CommentRecord:
    return CommentRecord(
        **{name: comment[name] for name in ("id", "created_at", "body", "association")},
        author_is_reporter=comment["login"] is not None and comment["login"] == issue["login"],
        author_is_bot=is_bot(comment["login"]) or comment["body"].startswith(MARKER_START),
    )


def _label_history(
    issue: Row, events: list[Row], is_bot: Callable[[str | None], bool]
) -> tuple[dict[str, LabelSetter], set[str]]:
    """Who set each label last, and the labels that a bot set and a person took off."""
    setters: dict[str, LabelSetter] = {}
    overruled = set()
    for event in events:
        label, login = event["label"], event["login"]
        if event["event"] == "unlabeled":
            if setters.pop(label, None) == "bot" and not is_bot(login):
                overruled.add(label)
        elif login is None:
            setters[label] = "unknown"
        elif is_bot(login):
            setters[label] = "bot"
        elif login == issue["login"] and issue["association"] not in MAINTAINER_ASSOCIATIONS:
            setters[label] = "reporter"  # Only an issue template lets them.
        else:
            setters[label] = "maintainer"
    return setters, overruled
