"""Look a symbol, header, library file or package name up in the generated index."""

import gzip
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter

from classifiers.precomputed import read_yaml

_MANAGERS = ("apt", "dnf", "pacman", "brew", "conda", "vcpkg", "apk")
_IMPORT_PREFIX = re.compile(r"^__?imp_")  # 32-bit MinGW prints one underscore fewer.
# File names that carry a version or build options.
_DECORATED = re.compile(r"(?:boost|opencv)(?=_[a-z])|python(?=\d)|openblas(?=p)|[a-z]+(?=(?:32|64)_\d)")
_COMPONENT = re.compile(r"::.*|_(?:C|CXX|Fortran|LIBRARY|LIBRARIES|INCLUDE_DIRS?)$")
_KEY_DEPTH = 3  # `boost::filesystem::path` tells the library; its members add nothing.
_MAX_CHARS = 2_000
_ABOUT = re.compile(
    r"(?:construction )?(?:vtable|typeinfo(?: name)?|VTT|guard variable|TLS \w+ function) for |.*? thunk to "
)
_OPERATOR = re.compile(r"\boperator\b(?: (?:new|delete))?")
_BRACKET = re.compile(r"([<>(])")
_NOISE = re.compile(r"__declspec\(\w+\) |\(anonymous namespace\)::|\[abi:\w+\]|@.*")
_INLINE_NAMESPACE = re.compile(r"__cxx11|__1|__ndk1|_V2|lts_\w+|debian\d|dnn\d?_v\d+|experimental_dnn\w*")
_LIBRARY_FILE = re.compile(r"(?:-l)?(?P<name>[\w+.-]+?)(?:\.so(?:\.\d+)*|(?:\.\d+)*\.dylib|\.(?:dll\.)?a|\.lib|\.dll)?")


def _by_manager(row: str) -> dict[str, str]:
    return {
        manager: names.replace(",", " ") for manager, names in zip(_MANAGERS, row.split(), strict=True) if names != "-"
    }


class Library(BaseModel):
    """One row of libraries.yml, whose header describes the fields."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    packages: Annotated[dict[str, str], BeforeValidator(_by_manager)] = {}
    msys2: str = ""
    left_debian: bool = False
    read: str = ""
    symbols: str = ""
    prefix: str = ""
    link: str = ""
    headers: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    only: str = ""


@cache
def libraries() -> dict[str, Library]:
    return TypeAdapter(dict[str, Library]).validate_python(read_yaml(files(__package__) / "libraries.yml"))


@dataclass(frozen=True, slots=True)
class Provider:
    id: str
    link: str = ""  # What follows `-l`; empty if it is not known which of the library's files is meant.

    @property
    def library(self) -> Library:
        return libraries()[self.id]


@lru_cache(maxsize=1024)
def provider_of_symbol(symbol: str, os_family: str | None = None) -> Provider | None:
    key = _IMPORT_PREFIX.sub("", symbol_key(symbol))
    # Apple's and 32-bit Windows' C names start with an underscore.
    spellings = (key, key[1:]) if key.startswith("_") and os_family != "linux" else (key,)
    if os_family is None and _IMPORT_PREFIX.match(symbol):
        os_family = "windows"
    for spelling in spellings:
        by_prefix = (
            _by_namespace(name, key)
            for name, library in libraries().items()
            if library.prefix and re.match(library.prefix, spelling)
        )
        if found := _first(_listed("symbols", spelling), os_family) or _first(by_prefix, os_family):
            return found
    return None


def provider_of_header(header: str, os_family: str | None = None) -> Provider | None:
    folders = header.replace("\\", "/").split("/", 2)[:-1]
    keys = [header.replace("\\", "/"), *("/".join(folders[:depth]) + "/" for depth in (2, 1) if folders)]
    return _first((provider for key in keys for provider in _listed("headers", key)), os_family)


def provider_of_library(file: str, os_family: str | None = None) -> Provider | None:
    name = library_name(file)
    candidates = _listed("files", name.lower()) or _listed("files", base_name(file))
    if not candidates and (stem := _DECORATED.match(name)) and stem[0] in libraries():
        return Provider(stem[0], name if re.fullmatch(r"\w+(?:\.\w+)?", name, re.ASCII) else "")
    return _first(candidates, os_family)


def provider_of_package(name: str, os_family: str | None = None) -> Provider | None:
    """By the name that CMake, pkg-config, Meson or a configure script gives it."""
    found = _first(_listed("names", _COMPONENT.sub("", name).lower()), os_family)
    return found or provider_of_header(name, os_family) or provider_of_library(name, os_family)


def runtime_package(file: str) -> str | None:
    """Debian's package for exactly this `libfoo.so.N`."""
    package: str | None = _index()["runtime_packages"].get(base_name(file))
    return package


def gcc_for(symbol_version: str) -> str | None:
    """The GCC release whose libstdc++ first had this `GLIBCXX_…` or `CXXABI_…` version."""
    release: str | None = _index()["gcc_releases"].get(symbol_version)
    return release


def _by_namespace(library_id: str, key: str) -> Provider:
    """`boost::system::…` is in boost_system, whatever the version that was indexed exports."""
    part = "_".join([library_id, *key.split("::")[1:2]])
    has_part = part != library_id and _listed("files", part)
    return Provider(library_id, part if has_part else libraries()[library_id].link)


def _first(providers: Iterable[Provider], os_family: str | None) -> Provider | None:
    return next((found for found in providers if found.library.only in ("", os_family or "linux")), None)


@cache
def _index() -> dict[str, Any]:
    index: dict[str, Any] = json.loads(gzip.decompress((files(__package__) / "index.json.gz").read_bytes()))
    return index


def _listed(section: str, key: str) -> list[Provider]:
    return [provider for provider, keys in _rows(section) if key in keys]


@cache
def _rows(section: str) -> list[tuple[Provider, frozenset[str]]]:
    return [(Provider(name, link), frozenset(keys.split())) for name, link, keys in _index()[section]]


def qualified_name(symbol: str) -> list[str]:
    """`void a::B<int>::f(char)` gives a, B, f."""
    symbol = _NOISE.sub("", symbol[:_MAX_CHARS])
    if about := _ABOUT.match(symbol):
        symbol = symbol[about.end() :]
    if operator := _OPERATOR.search(symbol):
        symbol = symbol[: operator.end()].replace("operator ", "operator_")
    outside, depth = "", 0
    for part in _BRACKET.split(symbol):
        if part == "(" and depth == 0:
            break
        if part in ("<", ">"):
            depth = max(depth + (1 if part == "<" else -1), 0)
        elif depth == 0:
            outside += part
    name = (outside.split() or [""])[-1].lstrip("*&")
    return [part for part in name.split("::") if not _INLINE_NAMESPACE.fullmatch(part)]


def symbol_key(symbol: str) -> str:
    return "::".join(qualified_name(symbol)[:_KEY_DEPTH])


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def library_name(file: str) -> str:
    """What follows `-l` for `/usr/lib/libz.so.1`, `z.lib` or `-lz`."""
    match = _LIBRARY_FILE.fullmatch(base_name(file)[:200])
    return match["name"].removeprefix("lib") if match else ""
