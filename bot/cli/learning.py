"""The subcommands that learn from a repository's history."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, ModelOption, read_config, read_model
from classifiers.errors import UserError


def export(
    repository: Annotated[str, typer.Argument(metavar="OWNER/REPO", help="The repository's name or address.")],
    out: Annotated[
        Path | None, typer.Option(help="JSON Lines, gzipped if it ends in .gz. [default: REPO.jsonl]", dir_okay=False)
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="LOGIN", help="An ordinary account that is really a bot. Repeatable.")
    ] = None,
) -> None:
    """Save a repository's issues, comments and who set each label. Run it again to resume, or to fetch changes."""
    from bot.cli.export_run import export
    from bot.config.settings import load_settings
    from bot.github.repository_name import parse_repository

    repository = parse_repository(repository)
    out = out or Path(f"{repository.partition('/')[2]}.jsonl")
    settings = load_settings()
    if not settings.has_credentials:
        typer.echo("Without GITHUB_TOKEN, GitHub allows 60 requests an hour; with it, 5,000.", err=True)
    try:
        count = export(settings, repository, out, bots=bot or ())
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command again to resume.", err=True)
        raise typer.Exit(130) from None
    print(f"Wrote {count:,} {'issue' if count == 1 else 'issues'} to {out}.")


def train(
    files: Annotated[
        list[Path], typer.Argument(help="Issues from `export` or `gh issue list --json`.", dir_okay=False)
    ],
    out: Annotated[Path, typer.Option(help="Where to write the model.", dir_okay=False)],
    config: ConfigOption = None,
    previous: Annotated[
        Path | None, typer.Option(help="An earlier model, whose labels are kept if they score better.", dir_okay=False)
    ] = None,
    base: Annotated[
        Path | None, typer.Option(help="The model to start from, in place of the shipped one.", dir_okay=False)
    ] = None,
    memory_mb: Annotated[
        int | None, typer.Option(help="Learn only from the newest issues that fit in this much memory.", min=200)
    ] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Build a base model from cases with `expect`, and from histories.")
    ] = False,
) -> None:
    """Learn a repository's own labels, and index its issues."""
    from bot.cli.progress import progress_bars
    from bot.config import Config
    from bot.files.issues import read_issues
    from bot.sandbox.protocol import release_large_blocks
    from classifiers.model import Model
    from classifiers.model.training import learn
    from classifiers.model.training.evaluation import format_tallies
    from classifiers.model.training.examples import newest_examples
    from classifiers.model.training.shipped import train_base

    if not out.parent.is_dir():
        raise UserError(f"The folder {out.parent} does not exist. Create it, or choose another --out.")
    if out.exists() and any(file.exists() and out.samefile(file) for file in files):
        raise UserError(f"{out} is one of the files of issues. Choose another --out.")
    if from_scratch and (base or previous or config):
        raise UserError("--from-scratch starts from nothing. Leave out --base, --previous and --config.")

    release_large_blocks()
    with progress_bars() as progress:
        records = progress.track((record for file in files for record in read_issues(file)), description="Reading")
        if from_scratch:
            examples = newest_examples(records, memory_mb)
            model, summary = Model(train_base(examples)), [f"Learned from {len(examples)} issues."]
        else:
            settings = read_config(config) if config else Config()
            training = learn(
                records,
                config=settings,
                rules=settings.knowledge().log_rules,
                memory_mb=memory_mb,
                previous=read_model(previous) if previous else None,
                base=read_model(base),
                track=lambda labels: progress.track(labels, description="Learning labels"),
            )
            model = training.model
            summary = [
                f"Learned from {training.issue_count} issues. On the newest of them:",
                format_tallies(training.tallies, training.applied),
            ]
            if training.is_worse:
                summary.append(f"That is worse than {previous}, so its labels are kept, with the new index.")

    # A run that is cut short must not leave half a model in place of a whole one.
    unfinished = out.with_name(f"{out.name}.unfinished")
    unfinished.write_bytes(model.to_bytes())
    unfinished.replace(out)
    typer.echo("\n".join([*summary, f"Wrote {out}."]))


def evaluate(
    files: Annotated[list[Path], typer.Argument(help="Issues with their right labels.", dir_okay=False)],
    model: ModelOption = None,
    config: ConfigOption = None,
) -> None:
    """Print a model's precision, recall and coverage for each label."""
    from bot.cli.progress import progress_bars
    from bot.config import Config
    from bot.files.issues import read_issues
    from classifiers.model.training.evaluation import fair_answers, format_tallies, tally_all, tally_labels
    from classifiers.model.training.examples import newest_examples
    from classifiers.model.training.targets import LabelTargets

    tested, settings = read_model(model), read_config(config) if config else Config()
    with progress_bars() as progress:
        records = (record for file in files for record in read_issues(file))
        examples = newest_examples(progress.track(records, description="Reading"), rules=settings.knowledge().log_rules)
    answers = fair_answers(tested, examples)
    if not (answered := len(answers) - answers.count(None)):
        raise UserError("There are no issues to measure on. Give some that the model has not learned from.")
    tallies = tally_labels(answers, LabelTargets(examples, settings), tested.labeller.labels)
    total = "all labels"
    typer.echo(format_tallies(tallies | {total: tally_all(answers, tallies)}, {*tested.labeller.thresholds, total}))
    left_out = len(answers) - answered
    typer.echo(
        f"Measured on {answered} issues"
        + (f"; {left_out} are left out, as the model learned from them." if left_out else ".")
    )
