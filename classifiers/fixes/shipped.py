"""Load the catalogue and the ready-made values that come with the package."""

from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter

from classifiers.fixes.schema import SHIPPED, FixEntry, Name, Template
from classifiers.precomputed import read_yaml

_FOLDER = files("classifiers.fixes")


@cache
def _files() -> dict[str, list[dict[str, Any]]]:
    paths = sorted((path for path in (_FOLDER / "catalogue").iterdir() if path.name.endswith(".yml")), key=str)
    return {path.name.removesuffix(".yml"): read_yaml(path) for path in paths}


@cache
def written_entries() -> list[dict[str, Any]]:
    """As they stand in the files. A run validates only the few that may match."""
    return [written for entries in _files().values() for written in entries]


@cache
def entry_at(number: int) -> FixEntry:
    return FixEntry.model_validate(written_entries()[number], context=SHIPPED)


def catalogue() -> list[FixEntry]:
    return list(map(entry_at, range(len(written_entries()))))


def catalogue_by_file() -> dict[str, tuple[FixEntry, ...]]:
    entries = iter(catalogue())
    return {name: tuple(next(entries) for _ in written) for name, written in _files().items()}


@cache
def ready_made_values() -> dict[str, Template]:
    return TypeAdapter(dict[Name, Template]).validate_python(read_yaml(_FOLDER / "values.yml"))
