"""Word a verdict as Markdown. The sentences are in `templates/`; text from the issue enters only as code."""

import re
from typing import NamedTuple

from bot.comments.excerpts import excerpt
from bot.comments.wording import markdown_templates
from classifiers.diagnostic import UNSPECIFIC_KINDS
from classifiers.symbols import short_name
from classifiers.verdict import Verdict

_ENGLISH_WORD = re.compile(
    r"(?i)\b(?:the|to|of|not|for|from|with|is|was|has|at|such|cannot|expected|invalid|unknown|missing|\w{3,20}(?:ed|ing))\b"
)
_NAMES = {
    "os": "operating system",
    "compiler_version": "compiler",
    "cuda": "CUDA",
    "cudnn": "cuDNN",
    "driver": "NVIDIA driver",
}
_ON_EVERY_SYSTEM = {"cuda": "nvcc --version", "driver": "nvidia-smi"}
_COMMANDS = {
    "linux": {
        "os": "head -2 /etc/os-release",
        "compiler_version": "c++ --version",
        "cudnn": "ldconfig -p | grep cudnn",
    },
    "macos": {"os": "sw_vers", "compiler_version": "c++ --version"},
    "windows": {"os": "cmd /c ver", "compiler_version": "cl", "cudnn": "where.exe cudnn*.dll"},
}
# MXNet's diagnose.py prints no CUDA facts, so those are asked for beside any script.
_LEFT_TO_THE_SCRIPT = ("os", "compiler_version")


def is_worth_saying(verdict: Verdict) -> bool:
    return verdict.silent_because is None


def render_triage(verdict: Verdict, *, diagnose_command: str | None = None, repository_url: str = "") -> str | None:
    """The comment that the bot would post unasked, or None when it would say nothing."""
    if not is_worth_saying(verdict):
        return None
    return render_result(verdict, diagnose_command=diagnose_command, repository_url=repository_url)


def render_result(
    verdict: Verdict, *, diagnose_command: str | None = None, repository_url: str = "", commanded: bool = False
) -> str:
    """The comment, written even when there is nothing to add. Who commands it gets every candidate, however unsure."""
    cause = verdict.errors[0] if verdict.errors else None
    fixes = verdict.fixes_shown(commanded=commanded)
    is_foreign = cause is not None and not is_english(cause.text)
    return _render(
        "triage.md",
        verdict=verdict,
        commanded=commanded,
        fixes=fixes,
        cause=cause,
        cause_is_news=cause and (is_foreign or cause.is_in_a_file),
        explains=cause and (is_foreign or not (fixes or cause.kind in UNSPECIFIC_KINDS)),
        excerpt=excerpt,
        symbol_names=list(dict.fromkeys(map(short_name, cause.symbols))) if cause else [],
        precedents=verdict.precedents,
        facts=wanted_facts(verdict, has_script=bool(diagnose_command)),
        diagnose_command=diagnose_command,
        repository_url=repository_url,
    )


def is_english(message: str) -> bool:
    has_other_letters = any(letter.isalpha() and not letter.isascii() for letter in message)
    return not has_other_letters and _ENGLISH_WORD.search(message) is not None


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
    commands = _ON_EVERY_SYSTEM | _COMMANDS.get(verdict.environment.get("os_family", ""), {})
    if (compiler := verdict.environment.get("compiler")) in ("gcc", "clang"):
        commands["compiler_version"] = f"{compiler} --version"
    return WantedFacts([_NAMES[fact] for fact in facts], [commands[fact] for fact in facts if fact in commands])
