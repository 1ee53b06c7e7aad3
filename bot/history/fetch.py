"""Bring the store up to date from repository-wide lists, which give a hundred items a request."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from bot.comments.marker import MARKER_START
from bot.history.api import HistoryAPI, Json
from bot.history.store import Store

# No list tells of a deleted or transferred issue, so each run lists all. One that resumes trusts a list for this long.
RELIST_SECONDS = timedelta(days=1).total_seconds()
# Nor does any tell of a new reaction, so each run goes back to the first of our comments that is younger than this.
REACTIONS_COME_WITHIN = timedelta(days=30)
_CLOSING_REFERENCE = re.compile(
    r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? {1,3}"
    r"(?:(?P<short>[\w.-]{1,40}/[\w.-]{1,100})?#|https?://[^/\s]{1,100}/(?P<long>[\w.-]{1,40}/[\w.-]{1,100})/issues/)"
    r"(?P<number>[0-9]{1,9})\b",
    re.IGNORECASE,
)


class Listener:
    """Override these to show progress."""

    def advanced(self, stage: str, steps_left: int | None) -> None:
        """One more page or issue of this stage is saved."""

    def waiting(self, seconds: float) -> None:
        """Nothing happens for this long, because of a rate limit."""


class Fetch:
    """Any step may be cut off at any request, and is taken up again from the store's bookmarks."""

    def __init__(self, api: HistoryAPI, store: Store, *, limit: int | None, listener: Listener) -> None:
        self._api = api
        self._store = store
        self._marks = store.bookmarks
        self._limit = limit
        self._listener = listener

    def lists(self) -> None:
        if self._marks.listing_url or time.time() - self._marks.listed_at > RELIST_SECONDS:
            self._all_issues()
        self._changed_issues()
        self._events()
        self._comments()
        self._rewind_for_reactions()
        for number in self._each("Threads", self._store.miscounted()):
            comments = self._all(f"issues/{number}/comments")
            self._store.replace_comments(number, comment_rows(comments, self._api.full_name))

    def chosen_issues(self, numbers: Iterable[int]) -> None:
        saved = {row["number"] for row in self._store.database.execute("SELECT number FROM issues")}
        for number in self._each(self._api.full_name, sorted(set(numbers) - saved)):
            self._store.upsert("issues", issue_rows(filter(None, [self._api.issue(number)]), self._marks.listing))

    def older_label_events(self) -> None:
        for number in self._each("Older labels", self._store.labelled_unseen()):
            self._store.add_all_events(number, label_event_rows(self._all(f"issues/{number}/events"), number))

    def finish(self) -> None:
        self._marks.listed_at = 0
        self._store.commit()

    def _all_issues(self) -> None:
        marks = self._marks
        if marks.listing_url is None:
            marks.listing += 1
            marks.listing_url = self._api.url("issues", state="all", sort="created", direction="desc")
            marks.issues_since = marks.oldest_wanted = ""
        listed = self._store.count_listed()
        for page in self._api.pages(marks.listing_url, may_end_early=False):
            listed += self._save_issues(page.items)
            # The first page's newest change happened before this pass began, by GitHub's own clock.
            marks.issues_since = marks.issues_since or _newest_change(page.items)
            marks.listing_url = page.next_url
            if self._limit and page.next_url and listed >= self._limit:
                marks.listing_url, marks.oldest_wanted = None, page.items[-1]["created_at"]
            if marks.listing_url is None:
                marks.listed_at = time.time()
                self._store.forget_unlisted()
            self._done("Issues", page.pages_left)
            if marks.listing_url is None:
                return

    def _changed_issues(self) -> None:
        """Newest change first: an issue that changes meanwhile then repeats another, and hides none."""
        marks = self._marks
        newest = marks.issues_since
        url = self._api.url("issues", state="all", sort="updated", direction="desc", **_since(marks.issues_since))
        for page in self._api.pages(url, may_end_early=False):
            self._save_issues([item for item in page.items if item["created_at"] >= marks.oldest_wanted])
            newest = max(newest, _newest_change(page.items))
            if page.next_url is None:
                marks.issues_since = newest
            self._done("Changes", page.pages_left)

    def _save_issues(self, items: list[Json]) -> int:
        rows = list(issue_rows(items, self._marks.listing))
        self._store.upsert("issues", rows)
        self._store.upsert("closers", closer_rows(items, self._api.full_name))
        return len(rows)

    def _events(self) -> None:
        """This list has no `since`. It runs newest first, and GitHub may end it before the oldest event."""
        marks = self._marks
        if marks.events_url:
            self._events_from(marks.events_url)
        self._events_from(self._api.url("issues/events"))

    def _events_from(self, url: str) -> None:
        marks = self._marks
        for page in self._api.pages(url):
            self._store.upsert("label_events", label_event_rows(page.items))
            ids = [item["id"] for item in page.items]
            marks.newest_event_pending = max([marks.newest_event_pending, *ids])
            marks.events_reached = min([marks.events_reached or "9", *(item["created_at"] for item in page.items)])
            caught_up = any(each <= marks.newest_event for each in ids)
            far_enough = caught_up or marks.events_reached < marks.oldest_wanted
            marks.events_url = None if far_enough else page.next_url
            if marks.events_url is None:
                if not caught_up:
                    marks.events_complete_from = marks.events_reached
                marks.newest_event, marks.events_reached = marks.newest_event_pending, ""
            self._done("Labels", 0 if far_enough else page.pages_left)
            if marks.events_url is None:
                return

    def _comments(self) -> None:
        """Moves `since` along and stays on the first page, because GitHub serves this list only so many pages deep."""
        marks = self._marks
        tie_url = None
        while True:
            since = max(marks.comments_since, marks.oldest_wanted)
            page = self._api.page(
                tie_url or self._api.url("issues/comments", sort="updated", direction="asc", **_since(since))
            )
            self._store.upsert("comments", comment_rows(page.items, self._api.full_name))
            marks.comments_since = max(since, _newest_change(page.items))
            self._done("Comments", page.pages_left)
            if page.next_url is None:
                return
            tie_url = page.next_url if marks.comments_since == since else None

    def _rewind_for_reactions(self) -> None:
        if newest := self._marks.comments_since:
            since = f"{datetime.fromisoformat(newest) - REACTIONS_COME_WITHIN:%Y-%m-%dT%H:%M:%SZ}"
            self._marks.comments_since = self._store.first_comment_at(MARKER_START, since=since) or newest
            self._store.commit()

    def _all(self, path: str) -> list[Json]:
        return [item for page in self._api.pages(self._api.url(path)) for item in page.items]

    def _each(self, stage: str, numbers: list[int]) -> Iterator[int]:
        for done, number in enumerate(numbers, 1):
            yield number
            self._done(stage, len(numbers) - done)

    def _done(self, stage: str, steps_left: int | None) -> None:
        self._store.commit()
        self._listener.advanced(stage, steps_left)


def _newest_change(items: list[Json]) -> str:
    return max((str(item["updated_at"]) for item in items), default="")


def _since(moment: str) -> dict[str, str]:
    """GitHub documents `since` as "after", and its times are whole seconds, so ask from one second before."""
    if not moment:
        return {}
    return {"since": f"{datetime.fromisoformat(moment) - timedelta(seconds=1):%Y-%m-%dT%H:%M:%SZ}"}


def issue_rows(items: Iterable[Json], listing: int) -> Iterator[Json]:
    for item in items:
        if not item.get("pull_request"):
            yield {
                **_post(item),
                "number": item["number"],
                "updated_at": item["updated_at"],
                "closed_at": item.get("closed_at"),
                "title": item["title"],
                "state": item["state"],
                "labels": json.dumps([label["name"] for label in item["labels"]]),
                "comment_count": item["comments"],
                "listing": listing,
            }


def closer_rows(items: Iterable[Json], repository: str) -> Iterator[Json]:
    """The list of issues holds pull requests too, so "Fixes #12" in a merged one costs no request."""
    for item in items:
        if (item.get("pull_request") or {}).get("merged_at"):
            for reference in _CLOSING_REFERENCE.finditer(item.get("body") or ""):
                if (reference["short"] or reference["long"] or repository).lower() == repository.lower():
                    yield {"number": int(reference["number"]), "pull_request": item["number"]}


def comment_rows(items: Iterable[Json], repository: str) -> Iterator[Json]:
    """Leaves out those on pull requests, and those of another repository, to which a transferred issue redirects."""
    for item in items:
        if f"/{repository}/issues/" in item["html_url"]:
            reactions = item.get("reactions") or {}
            yield {
                **_post(item),
                "id": item["id"],
                "number": int(item["issue_url"].rpartition("/")[2]),
                "thumbs_up": reactions.get("+1", 0),
                "thumbs_down": reactions.get("-1", 0),
            }


def label_event_rows(items: Iterable[Json], number: int | None = None) -> Iterator[Json]:
    """Events of the repository-wide list name their issue; those of one issue's list need its `number`."""
    for item in items:
        issue = item.get("issue") or {"number": number}
        if item["event"] in ("labeled", "unlabeled") and issue["number"] and not issue.get("pull_request"):
            yield {
                "id": item["id"],
                "number": issue["number"],
                "event": item["event"],
                "label": (item.get("label") or {}).get("name", ""),
                "login": _login(item["actor"]),
            }


def _post(item: Json) -> Json:
    return {
        "created_at": item["created_at"],
        "body": item.get("body") or "",
        "login": _login(item["user"]),
        "association": item.get("author_association", ""),
    }


def _login(user: Json | None) -> str | None:
    """None for a deleted account. A bot's always ends in `[bot]` here, which GitHub's own do not."""
    if user is None or user["login"] == "ghost":
        return None
    login: str = user["login"].lower()
    return login.removesuffix("[bot]") + "[bot]" if user["type"] == "Bot" else login
