"""The bot as a GitHub Action: one event a run, with no server and no database."""

import asyncio
from collections.abc import Collection
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from http import HTTPStatus
from itertools import chain, islice
from pathlib import Path

from gidgethub import HTTPException

from bot.action.runner import ActionRunner, Cache
from bot.comments.marker import NewerMarker
from bot.config import Config
from bot.config.settings import Settings, load_settings
from bot.github import connect
from bot.github.attachments import Downloads
from bot.github.writes import EditComment, PostComment
from bot.sandbox.analyser import StoredModel, open_analyser
from bot.sandbox.child import ChildFailed
from bot.triage import Options, Outcome, RepositoryCache, Status, triage_issue
from bot.triage.command_calls import WORKFLOW_LOGIN
from bot.triage.events import IssueEvent, issue_to_look_at
from bot.triage.repository import Repository
from bot.triage.run import with_retries
from classifiers.errors import UserError
from classifiers.text.markdown import plain

LEARNING_EVENTS = ("push", "schedule", "workflow_dispatch")
MAX_FOLLOW_UPS = 40  # Each costs about 15 requests.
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
    options = Options(since=since, changed_post=event.changed_post)
    try:
        outcome = await _look_at(event, runner, settings, options, _stored_model(cache, runner))
    except HTTPException as error:
        raise UserError(_refusal(error)) from None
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


def _refusal(error: HTTPException) -> str:
    refused = f"GitHub refused a request with status {error.status_code.value} ({plain(str(error), 200)})."
    if error.status_code == HTTPStatus.FORBIDDEN and "not accessible" in str(error):
        return f"{refused} The job needs the permissions `contents: read`, `issues: write` and `pull-requests: write`."
    return refused


async def _look_at(
    event: IssueEvent, runner: ActionRunner, settings: Settings, options: Options, model: StoredModel | None
) -> Outcome:
    related: list[int] = []

    async def follow_up(numbers: Collection[int]) -> None:
        related.extend(number for number in numbers if number not in related and number != event.number)

    async with (
        connect(settings, patience=PATIENCE_SECONDS) as github,
        open_analyser(settings) as analyser,
        AsyncExitStack() as stack,
    ):
        starting = asyncio.create_task(analyser.warm_up())  # While we wait for GitHub.
        stack.callback(starting.cancel)
        api = github.api(await github.installation_of(event.repository))
        downloads = Downloads(github.session, settings, analyser.read_file, runs_of=(api, event.repository))
        look = partial(
            triage_issue,
            api,
            event.repository,
            login=await github.login(default=WORKFLOW_LOGIN),
            analyse=partial(analyser.analyse, model=model),
            fetch_attachments=downloads.linked_in,
            cache=RepositoryCache(),
        )
        outcome = await with_retries(
            partial(look, event.number, options=replace(options, follow_up=follow_up)), settings
        )
        # Commands on another issue are for its own run, which may be going on now.
        quiet = Options(since=options.since, run_commands=False, is_follow_up=True)
        written = [event.number] if related and _has_commented(outcome) else []
        for number in islice(related, MAX_FOLLOW_UPS):  # The list may grow meanwhile.
            try:
                other = await with_retries(partial(look, number, options=replace(quiet, follow_up=follow_up)), settings)
            except (HTTPException, ChildFailed, NewerMarker) as error:
                runner.warn(
                    f"#{number} was left as it is. {_refusal(error) if isinstance(error, HTTPException) else error}"
                )
                continue
            runner.log(f"#{number} {other.summary}")
            written += [number] if _has_commented(other) else []
        if left := related[MAX_FOLLOW_UPS:]:
            runner.warn(f"To spare the quota, {len(left)} related issues are left until their next event.")
        # Only runs on the same issue take turns. Of two that crossed, the later sees both comments and deletes one.
        for number in written:
            await with_retries(partial(look, number, options=quiet), settings)
        return outcome


def _has_commented(outcome: Outcome) -> bool:
    return outcome.status is Status.CHANGED and any(
        isinstance(write, PostComment | EditComment) for write in outcome.writes
    )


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
    rules = config.knowledge().log_rules
    training = learn(chain([newest], records), config=config, rules=rules, previous=cache.read_model(runner))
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
