"""Markdown templates. They are ours alone, and text from an issue enters them only through the `code` filters."""

from functools import cache, partial
from typing import TYPE_CHECKING

from classifiers.text.markdown import code_block, code_span

if TYPE_CHECKING:
    import jinja2


@cache
def markdown_templates(package: str) -> "jinja2.Environment":
    """The templates in the package's `templates/` folder."""
    import jinja2  # The terminal shows no comment, and need not wait for this.

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(code=code_span, code_block=code_block)
    return templates


def _render_macro(template: str, macro: str, /, **values: object) -> str:
    return str(getattr(markdown_templates("bot.comments").get_template(template).module, macro)(**values)).strip()


notice = partial(_render_macro, "notices.md")  # What the bot says beside its advice.
reply = partial(_render_macro, "replies.md")  # What it answers to a command.
