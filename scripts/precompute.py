"""Write classifiers/precomputed.json.gz. Run it after a change to a YAML file or a toolchain's rules."""

import gzip
import json
from pathlib import Path

from classifiers import precomputed


def compute_all() -> bytes:
    """Only for a fresh process: the loaders keep what they have read."""
    precomputed.results().clear()
    from classifiers.fixes.shipped import ready_made_values, written_entries
    from classifiers.logs.rulebook import rulebook
    from classifiers.providers.index import libraries
    from classifiers.text.phrases import ideas

    for load in (written_entries, ready_made_values, rulebook, libraries, ideas):
        load()
    return json.dumps(dict(sorted(precomputed.results().items())), separators=(",", ":")).encode()


if __name__ == "__main__":
    Path(str(precomputed.FILE)).write_bytes(gzip.compress(compute_all(), mtime=0))
