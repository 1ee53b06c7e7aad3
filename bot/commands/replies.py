"""Word the reply to a command. Each reply is a macro in `templates/replies.md`."""

from functools import cache

import jinja2

from bot.commands.effects import Effect
from classifiers.text.markdown import code_span


def reply(name: str, **values: object) -> str:
    return str(getattr(_replies(), name)(**values)).strip()


def refusal(name: str, **values: object) -> Effect:
    return Effect(reply=reply(name, **values), refused=True)


@cache
def _replies() -> object:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.commands"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["code"] = code_span
    return templates.get_template("replies.md").module
