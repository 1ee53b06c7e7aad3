"""What the bot says beside its advice. Each notice is a macro in `templates/notices.md`."""

from functools import partial

from bot.comments.wording import render_macro

notice = partial(render_macro, "bot.triage", "notices.md")
