"""How a line of build output begins. This tells where lines were joined, and which line breaks are real."""

import re2

_PATH = r"(?:[A-Za-z]:[\\/](?:[^\s:\\/]+(?: [^\s:\\/]+){0,4}[\\/])+)?[^\s:()]+"

# A place in a source file, or in an object file.
PLACE = rf"(?:\d+>)?{_PATH}(?::\d+(?::\d+)?|\(\d+(?:,\d+)?\) ?)(?:: |：)|[^\s:]+:(?:[^\s:]+:)?\(\.[a-z]"

LINE_START = "|".join(
    (
        PLACE,
        rf"(?:\d+>)?{_PATH}\.(?:o|obj|a|lib|exe|dll|so[.\d]*)(?:\([^\s()]+\))?(?: : |：|: (?:[Ii]n f|undefined ref))",
        r"(?:\S*[/-])?(?:g?make(?:\[\d+\])?|ninja|collect2|ld(?:\.bfd|\.gold|\.lld)?|lld-link|mold|clang(?:\+\+)?|gcc|[gc]\+\+|cc1plus"
        r"|configure|(?:ba)?sh)(?:\.exe)?: ",
        r"(?:\d+>)?(?:LINK|cl|NMAKE) : |(?:nvcc|nvlink|ptxas) (?:fatal|error|warning) ",
        r"In file included from |CMake (?:Error|Warning)|Call Stack \(|compilation terminated|Undefined symbols",
        r"\[ *\d+%\] |\[\d+/\d+\] |-- [A-Z][a-z]+ |>>> |FAILED: |(?:ERROR|WARNING|INFO): |Traceback \(most|File \"",
        r"\d+ (?:errors?|warnings?) (?:generated|detected)|checking (?:for|whether) |Target //",
    )
)
_STARTS_LINE = re2.compile(LINE_START.encode())


def starts_line(text: str) -> bool:
    return bool(_STARTS_LINE.match(text.encode(errors="replace")))
