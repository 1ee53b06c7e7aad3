"""The HTTP server, on a thread and an event loop of its own."""

import asyncio
import hashlib
import json
import socket
import threading
import time
from urllib.parse import parse_qsl

import aiohttp
from aiohttp import web

import tests.fake_github.routes  # noqa: F401 (fills the route table)
from tests.fake_github.access import authenticate
from tests.fake_github.faults import Fault, Faults, Limits
from tests.fake_github.http import Call, Refusal, Reply, find_handler
from tests.fake_github.state import State
from tests.fake_github.webhooks import Webhooks

_BAD_GATEWAY = Reply(502, b"<html><h1>502 Bad Gateway</h1></html>", {"Content-Type": "text/html"})


class FakeGitHub(State):
    def __init__(self, *, api_path="", observer=None):
        """`api_path="/api/v3"` is Enterprise Server. `observer(call, reply)` sees every exchange."""
        super().__init__()
        self._socket = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self._api_path, self._observer = api_path, observer
        self.web_url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        self.url = self.web_url + api_path
        self.webhooks, self.faults, self.limits = Webhooks(self), Faults(), Limits()
        self.requests = []
        self._attachments = {}
        self.latency = 0.0
        self.max_pages = 300  # Of the repository-wide lists of comments and events.

    @property
    def writes(self):
        return [call for call in self.requests if call.is_write]

    @property
    def app_env(self):
        """The environment of a bot that runs as `self.app`."""
        return {
            "GITHUB_API_URL": self.url,
            "GITHUB_APP_ID": str(self.app.id),
            "GITHUB_PRIVATE_KEY": self.app.private_key,
            "GITHUB_WEBHOOK_SECRET": self.app.webhook_secret,
        }

    def attach(self, name, content):
        """The Markdown that GitHub puts into a post for an uploaded file."""
        path = f"/user-attachments/files/{len(self._attachments) + 1}/{name}"
        return f"[{name}]({self.store(path, content)})"

    def store(self, path, content):
        """The address at which anybody can now download the content."""
        self._attachments[path] = Reply(200, content, {"Content-Type": "application/octet-stream"})
        return self.web_url + path

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="fake-github", daemon=True)
        self._thread.start()
        self.run(self._start()).result()
        return self

    def __exit__(self, *_):
        self.run(self._stop()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    async def _start(self):
        self.session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        app = web.Application(client_max_size=2**25)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket).start()

    async def _stop(self):
        await self._runner.cleanup()
        pending = asyncio.all_tasks() - {asyncio.current_task()}
        for task in pending:
            task.cancel()
        await asyncio.gather(*pending, return_exceptions=True)
        await self.session.close()

    async def _handle(self, request):
        path = request.rel_url.raw_path
        in_api = path.startswith(self._api_path) or path.endswith("/settings/apps/new")
        path = path.removeprefix(self._api_path) if in_api else "/not-the-api"
        call = Call(self, request.method, path, dict(request.query), request.headers, await _body(request), time.time())
        if self.latency:
            await asyncio.sleep(self.latency)
        with self.lock:
            self.requests.append(call)
            call.fault = self.faults.draw(call.method, call.path)
            reply = self._answer(call)
            if self._observer and call.path not in self._attachments:  # They are no part of the API.
                self._observer(call, reply)
            response = self._respond(call, _BAD_GATEWAY if call.fault is Fault.ERROR_AFTER else reply)
        if call.fault in (Fault.TIMEOUT_BEFORE, Fault.TIMEOUT_AFTER):
            await asyncio.sleep(self.faults.hang)
            if request.transport:
                request.transport.abort()
        else:
            call.status = response.status
        return response

    def _answer(self, call):
        if call.path == "/not-the-api":  # As Enterprise Server's web site answers a client that forgot /api/v3.
            return Reply(200, b"<h1>Sign in</h1>", {"Content-Type": "text/html; charset=utf-8"})
        if call.path in self._attachments:
            return _BAD_GATEWAY if call.fault else self._attachments[call.path]
        try:
            handler = find_handler(call)
            authenticate(call)
            self.limits.admit(call.caller, call.is_write, call.fault)
            if isinstance(call.fault, int):
                raise Refusal(call.fault, "Injected fault")
            return _BAD_GATEWAY if call.fault in (Fault.ERROR_BEFORE, Fault.TIMEOUT_BEFORE) else handler(call)
        except Refusal as refusal:
            return refusal.reply

    def _respond(self, call, reply):
        status, body, headers = reply.status, reply.body, dict(reply.headers)
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
            headers["Content-Type"] = "application/json; charset=utf-8"
        if call.method == "GET" and status == 200:
            headers["ETag"] = f'W/"{hashlib.sha1(body).hexdigest()}"'
            if call.headers.get("If-None-Match") == headers["ETag"]:
                status, body = 304, None
                del headers["Content-Type"]
        quota = self.limits.charge(call.caller, 0 if status == 304 else 1) if status < 500 else {}
        return web.Response(status=status, body=body, headers={**quota, **headers})


async def _body(request):
    """GitHub reads JSON whatever the Content-Type says; only its web pages take forms."""
    text = await request.text()
    if request.path.endswith("/settings/apps/new"):
        return dict(parse_qsl(text))
    return json.loads(text) if text else None
