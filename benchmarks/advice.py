"""Count the build failures in the history that get a fix or a comment, and print a random sample to judge.

python -m benchmarks.advice DATA [--sample 60 --seed 1]
"""

import random
from collections import Counter

from benchmarks.learning_data import data_parser
from benchmarks.traffic import native_history
from bot.comments.preview import preview
from classifiers.analysis import analyse
from classifiers.issue import Issue


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("--sample", type=int, default=0, help="how many comments to print, each with its thread")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    counts: Counter[str] = Counter()
    commented = []
    for record in native_history(arguments.data):
        result = preview(analyse(Issue(title=record.title, body=record.body)))
        verdict = result.verdict
        counts["issues"] += 1
        if result.comment:
            commented.append((record, result.comment))
        if verdict.errors and not verdict.errors[0].is_summary and {"Build", "linker"} & {*result.labels}:
            counts["build failures with a root cause"] += 1
            counts[f"  with a {verdict.fixes[0].certainty} fix" if verdict.fixes else "  with no fix"] += 1
    counts["comments"] = len(commented)
    for name, count in counts.items():
        print(f"{name:36}{count:7,}")

    for record, comment in random.Random(arguments.seed).sample(commented, arguments.sample):
        replies = "".join(f"\n--- reply\n{reply.body}" for reply in record.comments)
        print(f"\n=== {record.repo}#{record.number} {record.title}\n{record.body}\n--- buildmedic\n{comment}{replies}")


if __name__ == "__main__":
    main()
