"""The whole analysis: first what is true of an issue, then what of that is worth saying."""

from classifiers.decision import decide
from classifiers.diagnosis import diagnose
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.model import Model, shipped_model
from classifiers.model.confidence import shipped_confidence
from classifiers.verdict import Verdict

NO_KNOWLEDGE = Knowledge()


def analyse(
    issue: Issue, knowledge: Knowledge = NO_KNOWLEDGE, model: Model | None = None, *, every_environment: bool = True
) -> Verdict:
    """Without `every_environment`, that of an issue which nothing could be said to is not read: a fifth of the work."""
    model = model or shipped_model()
    diagnosis = diagnose(issue, knowledge, model, every_environment=every_environment)
    return decide(diagnosis, knowledge, shipped_confidence(), model.fix_records)
