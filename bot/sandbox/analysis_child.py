"""The long-lived child that analyses issues."""

from collections import OrderedDict
from dataclasses import asdict

from pydantic import TypeAdapter

from bot.sandbox.protocol import ChildMessage, answer_parent
from classifiers.analysis import analyse
from classifiers.errors import UserError
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.model import Model, load_model

MODEL_BYTES_KEPT = 64 << 20  # A larger model is kept too, alone.

_ISSUE = TypeAdapter(Issue)
_KNOWLEDGE = TypeAdapter(Knowledge)
_models: OrderedDict[str, Model | None] = OrderedDict()
_sizes: dict[str, int] = {}


def answer(request: ChildMessage) -> ChildMessage:
    digest = request.fields["model"]
    if request.model:
        while _models and sum(_sizes.values()) + len(request.model) > MODEL_BYTES_KEPT:
            del _sizes[_models.popitem(last=False)[0]]
        _sizes[digest] = len(request.model)
        _models[digest] = readable_model(request.model)
    if digest is not None:
        if digest not in _models:
            return ChildMessage({"needs_model": True})
        _models.move_to_end(digest)
    issue = _ISSUE.validate_python(request.fields["issue"])
    knowledge = _KNOWLEDGE.validate_python(request.fields["knowledge"])
    model = _models.get(digest)
    return ChildMessage({"verdict": asdict(analyse(issue, knowledge, model)), "used_model": model is not None})


if __name__ == "__main__":
    answer_parent(answer)


def readable_model(content: bytes) -> Model | None:
    """One that another release wrote must stop neither triage nor the learning that replaces it."""
    try:
        return load_model(content) if content else None
    except UserError:
        return None
