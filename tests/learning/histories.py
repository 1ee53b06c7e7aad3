"""A made-up project's history, in which the topic of each issue decides its label."""

import random

from classifiers.analysis import analyse
from classifiers.issue import Issue
from classifiers.issue_record import IssueRecord

TOPICS = {
    "audio": ["speaker", "volume", "microphone", "mixer", "stereo", "echo"],
    "network": ["socket", "proxy", "timeout", "packet", "handshake", "router"],
    "fonts": ["glyph", "kerning", "ligature", "italic", "serif", "baseline"],
}
TEMPLATE = "Thanks for filing! Tell us what you saw, what you expected, and whether it worked in a past release.\n"


def history(count=150, first=1, **fields):
    chance = random.Random(first)
    records = []
    for number in range(first, first + count):
        topic = list(TOPICS)[number % len(TOPICS)]
        one, two, three = chance.sample(TOPICS[topic], 3)
        issue = {"title": f"The {one} upsets the {two}", "body": f"{TEMPLATE}Since today the {three} is odd."}
        records.append(IssueRecord(**{"number": number, "labels": [topic], **issue, **fields}))
    return records


def link_failure(symbol, folder="/src"):
    return f"```\n/usr/bin/ld: {folder}/main.c:(.text+0x1c): undefined reference to `{symbol}'\n```"


def verdict(model, title, body="", number=None):
    return analyse(Issue(title=title, body=body, number=number), model=model)
