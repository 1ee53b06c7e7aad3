"""The Action and the server against `emulate`, a GitHub that we did not write."""

import asyncio
import base64
import json
import os
import sys

from gidgethub.apps import get_jwt

from tests.server.processes import Process
from tests.waiting import eventually

STORY = [
    ("reporter", "```\nmain.cc:(.text+0x1c): undefined reference to `engine::Storage::Get()'\n```"),
    (
        "reporter",
        "After a clean build I get this:\n```\nio.cc:(.text+0x20): undefined reference to `__atomic_load_8'\n```",
    ),
    ("owner", "/triage add CUDA"),
]


def tell(emulator, number, step):
    """Takes one step of the story on the issue of that number, and gives its event."""
    author, body = STORY[step]
    if step == 0:
        issue = emulator.request("POST", "issues", {"title": "The build fails to link", "body": body}, by=author)
        name, payload = "issues", {"action": "opened", "issue": issue}
    else:
        comment = emulator.request("POST", f"issues/{number}/comments", {"body": body}, by=author)
        issue = emulator.request("GET", f"issues/{number}")
        name, payload = "issue_comment", {"action": "created", "issue": issue, "comment": comment}
    return name, {**payload, "repository": emulator.request("GET", f"/repos/{emulator.repo}")}


def result(emulator, number):
    """The labels, and what the bot's comments show."""
    labels = sorted(label["name"] for label in emulator.request("GET", f"issues/{number}")["labels"])
    comments = emulator.request("GET", f"issues/{number}/comments")
    return labels, [each["body"].partition("\n")[2] for each in comments if each["user"]["type"] == "Bot"]


async def test_the_action_gives_the_same_result_as_the_server(emulator, tmp_path):
    as_app = get_jwt(app_id="1", private_key=emulator.app_env["GITHUB_PRIVATE_KEY"])
    token = emulator.request("POST", f"/app/installations/{emulator.installation_id}/access_tokens", by=as_app)["token"]
    config = base64.b64encode(b"min_confidence: 0\nrepeats: false").decode()  # The story is told twice.
    emulator.request("PUT", "contents/.github/buildmedic.yml", {"message": "Add", "content": config})
    by_action = []
    for step in range(len(STORY)):
        name, payload = tell(emulator, 1, step)
        (tmp_path / "event.json").write_text(json.dumps(payload))
        environment = {
            "GITHUB_API_URL": emulator.url,
            "GITHUB_TOKEN": token,
            "BUILDMEDIC_LOGIN": "medic[bot]",
            "GITHUB_EVENT_NAME": name,
            "GITHUB_EVENT_PATH": "event.json",
        }
        command = [sys.executable, "-m", "bot", "action", "--since", payload["issue"]["created_at"]]
        action = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, env=os.environ | environment)
        assert await action.wait() == 0
        by_action.append(result(emulator, 1))

    (_, [request]), (_, [_, fix]), (labels, _) = by_action
    assert "Storage::Get" in request
    assert "-latomic" in fix
    assert labels == ["Build", "CUDA", "linker"]

    environment = emulator.app_env | {"BUILDMEDIC_LEARN_DAYS": "0"}
    async with Process(["serve"], environment):
        for step, expected in enumerate(by_action):
            tell(emulator, 2, step)
            await eventually(lambda expected=expected: result(emulator, 2) == expected)
