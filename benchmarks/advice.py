"""Score the bot's comments on judged threads, with each project left out of the confidence model's training in turn.

python -m benchmarks.advice DATA                the four figures, and the calibration table
python -m benchmarks.advice DATA --record       first write which of today's fixes are right into training/threads.csv
python -m benchmarks.advice DATA --sample 150   print comments on threads that have no judged ending, for a judge
"""

import csv
import json
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from sklearn.metrics import roc_auc_score

from benchmarks.learning_data import data_parser, read_rows
from bot.comments import render_triage
from bot.files.issues import read_issues
from classifiers.decision import decide
from classifiers.decision.signals import reporter_evidence
from classifiers.fixes.knowledge import DEFAULT_MIN_CONFIDENCE, Knowledge
from classifiers.issue_record import IssueRecord
from classifiers.model.confidence import ConfidenceModel
from classifiers.model.training.advice import train_confidence
from classifiers.verdict import Verdict
from training import FOLDER, from_exports, issue_id, read_table
from training.advice import diagnose_opening, fix_records, judged_threads

HELD_OUT = ("ROCm/ROCm", "opencv/opencv")  # Kept away from the writing of rules and fixes.
FRESH_SAMPLE = 150
BANDS = (0, 0.2, 0.4, 0.5, 0.6, 0.7, 1.01)


def matches(pattern: str | None, text: str) -> bool:
    return bool(pattern and re.search(pattern, text, re.IGNORECASE | re.DOTALL))


def record_endings(cases: list[dict]) -> None:
    """A fix is right only if its step is: what is folded below it does not count."""
    rows = {row["id"]: list(row.values()) for row in read_table("threads")}
    for case in cases:
        judged, fixes = case["judged"], diagnose_opening(IssueRecord.model_validate(case)).candidates
        right = [f.id for f in fixes if matches(judged["fix"], f.step) and not matches(judged["must_not"], f.step)]
        wrong = [fix.id for fix in fixes if fix.id not in right]
        if judged["reporter"] == "stuck":
            rows[case["id"]] = [case["id"], *map(" ".join, (judged["needs"], right, wrong))]
    with (FOLDER / "threads.csv").open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([("id", "needs", "right", "wrong"), *sorted(rows.values())])


def outcome(judged: dict, verdict: Verdict) -> str:
    if (comment := render_triage(verdict)) is None:
        return "silent"
    if matches(judged["must_not"], comment) or judged["reporter"] != "stuck":
        return "bad"
    return "helpful" if would_help(judged, verdict) else "idle"


def would_help(judged: dict, verdict: Verdict) -> bool:
    is_right = matches(judged["fix"], verdict.fixes[0].text) if verdict.fixes else {*verdict.asks} & {*judged["needs"]}
    return judged["reporter"] == "stuck" and bool(is_right)


def figures(rows: list[tuple[dict, Verdict]]) -> str:
    outcomes = [outcome(case["judged"], verdict) for case, verdict in rows]
    counts = Counter(outcomes)
    comments = len(rows) - counts["silent"]
    pairs = zip(outcomes, rows, strict=True)
    known = [end == "helpful" for end, (_, verdict) in pairs if verdict.advice and verdict.advice.certainty == "known"]
    stuck = [case["judged"] for case, _ in rows if case["judged"]["reporter"] == "stuck"]
    can_be_helped = sum(bool(judged["fix"] or judged["needs"]) for judged in stuck)
    return (
        f"{comments:4} comments  helpful {counts['helpful'] / max(comments, 1):.2f}"
        f"  bad {counts['bad'] / max(comments, 1):.2f}  known {fmean(known or [0]):.2f} of {len(known):3}"
        f"  reach {counts['helpful'] / max(can_be_helped, 1):.2f}"
    )


def print_calibration(rows: list[tuple[dict, Verdict]]) -> None:
    for low, high in pairwise(BANDS):
        band = [(case, verdict) for case, verdict in rows if verdict.confidence and low <= verdict.confidence < high]
        if band:
            said = fmean(verdict.confidence for _, verdict in band)
            helped = fmean(would_help(case["judged"], verdict) for case, verdict in band)
            print(f"confidence from {low:.1f}: {len(band):4} threads, mean {said:.2f}, would help {helped:.2f}")


def print_fresh_verdicts() -> None:
    """The verdicts that a judge gave to `--sample`'s comments, in the sample's order."""
    rows = read_table("fresh_comments")
    print(f"The first {FRESH_SAMPLE} fresh comments: {dict(Counter(row['verdict'] for row in rows[:FRESH_SAMPLE]))}")
    for low, high in pairwise(BANDS):
        if band := [row["verdict"] == "helpful" for row in rows if low <= float(row["confidence"]) < high]:
            print(f"confidence from {low:.1f}: {len(band):4} fresh comments, helpful {fmean(band):.2f}")


def history(data: Path) -> list[Path]:
    return sorted(data.glob("history/*.jsonl.gz"))


def unjudged(paths: Iterable[Path], judged_ids: set[str]) -> Iterator[IssueRecord]:
    records = {issue_id(record): record for path in paths for record in read_issues(path)}
    return (record for name, record in records.items() if name not in judged_ids)


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--record", action="store_true")
    parser.add_argument("--sample", type=int, default=0)
    parser.add_argument("--min-confidence", type=float, default=DEFAULT_MIN_CONFIDENCE)
    arguments = parser.parse_args()
    cases = read_rows(arguments.data / "judged.jsonl.gz")
    if arguments.record:
        record_endings(cases)
    ids = {row["id"] for row in read_table("reporters")}
    threads = list(judged_threads(from_exports([*history(arguments.data), arguments.data / "judged.jsonl.gz"], ids)))

    @cache
    def without(project: str) -> ConfidenceModel:
        others = [thread for thread in threads if thread.project != project]
        return train_confidence(others, fix_records(without=project))

    knowledge = Knowledge(min_confidence=arguments.min_confidence)

    if arguments.sample:
        records = unjudged(
            history(arguments.data),
            {row["id"] for row in (*cases, *read_table("threads"), *read_table("fresh_comments"))},
        )
        verdicts = (
            (record, decide(diagnose_opening(record), knowledge, without(record.repo), {})) for record in records
        )
        spoken = [(record, verdict) for record, verdict in verdicts if not verdict.silent_because]
        for record, verdict in random.Random(1).sample(spoken, min(arguments.sample, len(spoken))):
            said = {"comment": render_triage(verdict), "confidence": verdict.confidence, "of": len(spoken)}
            print(json.dumps(record.model_dump(mode="json") | said | {"fix": verdict.advice and verdict.advice.id}))
        return

    diagnoses = [(case, diagnose_opening(IssueRecord.model_validate(case))) for case in cases]
    rows = [(case, decide(diagnosis, knowledge, without(case["repo"]), {})) for case, diagnosis in diagnoses]
    groups = {repo: {repo} for repo in sorted({case["repo"] for case in cases})}
    groups |= {"held out": {*HELD_OUT}, "the others": groups.keys() - {*HELD_OUT}, "all": {*groups}}
    for name, repos in groups.items():
        print(f"{name:24}{figures([row for row in rows if row[0]['repo'] in repos])}")
    print_calibration(rows)
    print_fresh_verdicts()
    stuck = [without(case["repo"]).reporter(*reporter_evidence(diagnosis)).stuck for case, diagnosis in diagnoses]
    print(f"AUC for a stuck reporter: {roc_auc_score([c['judged']['reporter'] == 'stuck' for c in cases], stuck):.3f}")


if __name__ == "__main__":
    main()
