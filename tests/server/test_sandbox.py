import asyncio

import pytest

from bot.config import parse_config
from bot.config.settings import Settings
from bot.sandbox import analyser as analyser_module
from bot.sandbox.analyser import open_analyser
from bot.sandbox.child import ChildFailed, OverLimit
from classifiers.analysis import analyse
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Attachment, Comment, Issue
from tests.server.samples import LOG

FAILURE = Issue(title="Link fails", body=LOG)


@pytest.fixture
def troubled():
    return lambda **values: open_analyser(Settings(_env_file=None, **values), "tests.server.troubled_child")


async def test_the_child_gives_the_verdict_that_this_process_would():
    config = parse_config(b"fixes:\n- {id: ours, certainty: known, when: {symbol: atomic_load}, text: Run setup.sh.}")
    reply = Comment(body="未定义 \ud83d \0", author_is_reporter=True, attachments=(Attachment(name="a.log", text=LOG),))
    issue = Issue(title="Link fails", body=LOG + "\ud83d", number=4, comments=(reply,))
    async with open_analyser(Settings(_env_file=None)) as analyser:
        verdict = await analyser.analyse(issue, config.knowledge())
    assert verdict == analyse(issue, config.knowledge())
    assert "ours" in [fix.id for fix in verdict.fixes]


async def test_a_slow_issue_holds_no_other_back(troubled, monkeypatch):
    monkeypatch.setattr(analyser_module, "SLOW_SECONDS", 0.05)
    async with troubled() as analyser:
        hostile = asyncio.create_task(analyser.analyse(Issue(title="spin"), Knowledge()))
        await asyncio.sleep(0)
        assert (await analyser.analyse(FAILURE, Knowledge())).errors
        assert not hostile.done()
        hostile.cancel()
        await asyncio.wait([hostile])


async def test_time_is_limited(troubled):
    async with troubled(analysis_seconds=0.5) as analyser:
        with pytest.raises(OverLimit, match=r"0\.5 s"):
            await analyser.analyse(Issue(title="spin"), Knowledge())


@pytest.mark.parametrize(
    ("title", "cause"), [("grow", "more than 512 MB"), ("crash", "status 9"), ("raise", "ValueError at troubled_child")]
)
async def test_a_failure_is_named_without_the_issues_text_and_the_next_issue_is_served(troubled, title, cause):
    async with troubled() as analyser:
        with pytest.raises(ChildFailed, match=cause) as raised:
            await analyser.analyse(Issue(title=title, body="private words"), Knowledge())
        assert "private" not in str(raised.value)
        assert (await analyser.analyse(FAILURE, Knowledge())).errors


async def test_the_child_is_given_no_secret(troubled, monkeypatch):
    for name in ("GITHUB_TOKEN", "GITHUB_WEBHOOK_SECRET", "PGPASSWORD"):
        monkeypatch.setenv(name, "hunter2")
    async with troubled() as analyser:
        environment = (await analyser.analyse(Issue(title="environment"), Knowledge())).environment
    assert "PATH" in environment
    assert "hunter2" not in environment.values()
