"""The bot as a GitHub Action: one event a run, with no server and no database."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path

from gidgethub import HTTPException

from bot.action.runner import ActionRunner, Cache
from bot.config import Config
from bot.config.settings import Settings, load_settings
from bot.github import connect
from bot.github.attachments import Downloads
from bot.github.writes import EditComment, PostComment
from bot.sandbox.analyser import StoredModel, open_analyser
from bot.sandbox.child import ChildFailed
from bot.triage import Options, Outcome, RepositoryCache, Status, triage_issue
from bot.triage.events import IssueEvent, issue_to_look_at
from bot.triage.repository import Repository
from bot.triage.run import with_retries
from classifiers.errors import UserError

LEARNING_EVENTS = ("push", "schedule", "workflow_dispatch")
WORKFLOW_LOGIN = "github-actions[bot]"
PATIENCE_SECONDS = 300
NEWEST_ISSUES = 15_000
# The job has 45 minutes, and at its time-out nothing is saved. The next run reads on from where this one stopped.
READING_SECONDS = 25 * 60
QUOTA_LEFT_FOR_TRIAGE = 0.3  # All of a repository's workflows share 1,000 requests an hour.


def run_action(*, since: str | None, cache: Path | None) -> None:
    runner, settings = ActionRunner.from_environment(), load_settings()
    if not settings.has_credentials:
        raise UserError("GITHUB_TOKEN is not set. Give the step `env: GITHUB_TOKEN: ${{ github.token }}`.")
    if runner.event_name not in LEARNING_EVENTS:
        asyncio.run(triage_event(runner, settings, since=_parse_time(since), cache=Cache(cache) if cache else None))
    elif cache:
        learn_repository(runner, settings, Cache(cache))
    else:
        raise UserError(f"On a {runner.event_name} event the Action learns, and needs --cache to keep the model in.")


def _parse_time(text: str | None) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise UserError(f"`since` is {text!r}, which is not a time. Write it like 2027-01-31T12:00:00Z.") from None
    return moment.replace(tzinfo=moment.tzinfo or UTC)


async def triage_event(
    runner: ActionRunner, settings: Settings, *, since: datetime | None, cache: Cache | None
) -> None:
    try:
        event = issue_to_look_at(runner.event_name, runner.read_event())
    except ValueError:
        raise UserError(f"GITHUB_EVENT_PATH does not hold the payload of an {runner.event_name} event.") from None
    if event is None:
        runner.log("this event asks for nothing")
        runner.summarise("ignored.md")
        return
    # The event proves that the bot was installed by then, whatever the clock of whoever ran `init` said.
    since = min(filter(None, [since, event.created_at]), default=datetime.now(UTC))
    is_new_issue = runner.event_name == "issues" and event.created_at is not None
    options = Options(since=since, is_first_look=is_new_issue and not runner.is_rerun)
    try:
        outcome = await _look_at(event, settings, options, _stored_model(cache, runner))
    except HTTPException as error:
        raise UserError(
            f"GitHub refused a request with status {error.status_code.value}. "
            "The job needs the permissions `contents: read`, `issues: write` and `pull-requests: write`."
        ) from None
    except ChildFailed as error:
        raise UserError(f"Issue {event.number} could not be analysed, and was left as it is. {error}") from None

    # A failed run is mailed to whoever started it, and a reporter cannot mend the config.
    (runner.warn if outcome.status is Status.BROKEN_CONFIG else runner.log)(f"#{event.number} {outcome.summary}")
    runner.summarise(
        "triage.md",
        number=event.number,
        url=f"{settings.github_server_url}/{event.repository}/issues/{event.number}",
        outcome=outcome,
        comments=[write.text for write in outcome.writes if isinstance(write, PostComment | EditComment)],
    )


async def _look_at(event: IssueEvent, settings: Settings, options: Options, model: StoredModel | None) -> Outcome:
    async with connect(settings, patience=PATIENCE_SECONDS) as github, open_analyser(settings) as analyser:
        look = partial(
            triage_issue,
            github.api(await github.installation_of(event.repository)),
            event.repository,
            event.number,
            login=await github.login(default=WORKFLOW_LOGIN),
            analyse=partial(analyser.analyse, model=model),
            fetch_attachments=Downloads(github.session, settings, analyser.read_file).linked_in,
            options=options,
        )
        return await with_retries(look, settings)


def _stored_model(cache: Cache | None, runner: ActionRunner) -> StoredModel | None:
    if cache is None or cache.read_model(runner) is None:
        return None
    return StoredModel("cached", partial(asyncio.to_thread, cache.model_file.read_bytes))


def learn_repository(runner: ActionRunner, settings: Settings, cache: Cache) -> None:
    # Runs that triage should not pay for importing PyGithub and scikit-learn.
    from bot.history import read_history
    from classifiers.model.training import learn
    from classifiers.model.training.evaluation import format_tallies

    config, login = asyncio.run(_config_and_login(runner.repository, settings))
    for file in (cache.history_file, cache.model_file):
        file.parent.mkdir(parents=True, exist_ok=True)
    records = read_history(
        settings,
        runner.repository,
        cache=cache.history_file,
        limit=NEWEST_ISSUES,
        reserve=QUOTA_LEFT_FOR_TRIAGE,
        seconds=READING_SECONDS,
        bots=[login],
    )
    if (newest := next(records, None)) is None:
        runner.log("there are no issues to learn from yet")
        runner.summarise("learning.md", training=None)
        return
    training = learn(chain([newest], records), config=config, previous=cache.read_model(runner))
    cache.model_file.write_bytes(training.model.to_bytes())
    runner.log(f"learned from {training.issue_count} issues")
    runner.summarise("learning.md", training=training, table=format_tallies(training.tallies, training.applied))


async def _config_and_login(repository: str, settings: Settings) -> tuple[Config, str]:
    async with connect(settings, patience=PATIENCE_SECONDS) as github:
        api = github.api(await github.installation_of(repository))
        login = await github.login(default=WORKFLOW_LOGIN)
        found = await Repository(api, repository, login=login, cache=RepositoryCache()).settings()
    if found.error:  # A push of the config starts this run, so its author hears of the mistake at once.
        raise UserError(found.error)
    return found.config, login
