"""The first-run page: paste an issue, and see what the bot reads in it, what it would do and why."""

from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import parse_qsl

import cmarkgfm
from aiohttp import web
from markupsafe import Markup

from bot.comments.preview import preview
from bot.installation import project_folder, shell_command
from bot.pages import html_response, render_page
from classifiers.diagnostic import Diagnostic
from classifiers.errors import UserError
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.verdict import Verdict

MAX_PASTED_BYTES = 2 * 2**20
_MAX_FORM_BYTES = 6 * MAX_PASTED_BYTES + 100  # A browser sends a line's end as %0D%0A.
_KEPT_OF_TOO_MUCH = 65_536  # What an issue can hold.
_LINES_AROUND = 6
_MOST_MARKED_LINES = 12
_CHARACTERS_AROUND = 400


class LogLine(NamedTuple):
    number: int
    before: str
    marked: str = ""
    after: str = ""


class MarkedLog(NamedTuple):
    """The part of a text around an error."""

    lines: list[LogLine]
    line_count: int  # Of the whole text.

    @classmethod
    def around(cls, error: Diagnostic, issue: Issue) -> "MarkedLog":
        texts = (issue.title if error.source == "title" else issue.body).split("\n")
        marked = range(error.line, min(error.end_line + 1, error.line + _MOST_MARKED_LINES))
        shown = range(max(1, marked.start - _LINES_AROUND), min(len(texts) + 1, marked.stop + _LINES_AROUND))
        lines = [_log_line(number, texts[number - 1], error.text if number in marked else None) for number in shown]
        return cls(lines, len(texts))


def _log_line(number: int, text: str, error: str | None) -> LogLine:
    if error is None:
        return LogLine(number, _start_of(text))
    # A paste that lost its line breaks holds much more on the line. The error's own spaces may have been mended.
    words = error.split() or [""]
    start = max(text.find(error if error in text else words[0]), 0)
    last = text.find(words[-1], start + len(" ".join(words[:-1])))
    end = last + len(words[-1]) if last >= 0 else len(text)
    before = text[:start] if start <= _CHARACTERS_AROUND else f"…{text[start - _CHARACTERS_AROUND : start]}"
    return LogLine(number, before, _start_of(text[start:end], 4 * _CHARACTERS_AROUND), _start_of(text[end:]))


def _start_of(text: str, length: int = _CHARACTERS_AROUND) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def add_routes(app: web.Application, analyse: Callable[[Issue, Knowledge], Awaitable[Verdict]]) -> None:
    examples, program, knowledge = _read_examples(), shell_command(), Knowledge()
    docs = {path.name: path for path in (project_folder() / "docs").glob("*.md")}

    async def show(issue: Issue, *, problem: str = "", status: int = 200) -> web.Response:
        result = log = None
        if not problem and (issue.title or issue.body):
            try:
                result = preview(await analyse(issue, knowledge))
                log = MarkedLog.around(result.verdict.errors[0], issue) if result.verdict.errors else None
            except UserError as error:
                problem, status = str(error), 422
        values = {"issue": issue, "result": result, "log": log, "problem": problem}
        return html_response(
            render_page("playground.html", examples=examples, program=program, **values), status=status
        )

    async def show_example(request: web.Request) -> web.Response:
        return await show(examples.get(request.query.get("example", ""), Issue()))

    async def show_pasted(request: web.Request) -> web.Response:
        try:
            form = await _read_form(request)
        except (ValueError, LookupError, web.HTTPRequestEntityTooLarge):
            return await show(Issue(), problem="The form could not be read. Paste the issue again.", status=400)
        title, body = form.get("title", "").strip(), form.get("body", "").replace("\r\n", "\n")
        if _is_too_long(request) or len((title + body).encode(errors="replace")) > MAX_PASTED_BYTES:
            problem = f"That is over 2 MiB, so the form keeps only its start. For all of it, run: {program} triage FILE"
            return await show(Issue(title=title[:256], body=body[:_KEPT_OF_TOO_MUCH]), problem=problem, status=413)
        if not (title or body.strip()):
            return await show(Issue(), problem="Paste an issue or a log first, or pick an example.", status=400)
        return await show(Issue(title=title, body=body))

    async def show_doc(request: web.Request) -> web.Response:
        if (path := docs.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        text = Markup(cmarkgfm.github_flavored_markdown_to_html(path.read_text("utf-8")))
        return html_response(render_page("doc.html", text=text))

    app.router.add_get("/", show_example)
    app.router.add_post("/", show_pasted)
    app.router.add_get("/docs/{name}", show_doc)


def _is_too_long(request: web.Request) -> bool:
    return (request.content_length or 0) > _MAX_FORM_BYTES


async def _read_form(request: web.Request) -> dict[str, str]:
    """Of one that is too long, only the start."""
    if _is_too_long(request):
        start = await request.content.readexactly(_KEPT_OF_TOO_MUCH)
        return dict(parse_qsl(start.decode(errors="replace")))
    return {name: str(value) for name, value in (await request.post()).items()}


def _read_examples() -> dict[str, Issue]:
    """Each file's name is the example's, and its first line is the title."""
    examples = {}
    for file in sorted((files("bot.pages") / "examples").iterdir(), key=lambda file: file.name):
        title, _, body = file.read_text("utf-8").partition("\n")
        examples[file.name.removesuffix(".md")] = Issue(title=title, body=body.strip())
    return examples
