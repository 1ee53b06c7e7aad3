"""When the bot does nothing unless commanded. Pure."""

from bot.commands.effects import Stop
from bot.config import Mode
from bot.triage.command_replay import CommandState
from bot.triage.facts import Facts


def reason_to_leave_alone(facts: Facts) -> str | None:
    """Why nothing new is said or labelled unasked, whoever has written what."""
    issue = facts.thread.issue
    if facts.config_error:
        return facts.config_error
    if issue.pull_request is not None:
        return "a pull request"
    if issue.state != "open":
        return "closed"
    if issue.locked:
        return "locked"
    return None


def reason_to_hold_back(facts: Facts, commanded: CommandState) -> str | None:
    """Why the issue gets no triage unasked."""
    if reason := reason_to_leave_alone(facts):
        return reason
    if commanded.duplicate_of:
        return "a duplicate"
    if facts.thread.issue.user.is_bot:
        return "opened by a bot"
    if commanded.stop is not Stop.NONE:
        return "stopped"
    if not facts.options.label_answered and _is_answered(facts, commanded):
        return "a maintainer has answered"
    if _only_others_woke_it(facts) and not facts.options.is_follow_up:
        return "from before the installation"
    return None


def may_comment_unasked(facts: Facts, commanded: CommandState) -> bool:
    return (
        reason_to_hold_back(facts, commanded) is None
        and facts.options.comment
        and facts.config.mode is not Mode.LABELS
        and not _is_answered(facts, commanded)
        and (facts.thread.current is not None or not facts.thread.has_other_instance)
    )


def _is_answered(facts: Facts, commanded: CommandState) -> bool:
    thread = facts.thread
    return any(
        thread.is_maintainer(comment) and not thread.is_reporter(comment)
        for comment in thread.comments
        if comment.id > commanded.resumed_at and comment.id not in commanded.only_commands
    )


def _only_others_woke_it(facts: Facts) -> bool:
    """An old issue is labelled when its reporter comes back to it, and not when somebody else passes by."""
    is_old = facts.options.predates_installation
    recent = [comment for comment in facts.thread.comments if not is_old(comment.created_at)]
    return is_old(facts.thread.issue.created_at) and bool(recent) and not any(map(facts.thread.is_reporter, recent))
