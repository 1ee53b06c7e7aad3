"""A preview as plain text. Text from the log passes through `plain`, which drops terminal escapes."""

import textwrap

from bot.comments.preview import Preview
from classifiers.diagnostic import Diagnostic, Kind
from classifiers.text.markdown import plain

_OTHER_ERRORS_SHOWN = 3
_SYMBOLS_SHOWN = 5


def describe(result: Preview) -> str:
    verdict = result.verdict
    rows = [("Labels", plain(", ".join(result.labels), 500) or "none")]
    if verdict.errors:
        rows += _describe_cause(verdict.errors[0])
    else:
        rows.append(("Root cause", "no build, link or load error found"))
    others = verdict.errors[1 : 1 + _OTHER_ERRORS_SHOWN]
    rows += [("Also", f"line {error.line}: {plain(error.text, 160)}") for error in others]
    rows += [(f"Fix ({fix.certainty})", fix.text.strip()) for fix in verdict.fixes]
    rows += [("Similar", f"#{issue.number} {plain(issue.title, 100)}") for issue in verdict.similar]
    if verdict.environment:
        facts = ", ".join(f"{fact}: {value}" for fact, value in verdict.environment.items())
        rows.append(("Environment", plain(facts, 600)))
    if verdict.asks:
        rows.append(("Would ask for", ", ".join(ask.description for ask in verdict.asks)))
    rows.append(("Would comment", "yes" if result.comment else "no"))
    return "\n".join(f"{heading:16}{textwrap.indent(text, ' ' * 16).lstrip()}" for heading, text in rows)


def _describe_cause(cause: Diagnostic) -> list[tuple[str, str]]:
    repeats = f" ({cause.count} times)" if cause.count > 1 else ""
    rows = [("Root cause", f"line {cause.line}{repeats}: {plain(cause.text, 600)}"), ("Meaning", cause.kind.meaning)]
    named = {"Job": cause.job, "Step": cause.step, "Test": cause.subject if cause.kind is Kind.TEST_FAILED else ""}
    rows += [(heading, plain(name, 160)) for heading, name in named.items() if name]
    if len(cause.symbols) > 1:
        shown = "\n".join(plain(symbol, 160) for symbol in cause.symbols[:_SYMBOLS_SHOWN])
        rows.append((f"{len(cause.symbols)} symbols", shown))
    return rows
