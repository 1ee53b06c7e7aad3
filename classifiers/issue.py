"""What the analysis reads: an issue, reduced to its text and who wrote it."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True, slots=True, kw_only=True)
class Attachment:
    """A log file or gist that the reporter linked."""

    name: str
    text: str | None  # None when it could not be read.
    # Of a large log only parts are kept. Each part's first line: its number in `text`, and in the file.
    jumps: tuple[tuple[int, int], ...] = ()

    def line_in_file(self, line: int) -> int:
        here, in_file = max((jump for jump in self.jumps if jump[0] <= line), default=(1, 1))
        return line - here + in_file


@dataclass(frozen=True, slots=True, kw_only=True)
class Comment:
    body: str
    author_is_reporter: bool = False
    author_is_maintainer: bool = False
    attachments: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Issue:
    title: str = ""
    body: str = ""
    number: int | None = None
    repo: str = ""  # "owner/name".
    association: str = ""  # GitHub's word for the author's relation to the repository, such as "CONTRIBUTOR".
    author_is_maintainer: bool = False
    attachments: tuple[Attachment, ...] = ()
    comments: tuple[Comment, ...] = ()  # People's comments, oldest first; none from bots.
    is_step_output: bool = False  # The body is what a CI step printed, so a failed test in it counts.

    def with_valid_unicode(self) -> Self:
        comments = tuple(replace(comment, body=_valid(comment.body)) for comment in self.comments)
        return replace(self, title=_valid(self.title), body=_valid(self.body), comments=comments)


def _valid(text: str) -> str:
    """JSON can carry half of a surrogate pair, which RE2 refuses; and text from a web page has no-break spaces."""
    try:
        if not text.isascii():
            text.encode()  # Only a test: a second copy of a large log is worth avoiding.
    except UnicodeEncodeError:
        text = text.encode(errors="replace").decode()
    return text.replace("\xa0", " ")
