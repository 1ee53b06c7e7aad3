"""One issue as it is stored in a file: what `export` writes, and what `train`, `report` and the others read."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, field_validator

from classifiers.issue import Comment, Issue

FORMAT_VERSION = 2  # Version 2 only added fields, so one reader opens both.
MAINTAINER_ASSOCIATIONS = frozenset({"OWNER", "MEMBER", "COLLABORATOR"})

Text = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]
Association = Annotated[Text, AfterValidator(str.upper)]
Moment = Annotated[datetime, AfterValidator(lambda moment: moment if moment.tzinfo else moment.replace(tzinfo=UTC))]
LabelSetter = Literal["maintainer", "reporter", "bot", "unknown"]


class CommentRecord(BaseModel):
    id: int | None = None
    created_at: Moment | None = None
    body: Text = ""
    author_is_reporter: bool = False
    author_is_bot: bool = False
    association: Association = ""


class OfferRecord(BaseModel):
    """A fix that the bot offered on the issue, and what came of it."""

    fix: str
    outcome: Literal["offered", "worked", "failed", "overruled"] = "offered"
    thumbs_up: int = 0
    thumbs_down: int = 0

    @property
    def was_right(self) -> bool | None:
        """What the reporter or a maintainer said, or else what most readers thought."""
        if self.outcome != "offered":
            return self.outcome == "worked"
        return None if self.thumbs_up == self.thumbs_down else self.thumbs_up > self.thumbs_down


class AnswerRecord(BaseModel):
    """The comment that `/triage remember` chose, which may stand on another issue."""

    id: int
    created_at: Moment
    body: Text
    association: Association = ""
    issue: int
    digest: str  # Of its text when it was chosen.
    versions: dict[str, str] = {}


class RulingRecord(BaseModel):
    """What a command on the issue ruled for a failure: an answer to repeat, or a fix never to offer."""

    fingerprint: str
    given_at: Moment
    answer: AnswerRecord | None = None
    wrong_fix: str | None = None


class Expectation(BaseModel):
    """The right labels of a case that was labelled for training or scoring."""

    labels: list[str] = []
    either: list[str] = []  # Neither right nor wrong.


class IssueRecord(BaseModel):
    format: int = FORMAT_VERSION
    repo: str | None = None
    number: int | None = None
    created_at: Moment | None = None
    updated_at: Moment | None = None
    closed_at: Moment | None = None
    html_url: str | None = None
    title: Text = ""
    body: Text = ""
    state: Annotated[Text, AfterValidator(str.lower)] = ""
    association: Association = ""
    author_is_bot: bool = False
    author_key: str | None = None  # The same on all issues of one person.
    labels: list[str] = []
    labelled_by: dict[str, LabelSetter] = {}
    removed_labels: list[str] = []  # Set by a bot, then taken off by a person.
    linked_prs: list[int] = []
    comments: list[CommentRecord] = []
    offers: list[OfferRecord] = []
    rulings: list[RulingRecord] = []
    expect: Expectation | None = None

    @field_validator("format")
    @classmethod
    def _refuse_newer_format(cls, version: int) -> int:
        if version > FORMAT_VERSION:
            raise ValueError(f"version {version} was written by a newer buildmedic; upgrade to read it")
        return version

    @field_validator("labels", "comments", "linked_prs", mode="before")
    @classmethod
    def _read_null_as_empty(cls, items: Any) -> Any:
        return [] if items is None else items

    def to_issue(self) -> Issue:
        comments = (
            Comment(
                body=comment.body,
                author_is_reporter=comment.author_is_reporter,
                author_is_maintainer=comment.association in MAINTAINER_ASSOCIATIONS,
            )
            for comment in self.comments
            if not comment.author_is_bot
        )
        return Issue(
            title=self.title,
            body=self.body,
            number=self.number,
            repo=self.repo or "",
            association=self.association,
            author_is_maintainer=self.association in MAINTAINER_ASSOCIATIONS,
            comments=tuple(comments),
        )
