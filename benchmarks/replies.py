"""How well a reporter's reply is read, on the model-labelled replies of training/replies.csv.

    python -m benchmarks.replies DATA

The phrases were written without reading ROCm's replies, so those are the best guide to a new project.
"""

from benchmarks.learning_data import data_parser, issues_of
from classifiers.text.document import Document
from classifiers.thread.progress import read_progress
from training import read_table

CLASSES = ("solved", "still-fails", "new-failure")


def main() -> None:
    issues = issues_of(data_parser(__doc__).parse_args().data, "replies")
    answers = []
    for row in read_table("replies"):
        reply = Document.of_reply(issues[row["id"]].comments[int(row["comment_index"])].body, set())
        answer = read_progress(reply.prose).name.lower().replace("_", "-")
        answers.append((row["id"].partition("#")[0], row["progress"], answer))
    print(f"{'precision / recall':24}" + "".join(f"{name:16}" for name in CLASSES) + "failing, but read as solved")
    for name in [*sorted({repo for repo, *_ in answers}), "all"]:
        pairs = [(truth, answer) for repo, truth, answer in answers if name in (repo, "all")]
        line = f"{name:24}"
        for kind in CLASSES:
            right, (wanted, given) = pairs.count((kind, kind)), (side.count(kind) for side in zip(*pairs, strict=True))
            line += f"{right / max(given, 1):.3f} / {right / wanted:<8.3f}"
        failing = [answer for truth, answer in pairs if truth in CLASSES[1:]]
        print(f"{line}{failing.count('solved')} of {len(failing)}")


if __name__ == "__main__":
    main()
