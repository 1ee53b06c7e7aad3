"""What has been fetched so far, in an SQLite file. Each page is saved together with the place to go on from."""

import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from classifiers.errors import UserError

_VERSION_1 = """
CREATE TABLE bookmarks (json TEXT);
CREATE TABLE issues (
    number INTEGER PRIMARY KEY, created_at TEXT, updated_at TEXT, title TEXT, body TEXT, state TEXT,
    login TEXT, association TEXT, labels TEXT, comment_count INTEGER, listing INTEGER,
    comments_read_at TEXT, events_read_at TEXT
);
CREATE TABLE comments (
    id INTEGER PRIMARY KEY, number INTEGER, created_at TEXT, body TEXT, login TEXT, association TEXT
);
CREATE TABLE label_events (id INTEGER PRIMARY KEY, number INTEGER, event TEXT, label TEXT, login TEXT);
CREATE TABLE closers (number INTEGER, pull_request INTEGER, PRIMARY KEY (number, pull_request));
CREATE INDEX comments_by_issue ON comments (number);
CREATE INDEX label_events_by_issue ON label_events (number);
"""
_VERSION_2 = """
ALTER TABLE issues ADD closed_at TEXT;
ALTER TABLE comments ADD thumbs_up INTEGER DEFAULT 0;
ALTER TABLE comments ADD thumbs_down INTEGER DEFAULT 0;
UPDATE bookmarks SET json = json_set(json, '$.listed_at', 0);
CREATE INDEX issues_by_login ON issues (login);
"""
_MIGRATIONS = (_VERSION_1, _VERSION_2)
FORMAT_VERSION = len(_MIGRATIONS)


class Bookmarks(BaseModel):
    """Where each list was left. Times are in GitHub's form, which sorts as text."""

    repository_id: int
    listing: int = 0  # Counts the complete passes over the issues.
    listing_url: str | None = None
    listed_at: float = 0
    oldest_wanted: str = ""  # Set when a limit cut the listing short.
    issues_since: str = ""
    comments_since: str = ""
    events_url: str | None = None
    newest_event: int = 0
    newest_event_pending: int = 0  # Becomes `newest_event` once everything below it has been read.
    events_reached: str = ""  # The oldest event of the pass under way.
    events_complete_from: str = ""


class Store:
    def __init__(self, path: Path | None, repository_id: int) -> None:
        """Without a path, SQLite uses a temporary file."""
        self.database = sqlite3.connect(path or "")
        self.database.execute("PRAGMA secure_delete = ON")  # What was deleted on GitHub leaves the file too.
        version = self.database.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise UserError(f"{path} was written by a newer buildmedic. Upgrade, or delete it to start again.")
        if steps := "".join(_MIGRATIONS[version:]):
            self.database.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT_VERSION}; COMMIT;")
        saved = self.database.execute("SELECT json FROM bookmarks").fetchone()
        self.database.row_factory = sqlite3.Row
        self.bookmarks = Bookmarks.model_validate_json(saved[0]) if saved else Bookmarks(repository_id=repository_id)
        if self.bookmarks.repository_id != repository_id:
            raise UserError(f"{path} holds the history of another repository. Choose another --out, or delete it.")

    def close(self) -> None:
        self.database.close()

    def upsert(self, table: str, rows: Iterable[dict[str, Any]]) -> None:
        for row in rows:
            self.database.execute(
                f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
                f"ON CONFLICT DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in row)}",
                list(row.values()),
            )

    def commit(self) -> None:
        self.database.execute("DELETE FROM bookmarks")
        self.database.execute("INSERT INTO bookmarks VALUES (?)", [self.bookmarks.model_dump_json()])
        self.database.commit()

    def is_empty(self) -> bool:
        return self.database.execute("SELECT 1 FROM issues").fetchone() is None

    def count_listed(self) -> int:
        query = "SELECT count(*) FROM issues WHERE listing = ?"
        return int(self.database.execute(query, [self.bookmarks.listing]).fetchone()[0])

    def forget_unlisted(self) -> None:
        self.database.execute("DELETE FROM issues WHERE listing < ?", [self.bookmarks.listing])
        for table in ("comments", "label_events", "closers"):
            self.database.execute(f"DELETE FROM {table} WHERE number NOT IN (SELECT number FROM issues)")

    def miscounted(self) -> list[int]:
        """Issues that lost a comment, or came by transfer: no repository-wide list tells of either."""
        return self._numbers(
            "comments_read_at IS NOT updated_at "
            "AND comment_count != (SELECT count(*) FROM comments WHERE number = issues.number)"
        )

    def replace_comments(self, number: int, rows: Iterable[dict[str, Any]]) -> None:
        self.database.execute("DELETE FROM comments WHERE number = ?", [number])
        self.upsert("comments", rows)
        self.database.execute("UPDATE issues SET comments_read_at = updated_at WHERE number = ?", [number])

    def first_comment_at(self, start: str, *, since: str) -> str | None:
        """When the oldest comment that starts so was written."""
        query = "SELECT min(created_at) FROM comments WHERE created_at >= ? AND substr(body, 1, ?) = ?"
        moment: str | None = self.database.execute(query, [since, len(start), start]).fetchone()[0]
        return moment

    def labelled_unseen(self) -> list[int]:
        """Issues with a label that was set before the repository-wide list of events begins."""
        return self._numbers(
            "events_read_at IS NOT updated_at AND created_at <= ? AND EXISTS (SELECT 1 FROM json_each(labels) "
            "WHERE value NOT IN (SELECT label FROM label_events WHERE number = issues.number))",
            self.bookmarks.events_complete_from,
        )

    def add_all_events(self, number: int, rows: Iterable[dict[str, Any]]) -> None:
        self.upsert("label_events", rows)
        self.database.execute("UPDATE issues SET events_read_at = updated_at WHERE number = ?", [number])

    def _numbers(self, condition: str, *values: str) -> list[int]:
        query = f"SELECT number FROM issues WHERE {condition} ORDER BY number DESC"
        return [row["number"] for row in self.database.execute(query, values)]
