import gc
import json
import os
import re
import sys
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.options import ConfigOption, ModelOption, read_checkouts_config, read_config, read_model
from classifiers.errors import UserError

if TYPE_CHECKING:
    from bot.comments.preview import Preview
    from classifiers.issue_record import IssueRecord

_ADDRESS = re.compile(r"https?://|(?:www\.)?github\.com/", re.IGNORECASE)


class OutputFormat(StrEnum):
    TEXT = "text"
    GITHUB = "github"


def triage(
    source: Annotated[
        str, typer.Argument(metavar="[FILE|URL]", help="A log, an issue or an issue's address; - for standard input.")
    ] = "-",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    as_jsonl: Annotated[bool, typer.Option("--jsonl", help="Read many issues, and print one object a line.")] = False,
    output: Annotated[
        OutputFormat, typer.Option("--format", help="`github` writes a workflow's annotation and summary.")
    ] = OutputFormat.TEXT,
    model_path: ModelOption = None,
    config_path: ConfigOption = None,
    no_config: Annotated[bool, typer.Option("--no-config", help="Ignore the current checkout's config.")] = False,
) -> None:
    """Find the error in a log or an issue, and the step to take."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start a thread a core, of no use for one issue.
    if not as_jsonl:
        gc.disable()  # Nearly all that one issue allocates is still in use at the end.
    from bot.comments.preview import preview
    from bot.files.issues import is_on_disk, read_issue_or_log, read_issues
    from classifiers.analysis import NO_KNOWLEDGE, analyse

    if output is OutputFormat.GITHUB and (as_json or as_jsonl):
        raise UserError("--format github reads one log and prints no JSON. Leave out --json and --jsonl.")
    show = partial(_show, as_json=as_json, as_jsonl=as_jsonl)
    file = Path(source)
    if _ADDRESS.match(source) and not file.exists():
        from bot.cli.issue_url import preview_issue_at

        if config_path or no_config or output is OutputFormat.GITHUB:
            raise UserError("An issue's address goes with none of --config, --no-config and --format github.")
        show(preview_issue_at(source, read_model(model_path) if model_path else None), is_issue=True)
        return
    config = read_config(config_path) if config_path else None if no_config else read_checkouts_config()
    knowledge = config.knowledge() if config else NO_KNOWLEDGE
    model = read_model(model_path)
    if as_jsonl:
        from bot.cli.cores import map_on_cores

        def answer(record: "IssueRecord") -> str:
            return json.dumps(preview(analyse(record.to_issue(), knowledge, model), config).as_json())

        # Whoever writes to a pipe may wait for each answer before sending the next issue.
        records = read_issues(file)
        for line in map_on_cores(answer, records, str) if is_on_disk(file) else map(answer, records):
            print(line, flush=True)
        return
    issue = read_issue_or_log(file)
    if output is OutputFormat.GITHUB:
        from bot.cli.workflow_step import report_to_workflow

        report_to_workflow(issue, analyse(replace(issue, is_step_output=True), knowledge, model))
    else:
        show(preview(analyse(issue, knowledge, model), config), is_issue=bool(issue.title or issue.comments))


def _show(result: "Preview", *, is_issue: bool, as_json: bool, as_jsonl: bool) -> None:
    if as_json or as_jsonl:
        print(json.dumps(result.as_json(), indent=None if as_jsonl else 2))
    else:
        from bot.cli.terminal import describe

        is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
        colour = bool(is_terminal or os.environ.get("FORCE_COLOR")) and not os.environ.get("NO_COLOR")
        print(describe(result, is_issue=is_issue, colour=colour))
