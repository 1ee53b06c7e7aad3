"""Imports point one way, and `classifiers` stays pure, and a class name has one meaning."""

import ast
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent
PURE_LIBRARIES = {
    "classifiers",
    "cxxfilt",
    "demangle",
    "numpy",
    "pydantic",
    "pydantic_core",
    "re2",
    "scipy",
    "sklearn",
    "yaml",
}
IMPURE_STANDARD_MODULES = {"asyncio", "http", "multiprocessing", "pickle", "socket", "sqlite3", "subprocess", "urllib"}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_classifiers_import_nothing_that_does_io():
    allowed = PURE_LIBRARIES | (sys.stdlib_module_names - IMPURE_STANDARD_MODULES)
    imported = {(path.name, name) for path in (ROOT / "classifiers").rglob("*.py") for name in imports_of(path)}
    assert {(file, name) for file, name in imported if name.partition(".")[0] not in allowed} == set()


def test_every_call_to_github_is_made_in_bot_github_or_bot_history():
    requests = {"getitem", "getiter", "getstatus", "graphql", "requestJson", "ClientSession", "urlopen"}
    writes = {"post", "patch", "put", "delete"}  # Routes, queues and tables have these too, but not on a client.
    calls = set()
    for path in (ROOT / "bot").rglob("*.py"):
        if path.parent.name in ("github", "history"):
            continue
        calls |= {(path.name, name) for name in imports_of(path) if name.partition(".")[0] in ("github", "requests")}
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute):
                is_client = re.search(r"github|\bapi\b|session", ast.unparse(node.value))
                if node.attr in requests or (is_client and node.attr in {*writes, "get", "request"}):
                    calls.add((path.name, ast.unparse(node)))
    assert calls == set()


def test_the_parts_of_each_package_import_in_no_circle():
    def part(dotted_name):
        return ".".join(dotted_name.split(".")[:2])

    uses = {}
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "classifiers").rglob("*.py")]:
        user = part(".".join(path.relative_to(ROOT).with_suffix("").parts))
        uses.setdefault(user, set()).update({part(name) for name in imports_of(path)} - {user})
    order = list(TopologicalSorter(uses).static_order())  # Raises CycleError, which names the circle.
    assert order.index("classifiers.analysis") < order.index("bot.cli")


def test_no_class_name_has_two_meanings():
    files_of = {}
    for path in [*(ROOT / "bot").rglob("*.py"), *(ROOT / "classifiers").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                files_of.setdefault(node.name.lstrip("_"), []).append(path.relative_to(ROOT).as_posix())
    assert {name: files for name, files in files_of.items() if len(files) > 1} == {}
