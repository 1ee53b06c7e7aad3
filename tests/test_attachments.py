import asyncio
import gzip
import io
import tarfile
import zipfile

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from bot.config.settings import Settings
from bot.files.logs import read_log_file
from bot.github import Unavailable, attachments
from bot.github.attachments import MAX_BYTES, Downloads, is_on_github
from classifiers.issue import Attachment

LOG = "a.c:1:1: fatal error: z.h: 没有那个文件或目录\r\n"
GIST = "0123456789abcdef0123456789abcdef"


class Host:
    """A loopback server that answers each path with given bytes, a redirect, or never."""

    def __init__(self):
        self.answers, self.requests = {}, []

    async def answer(self, request):
        self.requests.append(request)
        answer = self.answers.get(request.path, web.Response(status=404))
        if isinstance(answer, list):
            answer = answer.pop(0)
        if answer == "hang":
            await asyncio.Event().wait()
        if isinstance(answer, str):
            return web.Response(status=302, headers={"Location": answer})
        return web.Response(body=answer) if isinstance(answer, bytes) else answer

    def attach(self, name, answer):
        self.answers[f"/user-attachments/files/1/{name}"] = answer
        return f"[{name}]({self.url}/user-attachments/files/1/{name})"

    async def fetch(self, text):
        async with aiohttp.ClientSession() as session:
            settings = Settings(_env_file=None, GITHUB_API_URL=f"{self.url}/api/v3", retry_seconds=0.001)
            return await Downloads(session, settings, read_here).linked_in(text)


async def read_here(file, name, _):
    file.seek(0)
    return read_log_file(file, name, limit=2**20)


async def serve():
    host, app = Host(), web.Application()
    app.router.add_get("/{path:.*}", host.answer)
    async with TestServer(app) as server:
        host.url = str(server.make_url("")).rstrip("/")
        yield host


host = pytest.fixture(serve, name="host")
stranger = pytest.fixture(serve, name="stranger")


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(name, data):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        member = tarfile.TarInfo(name)
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


FILES = {
    "build.log": LOG.encode(),
    "BUILD.TXT": LOG.encode("utf-16"),
    "bom.txt": LOG.encode("utf-8-sig"),
    "build.log.gz": gzip.compress(LOG.encode(), mtime=0),
    "logs.tar.gz": tarred("out/build.log", LOG.encode()),
    "logs.zip": zipped({"model.onnx": b"\0", "CMakeLists.txt": "project(x)", "build.log": LOG.encode("utf-16")}),
}


@pytest.mark.parametrize("name", FILES)
async def test_every_form_reads_the_same(host, name):
    assert await host.fetch(host.attach(name, FILES[name])) == (Attachment(name=name, text=LOG),)


async def test_reads_a_gist_through_its_redirect(host):
    host.answers = {f"/gist/reporter/{GIST}/raw": "/storage?sig=a%2Fb", "/storage": LOG.encode()}
    assert await host.fetch(f"See {host.url}/gist/reporter/{GIST}#file-log.") == (Attachment(name="gist", text=LOG),)
    assert host.requests[-1].raw_path == "/storage?sig=a%2Fb"
    assert not any("Authorization" in request.headers for request in host.requests)


async def test_neither_a_link_nor_a_redirect_leads_to_another_host(host, stranger, caplog):
    link = stranger.attach("a.log", LOG.encode())
    text = link + host.attach("b.log", f"{stranger.url}/user-attachments/files/1/a.log")
    assert await host.fetch(text) == (Attachment(name="b.log", text=None),)
    assert stranger.requests == []
    assert "redirected to 127.0.0.1" in caplog.records[-1].message


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://github.com/user-attachments/files/1/a.log", True),
        ("https://objects.githubusercontent.com/a", True),
        ("https://new-storage.githubusercontent.com/a", True),
        ("https://notgithubusercontent.com/a", False),
        ("http://github.com/a", False),
        ("https://github.com:8443/a", False),
        ("https://github.com.example.org/a", False),
        ("https://github.com@example.org/a", False),
        ("https://other.s3.amazonaws.com/a", False),
    ],
)
def test_knows_githubs_own_hosts(url, allowed):
    assert is_on_github(URL(url), URL("https://github.com")) is allowed


UNREADABLE = {
    "private.log": lambda: web.Response(status=404),
    "sign-in.log": lambda: web.Response(text="<html>", content_type="text/html"),
    "loop.log": lambda: "/user-attachments/files/1/loop.log",
    "large.log": lambda: b"x" * (MAX_BYTES + 1),
    "bomb.gz": lambda: gzip.compress(b"x" * (2**20 + 1)),
    "bomb.zip": lambda: zipped({f"{part}.log": b"x" * (2**20 // 2) for part in range(3)}),
    "crowd.zip": lambda: zipped({f"{part}.log": b"" for part in range(10_001)}),
    "cut.zip": lambda: FILES["logs.zip"][:-30],
}


@pytest.mark.parametrize("name", UNREADABLE)
async def test_what_cannot_be_read_is_reported_as_such(host, name):
    assert await host.fetch(host.attach(name, UNREADABLE[name]())) == (Attachment(name=name, text=None),)


@pytest.mark.parametrize("fault", [lambda: "hang", lambda: web.Response(status=502), lambda: web.Response(status=429)])
async def test_a_passing_fault_is_retried_and_never_taken_for_an_unreadable_file(host, monkeypatch, fault):
    monkeypatch.setattr(attachments, "MAX_SECONDS", 0.5)
    link = host.attach("a.log", [fault(), fault(), fault(), fault(), LOG.encode()])
    with pytest.raises(Unavailable):
        await host.fetch(link)
    assert await host.fetch(link) == (Attachment(name="a.log", text=LOG),)


async def test_fetches_three_logs_at_most_and_nothing_else(host):
    links = [host.attach(name, b"x") for name in ("a.png", "1.log", "1.log", "2.log", "3.log", "4.log")]
    assert [file.name for file in await host.fetch(" ".join(links))] == ["1.log", "2.log", "3.log"]
    assert len(host.requests) == 3
