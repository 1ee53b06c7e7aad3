"""Word the reply to a command. Each reply is a macro in `templates/replies.md`."""

from functools import partial

from bot.commands.effects import Effect
from bot.comments.wording import render_macro

reply = partial(render_macro, "bot.commands", "replies.md")


def refusal(name: str, **values: object) -> Effect:
    return Effect(reply=reply(name, **values), refused=True)
