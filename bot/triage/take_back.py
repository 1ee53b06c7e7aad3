"""What people take back, we take back: find our copies of text that was edited or deleted, and remove them. Pure.

A quote is masked, shortened or comes from an attachment, so it cannot simply be looked up in the thread. It stands if
we would still write it.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.comments import render_explanation, render_result
from bot.comments.marker import QuotedAnswer, Quotes, ReplyState, Standing, TriageState, digest
from bot.comments.wording import notice
from bot.github.writes import EditComment
from bot.triage.thread import OurComment, Thread
from classifiers.environment import versions
from classifiers.verdict import Fix, Verdict

Quoting = OurComment[TriageState | ReplyState]

# Every form in which other people's text enters a comment: a block quote, a code block and a code span.
_PIECE = re.compile(
    r"^(?P<quote>(?:>.*\n?)++)|^(?P<fence>`{3,}+)(?P<language>\w*+)\n(?P<block>(?s:.*?))(?:\n(?P=fence)$|\Z)"
    r"|(?<!`)(?P<ticks>`{1,12}+)(?P<span>[^\n]{1,1000}?)(?<!`)(?P=ticks)(?!`)",
    re.MULTILINE,
)
_OUR_ALTERATIONS = re.compile(r"\n|…|\*\*\*|\buser\b")
# Markers of version 1 list no pieces. Beside its blocks of text, that release quoted on these lines.
_QUOTING_LINES_V1 = ("- Line ", "- `command`", "Remembered.")
_LONGEST_COMMENT = 20_000  # Ours are far shorter. What lies beyond was added by a person.


@dataclass(frozen=True, slots=True, kw_only=True)
class Doubts:
    """Our comments whose sources have changed, and what the analysis makes of those sources now."""

    comments: tuple[Quoting, ...] = ()
    verdict: Verdict | None = None  # None if the analysis failed.
    answer_stands: bool = True  # The remembered answer that the triage comment repeats, if any.


def advised_code(text: str) -> list[str]:
    """The commands and flags in a comment of ours."""
    return [_content(piece).strip() for piece in _pieces(text) if piece["language"] != "text"]


def quotes_in(
    text: str, thread: Thread, verdict: Verdict | None, *, command: int | None = None, own: str = ""
) -> Quotes:
    """`own` is a text whose code is known to be ours."""
    pieces = dict.fromkeys(_digest_of(piece) for piece in _pieces(text) if piece[0] not in own)
    if not pieces:
        return Quotes()
    return Quotes(
        pieces=tuple(pieces),
        until=thread.newest,
        source=digest(*thread.reporters_texts(and_comment=command)),
        from_attachment=verdict is not None and any(error.is_in_a_file for error in verdict.errors),
    )


def with_answer(quotes: Quotes, fix: Fix, *, comment: int, text: str) -> Quotes:
    """`fix` repeats the remembered answer in that comment, which so is its one piece."""
    answer = QuotedAnswer(comment=comment, digest=digest(text), piece=_digest_of(next(_PIECE.finditer(fix.text))))
    pieces = tuple(piece for piece in quotes.pieces if piece != answer.piece)
    return quotes.model_copy(update={"pieces": pieces, "answer": answer})


def in_doubt(thread: Thread, *, answer_stands: bool) -> Doubts:
    """The comments that quote something which the thread no longer holds to the letter."""
    doubted = []
    comments: list[Quoting] = [*thread.triage_comments, *thread.replies.values(), *thread.transferred]
    for ours in comments:
        quotes, sources = ours.state.quotes, _sources(ours, thread)
        has_changed = quotes is None or quotes.source != digest(*sources)
        if (has_changed and _without_source(ours, sources)) or (not answer_stands and _answer_in(ours)):
            doubted.append(ours)
    return Doubts(comments=tuple(doubted), answer_stands=answer_stands)


def plan_taking_back(thread: Thread, doubts: Doubts) -> Iterator[EditComment]:
    verdict = doubts.verdict
    for ours in doubts.comments:
        quotes, sources = ours.state.quotes, _sources(ours, thread)
        gone = _without_source(ours, sources) if quotes is None or quotes.source != digest(*sources) else []
        if verdict and gone:
            would_write = [render_result(verdict, commanded=True), render_explanation(verdict)]
            gone = _without_source(ours, [*sources, *would_write, *(error.text for error in verdict.errors)])
        elif isinstance(ours.state, TriageState) and not any(map(_is_excerpt, gone)):
            gone = []  # With no analysis to go by, only the excerpt tells that the failure's text has changed.
        answer = [] if doubts.answer_stands else _answer_in(ours)
        if gone or answer:
            yield _without(ours, [*gone, *answer], advice_stands=not answer and all(map(_is_excerpt, gone)))


def _without(ours: Quoting, gone: list[re.Match[str]], *, advice_stands: bool) -> EditComment:
    """Advice stays for the next reader if only the excerpt has to go, and a person's additions always stay."""
    text, state = ours.text, ours.state
    if isinstance(state, TriageState) and not ours.was_edited and not advice_stands:
        text = notice("taken_back")
        state = state.model_copy(update={"standing": Standing.INFORMS, "repeat_of": None, "fingerprint": ""})
    else:
        for piece in sorted(gone, key=lambda piece: -piece.start()):
            text = text[: piece.start()] + notice("removed") + text[piece.start() + len(piece[0].rstrip()) :]
    if state.quotes:  # A digest would let the text be guessed.
        left = {_digest_of(piece) for piece in _pieces(text)}
        pieces = tuple(filter(left.__contains__, state.quotes.pieces))
        answer = state.quotes.answer if state.quotes.answer and state.quotes.answer.piece in left else None
        kept = state.quotes.model_copy(update={"pieces": pieces, "source": "", "answer": answer})
        state = state.model_copy(update={"quotes": kept})
    if isinstance(state, TriageState):
        state = state.model_copy(update={"text": "" if ours.was_edited else digest(text)})
    elif state.memory:  # Version 1 kept the reporter's command among the versions.
        memory = state.memory.model_copy(update={"versions": versions(state.memory.versions)})
        state = state.model_copy(update={"memory": memory})
    return EditComment(ours.id, state, text)


def _is_excerpt(piece: re.Match[str]) -> bool:
    return piece["language"] == "text"


def _answer_in(ours: Quoting) -> list[re.Match[str]]:
    answer = ours.state.quotes and ours.state.quotes.answer
    return [piece for piece in _pieces(ours.text) if answer and _digest_of(piece) == answer.piece]


def _sources(ours: Quoting, thread: Thread) -> list[str]:
    as_read = thread.until(ours.state.quotes.until) if ours.state.quotes else thread
    return as_read.reporters_texts(and_comment=ours.state.command if isinstance(ours.state, ReplyState) else None)


def _without_source(ours: Quoting, sources: Iterable[str]) -> list[re.Match[str]]:
    quoted = [piece for piece in _pieces(ours.text) if _may_be_quoted(piece, ours.state.quotes)]
    held = _flat(" ".join(sources)) if quoted else ""
    return [
        piece for piece in quoted if any(_flat(part) not in held for part in _OUR_ALTERATIONS.split(_content(piece)))
    ]


def _may_be_quoted(piece: re.Match[str], quotes: Quotes | None) -> bool:
    if quotes is not None:
        return _digest_of(piece) in quotes.pieces
    line_start = piece.string.rfind("\n", 0, piece.start()) + 1
    return piece["language"] == "text" or piece.string.startswith(_QUOTING_LINES_V1, line_start)


def _pieces(text: str) -> Iterator[re.Match[str]]:
    return (
        piece for piece in _PIECE.finditer(text[:_LONGEST_COMMENT]) if not (piece["span"] or "").startswith("/triage")
    )


def _content(piece: re.Match[str]) -> str:
    return piece["quote"] or piece["block"] or piece["span"] or ""


def _flat(text: str) -> str:
    return " ".join(text.split())


def _digest_of(piece: re.Match[str]) -> str:
    return digest(piece[0].rstrip())
