import json
import sys
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.options import ConfigOption, ModelOption, read_config, read_model
from classifiers.errors import UserError


class OutputFormat(StrEnum):
    TEXT = "text"
    GITHUB = "github"


def triage(
    file: Annotated[Path, typer.Argument(help="An issue or a raw log; - for standard input.")] = Path("-"),
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    as_jsonl: Annotated[bool, typer.Option("--jsonl", help="Read many issues, and print one object a line.")] = False,
    output: Annotated[
        OutputFormat, typer.Option("--format", help="`github` writes a workflow's annotation and summary.")
    ] = OutputFormat.TEXT,
    model_path: ModelOption = None,
    config_path: ConfigOption = None,
) -> None:
    """Analyse an issue or a log, and show what the bot would do."""
    from bot.comments.preview import preview
    from bot.files.issues import read_issue_or_log, read_issues
    from classifiers.analysis import NO_KNOWLEDGE, analyse

    if output is OutputFormat.GITHUB and (as_json or as_jsonl):
        raise UserError("--format github reads one log and prints no JSON. Leave out --json and --jsonl.")
    config = read_config(config_path) if config_path else None
    knowledge = config.knowledge() if config else NO_KNOWLEDGE
    model = read_model(model_path)
    issues = (record.to_issue() for record in read_issues(file)) if as_jsonl else [read_issue_or_log(file)]
    for issue in issues:
        if output is OutputFormat.GITHUB:
            from bot.cli.workflow_step import report_to_workflow

            report_to_workflow(issue, analyse(replace(issue, is_step_output=True), knowledge, model))
            continue
        result = preview(analyse(issue, knowledge, model), config)
        if as_json or as_jsonl:
            sys.stdout.write(json.dumps(result.as_json(), indent=None if as_jsonl else 2) + "\n")
            sys.stdout.flush()  # A caller may wait for each answer before it sends the next issue.
        else:
            from bot.cli.terminal import describe

            print(describe(result))
