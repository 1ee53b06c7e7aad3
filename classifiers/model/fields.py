"""Reduce an issue of any size to the few short fields that labels and precedents are computed from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from classifiers.diagnostic import Diagnostic
from classifiers.issue import Issue
from classifiers.logs import prose

_LONGEST_TITLE = 256  # GitHub's own limit.
_LONGEST_TEXT = 12_000
_LONGEST_WORDS = 2_000
_LONGEST_ERROR = 500
_ERRORS_READ = 3
_SETUP_WORDS = (
    r"versions?|os|operating system|platforms?|system|distribution|environment|compiler|architecture|arch|hardware"
    r"|installed|installation|install method|package used|cuda|cudnn|gpus?|cpu|driver|python|gcc|clang|cmake|bazel"
    r"|blas|device|configuration|provider|commit|custom code|ide|toolchain|back ?ends?"
    r"|(?:build|cmake|configure) (?:command|options|flags|type)|did you (?:get|install|build)"
)
_HEADING = re.compile(r"#{1,6} *(.*)|\*\*([^*]+)\*\*:?|(system information|environment(?: info)?|versions):?", re.I)
_SETUP_NAME = re.compile(rf"\b(?:{_SETUP_WORDS})\b")
_HINT = re.compile(r"\([^()]*\)")
_FIELD = re.compile(r"([^:=]{1,100})(?::|=>)(?!/)(.*)")
_CHECKBOX = re.compile(r"[-*+]? *\[([ xX]?)\](?!\()")
_INSTRUCTION = re.compile(
    r"[\W_]*(?:em>)?(?:"
    r"no response_?$|a clear and concise|if applicable"
    r"|if possible, please|if there are|if you (?:are|have|developed|can)\b"
    r"|please (?:make sure|provide|fill|describe|include|paste|read|use|go to|do not|answer|complete|copy|attach)"
    r"|(?:include|add) any|provide (?:a|the)|(?:briefly )?describe (?:the|steps|what|your|how)|paste (?:the|your)"
    r"|attach the|we recommend|you can (?:also )?(?:collect|obtain)|thank you for (?:submitting|reporting|opening)"
    r"|this (?:template|is a template)|for (?:general )?questions|note: providing"
    r")"
)
_HOUSE_RULE = re.compile(r"issue tracker|github policy|issues on github|tag:\w+_template")
_ADDRESS = re.compile(r"https?://\S+|<img [^<>]*>")
_LONGEST_SETUP_LINE = 80


@dataclass(frozen=True, slots=True, kw_only=True)
class IssueFields:
    title: str
    words: str  # The reporter's own, without template, logs or code.
    setup: str  # The answers to the template's questions about system and versions.
    error_lines: str
    prose: str  # Words, set-up and template together.
    text: str  # The start and the end of everything, as written.
    errors: Sequence[Diagnostic]

    @property
    def output(self) -> str:
        """Logs and code."""
        written = set(self.prose.split("\n"))
        return "\n".join(line for line in self.text.split("\n") if line.strip() not in written)


def read_issue(issue: Issue, errors: Sequence[Diagnostic]) -> IssueFields:
    texts = [issue.body]
    if errors and errors[0].source not in ("body", "title"):
        texts += [comment.body for comment in issue.comments if comment.author_is_reporter]
    written = _joined(map(prose, texts))
    words, setup = split_template(written)
    # Pasted text has no title, but people start with what they would have put there.
    title = issue.title.strip() or words.partition("\n")[0]
    return IssueFields(
        title=title[:_LONGEST_TITLE],
        words=clip(words, _LONGEST_WORDS),
        setup=setup,
        error_lines="\n".join(f"{error.file} {error.text[:_LONGEST_ERROR]}" for error in errors[:_ERRORS_READ]),
        prose=written,
        text=_joined(clip(text, 2 * _LONGEST_TEXT).replace("\r\n", "\n") for text in texts),
        errors=errors,
    )


def clip(text: str, length: int) -> str:
    """Keep the start, where the problem is stated, and the end, where logs fail."""
    if len(text) <= length:
        return text
    tail = length // 3
    return f"{text[: length - tail]}\n{text[-tail:]}"


def _joined(texts: Iterable[str]) -> str:
    return clip("\n\n".join(clip(text, _LONGEST_TEXT) for text in texts), _LONGEST_TEXT)


def split_template(prose: str) -> tuple[str, str]:
    """Return the reporter's own words, and their answers about the set-up. The template's text is in neither."""
    words: list[str] = []
    setup: list[str] = []
    in_setup_section = False
    for raw_line in _ADDRESS.sub("", prose).split("\n"):
        line = raw_line.strip()
        if not line or _is_instruction(line.lower()):
            continue
        if heading := _HEADING.fullmatch(line):
            in_setup_section = bool(_SETUP_NAME.search(_HINT.sub("", heading[0].lower())))
        elif checkbox := _CHECKBOX.match(line):
            if checkbox[1].strip():
                setup.append(line[checkbox.end() :])
        elif (answer := _setup_answer(line)) is not None:
            setup.append(answer)
        elif in_setup_section and len(line) <= _LONGEST_SETUP_LINE:
            setup.append(line)
        else:
            words.append(line)
    return "\n".join(words), "\n".join(setup)


def _is_instruction(line: str) -> bool:
    return bool(_INSTRUCTION.match(line) or _HOUSE_RULE.search(line))


def _setup_answer(line: str) -> str | None:
    """Return the value of a line such as `- OS (e.g. Linux): Windows 10`."""
    if ":" not in line and "=>" not in line:
        return None
    field = _FIELD.match(_HINT.sub("", line))
    if not field or not _SETUP_NAME.search(field[1].lower()):
        return None
    is_sentence = len(field[1].split()) > 5 and not line.startswith(("-", "*")) and not _HINT.search(line)
    return None if is_sentence else field[2]
