import asyncio
import gzip
import io

import pytest

from bot.config import parse_config
from bot.config.settings import Settings
from bot.files.archives import UnreadableFile
from bot.files.large_logs import KEPT_CHARS
from bot.sandbox import analyser as analyser_module
from bot.sandbox.analyser import open_analyser
from bot.sandbox.child import ChildFailed, OverLimit
from classifiers.analysis import analyse
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Attachment, Comment, Issue
from tests.server.samples import LOG

ATOMIC = "ld: a.o: undefined reference to `__atomic_load_8'"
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
    monkeypatch.setattr(analyser_module, "QUICK_SECONDS", 0.2)
    monkeypatch.setattr(analyser_module, "STARTING_SECONDS", 1.5)
    async with troubled() as analyser:
        slow = [asyncio.create_task(analyser.analyse(Issue(title="spin"), Knowledge(), tenant=1)) for _ in range(8)]
        await asyncio.sleep(0)
        assert (await analyser.analyse(FAILURE, Knowledge(), tenant=2)).errors
        assert not any(task.done() for task in slow)
        for task in slow:
            task.cancel()
        await asyncio.wait(slow)


async def test_installations_take_turns():
    served = []

    async def ask(tenant):
        await analyser.analyse(Issue(title="Hello"), Knowledge(), tenant=tenant)
        served.append(tenant)

    async with open_analyser(Settings(_env_file=None)) as analyser:
        await asyncio.gather(*map(ask, "aaaabbc"))
    assert "".join(served) == "abcabaa"


async def test_of_a_large_log_a_bounded_part_comes_back_with_its_line_numbers():
    filler = "[ 50%] 正在编译 src/some/long/path/of/a/file.cc 🙂\n" * 40_000
    config = parse_config(b"errors: [{pattern: 'unknown model: .+'}]")
    packed = io.BytesIO(gzip.compress(f"{filler}{ATOMIC}\n{filler}make: *** [all] Error 2\n".encode()))
    async with open_analyser(Settings(_env_file=None)) as analyser:
        log = await analyser.read_file(packed, "build.log.gz")
        cause = (await analyser.analyse(Issue(title="Link fails", attachments=(log,)), Knowledge())).errors[0]
        own = io.BytesIO(f"{filler}unknown model: vgg\n{filler}".encode())
        assert "vgg" in (await analyser.read_file(own, "run.log", config.knowledge().log_rules)).text
        with pytest.raises(UnreadableFile, match="is not text"):
            await analyser.read_file(io.BytesIO(bytes(range(256))), "a.log")
    assert len(log.text) < KEPT_CHARS
    assert (cause.source, cause.line, cause.symbols) == ("build.log.gz", 40_001, ("__atomic_load_8",))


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
