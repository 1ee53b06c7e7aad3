"""`triage --format github`: an annotation on the failing file and line, and a summary with the fix."""

import os
import re
from pathlib import Path, PurePosixPath

from bot.action.runner import ActionRunner
from classifiers.ci.structure import Step
from classifiers.diagnostic import Diagnostic, Kind, Stage
from classifiers.issue import Issue
from classifiers.text.markdown import plain
from classifiers.verdict import Verdict

_LINES_READ = 40
_LINE_CHARS = 500
_PLACE = re.compile(
    r"(?<![\w./\\+@-])((?:[A-Za-z]:)?[\w./\\+@-]+\.\w+)(?::|\(|\", line | at line )(\d{1,9})"
    r"|^\+\+\+ b/(\S+)\n@@ -(\d{1,9})",
    re.MULTILINE,
)


def report_to_workflow(issue: Issue, verdict: Verdict) -> None:
    summary = os.environ.get("GITHUB_STEP_SUMMARY")
    runner = ActionRunner("", Path(summary) if summary else None)
    if not verdict.errors:
        runner.log("no error found")
        return
    cause = verdict.errors[0]
    log = issue.body or "".join(attachment.text or "" for attachment in issue.attachments)
    test = cause.subject if cause.kind is Kind.TEST_FAILED else ""
    message = "\n\n".join([plain(cause.text, 2000), *(fix.step for fix in verdict.fixes[:1])])
    runner.annotate(
        message, title=f"{plain(test, 120)} failed" if test else cause.kind.meaning, **_place_of(cause, log)
    )
    runner.summarise("step.md", cause=cause, test=test, fixes=verdict.fixes[:1])


def _place_of(cause: Diagnostic, log: str) -> dict[str, str]:
    """The first place that the error names in the checkout. Test runners and rustc name it some lines further down."""
    is_below = cause.kind.stage is Stage.CI or cause.tool == "cargo"
    below = log.split("\n", cause.line + _LINES_READ)[cause.line - 1 :][:_LINES_READ] if is_below else []
    lines = [*cause.text.split("\n"), cause.reached_from, *Step(raw="\n".join(below)).lines(0, _LINES_READ)]
    for match in _PLACE.finditer("\n".join(line[:_LINE_CHARS] for line in lines)):
        path, line = filter(None, match.groups())
        if file := _in_checkout(path):
            return {"file": file, "line": line}
    return {}


def _in_checkout(printed: str) -> str | None:
    """GitHub wants the path from the repository's root. A build may have run in a subfolder, or in a container."""
    root = Path(os.environ.get("GITHUB_WORKSPACE") or ".").resolve()
    path = PurePosixPath(os.path.normpath(printed.replace("\\", "/")).replace("\\", "/"))
    if path.is_relative_to(root.as_posix()):
        return path.relative_to(root.as_posix()).as_posix()
    is_relative = not path.is_absolute() and ":" not in path.parts[0]
    parts = [part for part in path.parts if part not in ("/", "..") and ":" not in part]
    tails = ["/".join(parts[start:]) for start in range(len(parts))]
    # A system header may share its bare name with a file of the project.
    usable = tails[:-1] if printed.startswith(("/usr/", "/opt/", "/rustc/")) else tails
    found = next((tail for tail in usable if os.path.isfile(root / tail)), None)  # noqa: PTH113 (no error if too long)
    return found or (tails[0] if is_relative else None)
