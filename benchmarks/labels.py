"""The four built-in labels, leaving out one repository at a time, beside three baselines.

    python -m benchmarks.labels DATA [--peers]

For each repository, the base model is rebuilt without its cases and without its history.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from benchmarks.label_peers import keyword_regexes, mxnet_label_bot, plain_tf_idf
from benchmarks.learning_data import data_parser, issues_of
from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN
from classifiers.model import Model
from classifiers.model.fields import read_fields
from classifiers.model.training.shipped import train_base
from classifiers.thread.report import read_report
from training import issue_id, label_examples, labelled_cases, read_table

PEERS = {"keyword regexes": keyword_regexes, "mxnet-label-bot": mxnet_label_bot, "plain TF-IDF": plain_tf_idf}
REAL_TRAFFIC = {"first:error-log": 0.08, "first:keyword-title": 0.17, "first:other": 0.75}


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--peers", action="store_true", help="also run the two baselines that learn, which are slow")
    arguments = parser.parse_args()
    peers = PEERS if arguments.peers else {"keyword regexes": keyword_regexes}
    issues = issues_of(arguments.data, "labels", "topics")
    examples = label_examples(issues)
    sample_of = {row["id"]: row["sample"] for row in read_table("labels")}
    cases = sorted(labelled_cases(issues), key=lambda case: case.repo)
    labellings, peers_answers = [], {name: [] for name in peers}
    for repo, group in groupby(cases, key=lambda case: case.repo):
        tested = list(group)
        model = Model(train_base([example for example in examples if example.repo != repo]))
        labellings += [model.label(read_fields(read_report(case.to_issue().with_valid_unicode()))) for case in tested]
        for name, peer in peers.items():
            peers_answers[name] += peer([case for case in cases if case.repo != repo])(tested)

    ours = [labelling.labels for labelling in labellings]
    print(f"{'':32}macro F1  precision  " + "".join(f"{label:13}" for label in BUILT_IN) + "(F1/precision)")
    for name, answers in (peers_answers | {"buildmedic": ours}).items():
        report(name, cases, answers, [1] * len(cases))
    samples = [sample_of[issue_id(case)] for case in cases]
    sizes = Counter(samples)
    report("  first sample as real traffic", cases, ours, [REAL_TRAFFIC.get(name, 0) / sizes[name] for name in samples])
    for name in ("first", "second", "third", "fourth"):
        report(f"  {name} sample", cases, ours, [sample.startswith(name) for sample in samples])
    for repo in sorted({case.repo for case in cases}):
        report(f"  {repo}", cases, ours, [case.repo == repo for case in cases])
    report_calibration(cases, [labelling.scores for labelling in labellings])


def report(name: str, cases: Sequence[IssueRecord], answers: Sequence[Sequence[str]], weights: Sequence[float]) -> None:
    """A label under `either` counts neither way."""
    applied, wanted, right = (np.zeros(len(BUILT_IN)) for _ in range(3))
    for case, answer, weight in zip(cases, answers, weights, strict=True):
        is_applied = np.isin(BUILT_IN, list(answer)) & ~np.isin(BUILT_IN, case.expect.either)
        is_wanted = np.isin(BUILT_IN, case.expect.labels)
        applied += weight * is_applied
        wanted += weight * is_wanted
        right += weight * (is_applied & is_wanted)
    with np.errstate(invalid="ignore"):  # A repository may have no issue with some label.
        f1, precision, overall = 2 * right / (applied + wanted), right / applied, right.sum() / applied.sum()
    each = "".join(f"{first:.3f}/{second:<7.3f}" for first, second in zip(f1, precision, strict=True))
    print(f"{name:32}{f1.mean():<10.3f}{overall:<11.3f}{each}")


def report_calibration(cases: Sequence[IssueRecord], scores: Sequence[dict[str, float]]) -> None:
    judged = [
        (case_scores[label], label in case.expect.labels)
        for case, case_scores in zip(cases, scores, strict=True)
        for label in BUILT_IN
        if label not in case.expect.either
    ]
    predicted, truth = np.array(judged).T
    bands = np.digitize(predicted, [0.1, 0.5, 0.9])
    for band in np.unique(bands):
        inside = bands == band
        print(f"mean score {predicted[inside].mean():.3f}: {truth[inside].mean():.3f} of {inside.sum()} have the label")


if __name__ == "__main__":
    main()
