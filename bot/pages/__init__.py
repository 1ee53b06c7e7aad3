"""The look that every HTML page shares. Pages hold no script, and their policy lets none run or load."""

from functools import cache

import cmarkgfm
import jinja2
from aiohttp import web
from cmarkgfm.cmark import Options
from markupsafe import Markup

from classifiers.text.markdown import plain

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"


def render_page(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values, policy=CONTENT_SECURITY_POLICY)


def html_response(page: str, *, status: int = 200) -> web.Response:
    headers = {"Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'"}
    return web.Response(text=page, status=status, content_type="text/html", headers=headers)


def comment_as_html(comment: str) -> Markup:
    """Our own comments only: their HTML is ours, since text from the issue stands in them as code."""
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_HARDBREAKS
    return Markup(cmarkgfm.github_flavored_markdown_to_html(comment, options=options))


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(comment_as_html=comment_as_html, plain=plain)
    return templates
