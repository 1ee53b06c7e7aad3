"""Gather what a report is made of, from an export or from GitHub."""

import asyncio
import math
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from gidgethub import BadRequest

from bot.cli.cores import map_on_cores
from bot.cli.progress import progress_bars
from bot.config import Config, parse_config
from bot.config.settings import Settings
from bot.files.issues import read_issues
from bot.github import connect, reads
from bot.pages.report import Survey
from bot.pages.review import ReviewedIssue, Reviewer, knowledge_with_rulings
from classifiers.errors import UserError
from classifiers.issue_record import IssueRecord
from classifiers.model import Model


def parse_since(text: str) -> date:
    if days := re.fullmatch(r"([0-9]{1,5})d", text.strip().lower()):
        return datetime.now(UTC).date() - timedelta(days=int(days[1]))
    try:
        return datetime.fromisoformat(text.strip()).date()
    except ValueError:
        raise UserError(f"--since is {text!r}. Give a date such as 2027-01-31, or days such as 30d.") from None


def survey_file(path: Path, settings: Settings, config: Config, model: Model, since: date | None) -> Survey:
    """Reads the file twice, since a ruling on any issue bears on all the others."""

    def is_wanted(record: IssueRecord) -> bool:
        return since is None or (record.created_at is not None and record.created_at.date() >= since)

    count, has_dates, has_comments, with_rulings = 0, False, False, []
    for record in read_issues(path):
        count += is_wanted(record)
        has_dates |= record.created_at is not None
        has_comments |= bool(record.comments) or "format" in record.model_fields_set  # `export` leaves none out.
        with_rulings += [record] if record.rulings else []
    if since and not has_dates:
        raise UserError(f"No issue in {path.name} says when it was opened, so --since cannot choose among them.")
    server_url = settings.github_server_url
    reviewer = Reviewer(config, knowledge_with_rulings(config, with_rulings, server_url), model, server_url)
    with progress_bars() as bars:
        reviewed = map_on_cores(reviewer.review, filter(is_wanted, read_issues(path)), ReviewedIssue)
        issues = list(bars.track(reviewed, total=count, description="Reading issues"))
    return Survey(issues, config, since=since, has_comments=has_comments)


def survey_repository(name: str, settings: Settings, config: Config | None, model: Model, since: date | None) -> Survey:
    """Without a `config`, the repository's own is used."""
    from bot.cli.export_run import export

    with TemporaryDirectory() as folder:
        path = Path(folder, "issues.jsonl")
        config, bots = asyncio.run(_config_and_bots(name, settings, config))
        export(settings, name, path, bots=bots, keeps_cache=False)
        return survey_file(path, settings, config, model, since)


async def _config_and_bots(name: str, settings: Settings, config: Config | None) -> tuple[Config, list[str]]:
    async with connect(settings, patience=math.inf) as github:
        try:
            api = github.api(await github.installation_of(name))
            config = config or parse_config(await reads.read_config_file(api, name))
        except BadRequest as error:
            raise UserError(
                f"GitHub answered {error.status_code.value} for the config of {name}. Check that the credentials may "
                "read its contents, or pass --config."
            ) from None
        return config, [settings.login] if settings.login else []
