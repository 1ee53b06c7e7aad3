import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.config.settings import Settings
from bot.github.limits import QuotaUse, is_rate_limit, stated_wait

DEFAULTS = Settings(_env_file=None)


@settings(derandomize=True, max_examples=10, deadline=None, database=None)
@given(st.lists(st.floats(0, 3), min_size=1, max_size=8))
def test_no_minute_holds_more_than_80_writes_and_no_hour_more_than_500(gaps):
    ledger, now, sent = QuotaUse(), 1e9, []
    while len(sent) < 1100:
        wait = ledger.reserve(write=True, now=now, settings=DEFAULTS)
        if not wait:
            sent.append(now)
        now += wait or gaps[len(sent) % len(gaps)]
    assert all(later - earlier > 60 for earlier, later in zip(sent, sent[80:], strict=False))
    assert all(later - earlier > 3600 for earlier, later in zip(sent, sent[500:], strict=False))
    assert sent[-1] - sent[0] < 2.2 * 3600
    assert len(ledger.writes) <= 501


def test_spent_writes_do_not_hold_reads_back():
    ledger = QuotaUse(writes=[1000] * 79)
    assert [ledger.wait(writes=count, now=1010, settings=DEFAULTS) for count in (0, 1, 2)] == [0, 0, 50]


def test_a_pause_of_no_stated_length_starts_at_a_minute_doubles_and_is_forgotten():
    ledger, now, waits = QuotaUse(), 1e9, []
    for quiet in (0, 1, 1, 9000):
        now += quiet
        ledger.pause(None, now=now, settings=DEFAULTS)
        ledger.pause(None, now=now, settings=DEFAULTS)  # Another request that was under way.
        waits.append(ledger.reserve(write=False, now=now, settings=DEFAULTS))
        now += waits[-1]
    assert waits == [60, 120, 240, 60]


def test_retry_after_wins_over_the_reset_which_counts_only_with_no_quota_left():
    reset = {"x-ratelimit-reset": str(int(time.time()) + 900)}
    assert stated_wait({"retry-after": "7", "x-ratelimit-remaining": "0", **reset}) == 7
    assert stated_wait({"x-ratelimit-remaining": "0", **reset}) == pytest.approx(900, abs=60)
    assert stated_wait({"x-ratelimit-remaining": "12", **reset}) is None


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (429, b"", True),
        (403, b'{"message": "You have exceeded a secondary rate limit."}', True),
        (403, b'{"message": "Resource not accessible by integration"}', False),
        (200, b'{"title": "rate limit"}', False),
    ],
)
def test_a_limit_is_told_from_a_missing_permission(status, body, expected):
    assert is_rate_limit(status, {}, body) is expected
