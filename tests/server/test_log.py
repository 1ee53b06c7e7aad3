import json
import logging
import sqlite3

import pytest
import sqlalchemy as sa

from bot.comments.marker import NewerMarker
from bot.github import Unavailable
from bot.jobs.telemetry import JsonFormatter


def logged(message, error=None):
    record = logging.makeLogRecord({"msg": message, "exc_info": error and (type(error), error, None)})
    return json.loads(JsonFormatter().format(record))


@pytest.mark.parametrize(
    ("error", "description", "has_stack"),
    [
        (ValueError("words of an issue"), "ValueError", True),
        (Unavailable("Try again later."), "Unavailable: Try again later.", False),
        (NewerMarker("Upgrade."), "NewerMarker: Upgrade.", False),
        (sa.exc.OperationalError("INSERT", None, sqlite3.Error("disk full")), "OperationalError: disk full", True),
    ],
)
def test_an_error_is_quoted_only_where_it_cannot_hold_an_issues_text(error, description, has_stack):
    line = logged("failed", error)
    assert (line["error"], "stack" in line) == (description, has_stack)


def test_a_librarys_traceback_is_left_out():
    assert logged("No poll: Traceback (most recent call last):\n  File 'a.py'")["message"] == "No poll:"
