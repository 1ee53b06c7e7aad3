"""What the bot would do with an issue, worked out without GitHub: for the command line, the playground and reports."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from bot.comments import is_worth_saying, render_triage
from classifiers.diagnostic import Diagnostic
from classifiers.text.masking import mask, mask_part
from classifiers.verdict import Verdict

if TYPE_CHECKING:
    from bot.config import Config


@dataclass(frozen=True, kw_only=True)
class Preview:
    verdict: Verdict
    labels: list[str]
    would_comment: bool
    diagnose_command: str | None = None

    @cached_property
    def comment(self) -> str | None:
        return render_triage(self.verdict, diagnose_command=self.diagnose_command) if self.would_comment else None

    @property
    def silent_because(self) -> str | None:
        return None if self.would_comment else self.verdict.silent_because or "The config asks for labels only."

    def as_json(self) -> dict[str, Any]:
        verdict = self.verdict
        return {
            "labels": self.labels,
            "scores": {label: round(score, 4) for label, score in verdict.labelling.scores.items()},
            "evidence": verdict.labelling.evidence,
            "errors": [_error_as_json(error) for error in verdict.errors],
            "environment": verdict.environment,
            "fixes": [asdict(fix) for fix in verdict.fixes],
            "confidence": verdict.confidence,
            "asks": verdict.asks,
            "similar": [asdict(precedent) for precedent in verdict.similar],
            "solved": verdict.solved,
            "comment": self.comment,
            "silent_because": self.silent_because,
        }


def preview(verdict: Verdict, config: "Config | None" = None) -> Preview:
    """Without a config, every label that the model would apply is shown, under the model's name for it."""
    if config is None:
        return Preview(verdict=verdict, labels=list(verdict.labelling.labels), would_comment=is_worth_saying(verdict))
    from bot.config import Mode  # Not at the top: a run without a config need not load its schema.

    speaks = config.mode is not Mode.LABELS and is_worth_saying(verdict)
    labels = [name for label in verdict.labelling.labels if (name := config.name_for(label))]
    return Preview(verdict=verdict, labels=labels, would_comment=speaks, diagnose_command=config.diagnose_command)


def _error_as_json(error: Diagnostic) -> dict[str, Any]:
    shown = ("line", "end_line", "tool", "kind", "count", "code", "fingerprint")
    return {field: getattr(error, field) for field in shown} | {
        "text": mask(error.text),
        "symbols": [mask(symbol) for symbol in error.symbols],
        "subject": mask_part(error.subject, error.text),
        "source": mask(error.source),
        "job": mask(error.job),
        "step": mask(error.step),
    }
