"""What is slow to work out from the package's own files, kept in a generated file: `make precompute`.

Each result is stored under a hash of its source. After an edit it is worked out afresh, so a stale file is only slow.
"""

import gzip
import json
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

FILE = files("classifiers") / "precomputed.json.gz"


@cache
def results() -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(gzip.decompress(FILE.read_bytes())) if FILE.is_file() else {}
    return stored


def precomputed(source: bytes, compute: Callable[[], Any]) -> Any:
    """`compute` returns what JSON can hold, and depends on nothing but `source`."""
    key = sha256(source.replace(b"\r\n", b"\n")).hexdigest()
    if key not in results():
        results()[key] = compute()
    return results()[key]


def read_yaml(file: Traversable) -> Any:
    def parse() -> Any:
        import yaml

        return yaml.load(content, yaml.CSafeLoader)

    content = file.read_bytes()
    return precomputed(content, parse)
