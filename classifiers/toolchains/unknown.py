"""A tool that we do not know still says "error" when it fails. Amid a build's output, that line is worth showing."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import ERROR

unknown = Tool("unknown")

RULES = (
    # A running program's log: a compiler would give a column, or write "error" in small letters.
    unknown(Kind.BUILD_ERROR, r"\.(h|cc|cpp):\d+: (?-i:Error|ERROR):", rank=Rank.HARMLESS, is_shape=True),
    unknown(
        Kind.BUILD_ERROR,
        rf"(^|[\s:\]]){ERROR}: [^\s:]",
        r"\bfatal: \S",
        r"^ ([\d:, -]+\s)?(\w+\s)?\[ERROR\]\s",
        r"^ (?-i:Unable to|Could not|Couldn\'t|Cannot|Can\'t) (find|locate)\s",
        r"^ (?-i:Error) (on|at) line \d+",
        r"^ (?-i:Error in) \S+\(.* :",
        r": (Permission denied|syntax error)",
        rank=Rank.VAGUE,
        is_shape=True,
        needs=Needs.BUILD_ALONGSIDE,
    ),
    unknown(
        Kind.BUILD_ERROR,
        "(Segmentation fault|Illegal instruction|terminate called after throwing)",
        rank=Rank.VAGUE,
        is_shape=True,
        needs=Needs.FAILED_BUILD,
    ),
)
