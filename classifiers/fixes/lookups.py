"""The values that come from the error, the index of providers and the CUDA tables."""

import re
from collections.abc import Callable
from operator import attrgetter
from typing import Protocol, TypeVar

from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.fixes.evidence import Evidence, encode, library_position
from classifiers.providers import cuda, index, ownership
from classifiers.providers.index import Provider, base_name, qualified_name
from classifiers.text.patterns import in_range, search
from classifiers.text.phrases import says

_SYMBOL_VERSION = re.compile(r"(?:GLIBCXX|CXXABI)_\d+(?:\.\d+)+")
_ARCHITECTURE = re.compile(r"(?:compute|sm)_(\d{2,3})")
_FROM_DEBIAN_13 = re.compile(r"(?i)debian\D{0,40}(1[3-9]|trixie|forky|sid|testing)|ubuntu\D{0,40}(25\.10|2[6-9]\.)")
_POWERSHELL = r"\bPS [A-Z]:\\|\$env:|(?i:\b(?:in|from|using|with) (?:\w+ )?powershell)"
_FIRST_GCC_FOR_STANDARD = {"11": "4.8", "14": "5", "17": "7", "20": "10", "23": "12"}


class Values(Protocol):
    @property
    def evidence(self) -> Evidence: ...

    def get(self, name: str) -> str | None: ...


Lookup = Callable[[Values], str | None]
Found = TypeVar("Found")


def _of(find: Callable[[Values], Found | None], read: Callable[[Found], str | None]) -> Lookup:
    def lookup(values: Values) -> str | None:
        found = find(values)
        return read(found) if found else None

    return lookup


def _value(name: str) -> Lookup:
    return lambda values: values.get(name)


def _error(values: Values) -> Diagnostic | None:
    return values.evidence.error


def _target_family(values: Values) -> str | None:
    """MinGW also builds for Windows on other systems."""
    error = values.evidence.error
    imports_from_dll = error is not None and any(symbol.startswith("__imp_") for symbol in error.raw_symbols[:1])
    return "windows" if imports_from_dll or values.get("compiler") in ("mingw", "msvc") else values.get("os_family")


def _provider(values: Values) -> Provider | None:
    error, family = values.evidence.error, _target_family(values)
    if needed := values.get("needed"):
        return index.provider_of_package(needed, family) or index.provider_of_symbol(needed, family)
    if error is None:
        return None
    if symbol := values.get("symbol"):
        return index.provider_of_symbol(symbol, family)
    if not (subject := values.get("subject")):
        return None
    if error.kind is Kind.HEADER_NOT_FOUND:
        return index.provider_of_header(subject, family)
    if error.kind.stage is Stage.CONFIGURE:
        return index.provider_of_package(subject, family)
    names_a_file = error.kind.stage in (Stage.LINK, Stage.LOAD) or error.kind is Kind.MISSING_INPUT
    return index.provider_of_library(subject, family) if names_a_file else None


def _provider_flag(values: Values) -> str | None:
    if not (library := values.get("provider_library")):
        return None
    return f"{library}.lib" if values.get("compiler") == "msvc" else f"-l{library}"


def _provider_package(values: Values) -> str | None:
    if not (provider := _provider(values)):
        return None
    library, manager = provider.library, values.get("package_manager") or ""
    if manager == "msys2" and library.msys2:
        return f"$MINGW_PACKAGE_PREFIX-{library.msys2}"  # Every MinGW shell of MSYS2 sets this.
    if manager == "apt" and library.left_debian and _FROM_DEBIAN_13.search(values.get("os") or ""):
        return None
    return library.packages.get(manager)


def _runtime_package(values: Values) -> str | None:
    if values.get("package_manager") not in ("apt", None):
        return None
    return index.runtime_package(values.get("needed") or values.get("subject") or "")


def _said_installed(values: Values) -> str | None:
    """Whether a sentence about what the reporter has done names both an installation and this library."""
    names = {values.get(name) for name in ("provider", "provider_name", "provider_package", "subject")}
    told = [sentence for sentence in values.evidence.attempts.lower().splitlines() if b"install" in sentence]
    is_named = any(encode(name.lower()) in sentence for name in names if name and len(name) > 2 for sentence in told)
    return "installed" if is_named else None


def _said_regression(values: Values) -> str | None:
    return "yes" if says("regression", values.evidence.prose) else None


def _position(values: Values) -> str | None:
    library = values.get("link_name")
    return library_position(values.evidence.link_line, library) if library and values.evidence.link_line else None


def _origin(values: Values) -> str | None:
    error, symbol = values.evidence.error, values.get("symbol")
    if error is None or symbol is None:
        return None
    if index.provider_of_symbol(symbol, _target_family(values)):
        return "library"
    return "own" if ownership.symbols_are_own(error, values.evidence.excerpt) else None


def _abi_mismatch(values: Values) -> str | None:
    error = values.evidence.error
    return "yes" if error and ownership.abi_mismatch(error, values.evidence.excerpt) else None


def _symbol_version(error: Diagnostic) -> str | None:
    match = _SYMBOL_VERSION.search(f"{error.subject} {error.text}")
    return match[0] if match else None


def _sm(values: Values) -> str | None:
    error = values.evidence.error
    named = _ARCHITECTURE.search(f"{error.subject} {error.text}") if error else None
    return named[1] if named else values.get("gpu_sm")


def _architecture(values: Values) -> cuda.Architecture | None:
    return cuda.architecture(values.get("sm") or "")


def _architectures(values: Values) -> list[cuda.Architecture]:
    return cuda.architectures_of_cuda(values.get("cuda") or "")


def _compiler_min_cuda(values: Values) -> str | None:
    compiler = values.get("compiler") or ""
    version = values.get("visual_studio" if compiler == "msvc" else "compiler_version")
    return cuda.oldest_cuda_for_compiler(compiler, version or "")


def _gcc_for_standard(values: Values) -> str | None:
    first = _FIRST_GCC_FOR_STANDARD.get(values.get("year") or "")
    is_gcc = values.get("compiler") in ("gcc", "mingw")
    return first if first and is_gcc and in_range(values.get("compiler_version") or "", f"<{first}") else None


def _on_windows(values: Values) -> bool:
    return values.get("os_family") == "windows"


def _shell(values: Values) -> str | None:
    return "powershell" if _on_windows(values) and search(_POWERSHELL, values.evidence.log) is not None else None


# These hold text from the issue.
FROM_ERROR: dict[str, Lookup] = {
    "symbol": _of(_error, lambda error: next(iter(error.symbols), None)),
    "symbol_name": _of(_value("symbol"), lambda symbol: qualified_name(symbol)[-1]),
    "symbol_count": _of(_error, lambda error: str(error.symbol_count) if error.symbols else None),
    "subject": _of(_error, attrgetter("subject")),
    "subject_name": _of(_value("subject"), base_name),
    "file": _of(_error, attrgetter("file")),
    "file_name": _of(_value("file"), base_name),
    "tool": _of(_error, attrgetter("tool")),
    "code": _of(_error, attrgetter("code")),
    "link_line": lambda values: values.evidence.link_line,
}

# These hold only our own words and plain names, so they may stand anywhere in a command.
LOOKUPS: dict[str, Lookup] = {
    "provider": _of(_provider, attrgetter("id")),
    "provider_name": _of(_provider, attrgetter("library.name")),
    "provider_library": _of(_provider, attrgetter("link")),
    "provider_flag": _provider_flag,
    "provider_package": _provider_package,
    "provider_runtime_package": _runtime_package,
    "provider_cmake": _of(_provider, lambda provider: next(iter(provider.library.names), None)),
    "provider_linked": _of(_position, lambda position: "no" if position == "absent" else "yes"),
    "provider_order": _of(_position, lambda position: None if position == "absent" else position),
    "said_installed": _said_installed,
    "said_regression": _said_regression,
    "shell": _shell,
    "origin": _origin,
    "abi_mismatch": _abi_mismatch,
    "string_abi": _of(_error, lambda error: next(filter(None, map(ownership.string_abi, error.raw_symbols)), None)),
    "glibcxx": _of(_error, _symbol_version),
    "glibcxx_gcc": _of(_value("glibcxx"), index.gcc_for),
    "gcc_for_standard": _gcc_for_standard,
    "cuda_max_gcc": _of(_value("cuda"), lambda version: cuda.newest_host_compiler(version, "gcc")),
    "cuda_max_clang": _of(_value("cuda"), lambda version: cuda.newest_host_compiler(version, "clang")),
    "cuda_max_msvc": _of(_value("cuda"), lambda version: cuda.newest_host_compiler(version, "msvc")),
    "compiler_min_cuda": _compiler_min_cuda,
    "cuda_min_driver": lambda values: cuda.oldest_driver(values.get("cuda") or "", windows=_on_windows(values)),
    "driver_max_cuda": lambda values: cuda.newest_cuda_for_driver(
        values.get("driver") or "", windows=_on_windows(values)
    ),
    "sm": _sm,
    "sm_dotted": _of(_architecture, lambda known: f"{known.sm[:-1]}.{known.sm[-1]}"),
    "sm_name": _of(_architecture, attrgetter("name")),
    "sm_min_cuda": _of(_architecture, attrgetter("first_cuda")),
    "sm_last_cuda": _of(_architecture, attrgetter("last_cuda")),
    "cuda_min_sm": _of(_architectures, lambda supported: supported[0].sm),
    "cuda_max_sm": _of(_architectures, lambda supported: supported[-1].sm),
    "gpu_sm": _of(lambda values: cuda.architecture_of_gpu(values.get("gpu") or ""), attrgetter("sm")),
}
