"""Cues: named binary features, from the parsers' findings and from phrases. Training sets their weights."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from classifiers.diagnostic import Kind, Stage
from classifiers.model.fields import IssueFields
from classifiers.text.masking import mask_part
from classifiers.text.phrases import ideas_in, quote, says

_BUILD_STAGES = {Stage.CONFIGURE, Stage.COMPILE, Stage.LINK, Stage.BUILD, Stage.INSTALL}
_CUDA_TOOLS = {"nvcc", "ptxas", "nvlink", "cuda"}
_WINDOWS_TOOLS = {"cl", "link", "msbuild", "windows-loader"}
_NATIVE_CODE = re.compile(r"\.(?:c|cc|cpp|cxx|cuh?|h|hh|hpp|inl|f90)\b|\b(?:cc1|clang|gcc|[gc]\+\+)", re.I)
_LONGEST_QUOTE = 60


@dataclass(frozen=True, slots=True)
class _Place:
    field: str  # Of `IssueFields`.
    wording: str
    phrases: tuple[tuple[str, ...], ...]  # Places that share a group share its automata, which are slow to build.


# Ideas of phrases.yml: what people write, and what programs print.
_SAID = (
    *("build", "building", "install", "build-tool", "package", "build-failed", "build-attempt", "build-worked"),
    *("other-build", "failure", "run-time", "question", "request", "warning", "link", "link-failed", "load"),
    "compiler-crash",
    *("cuda", "nvidia", "gpu", "gpu-only", "gpu-fails", "no-gpu", "other-gpu", "amd-gpu", "nvidia-only"),
    *("windows", "windows-system", "visual-studio", "windows-only", "other-windows", "unix"),
)
_PRINTED = (
    *("build-log", "compile-failure", "link-failure", "load-failure", "cuda-failure", "cuda-source", "gpu-code"),
    *("amd-output", "jit-output", "windows-output", "unix-output", "python-error", "missing-module"),
)
_PLACES = {
    "title": _Place("title", "The title says", (_SAID, _PRINTED)),
    "words": _Place("words", "The description says", (_SAID,)),
    "setup": _Place("setup", "The set-up names", (("windows", "unix", "visual-studio", "cuda", "amd-gpu"),)),
    "error": _Place(
        "error_lines",
        "The error names",
        (("cuda", "cuda-source", "nvidia", "nvidia-only", "amd-gpu", "windows-output", "unix-output"),),
    ),
    "text": _Place("text", "The text holds", (_PRINTED,)),
}
# What the name of a cue holds, if the cue is about a label.
_SUBJECTS = {
    "Build": re.compile(r"[Bb]uild|install|package|compile|cause|stage|link|crash|python-error|title:(fail|run|warn)"),
    "CUDA": re.compile(r"cuda|CUDA|gpu|nvidia"),
    "Windows": re.compile(r"[Ww]indows|visual-studio|unix"),
    "linker": re.compile(r"link|load|cause"),
}


@lru_cache(maxsize=1)  # The labels and the model of the reporter both ask.
def find_cues(reading: IssueFields) -> frozenset[str]:
    """Return names such as `title:cuda`, `cause:link` and `windows-failure`."""
    cues = set(_findings(reading))
    for name, place in _PLACES.items():
        text = getattr(reading, place.field)
        cues.update(f"{name}:{idea}" for group in place.phrases for idea in ideas_in(group, text))
    for name in ("title", "words"):
        if f"{name}:windows-system" not in cues:  # Then they are the windows of a screen or a signal.
            cues.discard(f"{name}:windows")
    cues.update(_conclusions(cues))
    return frozenset(cues)


def bears_on(cue: str, label: str) -> bool:
    """Whether a cue is about a label, and does not merely come with it. For a repository's own labels, none is."""
    return label in _SUBJECTS and bool(_SUBJECTS[label].search(cue))


def quote_cue(cue: str, reading: IssueFields) -> str | None:
    """Say in plain text where a cue was seen, if it is a phrase."""
    place_name, _, phrase = cue.partition(":")
    if not (place := _PLACES.get(place_name)):
        return None
    text = getattr(reading, place.field)
    if (found := quote(phrase, text)) not in text:  # Its apostrophe was mended. Only in place can it be masked.
        return None
    words = " ".join(mask_part(found, text).split()).strip(" ,.:;()[]'\"`")
    return f'{place.wording} "{words[:_LONGEST_QUOTE]}"'


def _findings(reading: IssueFields) -> Iterator[str]:
    if reading.is_about_a_compiler:
        yield "compiler-bug"
    if not reading.errors:
        return
    cause = reading.errors[0]
    if cause.kind is Kind.COMPILER_CRASHED and not _NATIVE_CODE.search(f"{cause.file} {cause.text}"):
        yield "other-crash"  # Where the project is itself a compiler, that is a bug report.
        return
    yield "cause:summary" if cause.is_summary else f"cause:{cause.kind.stage}"
    yield f"kind:{cause.kind}"
    for error in reading.errors:
        yield f"stage:{error.kind.stage}"
    if cause.kind.stage in _BUILD_STAGES and not cause.is_summary:
        yield "cause:any-build"
    if cause.tool in _WINDOWS_TOOLS:
        yield "windows-tool"
    # Intel's compilers word their errors as nvcc does.
    if cause.tool in _CUDA_TOOLS and any(says(phrase, reading.text) for phrase in ("cuda", "cuda-source")):
        yield "cuda-tool"
    if says("cuda", f"{PurePosixPath(cause.subject).name} {cause.origin}"):
        yield "cuda-library"


def _conclusions(cues: set[str]) -> Iterator[str]:
    """Interaction features, which a linear model cannot learn: Windows matters only if a build or load failed."""

    def any_of(names: str) -> bool:
        return not cues.isdisjoint(names.split())

    failed = any_of("cause:any-build cause:summary cause:load text:load-failure text:link-failure")
    build_title = any_of("title:building title:build-tool title:build-failed title:compile-failure title:link-failure")
    build_title |= any_of("title:build title:install") and any_of("title:failure title:build-attempt")
    build_title &= not any_of("title:other-build compiler-bug")
    about_building = failed or build_title
    windows_log = any_of("text:windows-output error:windows-output")
    windows_title = any_of("title:windows-system title:visual-studio") and "title:other-windows" not in cues
    windows_words = any_of("words:windows-system words:visual-studio") and "words:other-windows" not in cues
    windows_said = windows_title or windows_words or "setup:windows" in cues
    elsewhere = any_of("setup:unix title:unix error:unix-output")
    cuda_error = any_of("error:cuda error:cuda-source error:nvidia")
    cuda_title = any_of("title:cuda title:cuda-failure title:cuda-source") and "title:no-gpu" not in cues
    cuda_said = any_of("words:cuda words:nvidia setup:cuda text:cuda-source text:gpu-code")
    other_gpu = any_of("title:other-gpu words:other-gpu")
    conclusions = {
        "build-title": build_title,
        "build-title-fails": build_title and any_of("title:build-failed title:compile-failure title:failure"),
        "build-said-twice": build_title and any_of("words:build-failed words:build-attempt text:build-log"),
        "build-compile-error": "cause:compile" in cues and not any_of("text:jit-output title:other-build"),
        "link-said": any_of("title:link-failed words:link-failed title:link-failure title:load-failure"),
        "link-printed": any_of("text:link-failure text:load-failure") and "cause:gpu-start" not in cues,
        "windows-title": windows_title,
        "windows-failure": about_building and (windows_log or windows_title or (windows_said and not elsewhere)),
        "windows-log": failed and windows_log and "error:unix-output" not in cues,
        "windows-mentioned": about_building and windows_said,
        "cuda-title": cuda_title,
        "cuda-error": cuda_error,
        "cuda-named": cuda_error or cuda_title or any_of("text:cuda-failure title:nvidia"),
        "cuda-configure": "cause:configure" in cues and "error:cuda" in cues,
        "cuda-elsewhere": failed and not cuda_error,
        "gpu-is-cuda": "title:gpu" in cues and cuda_said and not other_gpu,
        "gpu-alone-fails": any_of("title:gpu-fails title:gpu-only words:gpu-only") and not other_gpu,
        "gpu-is-other": "title:gpu" in cues and other_gpu,
        "gpu-is-amd": any_of("title:amd-gpu words:amd-gpu setup:amd-gpu error:amd-gpu text:amd-output")
        and not any_of("title:nvidia-only error:nvidia-only cuda-tool")
        and (any_of("title:amd-gpu") or "words:nvidia-only" not in cues),
        "gpu-build": "title:gpu" in cues and about_building,
    }
    return (name for name, holds in conclusions.items() if holds)
