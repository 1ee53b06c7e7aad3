"""Read what an issue says and shows about the reporter's machine into one set of facts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from classifiers.environment.clues import Clues, Weight
from classifiers.environment.conclusions import conclude
from classifiers.environment.statements import SOFTWARE, STATEMENTS, VERSION, version_clues
from classifiers.environment.tools import TOOLS
from classifiers.environment.traces import TRACES
from classifiers.text.document import Document
from classifiers.text.patterns import PatternSet, compile_pattern

# Tools introduce themselves at the start of a log and people write at its end. No issue body is this long.
_END_CHARS = 128 * 1024
_CLUES = Clues([*TOOLS, *STATEMENTS, *TRACES])
_RULE = r"(?:--|[—–])"
# A section counts by its ruled heading or, where Markdown ate the rule, by its first field.
_SECTION = (
    rf"{_RULE} ?(Python|Pip|MXNet|System|Hardware|Compiler|CUDA) Info ?{_RULE}"
    r"|\b(Python|Pip|MXNet) Info\W+Version *:|\b(System) Info\W+Platform *:|\b(Hardware) Info\W+machine *:"
)
_REPORTS = {
    "collect_env": r"Is debug build: \w|CUDA used to build PyTorch: \w",
    "nvidia-smi": r"NVIDIA-SMI \d",
    "nvcc": r"Cuda compilation tools, release \d",
}
_REPORT_PATTERNS = PatternSet(list(_REPORTS.values()))
# nvidia-smi's "CUDA Version" is the newest that the driver supports, and says nothing of the toolkit.
_DRIVERS_CUDA = r"(Driver Version *: [\d.]+\s+)CUDA Version *"
_MISLEADING = "|".join(
    (
        r"[(\[](?i:e\.? ?g\b|for example|example:|ex[.:]|such as)[^()\[\]]*[)\]]",
        r"\b(?i:e\.g\.|for example\b)[^\n:)]*",
        r"(?i:(?:linux|windows|mac ?os|os ?x|ubuntu) ?[/|] ?){2,}\w+",  # A template's choices.
        # The compiler that built Python or the kernel, in diagnose.py's output and in their own banners.
        r"""Compiler *:['", ]*(?:GCC|Clang|MSC)[^\n:]*\W*Build *:""",
        r"\[(?:GCC|Clang|MSC) [^\[\]\n]*\]",
        r"\(gcc version [^\n]*",
        r'"CUDA(?:03|1[147]|2[036])"',  # CMake's name for a C++ standard in CUDA code.
        r"\x1b\[[0-9;]*m",
    )
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Environment:
    facts: dict[str, str] = field(default_factory=dict)
    reports: frozenset[str] = frozenset()  # Whose output is there: "diagnose", "collect_env", "nvidia-smi", ...


def read_environment(texts: Sequence[str | Document]) -> Environment:
    """Of two texts that give a fact with the same weight, the later one counts."""
    found: dict[str, tuple[Weight, str]] = {}
    reports: set[str] = set()
    for text in filter(None, (Document.of(text).filled_in for text in texts)):
        readable = _readable(text)
        reports |= find_reports(readable)
        for name, (weight, value) in _CLUES.read(readable).items():
            if name not in found or weight >= found[name][0]:
                found[name] = weight, value
    facts = conclude({name: value for name, (_, value) in found.items()})
    return Environment(facts=dict(sorted(facts.items())), reports=frozenset(reports))


def stated_versions(names: Iterable[str], text: str) -> dict[str, str]:
    """The versions that the text gives for software that `read_environment` does not look for."""
    unknown = [name for name in names if name not in SOFTWARE]
    readable = _readable(Document(text).filled_in) if unknown else b""
    facts: dict[str, str] = {}
    for name in unknown:
        for clue in version_clues(name, re.sub("_", "[-_ ]?", name), VERSION):
            facts = clue.read(readable) | facts
    return facts


def versions(facts: Mapping[str, str]) -> dict[str, str]:
    """The facts on which it may depend whether an earlier answer still applies."""
    return {name: value for name, value in facts.items() if name in SOFTWARE or name in ("os_family", "compiler")}


def _readable(text: str) -> bytes:
    if len(text) > 2 * _END_CHARS:
        text = f"{text[:_END_CHARS]}\n{text[-_END_CHARS:]}"
    return without_misleading_text(text.encode(errors="replace"))


def find_reports(text: bytes) -> set[str]:
    reports = {list(_REPORTS)[index] for index in _REPORT_PATTERNS.found_in(text)}
    if b" Info" in text:
        sections = {b"".join(groups) for groups in compile_pattern(_SECTION).findall(text)}
        if len(sections) >= 2:
            reports.add("diagnose")
        if {b"Compiler", b"CUDA"} <= sections:
            reports.add("toolchain")  # Our own script: a version that it does not give is not there to ask for.
    return reports


def without_misleading_text(text: bytes) -> bytes:
    """Drop a template's examples and choices, and the versions that belong to something else."""
    text = text.replace(b"\r\n", b"\n").replace("\N{NO-BREAK SPACE}".encode(), b" ")
    if b"Driver Version" in text:
        text = compile_pattern(_DRIVERS_CUDA).sub(rb"\1Driver-CUDA", text)
    cleaned: bytes = compile_pattern(_MISLEADING).sub(b"", text)
    return cleaned
