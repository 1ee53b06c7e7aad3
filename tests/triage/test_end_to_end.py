"""`buildmedic serve` as a process, against a GitHub emulator that we did not write, which delivers the webhooks."""

import base64

import pytest

from tests.server.processes import Process
from tests.triage.threads import CONFIG, DIAGNOSE_OUTPUT, HAS_FIX, NEEDS_FACTS, TITLE
from tests.waiting import eventually


@pytest.fixture
async def serving(emulator):
    async with Process(["serve"], emulator.app_env):
        yield


@pytest.mark.usefixtures("serving")
async def test_a_thread_from_the_report_to_the_fix(emulator):
    def labels():
        return {label["name"] for label in emulator.request("GET", "issues/1")["labels"]}

    def bot_comments():
        comments = emulator.request("GET", "issues/1/comments")
        return [comment["body"] for comment in comments if comment["user"]["login"] == "medic[bot]"]

    def say(body, by):
        emulator.request("POST", "issues/1/comments", {"body": body}, by=by)

    for path, text in {CONFIG: "waiting_label: needs-info", "tools/diagnose.py": "print()"}.items():
        emulator.request(
            "PUT", f"contents/{path}", {"message": "Add", "content": base64.b64encode(text.encode()).decode()}
        )
    emulator.request("POST", "labels", {"name": "module: build", "color": "ffffff"})

    emulator.request("POST", "issues", {"title": TITLE, "body": NEEDS_FACTS}, by="reporter")
    [request] = await eventually(bot_comments)
    assert "acme::Engine::start" in request
    assert "python tools/diagnose.py" in request
    assert labels() == {"module: build", "linker", "needs-info"}

    say(DIAGNOSE_OUTPUT, "reporter")
    await eventually(lambda: "diagnose.py" not in bot_comments()[0])
    assert (len(bot_comments()), labels()) == (1, {"module: build", "linker"})

    say("/triage replace linker, CUDA", "owner")
    await eventually(lambda: labels() == {"module: build", "CUDA"})
    say("/triage remove CUDA", "stranger")
    await eventually(lambda: "takes the triage role" in bot_comments()[-1])

    say(f"That worked, but now:\n{HAS_FIX}", "reporter")
    await eventually(lambda: "Replaced by" in bot_comments()[0])
    _, _, fix = bot_comments()
    assert "-latomic" in fix
    assert labels() == {"module: build", "CUDA"}

    say("Use the previous tag.", "owner")
    emulator.request("POST", "issues", {"title": TITLE, "body": NEEDS_FACTS}, by="stranger")
    [repeat] = await eventually(lambda: emulator.request("GET", "issues/2/comments"))
    assert "Same failure as #1" in repeat["body"]
