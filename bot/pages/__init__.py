"""The look that every HTML page shares. Pages hold no script, and their policy lets none run or load."""

import re
from collections.abc import Iterable
from functools import cache

import cmarkgfm
import jinja2
from aiohttp import web
from cmarkgfm.cmark import Options
from markupsafe import Markup, escape

from classifiers.fixes.schema import FixEntry
from classifiers.fixes.shipped import catalogue
from classifiers.text.markdown import plain

CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'"
_TAG_OR_FLAG = re.compile(r"(<[^<>]*+>)|(?<![^\s>])-[^\s<]++")


def render_page(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values, policy=CONTENT_SECURITY_POLICY)


def html_response(page: str, *, status: int = 200) -> web.Response:
    headers = {"Content-Security-Policy": f"{CONTENT_SECURITY_POLICY}; frame-ancestors 'none'"}
    return web.Response(text=page, status=status, content_type="text/html", headers=headers)


def comment_as_html(comment: str) -> Markup:
    """Our own comments only: their HTML is ours, since text from the issue stands in them as code."""
    options = Options.CMARK_OPT_UNSAFE | Options.CMARK_OPT_HARDBREAKS
    return Markup(cmarkgfm.github_flavored_markdown_to_html(comment, options=options))


def with_whole_flags(text: str) -> Markup:
    """A browser would break the line after a flag's hyphen, and the rest would read as another word."""
    return Markup(_TAG_OR_FLAG.sub(lambda found: found[1] or f'<span class="flag">{found[0]}</span>', escape(text)))


def fix_title(fix_id: str, own: Iterable[FixEntry] = ()) -> str:
    if entry := next((entry for entry in (*own, *catalogue()) if entry.id == fix_id), None):
        return entry.title or fix_id
    return fix_id.replace("remembered-", "The answer remembered from #")


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        comment_as_html=comment_as_html, fix_title=fix_title, plain=plain, with_whole_flags=with_whole_flags
    )
    return templates
