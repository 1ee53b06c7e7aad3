"""The subcommands that look over a repository's issues and its config."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import ConfigOption, ModelOption, SourceArgument, is_file, read_config, read_model
from classifiers.errors import UserError

if TYPE_CHECKING:
    from bot.cli.backfill_run import BackfillEntry


def report(
    source: SourceArgument,
    out: Annotated[Path | None, typer.Option(help="[default: report.html or report.md]", dir_okay=False)] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Write Markdown; so does an --out of *.md.")] = False,
    since: Annotated[
        str | None, typer.Option(metavar="DATE", help="Only issues opened since then: 2027-01-31, or 30d for 30 days.")
    ] = None,
    model_path: ModelOption = None,
    config_path: ConfigOption = None,
) -> None:
    """Write one page on a repository's failures: what to do this week, the commonest, and how each fix has done."""
    from bot.cli.report_run import parse_since, survey_file, survey_repository
    from bot.config import Config
    from bot.config.settings import load_settings
    from bot.github.repository_name import parse_repository
    from bot.pages.report import render_html, render_markdown

    out = out or Path("report.md" if markdown else "report.html")
    if not out.parent.is_dir():
        raise UserError(f"The folder {out.parent} does not exist. Create it, or choose another --out.")
    if out.resolve() == Path(source).resolve():
        raise UserError(f"{out} is the file of issues. Choose another --out.")
    first_day = None if since is None else parse_since(since)
    config = read_config(config_path) if config_path else None
    model, settings = read_model(model_path), load_settings()
    if is_file(source):
        survey = survey_file(Path(source), settings, config or Config(), model, first_day)
    else:
        survey = survey_repository(parse_repository(source), settings, config, model, first_day)
    render = render_markdown if markdown or out.suffix.lower() == ".md" else render_html
    out.write_text(render(survey), encoding="utf-8")
    print(f"Wrote {out}: {len(survey.failures):,} failures in {len(survey.issues):,} issues.")


def backfill(
    source: SourceArgument,
    apply: Annotated[bool, typer.Option("--apply", help="Add the labels on GitHub, within its rate limits.")] = False,
    comment: Annotated[bool, typer.Option("--comment", help="With --apply, post the comments too.")] = False,
    limit: Annotated[int | None, typer.Option(help="Only the newest open issues.", min=1)] = None,
    model_path: ModelOption = None,
    config_path: ConfigOption = None,
) -> None:
    """Show what the bot would do with the open issues. Writes nothing without --apply."""
    totals = Counter[str]()

    def show(step: "BackfillEntry") -> None:
        totals["read"] += 1
        if step.actions:
            totals["changes"] += 1
            totals["done"] += step.is_done
            print(step)

    model = read_model(model_path)
    if is_file(source):
        if apply:
            raise UserError("--apply needs the issues as they are now. Name the repository (OWNER/REPO), not a file.")
        from bot.cli.backfill_run import backfill_offline
        from bot.config import Config

        config = read_config(config_path) if config_path else Config()
        backfill_offline(Path(source), config=config, model=model, limit=limit, show=show)
    else:
        import asyncio

        from bot.cli.backfill_run import backfill
        from bot.config.settings import load_settings
        from bot.github.repository_name import parse_repository
        from bot.triage import Options

        settings = load_settings()
        if config_path:
            raise UserError("--config is for an export. A repository is read with its own .github/buildmedic.yml.")
        if apply and not settings.has_credentials:
            raise UserError("--apply needs credentials. Set GITHUB_TOKEN, or run `buildmedic setup`.")
        options = Options(run_commands=False, comment=comment or not apply, label_answered=True, write=apply)
        own = model if model_path else None
        asyncio.run(backfill(settings, parse_repository(source), options=options, model=own, limit=limit, show=show))
    print(_summary(totals, apply=apply))


def _summary(totals: Counter[str], *, apply: bool) -> str:
    if apply and totals["done"] == totals["changes"]:
        return f"Changed {totals['done']} of {totals['read']} open issues."
    why = "the config says `mode: dry-run`" if apply else "--apply adds the labels, and --apply --comment comments too"
    return f"Would change {totals['changes']} of {totals['read']} open issues. Nothing was written: {why}."


def check_config(
    file: Annotated[Path | None, typer.Argument(help="[default: .github/buildmedic.yml]")] = None,
    issues: Annotated[
        Path | None, typer.Option(help="An export: show which of its issues each rule and fix matches.", dir_okay=False)
    ] = None,
) -> None:
    """Validate a repository's config, and run the examples of its own fixes."""
    from bot.config import CONFIG_PATH
    from bot.config.parse import ineffective_settings
    from classifiers.fixes.examples import check_examples

    path = file or Path(CONFIG_PATH)
    if not path.exists():
        raise UserError(f"{path} does not exist. The file is optional; `buildmedic init` writes one.")
    config = read_config(path)
    knowledge = config.knowledge()
    if problems := [problem for fix in config.fixes for problem in check_examples(fix, knowledge)]:
        raise UserError("\n".join([f"{path} is valid, but its fixes do not match as their examples say:", *problems]))
    print(f"{path} is valid.")
    for warning in ineffective_settings(config):
        print(f"Warning: {warning}")
    if issues:
        from bot.config.past_matches import past_matches
        from bot.files.issues import read_issues

        print(*past_matches(config, (record.to_issue() for record in read_issues(issues))), sep="\n")
