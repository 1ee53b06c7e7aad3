"""Write the lock files from pyproject.toml: `make lock`.

requirements.txt pins an ordinary install. The Action's two files hold the same versions, with their hashes.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
ACTION = ROOT / "deploy/action"
# Lists of what is left out, so that a new dependency is in until someone says otherwise.
NOT_FOR_THE_ACTION = ("dbos", "prometheus-client", "psycopg", "sqlalchemy", "rich")
NOT_FOR_TRIAGE = ("cryptography", "pygithub", "pyjwt", "requests", "scikit-learn", "scipy", "urllib3")


def compile_pins(*options: str) -> str:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    command += ["--python-version", "3.11", "pyproject.toml", *options]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def hashed_pins(*, without: tuple[str, ...]) -> list[str]:
    with tempfile.NamedTemporaryFile("w") as excluded:
        print(*without, sep="\n", file=excluded, flush=True)
        options = ["--python-platform", "linux", "--constraints", "requirements.txt", "--excludes", excluded.name]
        return re.findall(r"(?m)^\w.*\n(?: .*\n)*", compile_pins("--generate-hashes", *options))


def main() -> None:
    compile_pins("--universal", "--output-file", "requirements.txt")
    triage = hashed_pins(without=NOT_FOR_THE_ACTION + NOT_FOR_TRIAGE)
    learning = [pin for pin in hashed_pins(without=NOT_FOR_THE_ACTION) if pin not in triage]
    (ACTION / "triage.lock").write_text("".join(["# All that a triage run needs. `make lock` writes this.\n", *triage]))
    (ACTION / "learning.lock").write_text(
        "".join(["# What learning needs besides. `make lock` writes this.\n", *learning])
    )


if __name__ == "__main__":
    main()
