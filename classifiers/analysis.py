"""The whole analysis: first what is true of an issue, then what of that is worth saying."""

from classifiers.decision import decide
from classifiers.diagnosis import diagnose
from classifiers.fixes.knowledge import Knowledge
from classifiers.issue import Issue
from classifiers.model import Model, shipped_model
from classifiers.model.confidence import shipped_confidence
from classifiers.verdict import Verdict

NO_KNOWLEDGE = Knowledge()


def analyse(issue: Issue, knowledge: Knowledge = NO_KNOWLEDGE, model: Model | None = None) -> Verdict:
    model = model or shipped_model()
    return decide(diagnose(issue, knowledge, model), knowledge, shipped_confidence(), model.fix_records)
