import pytest

from bot.github import RateLimited, Unavailable
from bot.jobs.job import Job, LookAtIssue, TidyUp
from bot.jobs.runner import next_try
from bot.sandbox.child import OverLimit
from bot.storage.repositories import RepositoryRef

TIDY_UP = TidyUp()


def delays_after(error, most=50, task=TIDY_UP):
    job, delays, ids = Job(key="k", task=task), [], set()
    while len(delays) < most and (retry := next_try(job, error, retry_seconds=1)):
        ids.add(job.id)
        job, delay = retry
        delays.append(delay)
        assert job.id not in ids  # DBOS would drop it as a repeat.
    return delays


@pytest.mark.parametrize(("error", "retries"), [(Unavailable(), 9), (KeyError(), 2), (OverLimit(), 0)])
def test_only_what_may_pass_is_tried_for_long(error, retries):
    delays = delays_after(error)
    assert len(delays) == retries
    assert delays[:-1] == sorted(delays[:-1])


def test_an_outage_of_two_days_loses_no_issue():
    look = LookAtIssue(repository=RepositoryRef(id=1, installation=1, name="acme/engine"), number=1)
    assert sum(delays_after(Unavailable(), most=1000, task=look)) > 2 * 24 * 3600


def test_a_rate_limit_is_waited_out_however_often_it_comes():
    delays = delays_after(RateLimited(60))
    assert len(delays) == 50
    assert 60 <= min(delays) < max(delays) <= 660
