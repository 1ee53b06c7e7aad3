"""Hide what a reporter did not mean to publish, so that we do not publish it a second time.

The rules are our own. Scanners such as detect-secrets look for keys in source files: they miss most of the places
that a build log has, know nothing of names and homes, and take quadratic time on some lines.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import re2

from classifiers.text.patterns import PatternSet

_HIDDEN = "***"
_CONTEXT = 300
# Terminal colours, control characters, and the invisible ones that reorder or hide text.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,40}[mK]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)


class _Span(NamedTuple):
    start: int
    end: int
    replacement: str


def mask(text: str) -> str:
    """The text without secrets, people's names and addresses, a failed command's arguments or invisible characters."""
    text = visible(text)
    return _masked(text, 0, len(text))


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def mask_part(part: str, whole: str) -> str:
    """Mask a piece of a text as it stands there: by itself, a piece of a password looks like any word."""
    if (start := whole.find(part)) < 0:
        return mask(part)
    end = start + len(part)
    around = (whole[max(0, start - _CONTEXT) : start], part, whole[end : end + _CONTEXT])
    before, part, after = map(visible, around)
    return _masked(before + part + after, len(before), len(before) + len(part))


def _masked(text: str, position: int, stop: int) -> str:
    spans = [span for index in _all_rules().found_in(text.encode()) for span in _RULES[index].spans(text)]
    pieces: list[str] = []
    for start, end, replacement in sorted(spans, key=lambda span: (span.start, -span.end)):
        if start < stop and end > position:
            if start >= position or not pieces:
                pieces += [text[position:start], replacement]
            position = end
    return "".join(pieces) + text[position:stop]


class _MaskRule(NamedTuple):
    pattern: str  # RE2. What it hides is its one group that takes part in the match, unless `select` says otherwise.
    replacement: str = _HIDDEN
    select: Callable[[Any], tuple[int, int] | None] = lambda match: match.span(match.lastindex)

    def spans(self, text: str) -> Iterator[_Span]:
        end = 0
        for match in _compiled(self.pattern).finditer(text):
            if match.end() > end and (found := self.select(match)):  # What is hidden is not read again.
                start, end = found
                yield _Span(start, end, self.replacement)


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(f"(?m){pattern}")


@cache
def _all_rules() -> PatternSet:
    return PatternSet([rule.pattern for rule in _RULES])


# Values that are known by their name: NAME=x, -DNAME:STRING=x, "name": "x", Name: x, --name x, '--name', 'x'.

_SURE_WORDS = (
    r"pass(?:w(?:or)?d|[_-]?phrase|code)|(?:store|key|ssh)pass|secrets?|cred(?:ential)?s|credential|cookie"
    r"|authorization|(?:api|app|access|account|auth|client|deploy|encryption|license|master|private|secret|signing)"
    r"[_-]?key(?:_base)?|psk|密码"
)
_LIKELY_WORDS = "token|pass|pwd|pw"  # Compilers have tokens and passes too.
_VAGUE_WORDS = "key|auth|sig|signature|pat|pin"
_NAMED = (
    rf"(?i)([\w.-]*?)(?:({_SURE_WORDS})|({_LIKELY_WORDS})|({_VAGUE_WORDS}))_?\d*"
    r"(?::(?:STRING|PATH|FILEPATH|INTERNAL|UNINITIALIZED))?(?:\\*[\"'`’]\]?)?"
    r"([ \t]*(?:=>|[:?+]?=|:|：|%3D)[ \t]*|,[ \t]*|[ \t]+(?:is:? |\\\n\s*)?)"
)
_NO_SECRET = re.compile(
    r"(?i:on|off|true|false|yes|no|none|null|not|permission|command|error|cannot)(?![^\s,;)}\]\"'])"
    r"|[01](?!\S)|[:=](?:[\w~]{1,60}[(<:]|\s)|\$[{(]|\$[A-Z_]+\b|\*\*\*|[^\w\s]{0,3}(?!\S)"
)
_GENERATED = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])(?!\\|\S*(?:::|\(|_t\b))\S{6}")
_OPENING_QUOTE = re.compile(r"(?:[bu]?\\{0,3}[\"'`‘“])?")
_CLOSING_QUOTES = {"‘": "’", "“": "”"}
_AUTHORISATION_SCHEME = re.compile(r"(?i)(?:(?:bearer|basic|token|negotiate|ntlm) +)?")
_REST_OF = {"line": re.compile(r".*"), "word": re.compile(r"\S*"), "parameter": re.compile(r"[^\s&]*")}
_NEARBY = 80


def _named_value(match: Any) -> tuple[int, int] | None:
    text = match.string
    before = text[max(0, match.start() - _NEARBY) : match.start()].rpartition("\n")[2]
    quote = _skip(_OPENING_QUOTE, text, match.end())
    start = match.end() + len(quote)
    start += len(_skip(_AUTHORISATION_SCHEME, text, start))
    value = text[start : start + _NEARBY]
    if _NO_SECRET.match(value) or not _names_a_secret(match, before, value, is_quoted=bool(quote)):
        return None
    # The quote may also stand before the name, as in "-DPASSWORD=two words".
    if not quote and before.endswith(("'", '"')) and before[-1] not in match[0]:
        quote = before[-1]
    if quote:
        closing = re.escape(_CLOSING_QUOTES.get(quote[-1], quote.lstrip("bu")))
        return start, start + len(_skip(re.compile(rf"(?:(?!{closing})\\?.)*"), text, start))
    is_header = (match[2] or "").lower() in ("cookie", "authorization") and ":" in match[5]
    is_setting = not before.strip(" \t-<>") and match[5].endswith(" ") and match[5].strip() in (":", "=")
    extent = "line" if is_header or is_setting else "parameter" if before.endswith(("?", "&")) else "word"
    return start, start + len(_skip(_REST_OF[extent], text, start).rstrip("\"'`’”,;)]} "))


def _skip(pattern: re.Pattern[str], text: str, position: int) -> str:
    found = pattern.match(text, position)
    return found[0] if found else ""


def _names_a_secret(match: Any, before: str, value: str, *, is_quoted: bool) -> bool:
    prefix, sure, likely, vague, joint = match.groups()
    word, joint = sure or likely or vague, joint.strip()
    is_bare = prefix in ("", "-", "--", "-D")
    is_constant = (prefix + word).isupper()
    is_compound = not is_bare and (prefix[-1] in "_.-" or (prefix[-1].islower() and word[0].isupper()))
    is_generated = bool(_GENERATED.match(value))
    is_compilers_pass = word.lower() == "pass" and not (is_bare or is_constant or prefix.endswith("_"))
    if not (sure or is_bare or is_compound or is_constant or word.lower() == "token"):  # bypass, monkey, compat
        return bool(likely) and joint == "=" and is_generated
    if word == "PWD" and prefix in ("", "OLD") and value.startswith("/"):
        return False
    if joint in ("", ",", "is", "is:", "\\"):
        if prefix.startswith("-"):
            return not value.startswith("-") and (is_generated or not (vague or is_compilers_pass))
        is_telling = bool(sure) or (is_compound and not vague)
        return joint != "," and is_telling and (is_generated or (is_quoted and is_constant))
    if joint == ":" and before[-1:] in ("/", "\\", ":") and before[-2:-1].strip():  # A file or a symbol.
        return False
    if (vague and not is_constant) or (is_compilers_pass and joint == ":"):
        return is_generated or before.endswith(("?", "&"))
    is_in_sentence = joint == ":" and is_bare and before.endswith(" ") and before[-2:-1].isalpha()
    return bool(sure) or is_generated or not is_in_sentence


def _unless_a_setting(match: Any) -> tuple[int, int] | None:
    """TOKEN_LIMIT=512 and PASSWORD_FILE=/run/x are about a secret, and are none."""
    return None if _NO_SECRET.match(match[1]) or match[1].isdigit() or match[1][0] in "/~." else match.span(1)


def _if_any_group(match: Any) -> tuple[int, int] | None:
    return match.span(match.lastindex) if match.lastindex else None


# People: dana@example.org and dana@laptop, but not memcpy@GLIBC_2.14, python@3.12 or ?run@Task@@QEAAXXZ.

_NO_HOST = re.compile(
    r"[A-Z][A-Za-z0-9]*_[\w.]*|(?:GOT|TLS|TPOFF|DTPOFF|PAGE)\w*|PLT|Base|v?\d+(?:\.\w+){0,2}|[0-9a-f]{7,40}"
    r"|plt|got\w*|toc|ha|tmp|latest|next|main|master|stable|nightly|sha256"
    r"|.*\.(?:so(?:\.\d+)*|dll|dylib|exe|o|obj|c|cpp|cu|h|rs|png|rsp|service)"
)


def _person(match: Any) -> tuple[int, int] | None:
    name, host = match.groups()
    before, after = match.string[max(0, match.start() - 1) : match.start()], match.string[match.end() : match.end() + 1]
    is_in_a_name = "." not in host and (before in ("/", "\\", "?", "$", "@") or after in ("/", "\\", "@"))
    is_ordinary = name == "git" or is_in_a_name or len(host) > 253 or _NO_HOST.fullmatch(host)
    if is_ordinary:
        return None
    return match.start(), match.end(1 if before in ("/", ":") else 2)  # In an address, the host is the service's.


_SHARED_HOMES = {"user", "root", "runner", "runneradmin", "ubuntu", "pi", "linuxbrew", "shared", "public", "default"}


def _account(match: Any) -> tuple[int, int] | None:
    return None if match[match.lastindex].lower() in _SHARED_HOMES else match.span(match.lastindex)


_ACCOUNT = r"[^\s\\/:'\"`‘’“”()<>,;*$%{.\[][^\s\\/:'\"`‘’“”()<>,;\]]*"
_TOKENS = (
    r"gh[pousr]_[\w.-]{16,}",  # No fixed length: installation tokens may hold a whole JWT.
    r"(?:github_pat|[sr]k_live|[sr]k_test|whsec|do[opr]_v1|dckr_pat|shp(?:at|ss)|lin_api|glsa|sntry[su]|bkua)_[\w-]{16,}",
    r"(?:gl(?:pat|dt|rt|ptt|cbt)|xox[a-z]|xapp|GOCSPX|PMAK|nvapi|tskey)-[\w.-]{16,}",
    r"(?:sk-(?:proj-|ant-|[A-Za-z0-9]{20})|pypi-Ag|AGE-SECRET-KEY-|ya29\.|hv[sb]\.|ATATT|AKCp|cmVmdGtu)[\w.=-]{8,}",
    r"(?:hf|npm|gsk|r8|rubygems|wandb_v1|CCIPAT)_[A-Za-z0-9]{22}\w*",
    r"(?:dapi|oy2|key-)[a-z0-9]{32,}",
    r"A[KS]IA[0-9A-Z]{16}|LTAI[A-Za-z0-9]{12,}|AIza[\w-]{30,}|SG\.[\w-]{16,}\.[\w-]{16,}",
    r"eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*",
)
_ARGUMENT = r"(?:\\?\"([^\"\n]+)\"|'([^'\n]+)'|([^\s\"'-][^\s\"']*))"
_NEXT = r"(?:[\"']?,? +|[=:])"  # In a shell line, or in Python's list of arguments.
_PROGRAM = r"(?:\\?\"[^\"\n]+\"|[^\s\"'`]+)"
_FAILED = r"(?:returned|exited|failed|died|timed out|did not complete)"

_RULES = (
    _MaskRule(rf"(?:^|[^A-Za-z0-9]|-D)({'|'.join(_TOKENS)})"),
    _MaskRule(r"PRIVATE KEY(?: BLOCK)?-----((?:[^-]|-[^-])+)"),
    _MaskRule(_NAMED, select=_named_value),
    _MaskRule(rf"(?i)<[\w.-]*(?:{_SURE_WORDS}|token)>([^<\n]+)</"),
    _MaskRule(r"(?i)\bbearer +([\w.~+/=-]{16,})|\bmachine \S+\s+login \S+\s+password (\S+)"),
    # Addresses. A password may hold a slash or an @, a proxy needs no scheme, and some services put a key in the path.
    _MaskRule(r"://([^\s/]+)@|://([^\s/:]+:\d*[^\s\d/@][^\s@:]*)@"),
    _MaskRule(r"(?:^|[\s=\"'`(,])([\w.%\\-]+:[^\s/:]+)@(?:[\w.-]+:\d|[\w-]+\.[\w-]*[A-Za-z]|\d+\.\d+\.\d+\.\d)"),
    _MaskRule(r"/t/([\w-]{20,})/|(?:hooks\.slack\.com/services|/api/webhooks)/([\w/-]+)"),
    # A variable that goes on to say whose secret it is, a vendor's own header, and what is piped to a prompt.
    _MaskRule(
        r"(?:\b|_|-D)(?:PASSW(?:OR)?D|PASSPHRASE|SECRET|TOKEN|API_?KEY)(?:_+[A-Z0-9]+)+(?::STRING)?=[\"']*([^\s\"']+)",
        select=_unless_a_setting,
    ),
    _MaskRule(r"(?i)(?:-H|--header|^>)[ =][\"']?X-[\w-]+: *([\w.~+/=-]{16,})"),
    _MaskRule(
        rf"\b(?:echo|printf)(?: -\w+)? {_ARGUMENT} *\| *"
        r"(?:sudo -\w*S|[^\n;|&]*--(?:password-stdin|passphrase-fd|with-token))"
    ),
    # Options whose name says nothing.
    _MaskRule(rf"(?:^|[\s\"'])(?:-[uU]|--(?:proxy-)?user){_NEXT}?[\"']?[A-Za-z][\w.@\\-]*:([^\s\"':][^\s\"']*)"),
    _MaskRule(
        r"(?i)\b(?:signtool|sshpass|login|twine|mysql\w*|mariadb|mongo\w*|security|7za?|(?:un)?(?:zip|rar)|certutil)"
        rf"\b(?:[^\n;|&]*?[\s\"'])??(?:[-/]p{_NEXT}{_ARGUMENT}|-p([^\s\"']*\d[^\s\"']*))"
    ),
    # Whatever the program, what follows an account is its password. Docker's -u 0 -p 80:80 is neither.
    _MaskRule(rf"\s(?:-[uU]|--user(?:name)?) [A-Za-z]\S* -[pP] (?:[\d:.]+(?:\s|$)|{_ARGUMENT})", select=_if_any_group),
    _MaskRule(rf"(?i)(?:\s/user:|\+login )\S+ +(?:/|{_ARGUMENT})", select=_if_any_group),
    _MaskRule(rf"(?i)(?:ConvertTo-SecureString(?: -String)?|\s-(?:serial|kvs|kva)) {_ARGUMENT}"),
    _MaskRule(rf"\b(?:nuget|redis-cli)\b[^\n;|&]*?[\s\"']-[ka]{_NEXT}{_ARGUMENT}|-pass(?:in|out)? pass:(\S+)"),
    _MaskRule(r"([\w.+%-]+)@([A-Za-z0-9](?:[\w.-]*\w)?)", select=_person),
    # A Windows account's name may hold spaces, but then more of the path must follow.
    _MaskRule(r"(?i)(?:\b[a-z]:|/[a-z])[\\/]+Users[\\/]+([^\s\\/:\"']+(?: [^\s\\/:\"']+){1,3})[\\/]", "user", _account),
    _MaskRule(
        r"(?i)[\\/](?:(?:nfs|net|local|data)?[_-]?home(?:s|dirs?|local)?\d*|users\d*|Documents and Settings)[\\/]+"
        rf"(?:[a-z]/)?({_ACCOUNT})|/(?:user/[a-z]|people|staff|students?)/({_ACCOUNT})/",
        "user",
        _account,
    ),
    _MaskRule(
        rf"(?:^|[\s\"'`=:(]|-[IL])(?:/(?:u\d?|(?:(?:gpfs|lustre|nfs|cluster|global)\d*/)?scratch\d*|(?:run/)?media)/|~)({_ACCOUNT})/"
        rf"|[\\/](?:_bazel_|pytest-of-)({_ACCOUNT})",
        "user",
        _account,
    ),
    # A cluster sorts its homes by group or by disk, so there the next folder may be the account.
    _MaskRule(rf"/(?:homes\d*|homedirs|home/groups?)/{_ACCOUNT}/({_ACCOUNT})/", "user", _account),
    # A home may be anywhere, but is known by what it holds.
    _MaskRule(rf"\w/({_ACCOUNT})/\.(?:cache|local|conda|pyenv|cargo|rustup|nvm|ssh|m2|conan2?)/", "user", _account),
    # A failed command keeps its program. Its arguments seldom explain anything, and any of them may be a secret.
    _MaskRule(r"(?i)\bcommand:? [\"'`]?[\[(][bu]?['\"][^'\"\n]*['\"], (?:(.*?)[\])][\"'`]? " + _FAILED + "|(.+))", "…"),
    _MaskRule(
        rf"(?i)(?:\b(?:command|process)|命令) ?[\"'`“] ?{_PROGRAM} ((?s:.+?))[\"'`”] ?(?:{_FAILED}|已退出)",
        "…",
    ),
    _MaskRule(rf"CreateProcessW?\((?:NULL, )?{_PROGRAM} (?:(.+)\)(?::| failed)|(.+))", "…"),
    _MaskRule(
        r"error executing (?:\w+ )?command *\n\s*(\(?cd .*(?:\n[ \t].*)*)", "…"
    ),  # Bazel's, with its environment.
    _MaskRule(rf"MSB3073: The command \"{_PROGRAM} (?:(.+)\" exited|(.+))", "…"),  # Its end may be cut off.
    _MaskRule(
        r"(?i)(?:error executing (?:\w+ )?command(?: \(from [^()\n]*\))?|command failed(?: with exit code \d+)?:"
        r"|command errored out with exit status \d+:|failed command:|didn't exit successfully:)"
        rf"[ \t]+`?{_PROGRAM} +([^`\n]+)",
        "…",
    ),
)
