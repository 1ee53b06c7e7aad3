"""Tell a whole CI log from other text, and cut out the steps that failed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import re2

from classifiers.text.document import start_of_line
from classifiers.text.patterns import compile_pattern

MAX_FAILED_STEPS = 12
_MAX_MARKS = 20_000
_EDGE_CHARS = 2_000
_NAME_CHARS = 200
_HEAD_CHARS = 3_000
_AROUND_BUILD_ERROR = 24_000  # Room for the command that failed.
_AROUND_OTHER_ERROR = 4_000
_TOOLS_WITHIN_CHARS = 1 << 20
_MOST_TOOLS = 8
_MOST_GROUPS = 50
_TOOL_VERSION = r"compiler identification is|compiler for the host machine|(?:cmake|clang) version \d|Found CUDA"

# `gh run view --log` puts the job and the step first. A byte order mark, once misread, can swallow a digit.
_STAMP = r"(?:[^\t\n]+\t[^\t\n]+\t)?[^\d\n]{0,3}\d{3,4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z ?"
_GITLAB_STAMP = r"\d{4}-\d\d-\d\dT[\d:.]{15}Z [\da-f]{2}[OE][ +]"
_JENKINS_STAMP = r"\[\d{4}-\d\d-\d\dT[\d:.]{12}Z\] |\d\d:\d\d:\d\d  ?"
_ANY_STAMP = f"(?:{_STAMP}|{_GITLAB_STAMP}|{_JENKINS_STAMP})"
_COLOUR = r"\x1b\[(?:8mha:[\w+/=]*|[0-9;?]{0,20}[A-Za-z])"  # With the notes that Jenkins hides in its log files.
_STARTS = rf"^(?:{_ANY_STAMP})?(?:{_COLOUR}|\r)*"

# One pattern for all would be tried in full on each line of a log that has no stamps.
_STAMPS_OF_EACH_SYSTEM = [re.compile(rf"\n(?:{stamp})") for stamp in (_STAMP, _GITLAB_STAMP, _JENKINS_STAMP)]
_STAMPS = _STAMPS_OF_EACH_SYSTEM[0]
_COLOURS = re.compile(_COLOUR)
_TRAVIS_FOLDS = re.compile(r"travis_(?:time|fold):[^\r\n]*\r?")
_GITLAB_FOLDS = re.compile(r"section_(?:start|end):\d+:[^\r\n]*\r?")
_COLUMNS = re.compile(r"\ufeff?([^\t\n]+)\t([^\t\n]+)\t[^\d\n]{0,3}\d{3,4}-")
_EXIT_STATUS = re.compile(
    r"(?:completed|failed|exited) with (?:exit )?code '?-?\d+'?\.?$|\" (?:failed and )?exited with \d+(?:\.$| during)"
    r"|exit code:? \d+$|^Finished: [A-Z]+$|marked build as failure$|^\[Pipeline\] |^Failed in branch "
    r"|wrote one or more lines to the standard error stream\.$"
)
_TIMER_END = re2.compile(rb"travis_time:end:(\w+)")


@dataclass(frozen=True, kw_only=True)
class Step:
    """A step's output, down to the line in which the CI system says that it failed."""

    raw: str
    first_line: int = 1
    header_line: int = 1  # Where it is named. Its script may stand between this and its output.
    job: str = ""
    name: str = ""
    has_failed: bool = True  # False where the log does not tell.

    @cached_property
    def text(self) -> str:
        """As the tools printed it, line for line."""
        return _bare(self.raw)

    @cached_property
    def last_line(self) -> int:
        """Counted from 1 in the step."""
        return self.raw.count("\n") + 1

    def lines(self, start: int, count: int) -> list[str]:
        """As a terminal shows them, counted from 0."""
        return [visible(line) for line in self.text[self.start_of(start) :].split("\n", count)[:count]]

    def start_of(self, line: int) -> int:
        return start_of_line(self.text, line + 1)


class _StepSpan(NamedTuple):
    start: int
    end: int
    name: str = ""
    job: str = ""
    has_failed: bool = True
    header: int | None = None


def failed_steps(text: str) -> list[Step] | None:
    """The steps that failed, in order: none if the job passed. None if the text is not a whole CI log."""
    head = text[:_EDGE_CHARS].lstrip("\ufeff \r\n").encode(errors="replace")
    if not compile_pattern(_ANY_OPENING).match(head):
        return None
    read = next(read for opening, read in _SYSTEMS if compile_pattern(opening).match(head))
    data = text.encode(errors="replace")
    if read is _actions and not _is_from_a_runner(data):
        return None
    return [
        Step(
            raw=data[span.start : span.end].decode(errors="replace"),
            first_line=data.count(b"\n", 0, span.start) + 1,
            header_line=data.count(b"\n", 0, span.start if span.header is None else span.header) + 1,
            job=span.job[:_NAME_CHARS],
            name=span.name[:_NAME_CHARS],
            has_failed=span.has_failed,
        )
        for span in islice(read(data), MAX_FAILED_STEPS)
    ]


def landmarks(text: str) -> list[int]:
    """The lines, from 1, without which a shortened CI log would not tell its failed steps from the others."""
    steps = failed_steps(text) or ()
    return [line for step in steps for line in (step.header_line, step.first_line, step.first_line + step.last_line)]


def excerpt(text: str, steps: list[Step], line: int, *, is_build: bool) -> str:
    """The machine, its tools, and the step's output around this line. Lines keep their numbers."""
    parts = {1: _bare(text[: text.rfind("\n", 0, _HEAD_CHARS) + 1]).removesuffix("\n")}
    reach = _AROUND_BUILD_ERROR if is_build else _AROUND_OTHER_ERROR
    data = text[: _TOOLS_WITHIN_CHARS if is_build else 0].encode(errors="replace")
    for tool in islice(_lines_with(_TOOL_VERSION, data), _MOST_TOOLS):
        parts[data.count(b"\n", 0, tool.start) + 1] = tool.text
    for step in steps:
        if step.first_line <= line < step.first_line + step.last_line:
            cause = step.start_of(line - step.first_line)
            start = step.text.rfind("\n", 0, max(0, cause - reach)) + 1
            parts[line - step.text.count("\n", start, cause)] = step.text[start : cause + reach // 2]
    lines = {first + index: each for first, part in parts.items() for index, each in enumerate(part.split("\n"))}
    shown = [""] * max(lines)
    for number, each in lines.items():
        shown[number - 1] = each
    return "\n".join(shown)


def visible(line: str) -> str:
    """What is left of a line that progress output has overwritten."""
    return line.rstrip().rpartition("\r")[2]


def is_exit_status(line: str) -> bool:
    """Whether the CI system says here that a command ended or failed, and nothing of why."""
    return bool(_EXIT_STATUS.search(line[-_NAME_CHARS:]))


def _bare(raw: str) -> str:
    stamps = next((each for each in _STAMPS_OF_EACH_SYSTEM if each.search(f"\n{raw[:_EDGE_CHARS]}")), None)
    text = stamps.sub("\n", f"\n{raw}")[1:] if stamps else raw
    text = _COLOURS.sub("", text.replace("^[[", "\x1b["))  # `gh` spells the escape character out.
    return _GITLAB_FOLDS.sub("", _TRAVIS_FOLDS.sub("", text))


class _RawLine(NamedTuple):
    start: int
    end: int
    raw: str

    @property
    def text(self) -> str:
        return _bare(self.raw).strip()


def _line_at(data: bytes, position: int) -> _RawLine:
    start = data.rfind(b"\n", 0, position) + 1
    end = data.find(b"\n", position)
    end = len(data) if end < 0 else end
    return _RawLine(start, end, data[start : min(end, start + _EDGE_CHARS)].decode(errors="replace"))


def _final_line(data: bytes) -> _RawLine:
    return _line_at(data, len(data.rstrip()))


def _lines_with(pattern: str, data: bytes, start: int = 0, end: int | None = None) -> Iterator[_RawLine]:
    compiled: Any = compile_pattern(pattern)
    end = len(data) if end is None else end
    for _ in range(_MAX_MARKS):
        if start >= end or not (hit := compiled.search(data, start, end)):
            return
        yield (line := _line_at(data, hit.end() - 1))
        start = line.end + 1


def _last_line_with(sign: bytes, data: bytes, end: int, start: int = 0) -> _RawLine | None:
    position = data.rfind(sign, start, end)
    return _line_at(data, position) if position >= 0 else None


def _is_from_a_runner(data: bytes) -> bool:
    """A few stamped lines with a person's words below them are an issue."""
    last_lines = data[-_EDGE_CHARS:].rstrip().rsplit(b"\n", 1)[-1]
    is_stamped_to_the_end = bool(compile_pattern(f"^(?:{_STAMP}|[^\t]+\t[^\t]+\t)").match(last_lines))
    return b"##[" in data and (is_stamped_to_the_end or bool(compile_pattern(_JOB_OPENS).search(data[:_EDGE_CHARS])))


_JOB_OPENS = "Current runner version: |Requested labels: |##\\[section\\]Starting: "
_NEXT_STEP = rf"##\[group\]Run |##\[section\]|Post job cleanup|Cleaning up orphan|{_JOB_OPENS}"
_STEP_EXITS = (
    r"##\[error\].*(?:Process completed with exit code|The operation was canceled|to the standard error stream"
    r"|(?:exited with|exit) code '?-?\d+'?\.?\s*$)"
)
_SETTINGS = r"(?:^|Z )(?:shell: |with:|env:)"
_MATCHED = r"##\[error\]\s*\S+\.\w+[:(]\d"


def _actions(data: bytes) -> Iterator[_StepSpan]:
    """GitHub Actions and Azure Pipelines. Problem matchers tag harmless lines too, but a failed step ends on a tag."""
    position, has_failed = 0, False
    for _ in range(_MAX_MARKS):
        if not (error := next(_lines_with(r"##\[error\]", data, position), None)):
            break
        following = next(_lines_with(_NEXT_STEP, data, error.end), None)
        limit = following.start if following else len(data)
        last = _last_line_with(b"##[error]", data, limit, error.start) or error
        has_exited = compile_pattern(_STEP_EXITS).search(data, error.start, last.end)
        if has_exited or _gives_up(last.raw.encode(), data[last.end : min(limit, last.end + 50 * _EDGE_CHARS)]):
            has_failed = True
            yield _actions_step(data, error.start, last)
        position = max(limit, error.end)
    has_ended = b"Cleaning up orphan" in data or b"Post job cleanup" in data or b"Finishing: " in data[-_EDGE_CHARS:]
    if not has_failed and not has_ended:
        yield _actions_step(data, len(data), _final_line(data))._replace(has_failed=False)


def _gives_up(tagged: bytes, rest: bytes) -> bool:
    """All that may follow is the rest of the message, which has no stamps, and what an action prints as it ends."""
    return not compile_pattern(_MATCHED).search(tagged) and len(_STAMPS.findall(rest.decode(errors="replace"))) <= 5


def _actions_step(data: bytes, position: int, verdict: _RawLine) -> _StepSpan:
    columns = _COLUMNS.match(verdict.raw)
    # What the runner does before and after a job's own steps has no header.
    floor = max(0, *(data.rfind(sign, 0, position) for sign in (b"Current runner version: ", b"Post job cleanup")))
    if columns:
        floor = max(floor, data.find(f"{columns[1]}\t{columns[2]}\t".encode(), 0, verdict.end))
    start, name = _line_at(data, floor).start, ""
    if header := _last_line_with(b"##[section]Starting: ", data, position):
        start, name = header.end + 1, header.text.partition("Starting: ")[2]
        if banner := _last_line_with(b"= Starting Command Output =", data, position, start):
            start = _line_at(data, banner.end + 1).end + 1  # The shell's own command line comes first.
    elif found := _run_header(data, floor, position):
        header, start = found
        name = header.text.partition("##[group]")[2]
    named = _last_line_with(b"Complete job name: ", data, position)
    named = named or next(
        _lines_with(r"##\[section\]Starting: ", data, 0, min(_EDGE_CHARS, header.start) if header else 0), None
    )
    job = named.text.partition(": ")[2] if named else ""
    if columns:
        job, name = columns[1], name if columns[2] == "UNKNOWN STEP" else columns[2]
    return _StepSpan(min(start, verdict.start), verdict.end, name, job, header=header.start if header else None)


def _run_header(data: bytes, start: int, end: int) -> tuple[_RawLine, int] | None:
    """With where the step's output starts. A script may open a group named "Run tests" itself, which lists no shell."""
    for _ in range(_MOST_GROUPS):
        if not (header := _last_line_with(b"##[group]Run ", data, end, start)):
            break
        script = next(_lines_with(r"##\[endgroup\]", data, header.end, end), header)
        if "@" in header.raw.partition("Run ")[2] or compile_pattern(_SETTINGS).search(data, header.end, script.end):
            return header, script.end + 1
        end = header.start
    return None


_TRAVIS_FAILS = (
    r'" (?:failed and )?exited with [1-9]\d*(?:\.| during)|No output has been received in the last'
    r"|The job exceeded the maximum (?:time limit|log length)|The log length has exceeded"
)


def _travis(data: bytes) -> Iterator[_StepSpan]:
    """Travis runs the rest of a script after a command has failed. A script that exits by itself cuts the log short."""
    if b"Done. Your build exited with 0" in data[-_EDGE_CHARS:]:
        return
    verdicts = list(islice(_lines_with(_TRAVIS_FAILS, data), MAX_FAILED_STEPS))
    for verdict in verdicts or [_final_line(data)]:
        timer = _last_line_with(b"travis_time:end:", data, verdict.end) if '" ' in verdict.raw else None
        ended = timer and _TIMER_END.search(timer.raw.encode())
        header = ended and _last_line_with(b"travis_time:start:" + ended[1], data, verdict.end)
        header = header or _last_line_with(b"\x1b[0K$ ", data, verdict.start)
        header = header or _last_line_with(b"\n$ ", data, verdict.start)
        name = header.text.rpartition("\r")[2].removeprefix("$ ") if header else ""
        yield _StepSpan(min(header.end + 1, verdict.start) if header else 0, verdict.end, name)


_AFTER_GITLAB_SCRIPT = (
    r"section_end:\d+:(?:(?:step|build)_script|upload_artifacts)|Running after.script|Uploading artifacts for failed"
    r"|Cleaning up (?:project directory and )?file based variables"
)


def _gitlab(data: bytes) -> Iterator[_StepSpan]:
    if b"Job succeeded" in data[-_EDGE_CHARS:]:
        return
    failure = _last_line_with(b"ERROR: Job failed", data, len(data))
    verdict = failure or _final_line(data)
    script = next(_lines_with(r'Executing "step_\w+" stage|section_start:\d+:(?:step|build)_script', data), None)
    if script is None:  # The runner failed before the script could start.
        yield _StepSpan(0, verdict.end, has_failed=bool(failure))
        return
    if failure and (upload := _last_line_with(b"Uploading artifacts for successful job", data, failure.start)):
        script = upload
    end = next(_lines_with(_AFTER_GITLAB_SCRIPT, data, script.end), verdict)
    commands = list(_lines_with(rf"{_STARTS}\$ ", data, script.end, end.start))
    # The runner prints its commands in green. A script may print its own, and a last `exit` says nothing.
    commands = [command for command in commands if "\x1b[32;1m$ " in command.raw] or commands
    *_, command = script, *(command for command in commands if not command.text.startswith("$ exit "))
    name = command.text.removeprefix("$ ").removesuffix(" # collapsed multi-line command")
    if failure and "exit " not in failure.raw:  # The runner stopped the script.
        yield _StepSpan(failure.start, failure.end, name, header=command.start)
        return
    last = verdict.end if end is verdict else end.start - 1
    yield _StepSpan(min(command.end + 1, last), last, name, has_failed=bool(failure))


_JENKINS_GIVES_UP = (
    r"Build step '.*' (?:marked build as|changed build result)|skipped due to earlier failure"
    rf"|{_STARTS}Failed in branch |\{{ \(Declarative: Post Actions\)"
)


def _jenkins(data: bytes) -> Iterator[_StepSpan]:
    finish = _last_line_with(b"Finished: ", data, len(data), max(0, len(data) - _EDGE_CHARS))
    verdict = finish or _final_line(data)
    if finish and "SUCCESS" in finish.raw:
        return
    end = next(_lines_with(_JENKINS_GIVES_UP, data), verdict)
    exits = list(_lines_with("ERROR: script returned exit code", data))
    last_step = _last_line_with(b"[Pipeline] End of Pipeline", data, len(data))
    if exits and last_step and exits[-1].end < min(last_step.start, end.start):  # `catchError` let the rest run.
        end = exits[0]
    stages = list(_lines_with(rf"\[Pipeline\] (?:{_COLOUR})*\{{ \(", data, 0, end.start))
    stages = stages[:-1] if "skipped due" in end.raw else stages
    if branch := end.text.partition("Failed in branch ")[2]:  # Parallel branches print in turns.
        header = _last_line_with(f"{{ (Branch: {branch})".encode(), data, end.start)
        yield _StepSpan(header.end + 1 if header else 0, end.end, branch)
        return
    if not stages:
        yield _StepSpan(0, end.end, end.text.partition("Build step '")[2].partition("'")[0], has_failed=bool(finish))
        return
    # A pipeline says why it failed only after its last stage.
    has_exit_code = bool(exits) and exits[-1].start >= end.start
    name = stages[-1].text.partition("(")[2].removesuffix(")")
    yield _StepSpan(stages[-1].end + 1, end.end if has_exit_code else verdict.end, name, has_failed=bool(finish))


# How each system's log opens.
_SYSTEMS: tuple[tuple[str, Callable[[bytes], Iterator[_StepSpan]]], ...] = (
    (rf"{_STAMP}|Current runner version: |##\[section\]Starting: ", _actions),
    (rf"{_STARTS}(?:travis_(?:fold|time):start:|Worker information\s*$|Using worker: )", _travis),
    (rf"{_STARTS}Running with gitlab-(?:ci-multi-)?runner ", _gitlab),
    (
        rf"{_STARTS}(?:Started by (?:user|timer|an SCM|upstream|remote|GitHub|GitLab)|Branch (?:indexing|event)\s*$"
        r"|Push event to branch |Pull request #\d+ (?:opened|updated)\s*$|GitHub pull request #\d+ of commit"
        r"|Triggered by Gerrit|Replayed #\d|Running as SYSTEM|Running in Durability level|\[Pipeline\] )",
        _jenkins,
    ),
)
_ANY_OPENING = "|".join(f"(?:{opening})" for opening, _ in _SYSTEMS)
