"""Symbols as linkers and loaders print them, turned into names that a person can read."""

import re
from collections import Counter
from collections.abc import Sequence

_CLOSING_QUOTES = {"`": "'`’", "'": "'", '"': '"', "‘": "’'", "“": '”"', "„": '“"', "«": "»", "»": "«", "「": "」"}
_DECORATED_NAME = re.compile(r"\s*\(\?[^\s()]+\)")
_MSVC_NAME = re.compile(r'"+([^"]+)"')
_TYPE_WORD = re.compile(
    r"(?:void|bool|char|short|int|long|float|double|(?:un)?signed|volatile|class|struct|enum|operator|static|virtual"
    r"|vtable|VTT|typeinfo|name|for|non-virtual|thunk|to|guard|variable|construction|TLS|init|wrapper|function"
    r"|public:|private:|protected:|__cdecl|__declspec\(dllimport\))[*&]*"
)
_IDENTIFIER = re.compile(r"[A-Za-z_?.$][!-~]*")
MAX_MANGLED_CHARS = 2_000
MAX_DEMANGLED_CHARS = 8_000
_HARMLESS_OUTPUT_CHARS = 500_000
_BACK_REFERENCE = re.compile(r"[ST][0-9A-RU-Z]*_")  # Each can at most double the output.
_PACK_EXPANSION = re.compile(r"Dp|sp")  # These can multiply it.
MAX_NAME_CHARS = 1_000

_DECORATED_SUFFIX = re.compile(r" \(\?\S+\)$")
_VERSION_SUFFIX = re.compile(r"@.*")
_MANGLED_WITHOUT_UNDERSCORE = re.compile(r"Z(?:NK?|T[VIS]N?|St)?(?:\d|St)")
_NOISE = re.compile(
    r"\[abi:\w+\]|\b(?:__cxx11|__1|__ndk1)::|\b(?:public|protected|private): |__declspec\(dllimport\) ?"
    r"|\b(?:class|struct|enum|static|__cdecl|__thiscall|__stdcall|__fastcall) |^virtual (?!thunk)| __ptr64"
)
# Template arguments that nobody writes, because they are the defaults.
_DEFAULT_ARGUMENT = re.compile(r", ?std::(?:allocator|char_traits|default_delete|less|hash|equal_to)")
_STRING = re.compile(r"std::basic_(string|string_view|[io]?stream|[io]?stringstream|[io]?fstream)<char>")
_POINTER_READ_AS_EMPHASIS = re.compile(r"\b(const|void|char|int|float|double)_(?=[,)])|(?<=\*)_")
_BRACKET = re.compile(r"[<>]")
_TEMPLATE_ARGUMENTS = re.compile(r"<[^<>]*>")
_MAX_NESTING = 8
# C libraries mark their names with a prefix: cblas_sgemm, cudnnCreate, TIFFOpen, OrtGetApi, H5Fopen.
_C_PREFIX = re.compile(
    r"_*([A-Za-z][A-Za-z0-9]*?(?=_)|[a-z]{2,}(?=[A-Z])|[A-Z][A-Z0-9]+(?=[A-Z][a-z])|[A-Z][a-z]+(?=[A-Z]))"
)


def printed_symbol(text: str) -> str:
    """The symbol that the text starts with. Markdown often eats one of its quotes, and some tools print none."""
    text = text.strip()
    if not text:
        return ""
    if text[0] == '"' and (quoted := _MSVC_NAME.match(text)):
        decorated = _DECORATED_NAME.match(text, quoted.end())
        return quoted[1].strip() + (f" {decorated[0].strip()}" if decorated else "")
    closers = _CLOSING_QUOTES.get(text[0])
    if closers:
        text = text[1:].lstrip("`' ")
    end = len(text)
    for quote in closers or "'’":
        if (index := text.find(quote, 1, end)) > 0:
            end = index
    return text[:end].strip() if closers and end < len(text) else _leading_name(text[:end])


def _leading_name(text: str) -> str:
    """Words up to the end of the first name: spaces belong to it inside brackets, and after a return type."""
    words = text.split()
    depth = 0
    for count, word in enumerate(words, 1):
        depth += word.count("(") + word.count("<") - word.count(")") - word.count(">") + word.count("->")
        following = words[count] if count < len(words) else ""
        is_return_type = "(" not in word and "::" in following and not following.endswith(":")
        if depth <= 0 and not (is_return_type or following == "const" or _TYPE_WORD.fullmatch(word)):
            words = words[:count]
            break
    if len(words) == 1:
        name = _IDENTIFIER.match(words[0].partition("\\")[0])
        return name[0].rstrip('.,;:`"*' + ("" if "(" in name[0] else ")]")) if name else ""
    return " ".join(words).rstrip(".,;:`")


def demangled(symbol: str) -> str:
    """The name behind an Itanium, Rust or MSVC symbol. Any other, or one that would explode, comes back as it is."""
    if len(symbol) > MAX_MANGLED_CHARS or not symbol.isascii() or not symbol.isprintable():
        return symbol
    if symbol.startswith("_Z"):
        return _with_cxxfilt(symbol) if _is_bounded(symbol) else symbol
    if symbol.startswith(("?", "_R")):
        return _within_limits(symbol)
    return symbol


def _is_bounded(symbol: str) -> bool:
    """cxxfilt is exponential on crafted names and cannot be interrupted, so a parser with limits goes first."""
    most_chars = len(symbol) << len(_BACK_REFERENCE.findall(symbol))
    is_plainly_harmless = most_chars <= _HARMLESS_OUTPUT_CHARS and not _PACK_EXPANSION.search(symbol)
    return is_plainly_harmless or _within_limits(symbol) != symbol


def _with_cxxfilt(symbol: str) -> str:
    import cxxfilt  # Searches for the C++ library on import, which most runs can skip.

    try:
        return str(cxxfilt.demangle(symbol))
    except cxxfilt.Error:  # Not a name that this C++ library knows, or there is no such library here.
        return _within_limits(symbol)


def _within_limits(symbol: str) -> str:
    import demangle  # As slow to import as cxxfilt.

    limits = demangle.Limits(max_depth=64, max_output=MAX_DEMANGLED_CHARS)
    return demangle.demangle(symbol, language=("itanium", "msvc", "rust"), limits=limits)


def readable_name(printed: str) -> str:
    name = _DECORATED_SUFFIX.sub("", printed).removeprefix("__imp_")
    if name.startswith("**"):  # Markdown has two ways to write bold, and some editors swap them.
        name = f"__{name[2:]}"
    if not name.startswith("?"):
        name = _VERSION_SUFFIX.sub("", name)  # `@GLIBC_2.14`, and stdcall's `@12`.
    name = _demangled_despite_damage(name)
    if name.isidentifier():
        return name
    name = _without_default_arguments(_NOISE.sub("", name[: MAX_NAME_CHARS * 8]))
    name = _STRING.sub(r"std::\1", name.replace(" >", ">"))
    name = _POINTER_READ_AS_EMPHASIS.sub(r"\1*", name)
    return _with_eaten_brackets(name)[:MAX_NAME_CHARS]


def _demangled_despite_damage(name: str) -> str:
    """Mach-O adds an underscore, and Markdown takes the outer ones for emphasis."""
    if name.startswith("__Z"):
        name = name[1:]
    if not _MANGLED_WITHOUT_UNDERSCORE.match(name):
        return demangled(name)
    for guess in (f"_{name}", f"_{name}_"):
        if (result := demangled(guess)) != guess:
            return result
    return name


def _without_default_arguments(name: str) -> str:
    """Cut each default argument, up to the bracket that closes its list."""
    kept = []
    position = 0
    while default := _DEFAULT_ARGUMENT.search(name, position):
        kept.append(name[position : default.start()])
        position = _end_of_list(name, default.end())
    return "".join(kept) + name[position:]


def _end_of_list(name: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(name, start):
        depth += 1 if bracket[0] == "<" else -1
        if depth < 0:
            return bracket.start()
    return len(name)


def _with_eaten_brackets(name: str) -> str:
    """Markdown takes `<ns::T>` for a link and drops the brackets, which leaves `ns::Boxns::T::get()`."""
    namespace, separator, _ = name.partition("::")
    if not separator or not namespace.isidentifier() or len(namespace) < 3 or "<" in name.partition("(")[0]:
        return name
    glued = name.find(f"{namespace}::", len(namespace))
    member = name.partition("(")[0].rfind("::")
    if not 0 < glued < member - len(namespace) or not name[glued - 1].isalnum():
        return name
    return f"{name[:glued]}<{name[glued:member]}>{name[member:]}"


def short_name(readable: str) -> str:
    """The qualified name, without return type, template arguments and parameters."""
    if "(" not in readable or "operator" in readable:  # `vtable for X` and `operator new` need all their words.
        return readable
    name = readable
    for _ in range(_MAX_NESTING):
        name = _TEMPLATE_ARGUMENTS.sub("", name)
    return name.partition("(")[0].strip().rpartition(" ")[2].lstrip("*&") or readable


def origin_of(names: Sequence[str]) -> str:
    """The outer namespace or C prefix that more than half of these readable names share, or nothing."""
    origins = Counter(map(_origin, names))
    origin, count = origins.most_common(1)[0] if names else ("", 0)
    is_evident = count > 1 or any("::" in name for name in names)  # One C name alone does not show a prefix.
    return origin if count * 2 > len(names) and is_evident else ""


def _origin(name: str) -> str:
    function = short_name(name).partition("<")[0].rpartition(" ")[2]
    if "::" in function:
        return function.partition("::")[0]
    prefix = _C_PREFIX.match(function)
    return prefix[1] if prefix else ""
