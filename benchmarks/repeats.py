"""Repeats: replay repositories in date order, and count the "same failure" links and the outbreaks.

    python -m benchmarks.repeats DATA OUT [--repositories onnxruntime opencv rocm] [--pairs 60] [--seed 0]

Each issue is compared with the hundred before it, as the bot does, with the default settings. OUT gets `pairs.md`, a
seeded sample of the links, and `outbreaks.md`, every outbreak, both for judging.

The data names no authors and no closing dates and has no pull requests. So each issue counts as another person's and as
still open, and a hundred issues reach further back than GitHub's list would.
"""

import random
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from benchmarks.learning_data import data_parser, read_history
from bot.config.schema import RepeatSettings
from bot.github.reads import PAGE_SIZE
from classifiers.diagnostic import Diagnostic
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord
from classifiers.repeats import ReportedFailure, is_specific, names_issue, relate, search_word
from classifiers.thread.report import read_report

SETTINGS = RepeatSettings()


class Replayed(NamedTuple):
    record: IssueRecord
    error: Diagnostic
    words: str
    sighting: ReportedFailure

    def __str__(self) -> str:
        error = " ".join(self.error.text.split())
        return (
            f"- **#{self.record.number}** {self.sighting.opened_at:%F %H:%M} {self.record.title}\n"
            f"  - error: {error if len(error) <= 400 else f'{error[:150]} … {error[-250:]}'}\n"
            f"  - says: {' '.join(self.words.split())[:500]}"
        )


def main() -> None:
    parser = data_parser(__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--repositories", nargs="+", default=["onnxruntime", "opencv", "rocm"])
    parser.add_argument("--pairs", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    pairs, outbreaks = [], []
    print(f"{'':20}issues  links  outbreaks")
    for name in arguments.repositories:
        records = [record for record in read_history(arguments.data, name) if record.created_at]
        links, found = replay(sorted(records, key=lambda record: (record.created_at, record.number)))
        print(f"{name:20}{len(records):<8}{len(links):<7}{len(found)}")
        pairs += [(name, link) for link in links]
        outbreaks += [(name, reports) for reports in found]
    sample = random.Random(arguments.seed).sample(pairs, min(arguments.pairs, len(pairs)))
    arguments.out.mkdir(parents=True, exist_ok=True)
    for file, groups in (("pairs.md", sample), ("outbreaks.md", outbreaks)):
        sections = (
            f"## {index}. {name}\n" + "\n".join(map(str, group)) for index, (name, group) in enumerate(groups, 1)
        )
        (arguments.out / file).write_text("\n\n".join(sections) + "\n", encoding="utf-8")
    print(f"{len(pairs)} links and {len(outbreaks)} outbreaks; {len(sample)} links are in {arguments.out / 'pairs.md'}")


def replay(records: list[IssueRecord]) -> tuple[list[list[Replayed]], list[list[Replayed]]]:
    """Each link as its two issues, and each outbreak as its reports."""
    links = []
    outbreaks: dict[int, dict[int, Replayed]] = {}
    recent: deque[Replayed | None] = deque(maxlen=PAGE_SIZE - 1)
    for new in read_all(records):
        if new and is_specific(new.error):
            word = search_word(new.error)
            same = {
                other.sighting.number: other
                for other in recent
                if other and other.error.fingerprint == new.error.fingerprint
                if word in f"{other.record.title}\n{other.record.body}".lower()
            }
            others = [other.sighting for other in same.values()]
            original, outbreak = relate(new.error, new.sighting, others, count=SETTINGS.count, within=SETTINGS.window)
            if original and not names_issue([new.record.title, new.record.body], original.number):
                links.append([same[original.number], new])
            if outbreak:
                members = {number: same.get(number, new) for number in outbreak.numbers}
                outbreaks.setdefault(outbreak.first.number, {}).update(members)
        recent.append(new)
    return links, [list(reports.values()) for reports in outbreaks.values()]


def read_all(records: list[IssueRecord]) -> Iterator[Replayed | None]:
    for record in records:
        report = read_report(Issue(title=record.title, body=record.body).with_valid_unicode())
        if report.failure.errors and record.number and record.created_at:
            sighting = ReportedFailure(number=record.number, reporter=str(record.number), opened_at=record.created_at)
            yield Replayed(record, report.failure.errors[0], report.messages[0].document.own_words, sighting)
        else:
            yield None


if __name__ == "__main__":
    main()
