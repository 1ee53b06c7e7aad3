"""Hide what a reporter did not mean to publish, so that we do not publish it a second time."""

import re

_HIDDEN = "***"
_TOKEN_SHAPES = (
    r"gh[pousr]_[\w.-]{16,}",  # No fixed length: installation tokens may hold a whole JWT.
    r"github_pat_\w{16,}",
    r"(?:glpat|pypi|sk|xox[abeprs])-[\w-]{20,}",
    r"(?:hf|npm)_[A-Za-z0-9]{30,}",
    r"A[KS]IA[0-9A-Z]{16}",
    r"AIza[\w-]{30,}",
    r"eyJ[\w-]{8,2000}\.[\w-]{8,}\.[\w-]*",
)
_SECRET_NAME = r"(?:token|secret|passw(?:or)?d|(?:api|access|private|secret)[_-]?key|signature|credentials?)"
_MASKS = (
    (re.compile(rf"(?<![A-Za-z0-9])(?:{'|'.join(_TOKEN_SHAPES)})"), _HIDDEN),
    (re.compile(r"://[^\s/]{1,2000}@"), f"://{_HIDDEN}@"),
    (re.compile(r"://[^\s/:]{1,200}:(?!\d+/)[^\s@]{1,200}@"), f"://{_HIDDEN}@"),  # A password may hold a slash.
    (re.compile(r"(/t/)[\w-]{20,}(?=/)"), rf"\1{_HIDDEN}"),  # conda puts a channel's token in its path.
    (re.compile(rf"(?i)({_SECRET_NAME}=|[?&](?:sig|key)=|--{_SECRET_NAME} )[\"']?[^\s&\"']+[\"']?"), rf"\1{_HIDDEN}"),
    (
        re.compile(r"(?i)(authorization: ?(?:bearer|basic|token) |\bbearer (?=[\w.~+/=-]{16}))[\w.~+/=-]+"),
        rf"\1{_HIDDEN}",
    ),
    (re.compile(r"((?<!\S)(?:-u|--user)[ =][\"']?[A-Za-z][\w.@-]{1,100}:)[^\s\"':][^\s\"']*"), rf"\1{_HIDDEN}"),  # curl
    # A Windows account name may hold spaces, but then more of the path must follow.
    (re.compile(r"(?i)((?:\b[a-z]:|/[a-z])[\\/]+Users[\\/]+)[\w.-]+(?: [\w.-]+){1,3}(?=[\\/])"), r"\1user"),
    (re.compile(r"(?i)([\\/](?:home\d?|Users|Documents and Settings)[\\/]+)[^\s\\/:'\"`‘’“”()<>,;]+"), r"\1user"),
    (re.compile(r"(/_bazel_)[^\s/]+"), r"\1user"),
)


def mask(text: str) -> str:
    """Replace tokens, URL credentials and home-folder names."""
    for pattern, replacement in _MASKS:
        text = pattern.sub(replacement, text)
    return text
