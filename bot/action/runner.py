"""What GitHub's runner gives a step, with the folder that it keeps between runs, and what a step tells it."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from bot.comments.wording import markdown_templates
from classifiers.errors import UserError
from classifiers.model import Model, load_model

_WHAT_THE_EVENT_IS = "GITHUB_EVENT_PATH must name a file that holds a webhook's payload."


@dataclass(frozen=True, slots=True)
class ActionRunner:
    event_name: str
    summary_file: Path | None

    @classmethod
    def from_environment(cls) -> Self:
        summary = os.environ.get("GITHUB_STEP_SUMMARY")
        return cls(_variable("GITHUB_EVENT_NAME"), Path(summary) if summary else None)

    @property
    def repository(self) -> str:
        return _variable("GITHUB_REPOSITORY")

    def read_event(self) -> dict[str, Any]:
        path = Path(_variable("GITHUB_EVENT_PATH"))
        try:
            payload = json.loads(path.read_bytes())
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}. {_WHAT_THE_EVENT_IS}") from None
        except (ValueError, RecursionError):
            payload = None
        if not isinstance(payload, dict):
            raise UserError(f"{path} is not a JSON object. {_WHAT_THE_EVENT_IS}")
        return payload

    def summarise(self, template: str, **values: object) -> None:
        if self.summary_file:
            with self.summary_file.open("a", encoding="utf-8") as file:
                file.write(markdown_templates("bot.action").get_template(template).render(values) + "\n")

    def log(self, text: str) -> None:
        print(f"buildmedic: {_inert(text)}")

    def warn(self, text: str) -> None:
        self.annotate(_inert(text), level="warning", title="buildmedic")

    def annotate(self, message: str, level: str = "error", **properties: str) -> None:
        escaped = (_escaped(value).replace(":", "%3A").replace(",", "%2C") for value in properties.values())
        print(f"::{level} {','.join(map('{}={}'.format, properties, escaped))}::{_escaped(message)}")


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise UserError(f"{name} is not set. This command runs in a GitHub Actions workflow; `buildmedic init` writes one.")


def _escaped(text: str) -> str:
    return "%0A".join(text.replace("%", "%25").replace("##[", "## [").splitlines())


def _inert(text: str) -> str:
    """The runner obeys `::command` at the start of a line, and `##[command]` anywhere."""
    return " ".join(text.split()).replace("##[", "## [")


@dataclass(frozen=True, slots=True)
class Cache:
    folder: Path

    @property
    def model_file(self) -> Path:
        return self.folder / "model" / "model.npz"

    @property
    def history_file(self) -> Path:
        return self.folder / "history" / "history.sqlite"

    def read_model(self, runner: ActionRunner) -> Model | None:
        """A model that cannot be read must not stop triage, nor the learning that replaces it."""
        if not self.model_file.exists():
            return None
        try:
            return load_model(self.model_file.read_bytes())
        except UserError as error:
            runner.warn(f"The cached model is not used until the next learning run replaces it. {error}")
            return None
