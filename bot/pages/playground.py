"""The first-run page: paste an issue, and see the labels and the comment."""

from collections.abc import Awaitable, Callable
from importlib.resources import files

from aiohttp import web

from bot.comments.preview import preview
from bot.pages import html_response, render_page
from classifiers.errors import UserError
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.verdict import Verdict

MAX_PASTED_BYTES = 2 * 2**20


def add_routes(app: web.Application, analyse: Callable[[Issue, Knowledge], Awaitable[Verdict]]) -> None:
    examples = _read_examples()

    async def show(issue: Issue, *, problem: str = "", status: int = 200) -> web.Response:
        result = None
        if not problem and (issue.title or issue.body):
            try:
                result = preview(await analyse(issue, Knowledge()))
            except UserError as error:
                problem, status = str(error), 422
        page = render_page("playground.html", issue=issue, result=result, problem=problem, examples=examples)
        return html_response(page, status=status)

    async def show_example(request: web.Request) -> web.Response:
        return await show(examples.get(request.query.get("example", ""), Issue()))

    async def show_pasted(request: web.Request) -> web.Response:
        try:
            form = await request.post()
        except (ValueError, LookupError):
            return await show(Issue(), problem="The form could not be read. Paste the issue again.", status=400)
        issue = Issue(title=str(form.get("title", "")).strip(), body=str(form.get("body", "")))
        if len(issue.title) + len(issue.body) > MAX_PASTED_BYTES:
            return await show(issue, problem="That is over 2 MiB. Use `buildmedic triage FILE` instead.", status=413)
        if not (issue.title or issue.body.strip()):
            return await show(Issue(), problem="Paste an issue or a log first, or pick an example.", status=400)
        return await show(issue)

    app.router.add_get("/", show_example)
    app.router.add_post("/", show_pasted)


def _read_examples() -> dict[str, Issue]:
    """Each file's name is the example's, and its first line is the title."""
    examples = {}
    for file in sorted((files("bot.pages") / "examples").iterdir(), key=lambda file: file.name):
        title, _, body = file.read_text("utf-8").partition("\n")
        examples[file.name.removesuffix(".md")] = Issue(title=title, body=body.strip())
    return examples
