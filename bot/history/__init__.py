"""A repository's history, read with PyGithub: its issues, their comments and who set each label."""

import json
import math
import re
import sqlite3
from collections.abc import Callable, Collection, Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Row

from bot.comments.marker import MARKER_START, ReplyState, offered_fixes, state_of
from bot.config.settings import Settings
from bot.history.api import HistoryAPI, QuotaReserved
from bot.history.fetch import Fetch, Listener
from bot.history.store import Store
from classifiers.errors import UserError
from classifiers.issue_record import (
    MAINTAINER_ASSOCIATIONS,
    AnswerRecord,
    CommentRecord,
    IssueRecord,
    LabelSetter,
    OfferRecord,
    RulingRecord,
)
from classifiers.labels import REMEMBERED_LABEL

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

    With a `cache` file, a later call resumes, and reads no unchanged comment. With a `reserve`, reading stops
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
                fetch.finish()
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

    def may_be_us(login: str | None) -> bool:
        """Anyone can paste a marker, and anyone can call themselves `some-bot`."""
        return login is not None and (login in named_bots or login.endswith("[bot]"))

    def rows_of(issue: Row, table: str) -> list[Row]:
        return store.database.execute(
            f"SELECT * FROM {table} WHERE number = ? ORDER BY 1, 2", [issue["number"]]
        ).fetchall()

    first = "SELECT min(number) FROM issues AS other WHERE other.login = issues.login"
    query = f"SELECT *, ({first}) AS authors_first FROM issues ORDER BY number DESC LIMIT ?"
    for issue in store.database.execute(query, [limit or -1]):
        comments = rows_of(issue, "comments")
        ours = [comment for comment in comments if may_be_us(comment["login"])]
        labels = json.loads(issue["labels"])
        setters, overruled = _label_history(issue, rows_of(issue, "label_events"), is_bot)
        yield IssueRecord(
            repo=repository,
            **{name: issue[name] for name in ("number", "created_at", "updated_at", "title", "body", "state")},
            closed_at=issue["closed_at"],
            association=issue["association"],
            author_key=f"author-of-{issue['authors_first'] or issue['number']}",
            author_is_bot=is_bot(issue["login"]),
            labels=labels,
            labelled_by={label: setters.get(label, "unknown") for label in labels},
            removed_labels=sorted(overruled - set(labels)),
            linked_prs=[row["pull_request"] for row in rows_of(issue, "closers")],
            comments=[_comment(issue, row, is_bot) for row in comments],
            offers=[offer for row in ours for offer in _offers(row)],
            rulings=_rulings(ours, store) if REMEMBERED_LABEL in labels else [],
        )


def _offers(comment: Row) -> Iterator[OfferRecord]:
    for offer in offered_fixes(comment["body"]):
        thumbs = {name: comment[name] for name in ("thumbs_up", "thumbs_down") if offer.is_latest}
        yield OfferRecord(fix=offer.fix, outcome=offer.outcome.value, **thumbs)


def _rulings(ours: list[Row], store: Store) -> list[RulingRecord]:
    rulings: list[RulingRecord] = []
    for comment in ours:
        state, given_at = state_of(comment["body"]), comment["created_at"]
        if not isinstance(state, ReplyState):
            continue
        memory = state.memory
        if state.is_forgotten:  # With the answers that it replaced.
            rulings = [each for each in rulings if not (memory and each.fingerprint == memory.fingerprint)]
            continue
        for wrong in state.overruled:
            rulings.append(RulingRecord(fingerprint=wrong.fingerprint, given_at=given_at, wrong_fix=wrong.fix))
        if memory:
            for chosen in store.database.execute("SELECT * FROM comments WHERE id = ?", [memory.answer]):
                answer = AnswerRecord(**chosen, issue=chosen["number"], digest=memory.digest, versions=memory.versions)
                rulings.append(RulingRecord(fingerprint=memory.fingerprint, given_at=given_at, answer=answer))
    return rulings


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
