"""Follow a thread to the failure that its reporter has now."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from classifiers.ci import read_ci_log
from classifiers.diagnostic import Diagnostic
from classifiers.issue import Attachment, Issue
from classifiers.logs import is_about_a_compiler, read_log
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.text.document import Document, telling_lines
from classifiers.text.phrases import says
from classifiers.thread.progress import Progress, read_progress

_NOTHING = Document("")
# For each fact, the ideas that tell a form's field for it, and a statement of it.
_ANSWERS = {
    "os": ("os-field", None),
    "compiler_version": ("compiler-field", "compiler-stated"),
    "cuda": ("cuda-field", "without-gpu"),
    "cudnn": ("cudnn-field", None),
    "command": (None, "command-stated"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Failure:
    errors: tuple[Diagnostic, ...] = ()
    document: Document = _NOTHING  # In which the errors were found.
    is_cut_short: bool = False
    is_ci_log: bool = False

    @property
    def log(self) -> str:
        return self.document.text

    @property
    def has_cause(self) -> bool:
        return bool(self.errors) and not self.errors[0].is_summary


@dataclass(frozen=True, slots=True, kw_only=True)
class ReporterPost:
    """Something that the reporter wrote, less what they quoted from others."""

    document: Document
    attachments: tuple[Attachment, ...]
    attached: tuple[Document, ...]  # Those that could be read.
    failure: Failure
    is_cut_short: bool = False  # Reading all of it, or of an attachment, would have cost too much.

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def words(self) -> str:
        return self.document.prose


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """All that the reporter has told us."""

    title: str
    messages: tuple[ReporterPost, ...]
    failure: Failure
    progress: Progress
    is_about_a_compiler: bool = False  # A report of the compiler's own bug, in its own tracker.

    @property
    def words(self) -> str:
        return "\n".join([self.title, *(message.words for message in self.messages)])

    @property
    def on_this_failure(self) -> tuple[ReporterPost, ...]:
        """What was explained or patched before a new failure does not count for that one."""
        return self.messages[-1:] if self.progress is Progress.NEW_FAILURE else self.messages

    @property
    def is_cut_short(self) -> bool:
        return any(message.is_cut_short for message in self.messages)

    @property
    def attachments(self) -> list[Attachment]:
        return [attachment for message in self.messages for attachment in message.attachments]

    @property
    def documents(self) -> list[Document]:
        attached = [document for message in self.messages for document in message.attached]
        return [Document(self.title), *(message.document for message in self.messages), *attached]

    @property
    def texts(self) -> list[str]:
        return [document.text for document in self.documents]

    def states(self, fact: str) -> bool:
        """Whether the reporter has answered this question, with "N/A" too: asking again would bring nothing better."""
        field_name, in_words = _ANSWERS.get(fact, (None, None))
        names = (field.name for message in self.messages for field in message.document.fields)
        return bool(in_words and says(in_words, self.words)) or bool(
            field_name and any(says(field_name, name) for name in names)
        )


_FailureReader = Callable[..., Failure]


def read_report(issue: Issue, rules: LogRules = NO_RULES) -> Report:
    about_compiler = is_about_a_compiler(issue.repo, issue.title, issue.body)
    failure_in = partial(_failure_in, rules, about_compiler)
    read_opening = partial(failure_in, is_step_output=issue.is_step_output)
    opening = _read_message(read_opening, Document(issue.body), issue.attachments, "body", issue.title)
    failure = opening.failure
    if not failure.has_cause:
        failure = _most_telling(failure, failure_in(Document(issue.title), "title"))
    progress = Progress.SOLVED if says("marked-solved", issue.title) else Progress.UNSAID
    replies = list(_read_replies(failure_in, issue))
    for reply in replies:
        failure, progress = _after_reply(failure, progress, reply)
    return Report(
        title=issue.title,
        messages=(opening, *replies),
        failure=failure,
        progress=progress,
        is_about_a_compiler=about_compiler,
    )


def _after_reply(failure: Failure, progress: Progress, reply: ReporterPost) -> tuple[Failure, Progress]:
    said = read_progress(reply.words)
    if not reply.failure.errors:
        if said is Progress.NEW_FAILURE and failure.errors:
            return Failure(), said
        return failure, progress if said is Progress.UNSAID else said
    is_repeat = reply.failure.errors[0].fingerprint in {error.fingerprint for error in failure.errors}
    if said is Progress.SOLVED and is_repeat:  # The reply explains the error that is gone.
        return failure, said
    is_over = said is Progress.SOLVED or (said is Progress.UNSAID and progress is Progress.SOLVED)
    if is_over and says("looking-back", reply.words):
        return _most_telling(failure, reply.failure), Progress.SOLVED
    if said is Progress.NEW_FAILURE:
        return reply.failure, said
    return _most_telling(reply.failure, failure), Progress.UNSAID


def _read_replies(failure_in: _FailureReader, issue: Issue) -> Iterator[ReporterPost]:
    if not any(comment.author_is_reporter for comment in issue.comments):
        return
    own_lines, others_lines = telling_lines(issue.body), set[str]()
    all_lines = set(own_lines)
    for comment in issue.comments:
        lines = telling_lines(comment.body)
        if comment.author_is_reporter:
            reply = _read_message(
                failure_in, Document.of_reply(comment.body, all_lines), comment.attachments, "comment"
            )
            if _is_copied(reply.failure, others_lines) and not _claims_the_log(reply.words):
                reply = replace(reply, document=Document(reply.words), failure=Failure())
            yield reply
            own_lines |= lines
        else:
            others_lines |= lines - own_lines
        all_lines |= lines


def _claims_the_log(words: str) -> bool:
    return says("same-failure", words) and not says("negation", words) and "different" not in words


def _is_copied(failure: Failure, others_lines: set[str]) -> bool:
    """Whether the reporter pasted, letter for letter, an error that somebody else had posted."""
    if not failure.errors or failure.errors[0].source != "comment":
        return False
    line = failure.log.split("\n")[failure.errors[0].line - 1]
    return bool(telling_lines(line) & others_lines)


def _read_message(
    failure_in: _FailureReader, post: Document, attachments: tuple[Attachment, ...], source: str, title: str = ""
) -> ReporterPost:
    files = {Document(attachment.text): attachment.name for attachment in attachments if attachment.text}
    failures = [failure_in(post, source, title), *map(failure_in, files, files.values())]
    failure = _most_telling(*failures)
    is_log = failures[0].is_ci_log  # Then none of it is the reporter's words.
    return ReporterPost(
        document=_NOTHING if is_log else post,
        attachments=attachments,
        # Other jobs ran on other machines.
        attached=tuple(each.document for each in failures[not is_log :] if each is failure or not each.is_ci_log),
        failure=failure,
        is_cut_short=any(failure.is_cut_short for failure in failures),
    )


def _failure_in(
    rules: LogRules,
    is_test_case: bool,
    document: Document,
    source: str,
    title: str = "",
    *,
    is_step_output: bool = False,
) -> Failure:
    in_ci = read_ci_log(document.source, rules, is_step_output=is_step_output)
    if in_ci:
        errors, is_cut_short, document = in_ci.errors, in_ci.is_cut_short, Document(in_ci.excerpt)
    else:
        errors, is_cut_short = read_log(document, title, rules=rules, is_test_case=is_test_case)
    if source != "body":
        errors = [replace(error, source=source) for error in errors]
    return Failure(errors=tuple(errors), document=document, is_cut_short=is_cut_short, is_ci_log=in_ci is not None)


def _most_telling(*failures: Failure) -> Failure:
    """The first that has a cause, else the first that has any error."""
    return max(failures, key=lambda failure: (failure.has_cause, bool(failure.errors)))
