"""The evidence that the confidence model weighs: about the reporter, about a fix, and about a request."""

from classifiers.diagnosis import Diagnosis
from classifiers.model.confidence import Signals
from classifiers.model.cues import find_cues
from classifiers.model.terms import Field, Terms, count_terms, hash_words, split_words
from classifiers.text.document import Role, without_addresses
from classifiers.text.patterns import PatternSet
from classifiers.text.phrases import says
from classifiers.verdict import Ask, Basis, Certainty, Fix

_LONGEST_WORDS = 4000
_LONGEST_READ = 64_000
_MARKS_IN_PROSE = {
    "commit-link": r"github\.com/\S+/(?:commit|pull)/",
    "source-link": r"github\.com/\S+/blob/\S+#L",
    "issue-number": r"(?:^|\W)#\d{3,}",
    "revision": r"(?:commit|since|after|in|by) [0-9a-f]{7,40}\b",
    "ci-link": r"https?://\S*(?:jenkins|buildbot|travis|actions/runs|_build/|circleci|buildkite|ci\.)",
    "pull-request": r"(?i)\b(?:pr|pull request|patch)\b",
    "question": r"[?？]",
}
_IDEAS_IN_WORDS = ("offers-patch", "speaks-of-remedy", "addresses-team", "asks-for-help", "goes-well")
_MARKS = PatternSet(list(_MARKS_IN_PROSE.values()))
_DIFF = PatternSet([r"^@@ -\d|^```diff|^\+\+\+ "])


def reporter_evidence(diagnosis: Diagnosis) -> tuple[Terms, Signals]:
    posts, title = diagnosis.report.on_this_failure, diagnosis.fields.title
    prose = "\n".join(post.words for post in posts)[:_LONGEST_READ]
    own_words = "\n".join(post.document.own_words for post in posts)[:_LONGEST_READ]
    text = "\n".join(post.text[:_LONGEST_READ] for post in posts)
    words = without_addresses(own_words)[:_LONGEST_WORDS]
    terms = count_terms([hash_words(split_words(title), Field.TITLE), hash_words(split_words(words), Field.WORDS)])
    marks = {list(_MARKS_IN_PROSE)[index]: True for index in _MARKS.found_in(own_words.encode())}
    structure = marks | {
        "diff": bool(_DIFF.found_in(text.encode())),
        "contributor": diagnosis.author_contributes,
        f"length:{len(words).bit_length()}": True,
        f"blocks:{min(sum(1 for post in posts for _ in post.document.blocks_of(Role.CODE)), 4)}": True,
        "blames-project": says("blames-project", f"{title}\n{prose}"),
        "explains-cause": says("explains-cause", prose),
        **{idea: says(idea, own_words) for idea in _IDEAS_IN_WORDS},
        "only-asks": only_asks_or_warns(title),
        "title-fails": says("cannot-build", title),
        "title-names-error": _title_names_the_error(diagnosis),
        "regression": diagnosis.circumstances.is_regression,
    }
    return terms, _holding(structure) | {f"cue:{cue}": 1.0 for cue in find_cues(diagnosis.fields)}


def fix_evidence(diagnosis: Diagnosis, fix: Fix) -> Signals:
    """Few signals, since more did worse on projects that were left out."""
    circumstances = diagnosis.circumstances
    return _holding(
        {
            "specific": fix.basis is Basis.SPECIFIC,
            "fallback": fix.basis is Basis.FALLBACK,
            "claims-known": fix.certainty is Certainty.KNOWN,
            "has-command": "```" in fix.step,
            "has-rival": len(diagnosis.candidates) > 1,
            "title-names-error": _title_names_the_error(diagnosis),
            "has-tried-things": bool(circumstances.evidence.attempts),
            "unknown-subject": circumstances.lacks_something_unknown,
            "names-project": circumstances.names_the_project,
            "published-binary": circumstances.uses_published_binary,
        }
    )


def request_evidence(diagnosis: Diagnosis, asks: tuple[Ask, ...]) -> Signals:
    report, lacks_log = diagnosis.report, Ask.LOG in asks
    pictures = (says("shows-image", post.text) for post in report.messages)  # Asked last: a text may have megabytes.
    return _holding(
        {
            "lacks-log": lacks_log,
            "only-summary": lacks_log and bool(report.failure.errors),
            "shows-nothing": lacks_log and not diagnosis.fields.output.strip() and not any(pictures),
            "lacks-command": Ask.COMMAND in asks,
            "lacks-system": "os_family" not in diagnosis.environment.facts,
            "short-post": len(diagnosis.fields.words) < 250,
        }
    )


def only_asks_or_warns(title: str) -> bool:
    return says("asks-or-warns", title) and not says("failure", title)


def _title_names_the_error(diagnosis: Diagnosis) -> bool:
    """Then this error is what the issue is about, and not a line that came with it."""
    errors = diagnosis.report.failure.errors
    title = [word for word in split_words(diagnosis.fields.title) if len(word) > 3]
    printed = set(split_words(errors[0].text)) if errors else set()
    return 2 * sum(word in printed for word in title) > len(title)


def _holding(facts: dict[str, bool]) -> dict[str, float]:
    return {name: 1.0 for name, holds in facts.items() if holds}
