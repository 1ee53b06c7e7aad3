"""Enough of GitHub's runner to take the shell steps of our workflow and action, with the cache as a folder."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from pathlib import Path

import yaml

ACTION = Path(__file__).parents[2] / "deploy/action/action.yml"
_TOKEN = re.compile(r"'[^']*'|[a-zA-Z][\w.-]*\(?|&&|\|\||!(?!=)")
_OPERATORS = {"&&": " and ", "||": " or ", "!": " not "}
_FUNCTIONS = {
    "contains": lambda text, word: word.lower() in (text or "").lower(),
    "startsWith": str.startswith,
    "cancelled": lambda: False,
}


def evaluate(expression, context):
    """One of our own workflow expressions, read as Python."""

    def look_up(path):
        value = context
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value

    def translate(token):
        text = token[0]
        return _OPERATORS.get(text) or (text if text[0] == "'" or text[-1] == "(" else f"look_up({text!r})")

    bare = expression.removeprefix("${{").removesuffix("}}")
    return eval(f"({_TOKEN.sub(translate, bare)})", {"look_up": look_up, **_FUNCTIONS})


def expand(text, context):
    return re.sub(r"\$\{\{(.*?)}}", lambda match: str(evaluate(match[1], context) or ""), text)


def bare_python(folder):
    """It has no packages, so a run finds only what the action's lock files name."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    shutil.copy(Path(__file__).with_name("offline_pip.py"), packages / "pip.py")
    return folder / "bin/python"


class Job:
    def __init__(self, workspace, temp, caches, *, github, environment, python=None):
        self.workspace, self.temp, self.caches = workspace, temp, caches
        self.summary = temp / "summary.md"
        self.saved = []
        self._python = python or bare_python(temp / "python")
        self._context = {"github": github, "runner": {"temp": str(temp)}, "steps": defaultdict(dict)}
        self._environment = os.environ | environment | {"INSTALLED_PACKAGES": sysconfig.get_path("purelib")}
        self._environment |= {"RUNNER_TEMP": str(temp), "RUNNER_OS": "Linux", "RUNNER_ARCH": "X64"}
        self._environment |= {"GITHUB_EVENT_NAME": github["event_name"], "GITHUB_STEP_SUMMARY": str(self.summary)}

    def run(self, workflow):
        """Returns the names of the jobs whose `if` held."""
        names = [name for name, job in workflow["jobs"].items() if evaluate(job["if"], self._context)]
        for name in names:
            self._steps(workflow["jobs"][name]["steps"])
        return names

    def _steps(self, steps):
        for step in steps:
            if "if" not in step or evaluate(step["if"], self._context):
                inputs = {name: expand(str(value), self._context) for name, value in step.get("with", {}).items()}
                outputs = self._shell(step) if "run" in step else self._use(step["uses"].partition("@")[0], inputs)
                self._context["steps"][step.get("id")] = {"outputs": outputs}

    def _shell(self, step):
        output = self.temp / "output"
        output.write_text("")
        own = {name: expand(value, self._context) for name, value in step.get("env", {}).items()}
        subprocess.run(
            ["bash", "-eo", "pipefail", "-c", step["run"]],
            cwd=expand(step.get("working-directory", str(self.workspace)), self._context),
            env=self._environment | own | {"GITHUB_OUTPUT": str(output)},
            check=True,
        )
        return dict(line.split("=", 1) for line in output.read_text().splitlines())

    def _use(self, action, inputs):
        match action:
            case "actions/checkout":
                return {}
            case "actions/setup-python":
                return {"python-path": str(self._python), "python-version": sys.version.split()[0]}
            case "actions/cache/restore":
                return self._restore(inputs)
            case "actions/cache/save":
                self.saved.append(inputs["key"])
                shutil.copytree(inputs["path"], self.caches / inputs["key"], symlinks=True)
                return {}
        definition = yaml.safe_load((self.workspace / action / "action.yml").read_text())
        defaults = {name: expand(each.get("default", ""), self._context) for name, each in definition["inputs"].items()}
        self._context["inputs"] = defaults | inputs
        self._environment["GITHUB_ACTION_PATH"] = str(self.workspace / action)
        return self._steps(definition["runs"]["steps"])

    def _restore(self, inputs):
        pattern = inputs["restore-keys"] + "*" if "restore-keys" in inputs else inputs["key"]
        found = max(self.caches.glob(pattern), default=None)
        if found:
            shutil.copytree(found, inputs["path"], symlinks=True)
        return {"cache-hit": "true" if found and found.name == inputs["key"] else "false"}
