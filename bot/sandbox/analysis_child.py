"""The long-lived child that analyses issues and reads their attachments."""

import io
import time
from collections import OrderedDict
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from bot.files.archives import UnreadableFile
from bot.files.large_logs import LogCutter
from bot.files.logs import read_log_file
from bot.sandbox.protocol import ChildMessage, answer_parent
from classifiers.analysis import analyse
from classifiers.errors import UserError
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.logs.project_rules import LogRules
from classifiers.model import Model, load_model
from classifiers.verdict import Verdict

MODEL_BYTES_KEPT = 64 << 20  # A larger model is kept too, alone.

_ISSUE = TypeAdapter(Issue)
_KNOWLEDGE = TypeAdapter(Knowledge)
_RULES = TypeAdapter(LogRules)
_models: OrderedDict[str, Model | None] = OrderedDict()
_sizes: dict[str, int] = {}


def answer(request: ChildMessage) -> ChildMessage:
    return _read_file(request) if "file" in request.fields else _analyse(request)


def _read_file(request: ChildMessage) -> ChildMessage:
    fields, rules = request.fields, _RULES.validate_python(request.fields["rules"])
    cutter = LogCutter(fields["seconds"], rules)
    try:
        log = read_log_file(
            io.BytesIO(request.received),
            fields["file"],
            limit=fields["limit"],
            keep=cutter.keep,
            rules=rules,
            deadline=cutter.deadline,
        )
    except UnreadableFile as error:
        return ChildMessage({"unreadable": error.reason})
    was_hurried = cutter.was_hurried or time.monotonic() > cutter.deadline
    return ChildMessage({"attachment": asdict(log), "was_hurried": was_hurried})


def _analyse(request: ChildMessage) -> ChildMessage:
    digest = request.fields["model"]
    if request.received:
        while _models and sum(_sizes.values()) + len(request.received) > MODEL_BYTES_KEPT:
            del _sizes[_models.popitem(last=False)[0]]
        _sizes[digest] = len(request.received)
        _models[digest] = readable_model(request.received)
    if digest is not None:
        if digest not in _models:
            return ChildMessage({"needs_model": True})
        _models.move_to_end(digest)
    issue = _ISSUE.validate_python(request.fields["issue"])
    knowledge = _KNOWLEDGE.validate_python(request.fields["knowledge"])
    model = _models.get(digest)
    verdict = _with_lines_of_files(analyse(issue, knowledge, model), issue)
    return ChildMessage({"verdict": asdict(verdict), "used_model": model is not None})


def _with_lines_of_files(verdict: Verdict, issue: Issue) -> Verdict:
    attached = [*issue.attachments, *(log for comment in issue.comments for log in comment.attachments)]
    logs = {log.name: log for log in attached}
    errors = (
        replace(error, line=log.line_in_file(error.line), end_line=log.line_in_file(error.end_line))
        if (log := logs.get(error.source))
        else error
        for error in verdict.errors
    )
    return replace(verdict, errors=tuple(errors))


def readable_model(content: bytes) -> Model | None:
    """One that another release wrote must stop neither triage nor the learning that replaces it."""
    try:
        return load_model(content) if content else None
    except UserError:
        return None


if __name__ == "__main__":
    answer_parent(answer)
