"""A verdict for someone whose build just failed: the error, their own line, then the step to take.

Nothing is wrapped or framed, so that a command can be copied as it stands.
"""

import os
import re
from html.parser import HTMLParser
from pathlib import Path

import cmarkgfm
from cmarkgfm.cmark import Options
from typer import style

from bot.comments.excerpts import excerpt
from bot.comments.preview import Preview
from classifiers.diagnostic import Diagnostic, Kind
from classifiers.logs.context import SYSTEM_HEADER
from classifiers.text.markdown import plain
from classifiers.text.masking import mask_part, visible
from classifiers.verdict import Certainty, Fix, Verdict

_OTHER_ERRORS_SHOWN = 3
_SYMBOLS_SHOWN = 5
_LONGEST_ERROR = 600
_CMAKES_OWN = re.compile(r"(?i)cmake-[\d.]+[/\\]Modules[/\\]")


def describe(result: Preview, *, is_issue: bool, colour: bool = False) -> str:
    """For an issue, it goes on to what the bot would do."""
    verdict = result.verdict
    parts = [_cause(verdict.errors[0]) if verdict.errors else "No build, link or load error was found."]
    parts += [_fix(fix, is_first=fix is verdict.fixes[0], colour=colour) for fix in verdict.fixes]
    if verdict.errors and not verdict.fixes:
        parts.append("No fix is known for this error.")
    parts += [_further(verdict), _decision(result) if is_issue else ""]
    text = "\n\n".join(filter(None, parts))
    return text if colour else visible(text)


def _cause(cause: Diagnostic) -> str:
    heading = "The log shows only that the build failed" if cause.is_summary else "Error"
    repeats = f", {cause.count} times" if cause.count > 1 else ""
    named = {
        "Your code": _own_line(cause),
        "Job": cause.job,
        "Step": cause.step,
        "Test": mask_part(cause.subject, cause.text) if cause.kind is Kind.TEST_FAILED else "",
    }
    lines = [
        f"{style(heading, fg='red', bold=True)} ({_place(cause)}{repeats})",
        style(plain(excerpt(_from_home(cause.text), _LONGEST_ERROR), _LONGEST_ERROR), bold=True),
        *([] if cause.is_summary else [cause.kind.meaning]),
        *(_row(name, style(plain(_from_home(value), 200), fg="cyan")) for name, value in named.items() if value),
    ]
    if len(cause.symbols) > 1:
        lines.append(_row(f"{max(cause.symbol_count, len(cause.symbols))} symbols", ""))
        lines += [f"  {plain(symbol, 160)}" for symbol in cause.symbols[:_SYMBOLS_SHOWN]]
        lines += ["  …"] if len(cause.symbols) > _SYMBOLS_SHOWN else []
    return "\n".join(lines)


def _place(error: Diagnostic) -> str:
    source = {"body": "", "title": " of the title", "comment": " of a comment"}.get(error.source)
    return f"line {error.line}{f' of {plain(error.source, 80)}' if source is None else source}"


def _own_line(cause: Diagnostic) -> str:
    if cause.reached_from or not cause.file or SYSTEM_HEADER.search(cause.file) or _CMAKES_OWN.search(cause.file):
        return cause.reached_from
    line = re.match(r"[:(](\d+)", cause.text.partition(cause.file)[2])
    return f"{mask_part(_from_home(cause.file), _from_home(cause.text))}:{line[1]}" if line else ""


def _from_home(text: str) -> str:
    """Masked, the reader's own home would be a path that they do not have."""
    return re.sub(rf"(?<![\w./\\-]){re.escape(f'{Path.home()}{os.sep}')}", lambda _: f"~{os.sep}", text)


def _fix(fix: Fix, *, is_first: bool, colour: bool) -> str:
    if fix.certainty is Certainty.KNOWN:
        heading = style("Fix", fg="green", bold=True)
    else:
        heading = style("Possible fix" if is_first else "Another possible fix", fg="yellow", bold=True)
    page = _TerminalText(colour=colour)
    page.feed(cmarkgfm.github_flavored_markdown_to_html(fix.text, options=Options.CMARK_OPT_UNSAFE))
    page.close()
    return f"{heading} ({fix.confidence:.0%} likely to help)\n{page.text.strip()}"


def _further(verdict: Verdict) -> str:
    others = [error for error in verdict.errors[1:] if not error.is_summary][:_OTHER_ERRORS_SHOWN]
    rows = [_row(f"Also, {_place(error)}", plain(excerpt(_from_home(error.text), 160), 160)) for error in others]
    rows += [_row("Similar", f"#{issue.number} {plain(issue.title, 100)}") for issue in verdict.similar]
    return "\n".join(rows)


def _decision(result: Preview) -> str:
    verdict = result.verdict
    speaks = f"yes ({verdict.confidence:.0%} likely to help)"
    rows = {
        "Labels": ", ".join(result.labels) or "none",
        "Environment": ", ".join(f"{fact} {value}" for fact, value in verdict.environment.items()),
        "Would ask for": ", ".join(ask.description for ask in verdict.asks) if result.would_comment else "",
        "Would comment": speaks if result.would_comment else f"no. {result.silent_because}",
    }
    return "\n".join(_row(name, plain(value, 600)) for name, value in rows.items() if value)


def _row(name: str, value: str) -> str:
    return f"{style(f'{name}:', bold=True)} {value}".rstrip()


class _TerminalText(HTMLParser):
    """Rendered Markdown as text, with what is folded on GitHub unfolded."""

    def __init__(self, *, colour: bool) -> None:
        super().__init__()
        self.text = ""
        self._colour = colour
        self._open: set[str] = set()
        self._link = ""
        self._numbers: list[int | None] = []  # For each open list, its next item's.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.add(tag)
        if tag == "a":
            self._link = visible(dict(attrs).get("href") or "")
        elif tag in ("ul", "ol"):
            self._numbers.append(1 if tag == "ol" else None)
        elif tag == "li" and self._numbers:
            number = self._numbers.pop()
            self._numbers.append(number and number + 1)
            self.text += "" if self.text.endswith("\n") else "\n"
            self.text += f"{number}. " if number else "- "
        elif tag == "pre":
            self._end_lines(2)

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        if tag == "a" and self._link:
            self.text += f" ({self._link})"
        elif tag == "summary":
            self.text += ":\n"
        elif tag in ("td", "th"):
            self.text += "  "
        elif tag in ("br", "tr"):
            self._end_lines(1)
        elif tag in ("p", "pre", "ul", "ol", "table", "h1", "h2", "h3", "h4"):
            self._end_lines(2)
            if tag in ("ul", "ol") and self._numbers:
                self._numbers.pop()

    def handle_data(self, data: str) -> None:
        data = visible(data)  # A repository's own fix could hold a terminal's escapes.
        if data == self._link:
            self._link = ""
        if "pre" in self._open:
            self.text += "".join(f"{style(line, fg='cyan')}\n" for line in data.splitlines())
        elif "code" in self._open:
            self.text += style(data, fg="cyan") if self._colour else f"`{data}`"
        elif data.strip("\n"):
            words = data.replace("\n", " ")
            self.text += style(words, bold=True) if self._open & {"strong", "summary"} else words
        elif "p" in self._open:
            self.text += " "

    def _end_lines(self, count: int) -> None:
        self.text = self.text.rstrip("\n") + "\n" * count
