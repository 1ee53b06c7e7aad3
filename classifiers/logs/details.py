"""The parts that diagnostics have in common whatever their message: tool, file, code."""

import re

import re2

from classifiers.toolchains.rule import QUOTES
from classifiers.toolchains.words import ERROR, WARNING

_CODE = re.compile(r"\b(?:LNK|MSB|RC|CVT|NU|NETSDK|CS|[CDAUE])\d{4}\b")
_TOOL = re.compile(
    r"\b(ld\.lld|ld64\.lld|lld-link|wasm-ld|mold|ld\.gold|nvlink|ptxas|clang|gfortran|f951|emcc)"
    r"[\w+.-]{0,8} ?(?::|error|fatal)"
)
_TOOL_NAMES = {"ld.lld": "lld", "ld64.lld": "lld", "ld.gold": "gold", "f951": "gfortran"}
_PLACE = re2.compile(
    rb"((?:[A-Za-z]:[\\/][^:*?\"<>|]*?|[^\s:\"'`*(]*?)[\w+-]\.[A-Za-z][\w+.]*|(?:[A-Za-z]:[^:*?\"<>|]*?|[^\s:\"'`*(]*)[\\/][\w+-]+)"
    rb"(?::\d+\b|\(\d+(?:,\d+)?\) ?:|:\(|(?:\([^\s()]+\))?(?: : |: undefined ref|: [Ii]n function|\xef\xbc\x9a))"
)
_ERROR_LIST_FILE = re.compile(r"\t([^\t]+\.\w{1,4})\t\d+\s*(?:\t|$)")
_SEVERITY = re2.compile(
    rf"(?i)(?:^|[\s:：])(?:({WARNING}|note|remark)|{ERROR})(?:\s*[A-Z]+\d+|\s#\d+(?:-D)?)?\s*[:：\t]"
)
# A logger's level: a word, Python's warnings, glog's letter, TensorFlow's, ONNX Runtime's and logcat's.
_LOW_LEVEL = re2.compile(
    r"(?:^|[\s\[(|:])(?:INFO|WARN|WARNING|DEBUG|NOTICE)[\s\])|:]"
    r"|(?i:\[(?:info|warn|warning|debug)\]|\blevel=(?:info|warn|debug)|(?:^|\s)warning:)"
    r"|[a-z]Warning: |^\W{0,2}[IW]\d{4} |(?:^|\d: )[IW] \S+:\d+\]|\[[IWV][: ]\S|(?:^|\s)[IWD]/\w+ ?[:(]"
)
_HIGH_LEVEL = re2.compile(r"(?:^|[\s\[(|:])(?:ERROR|FATAL|CRITICAL)[\s\])|:]|^\s*[\w.]*(?:Error|Exception): ")
_PROJECT_SUFFIX = re.compile(r" \[(?:[A-Za-z]:\\|\.\.\.)[^\[\]]{1,400}\.\w{0,4}proj\]$")


def code_in(text: str) -> str:
    code = _CODE.search(text)
    return code[0] if code else ""


def tool_in(text: str) -> str:
    tool = _TOOL.search(text)
    return _TOOL_NAMES.get(tool[1], tool[1]) if tool else ""


def file_in(text: str) -> str:
    if "\t" in text and (listed := _ERROR_LIST_FILE.search(text)):
        return listed[1]
    place = _PLACE.search(text.encode())
    return str(place[1].decode(errors="ignore")) if place else ""


def is_warning(text: str) -> bool:
    """Whether the first severity that the line names is less than an error."""
    severity = _SEVERITY.search(text.encode())
    return bool(severity and severity[1])


def is_logged_in_passing(before: str) -> bool:
    """Whether the words before a message say that the program only noted it, and carried on."""
    return bool(_LOW_LEVEL.search(before)) and not _HIGH_LEVEL.search(before)


def without_project(text: str) -> str:
    """MSBuild ends every line with the path of its project."""
    return _PROJECT_SUFFIX.sub("", text) if text.endswith("proj]") else text


def unquoted(value: str) -> str:
    return value.rstrip(".,:;：，。").strip(f"{QUOTES} ").rstrip(":,")
