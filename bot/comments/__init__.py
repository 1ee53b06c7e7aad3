"""Word a verdict as Markdown. The sentences are in `templates/`; text from the issue enters only as code."""

from typing import NamedTuple

from bot.comments.excerpts import excerpt
from bot.comments.wording import markdown_templates
from classifiers.symbols import short_name
from classifiers.verdict import Verdict

_NAMES = {
    "os": "operating system",
    "compiler_version": "compiler",
    "cuda": "CUDA",
    "cudnn": "cuDNN",
    "driver": "NVIDIA driver",
}
_USUAL = {"os": "uname -a", "compiler_version": "c++ --version", "cuda": "nvcc --version", "driver": "nvidia-smi"}
_COMMANDS = {
    "linux": {"os": "head -2 /etc/os-release", "cudnn": "ldconfig -p | grep cudnn"},
    "macos": {"os": "sw_vers"},
    "windows": {"os": "cmd /c ver", "compiler_version": "cl", "cudnn": "where.exe cudnn*.dll"},
}
# MXNet's diagnose.py prints no CUDA facts, so those are asked for beside any script.
_LEFT_TO_THE_SCRIPT = ("os", "compiler_version")


def is_worth_saying(verdict: Verdict) -> bool:
    """Whether there is something to give or to ask."""
    if verdict.solved or verdict.needs_no_advice:
        return False
    has_precedent = bool(verdict.errors) and any(precedent.same_failure for precedent in verdict.similar)
    return bool(verdict.fixes or verdict.has_weighty_request or verdict.cause_is_buried or has_precedent)


def render_triage(verdict: Verdict, *, diagnose_command: str | None = None, repository_url: str = "") -> str | None:
    """The comment that the bot would post unasked, or None when it would say nothing."""
    if not is_worth_saying(verdict):
        return None
    return render_result(verdict, diagnose_command=diagnose_command, repository_url=repository_url)


def render_result(verdict: Verdict, *, diagnose_command: str | None = None, repository_url: str = "") -> str:
    """The same comment, written even when there is nothing to add: for `/triage`, and to withdraw a request."""
    cause = verdict.errors[0] if verdict.errors else None
    return _render(
        "triage.md",
        verdict=verdict,
        cause=cause,
        excerpt=excerpt,
        symbol_names=list(dict.fromkeys(map(short_name, cause.symbols))) if cause else [],
        precedents=[precedent for precedent in verdict.similar if precedent.same_failure and verdict.errors],
        facts=wanted_facts(verdict, has_script=bool(diagnose_command)),
        diagnose_command=diagnose_command,
        repository_url=repository_url,
    )


def render_explanation(verdict: Verdict) -> str:
    """The evidence behind a verdict, for `/triage explain`."""
    return _render("explanation.md", verdict=verdict)


def _render(template: str, **values: object) -> str:
    return markdown_templates(__name__).get_template(template).render(values).strip()


class WantedFacts(NamedTuple):
    names: list[str]
    commands: list[str]


def wanted_facts(verdict: Verdict, *, has_script: bool) -> WantedFacts:
    facts = [fact for fact in verdict.missing_facts if fact in _NAMES]
    if has_script:
        facts = [fact for fact in facts if fact not in _LEFT_TO_THE_SCRIPT]
    commands = _USUAL | _COMMANDS.get(verdict.environment.get("os_family", ""), {})
    if (compiler := verdict.environment.get("compiler")) in ("gcc", "clang"):
        commands["compiler_version"] = f"{compiler} --version"
    return WantedFacts([_NAMES[fact] for fact in facts], [commands[fact] for fact in facts if fact in commands])
