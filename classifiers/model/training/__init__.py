"""Training: issue records → examples → a model with a repository's own labels and the index of its issues."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from classifiers.errors import UserError
from classifiers.issue_record import IssueRecord
from classifiers.labels import LabelSettings
from classifiers.logs.project_rules import NO_RULES, LogRules
from classifiers.model import Model, shipped_model
from classifiers.model.precedents import ISSUE_ROW, PrecedentIndex
from classifiers.model.terms import Vocabulary
from classifiers.model.training.evaluation import Tally, fair_answers, tally_all, tally_labels
from classifiers.model.training.examples import Example, newest_examples
from classifiers.model.training.matrix import count_issues, stack_rows
from classifiers.model.training.own_labels import Track, train_own
from classifiers.model.training.targets import LabelTargets
from classifiers.verdict import FixRecord

_DEFAULT_CONFIG = LabelSettings()
_F_SCORE_NOISE = 0.03  # Two trainings on nearly the same issues differ by about this much.
_COMMON_SHARE = 0.2
_COMMON_ISSUES = 20


@dataclass(frozen=True, kw_only=True)
class Training:
    model: Model
    issue_count: int
    tallies: dict[str, Tally]  # Of the newly trained labels, on the newest issues.
    applied: frozenset[str]  # Those of them that are precise enough.
    is_worse: bool  # Then `model` holds the previous labels, with the new index.


def learn(
    records: Iterable[IssueRecord],
    *,
    config: LabelSettings = _DEFAULT_CONFIG,
    rules: LogRules = NO_RULES,
    memory_mb: int | None = None,
    previous: Model | None = None,
    base: Model | None = None,
    track: Track = iter,
) -> Training:
    """Learn from one repository's issues, in any order: from all, or from the newest that fit in `memory_mb`."""
    examples = newest_examples(records, memory_mb, rules)
    if not examples:
        raise UserError("There are no issues to learn from. Get some with `buildmedic export OWNER/REPO`.")
    repos = sorted({example.repo.lower() for example in examples if example.repo})
    if len(repos) > 1:
        raise UserError(f"These issues come from both {repos[0]} and {repos[1]}. Train one model for each repository.")
    label_targets = LabelTargets(examples, config)
    labeller = train_own((base or shipped_model()).labeller, examples, label_targets, config.min_precision, track)
    model = Model(labeller, build_index(examples), _fix_records(examples))
    tallies = tally_labels(fair_answers(model, examples), label_targets, labeller.labels)
    is_worse = previous is not None and _scores_worse(model, previous, examples, label_targets)
    return Training(
        model=replace(model, labeller=previous.labeller) if previous and is_worse else model,
        issue_count=len(examples),
        tallies=tallies,
        applied=frozenset(labeller.thresholds),
        is_worse=is_worse,
    )


def _fix_records(examples: Sequence[Example]) -> dict[str, FixRecord]:
    counts = Counter(outcome for example in examples for outcome in example.outcomes)
    return {fix: FixRecord(right=counts[fix, True], wrong=counts[fix, False]) for fix, _ in sorted(counts)}


def _scores_worse(new: Model, old: Model, examples: Sequence[Example], label_targets: LabelTargets) -> bool:
    """Compare the two on the newest issues that both answered before learning from them."""
    if (
        new.labeller.holdout
        and old.labeller.holdout
        and new.labeller.holdout.min_precision != old.labeller.holdout.min_precision
    ):
        return False  # The old one answers a question that is no longer asked.
    pairs = zip(fair_answers(new, examples), fair_answers(old, examples), strict=True)
    shared = [(None, None) if None in pair else pair for pair in pairs]

    def f_half_score(side: int) -> float:
        answers = [pair[side] for pair in shared]
        return tally_all(answers, tally_labels(answers, label_targets, new.labeller.labels)).f_half_score

    return f_half_score(0) < f_half_score(1) - _F_SCORE_NOISE


def build_index(examples: Sequence[Example]) -> PrecedentIndex:
    numbered = [example for example in examples if example.number is not None]
    documents = [example.precedent_terms for example in numbered]
    hashes, counts = count_issues(documents)
    kept = counts <= max(_COMMON_ISSUES, _COMMON_SHARE * len(documents))
    vocabulary = Vocabulary(hashes[kept], np.log((len(documents) + 1) / counts[kept], dtype=np.float32))
    vectors = stack_rows(map(vocabulary.weigh, documents), width=int(kept.sum()), most_values=int(counts[kept].sum()))
    postings = vectors.tocsc()
    return PrecedentIndex(
        issues=np.array(
            [(example.number, example.failure_key, *example.resolution) for example in numbered], ISSUE_ROW
        ),
        titles=tuple(example.title for example in numbered),
        vocabulary=vocabulary,
        starts=postings.indptr,
        rows=postings.indices,
        weights=postings.data.astype(np.float16),
    )
