"""Go through issues from before the bot: plan from an export alone, or triage on GitHub as the server does."""

import asyncio
import math
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from gidgethub import BadRequest

from bot.cli.cores import map_on_cores
from bot.cli.options import NOBODY
from bot.cli.progress import progress_bars
from bot.comments.preview import preview
from bot.config import Config
from bot.config.settings import Settings
from bot.files.issues import read_issues
from bot.github import connect
from bot.github.app import read_open_titles
from bot.github.attachments import Downloads
from bot.github.writes import EditComment, PostComment, React
from bot.sandbox.analyser import StoredModel, open_analyser
from bot.sandbox.child import ChildFailed
from bot.triage import Options, Outcome, RepositoryCache, Status, triage_issue
from bot.triage.run import with_retries
from classifiers.analysis import analyse
from classifiers.errors import UserError
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue_record import IssueRecord
from classifiers.labels import Labels
from classifiers.model import Model
from classifiers.text.markdown import plain


@dataclass(frozen=True, slots=True, kw_only=True)
class BackfillEntry:
    number: int | None
    title: str
    actions: tuple[str, ...]  # Empty when the issue is left as it is.
    comment: str | None = None
    is_done: bool = False

    def __str__(self) -> str:
        heading = " ".join(plain(self.title, 80).split())
        lines = [f"#{self.number} {heading}" if self.number else heading, f"  {plain('; '.join(self.actions), 500)}"]
        if self.comment:
            lines.append(textwrap.indent(self.comment, "  | ", lambda _: True))
        return "\n".join(lines)


def backfill_offline(
    path: Path, *, config: Config, model: Model, limit: int | None, show: Callable[[BackfillEntry], None]
) -> None:
    label_names: set[str] = set()
    open_count = 0
    for record in read_issues(path):
        label_names.update(record.labels)
        open_count += _is_open(record)
    labels = Labels(label_names, config)
    records = islice(filter(_is_open, read_issues(path)), limit)  # An export lists the newest first.
    steps = map_on_cores(partial(_plan, labels, config, config.knowledge(), model), records, BackfillEntry)
    with progress_bars() as bars:
        for step in bars.track(steps, total=min(open_count, limit or open_count), description="Triaging"):
            show(step)


def _is_open(record: IssueRecord) -> bool:
    return record.state != "closed" and not record.author_is_bot


def _plan(labels: Labels, config: Config, knowledge: Knowledge, model: Model, record: IssueRecord) -> BackfillEntry:
    issue = record.to_issue()
    verdict = analyse(issue, knowledge, model, every_environment=False)
    settled = {name.casefold() for name in (*record.labels, *record.removed_labels)}
    choices = (labels.ours(label) for label in verdict.labelling.labels)
    added = [names[0] for names in choices if names and settled.isdisjoint(map(str.casefold, names))]
    is_answered = any(said.author_is_maintainer and not said.author_is_reporter for said in issue.comments)
    comment = None if is_answered else preview(verdict, config).comment
    actions = [f"add {', '.join(added)}"] if added else []
    if comment:
        actions.append("post a triage comment")
    return BackfillEntry(number=record.number, title=record.title, actions=tuple(actions), comment=comment)


async def backfill(
    settings: Settings,
    repository: str,
    *,
    options: Options,
    model: Model | None,
    limit: int | None,
    show: Callable[[BackfillEntry], None],
) -> None:
    """Without a `model`, the shipped one is used."""
    stored = StoredModel("given", partial(asyncio.to_thread, model.to_bytes)) if model else None
    try:
        async with connect(settings, patience=math.inf) as github, open_analyser(settings) as analyser:
            api = github.api(await github.installation_of(repository))
            look = partial(
                triage_issue,
                api,
                repository,
                login=await github.login() if settings.has_credentials else NOBODY,
                analyse=partial(analyser.analyse, model=stored),
                cache=RepositoryCache(),
                options=options,
            )
            titles = await read_open_titles(api, repository, limit)
            with progress_bars() as bars:
                for number, title in bars.track(titles.items(), description="Triaging"):
                    fetch = Downloads(github.session, settings, analyser.read_file, runs_of=(api, repository)).linked_in
                    try:
                        outcome = await with_retries(partial(look, number, fetch_attachments=fetch), settings)
                    except ChildFailed as error:
                        bars.console.print(f"#{number} is left as it is. {error}", markup=False)
                    else:
                        show(_step(number, title, outcome))
    except BadRequest as error:
        raise UserError(
            f"GitHub answered {error.status_code.value} for {repository}. Check the name, and that GITHUB_TOKEN or "
            "the App may read it and, for --apply, write its issues."
        ) from None


def _step(number: int, title: str, outcome: Outcome) -> BackfillEntry:
    if outcome.status is Status.BROKEN_CONFIG:
        raise UserError(outcome.reason)
    actions = tuple(write.describe() for write in outcome.writes if not isinstance(write, React))
    comments = [write.text for write in outcome.writes if isinstance(write, PostComment | EditComment)]
    is_held = outcome.status is Status.PLANNED
    return BackfillEntry(
        number=number, title=title, actions=actions, comment=comments[0] if comments else None, is_done=not is_held
    )
