"""The four built-in labels, leaving out one repository at a time, beside three baselines.

    python -m benchmarks.labels DATA

For each repository, the base model is rebuilt without its cases and without its history.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from benchmarks.label_peers import keyword_regexes, mxnet_label_bot, plain_tf_idf
from benchmarks.learning_data import base_examples, data_parser, read_rows, read_sample
from bot.comments import render_triage
from classifiers.analysis import analyse
from classifiers.issue_record import IssueRecord
from classifiers.labels import BUILT_IN
from classifiers.model import Model
from classifiers.model.training.shipped import train_base

PEERS = {"keyword regexes": keyword_regexes, "mxnet-label-bot": mxnet_label_bot, "plain TF-IDF": plain_tf_idf}
REAL_TRAFFIC = {"error-log": 0.08, "keyword-title": 0.17, "other": 0.75}


def main() -> None:
    data = data_parser(__doc__).parse_args().data
    rows = sorted(read_rows(data / "labelled.jsonl.gz"), key=lambda row: row["repo"])
    cases = [IssueRecord.model_validate(row) for row in rows]
    repos = list(dict.fromkeys(case.repo for case in cases))
    samples = {name: list(read_sample(data, name)) for name in ("second", "third")}
    unseen = {case.title.strip() for case in samples["third"]}
    examples = [example for example in base_examples(data) if example.title not in unseen]
    models = {
        repo: Model(train_base([example for example in examples if example.repo != repo]))
        for repo in {case.repo for case in chain(cases, *samples.values())}
    }
    verdicts, peers_answers = [], {name: [] for name in PEERS}
    for repo in repos:
        tested = [case for case in cases if case.repo == repo]
        verdicts += [analyse(case.to_issue(), model=models[repo]) for case in tested]
        for name, peer in PEERS.items():
            peers_answers[name] += peer([case for case in cases if case.repo != repo])(tested)

    ours = [verdict.labelling.labels for verdict in verdicts]
    print(f"{'':28}macro F1  precision  " + "".join(f"{label:9}" for label in BUILT_IN))
    for name, answers in (peers_answers | {"buildmedic": ours}).items():
        report(name, cases, answers, [1] * len(cases))
    strata = Counter(row["stratum"] for row in rows)
    report(
        "  weighted as real traffic",
        cases,
        ours,
        [REAL_TRAFFIC[row["stratum"]] / strata[row["stratum"]] for row in rows],
    )
    for repo in repos:
        report(f"  {repo}", cases, ours, [case.repo == repo for case in cases])
    for name, sample in samples.items():
        answers = [analyse(case.to_issue(), model=models[case.repo]).labelling.labels for case in sample]
        report(f"{name} sample", sample, answers, [1] * len(sample))
        report("  keyword regexes", sample, keyword_regexes([])(sample), [1] * len(sample))

    quiet = [render_triage(verdict) is None for row, verdict in zip(rows, verdicts, strict=True) if is_unrelated(row)]
    print(f"no comment on {np.mean(quiet):.3f} of {len(quiet)} unrelated issues")
    report_calibration(cases, [verdict.labelling.scores for verdict in verdicts])


def is_unrelated(row: dict) -> bool:
    expect = row["expect"]
    return not expect.get("cause_lines") and {*expect["labels"], *expect["either"]} <= {"Windows"}


def report(name: str, cases: Sequence[IssueRecord], answers: Sequence[Sequence[str]], weights: Sequence[float]) -> None:
    """A label under `either` counts neither way."""
    applied, wanted, right = (np.zeros(len(BUILT_IN)) for _ in range(3))
    for case, answer, weight in zip(cases, answers, weights, strict=True):
        is_applied = np.isin(BUILT_IN, list(answer)) & ~np.isin(BUILT_IN, case.expect.either)
        is_wanted = np.isin(BUILT_IN, case.expect.labels)
        applied += weight * is_applied
        wanted += weight * is_wanted
        right += weight * (is_applied & is_wanted)
    f1 = 2 * right / (applied + wanted)
    print(f"{name:28}{f1.mean():<10.3f}{right.sum() / applied.sum():<11.3f}" + "".join(f"{each:<9.3f}" for each in f1))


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
