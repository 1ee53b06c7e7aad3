"""Stands in for `pip install --requirement LOCK --target FOLDER`, with links to what the tests' Python has."""

import os
import re
import sys
from importlib.metadata import distributions
from pathlib import Path

lock, target = (Path(sys.argv[sys.argv.index(option) + 1]) for option in ("--requirement", "--target"))
target.mkdir(parents=True, exist_ok=True)
for name in re.findall(r"(?m)^([\w.-]+)==", lock.read_text()):
    package = next(iter(distributions(name=name, path=[os.environ["INSTALLED_PACKAGES"]])))
    for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
        (target / top).symlink_to(package.locate_file(top))
