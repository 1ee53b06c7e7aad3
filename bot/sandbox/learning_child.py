"""The short-lived child that reads one repository's history and learns from it."""

from itertools import chain

from bot.config import Config
from bot.config.settings import Settings
from bot.github import GitHubFault, RateLimited
from bot.history import read_history
from bot.sandbox.analysis_child import readable_model
from bot.sandbox.protocol import ChildMessage, answer_parent
from classifiers.model import Model

NEWEST_ISSUES = 15_000
QUOTA_LEFT_FOR_TRIAGE = 0.4
READING_SECONDS = 35 * 60  # The rest of the child's time is for training.


def answer(request: ChildMessage) -> ChildMessage:
    previous = readable_model(request.received)
    if "forget" in request.fields:
        return ChildMessage({}, previous.without_issues(request.fields["forget"]).to_bytes() if previous else b"")
    try:
        return _learn(request, previous)
    except RateLimited as limit:
        return ChildMessage({"rate_limited": limit.seconds})
    except GitHubFault as fault:
        return ChildMessage({"fault": str(fault)})


def _learn(request: ChildMessage, previous: Model | None) -> ChildMessage:
    fields = request.fields
    settings = Settings(_env_file=None, **fields["settings"])
    records = read_history(
        settings,
        fields["repository"],
        limit=NEWEST_ISSUES,
        reserve=QUOTA_LEFT_FOR_TRIAGE,
        seconds=READING_SECONDS,
        bots=[fields["login"]],
    )
    if (newest := next(records, None)) is None:
        return ChildMessage({"issues": 0, "kept_old_labels": False})

    from classifiers.model.training import learn

    config = Config.model_validate(fields["config"])
    training = learn(
        chain([newest], records),
        config=config,
        rules=config.knowledge().log_rules,
        memory_mb=settings.learning_memory_mb,
        previous=previous,
    )
    return ChildMessage(
        {"issues": training.issue_count, "kept_old_labels": training.is_worse}, training.model.to_bytes()
    )


if __name__ == "__main__":
    answer_parent(answer)
