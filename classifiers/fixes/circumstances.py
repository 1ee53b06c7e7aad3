"""What the whole post shows about the reporter's case, and the advice that it rules out.

An entry matches on an error. These facts hold for every shipped entry alike, so that none has to remember them.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from classifiers.diagnostic import Kind, Stage
from classifiers.fixes.evidence import Evidence, encode
from classifiers.fixes.scope import Scope
from classifiers.logs.context import is_a_compilers_tracker
from classifiers.text.patterns import compile_pattern, named_groups, search
from classifiers.text.phrases import pattern_of, says

_OTHER_TARGETS = {
    "android": r"(?i)android-ndk|linux-android|[/\\]ndk[/\\]|ndk-bundle|ANDROID_ABI|\barm64-v8a|\barmeabi",
    "ios": r"iPhone(?:OS|Simulator)|building for '?iOS",
    "wasm": r"wasm-ld|\bem(?:cc|\+\+)[: ]|[/\\]emsdk|wasm32-",
    "kernel": r"/var/lib/dkms/|DKMS make\.log|/usr/src/linux-headers-|\bCC \[M\]",
    "cross": r"/(?:aarch64|arm|riscv\d*|mips\w*|xtensa)-[\w-]+/bin/ld|\b(?:arm-none-eabi|xtensa-\w+-elf)"
    r"|recipe-sysroot",
}
_AMD = r"(?i)\b(?:rocm|radeon|amdgpu|hipcc|gfx\d{3,4}\w?|HIP error|rx ?\d{4})\b"
_NVIDIA_CARD = r"(?i)\b(?:geforce|[gr]tx ?\d{3,4}|tesla|quadro|[vah]100|NVIDIA-SMI \d)"
_JETSON = r"(?i)\b(?:jetson|jetpack|tegra|l4t)\b"
_INSTALLED_COPY = r"(?i)(?:site|dist)-packages|node_modules|\.nuget|\.whl\b|\b(?:pip3?|conda|npm|brew) install\b"
_TURNS_OFF = r"(?i)\b(?:without|disabl\w+|off|remove|drop|instead)\b|=0\b"
_VENDORED = re.compile(r"(?i)third[_-]?party|3rdparty|deps\b|extern|vendor|include|/usr/|/opt/|vcpkg|site-packages")
# Options, variables and package names: what a step has in common with a report of having taken it.
_REMEDY_WORD = r"-[lf][a-z][\w+-]+|--[a-z]+-[\w-]+|-std=\S+\d|\b[A-Z][A-Z\d]+(?:_[A-Z\d]+)+|\b[\w+.-]+-dev(?:el)?\b"
_INSTALLS = r"(?i)\binstall\b|pacman -S|apk add"
_STAGES_THAT_LACK = (Stage.CONFIGURE, Stage.LINK, Stage.LOAD, Stage.INSTALL)
_LONGEST_PROSE = 8_000
_BUILDING = (Stage.CONFIGURE, Stage.COMPILE, Stage.LINK)
_COMMANDS_OF_BUILD_SYSTEMS = {
    "cmake": r"-DCMAKE_|\bcmake [-.]|CMakeLists|CMakeCache|target_link_libraries",
    "autotools": r"\./configure",
    "meson": r"\bmeson (?:setup|configure)",
    "bazel": r"\bbazel (?:build|clean)|--(?:c|link)opt",
}
# These run CMake or a configure script for their dependencies, or are run by them.
_MAY_DRIVE_OTHERS = (None, "make", "msbuild", "setuptools", "cargo", "direct")
_COMMANDS_OF_MANAGERS = {
    "apt": r"\bapt(?:-get)? install",
    "dnf": r"\b(?:dnf|yum) install",
    "pacman": r"sudo pacman -S",
    "apk": r"\bapk add",
    "zypper": r"\bzypper in",
    "brew": r"\bbrew (?:re)?install",
}


@dataclass(frozen=True)
class Circumstances:
    evidence: Evidence
    repo: str = ""

    def rule_out(self, step: str, *, changes_setup: bool, provider: Callable[[], str | None]) -> bool:
        """Whether anything in the post speaks against this step. `provider` names the library that it is about."""
        advice = encode(step)
        return (
            self._is_for_the_host(advice)
            or self._is_for_another_gpu(advice)
            or self._is_for_another_tool(advice)
            or self._own_compiler_crashed
            or self._installs_what_is_built(advice, provider)
            or (changes_setup and self._release_is_at_fault(advice))
            or self._was_tried(advice)
            or self._is_unwanted(advice)
        )

    @cached_property
    def target(self) -> str | None:
        """What is built for, if that is not the machine that builds."""
        named = (name for name, pattern in _OTHER_TARGETS.items() if _holds(pattern, self.evidence.nearby))
        said = "cross" if says("cross-build", self.evidence.prose) else None
        return self.evidence.facts.get("target") or next(named, said)

    @cached_property
    def has_amd_gpu(self) -> bool:
        is_amd = _holds(_AMD, self.evidence.own_words) or _holds(_AMD, self.evidence.nearby)
        return is_amd and not _holds(_NVIDIA_CARD, self.evidence.log)

    @cached_property
    def is_regression(self) -> bool:
        return says("regression", self.evidence.prose)

    @cached_property
    def uses_published_binary(self) -> bool:
        return self._stage in (Stage.LOAD, Stage.GPU_START) and _holds(_INSTALLED_COPY, self.evidence.log)

    @cached_property
    def names_the_project(self) -> bool:
        """Whether the file or the symbol that is missing bears the project's name."""
        error = self.evidence.error
        missing = " ".join((error.subject.rpartition("/")[2], *error.symbols[:1])) if error else ""
        return bool(self._project) and self._project in missing.lower()

    @cached_property
    def lacks_something_unknown(self) -> bool:
        """Whether what is missing is of no library that we know, so that advice on it is a guess."""
        error = self.evidence.error
        is_missing = error is not None and self._stage in _STAGES_THAT_LACK and bool(error.subject or error.symbols)
        return is_missing and Scope(self.evidence, {}).get("provider") is None

    @property
    def _stage(self) -> Stage | None:
        return self.evidence.error.kind.stage if self.evidence.error else None

    @cached_property
    def _project(self) -> str:
        """`incubator-mxnet` is mxnet, and `ceres-solver` ceres."""
        words = re.findall(r"[a-z\d]{3,}", self.repo.rpartition("/")[2][:100].lower())
        named = [word.removeprefix("lib") for word in words if word not in ("incubator", "node", "python", "rust")]
        return named[0] if named and len(named[0]) > 2 else ""

    @property
    def _own_compiler_crashed(self) -> bool:
        """While it builds itself. "Use another compiler" is then no way out; a host compiler names its source file."""
        error = self.evidence.error
        return (
            error is not None
            and error.kind is Kind.COMPILER_CRASHED
            and not error.file
            and is_a_compilers_tracker(self.repo)
        )

    def _is_for_the_host(self, advice: bytes) -> bool:
        error = self.evidence.error
        needs_target_files = error is not None and (
            error.kind.stage in (Stage.LINK, Stage.LOAD) or error.kind is Kind.HEADER_NOT_FOUND
        )
        on_host = r"install [^\n]*(?:-dev|-devel)\b|(?:brew|vcpkg|conda) install|pacman -S|ldconfig"
        knows_of_targets = r"(?i)cross|\btarget\b|sysroot|android|\bndk|\bios\b|emscripten|emsdk|\bABI\b"
        if _holds(r"-Wno-|-std=|C(?:XX)?FLAGS", advice) and self.target == "kernel":  # The kernel sets the flags.
            return True
        if needs_target_files and _holds(on_host, advice) and not _holds(knows_of_targets, advice):
            return self.target not in (None, "kernel")
        return _holds(r"MinGW|MSYS|Visual Studio|MSVC", advice) and self.target == "android" and needs_target_files

    def _is_for_another_gpu(self, advice: bytes) -> bool:
        if not _holds(r"(?i)cuda|nvidia|nvcc|cudnn", advice) or _holds(
            r"(?i)\b(?:amd|rocm|hip|jetpack|jetson)", advice
        ):
            return False
        # A Jetson's driver and CUDA come with JetPack and cannot be changed apart from it.
        changes_driver = _holds(r"(?i)nvidia-smi|(?:install|update|upgrade)[^.\n]* driver", advice)
        return self.has_amd_gpu or (changes_driver and _holds(_JETSON, self.evidence.log))

    def _is_for_another_tool(self, advice: bytes) -> bool:
        facts = self.evidence.facts
        if facts.get("build_system") not in _MAY_DRIVE_OTHERS:
            meant = [name for name, command in _COMMANDS_OF_BUILD_SYSTEMS.items() if _holds(command, advice)]
            is_used = (name == facts["build_system"] or _holds(f"(?i){name}", self.evidence.log) for name in meant)
            if len(meant) == 1 and not any(is_used):
                return True
        meant = [name for name, command in _COMMANDS_OF_MANAGERS.items() if _holds(command, advice)]
        theirs = facts.get("package_manager")
        return bool(meant) and theirs in _COMMANDS_OF_MANAGERS and theirs not in meant

    def _installs_what_is_built(self, advice: bytes, provider: Callable[[], str | None]) -> bool:
        if self._stage not in _BUILDING or not _holds(_INSTALLS, advice):
            return False
        if self._project and _holds(
            rf"(?i)\binstall (?:-\S+ )*(?:lib)?{self._project}\d*(?:-dev\w*)?(?:[ .,`]|$)", advice
        ):
            return True
        library = provider()
        return library is not None and (library == self._project or self._is_source_folder(library))

    def _is_source_folder(self, library: str) -> bool:
        folder = rf"(?i)(\S*)[/\\]{re.escape(library)}(?:[-_.][\w.-]*)?[/\\](?:src|cmake|build)\b"
        folder += rf"|(?:directory:?\s+)(\S*)[/\\]{re.escape(library)}[\w.-]*\s*$"
        above = compile_pattern(folder).findall(self.evidence.nearby)
        return any(not _VENDORED.search(path.decode(errors="ignore")) for path in map(b"".join, above))

    def _release_is_at_fault(self, advice: bytes) -> bool:
        """A published binary that loaded in the last release, or that lacks one of its own files."""
        if self._own_module_lacks_a_symbol and _holds(r"(?i)\brebuild|\bold\b", advice):
            return True
        if self._stage is not Stage.LOAD or not self.uses_published_binary:
            return False
        blames_loader = _holds(r"LD_LIBRARY_PATH|ldconfig|rpath|\bPATH\b", advice)
        return self.is_regression or (blames_loader and self.names_the_project)

    @property
    def _own_module_lacks_a_symbol(self) -> bool:
        """A module that the project ships or has just built, which no stale copy can have broken."""
        error = self.evidence.error
        if error is None or error.kind is not Kind.SYMBOL_NOT_FOUND or not self._project:
            return False
        is_own = _holds(rf"(?i)-packages[/\\]{self._project}|bazel-out/", encode(error.text))
        return is_own and self.lacks_something_unknown

    def _was_tried(self, advice: bytes) -> bool:
        words = self._remedy_words(advice.partition(b"```")[2].partition(b"```")[0] or advice.partition(b". ")[0])
        return bool(words) and all(word in self.evidence.attempts for word in words)

    def _is_unwanted(self, advice: bytes) -> bool:
        if _holds(_TURNS_OFF, advice):
            return False
        adds = r"(?i)(?:\b(?:install|enable|link)|=|-l)\s?"
        return any(_holds(rf"{adds}{name}\b", advice) for name in self._unwanted)

    @cached_property
    def _unwanted(self) -> list[str]:
        avoided = compile_pattern(rf"{pattern_of('avoids')} (?P<name>\w{{3,20}})")
        lines = (line for line in self.evidence.prose[:_LONGEST_PROSE].splitlines() if says("avoids", line))
        found = (match for line in lines if not says("goes-well", line) for match in avoided.finditer(encode(line)))
        names = (named_groups(match)["name"] for match in found)
        return list(dict.fromkeys(names))[:5]

    def _remedy_words(self, advice: bytes) -> list[bytes]:
        printed = encode(self.evidence.error.text) if self.evidence.error else b""
        return [word for word in compile_pattern(_REMEDY_WORD).findall(advice) if word not in printed]


def _holds(pattern: str, text: bytes) -> bool:
    return search(pattern, text) is not None
