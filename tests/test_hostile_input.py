"""The bodies that are shaped to make a parser slow, through each way in that a stranger's text can take."""

import json

import aiohttp
import pytest
from typer.testing import CliRunner

from bot.cli import build_app
from bot.config.settings import Settings
from bot.server.process import ProcessRole, running
from tests.logs.hostile import HOSTILE, repeated

# A pattern that is quadratic in one of these takes minutes.
BODIES = HOSTILE | {"blanks": repeated(" "), "empty lines": repeated("\n"), "brace": "{" + repeated(" ")}


@pytest.mark.parametrize("name", BODIES)
def test_the_command_line_answers(name, tmp_path):
    path = tmp_path / "build.log"
    path.write_bytes(BODIES[name].encode(errors="surrogatepass"))
    result = CliRunner().invoke(build_app(), ["triage", "--json", str(path)], catch_exceptions=False)
    assert len(json.loads(result.stdout)["comment"] or "") < 65_536


async def test_the_playground_answers_within_the_childs_limits(tmp_path):
    settings = Settings(_env_file=None, PORT=0, DATABASE_URL=f"sqlite:///{tmp_path}/medic.sqlite")
    statuses = {}
    async with running(settings, ProcessRole.WEBHOOK) as address, aiohttp.ClientSession() as session:
        for name, body in BODIES.items():
            form = {"title": "The build fails", "body": body.encode(errors="replace").decode()}
            async with session.post(address, data=form) as response:
                statuses[name] = response.status
    assert statuses == dict.fromkeys(BODIES, 200)
