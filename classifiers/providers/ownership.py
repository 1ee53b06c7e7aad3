"""Tell a project's own symbols from a library's, and spot the two `std::string` ABIs of libstdc++."""

import re

from classifiers.diagnostic import Diagnostic, Kind
from classifiers.providers.index import provider_of_symbol, qualified_name

_SAMPLE = 20  # Symbols to look at, of what can be thousands.
_END_CHARS = 128_000
_NEW_ABI = re.compile(r"__cxx11|abi:cxx11|B5cxx11")
_OLD_ABI = re.compile(r"std::(?:basic_string<|string\b)|^_Z\w*(?:RK?|P|E)Ss")
_OLD_ABI_IN_LOG = re.compile(r"_GLIBCXX_USE_CXX11_ABI=0")
_NEW_ABI_IN_LOG = re.compile(r"_GLIBCXX_USE_CXX11_ABI=1")
# Where a linker names the function that holds the reference, in any language that it speaks.
_FUNCTION = r"(?:[fF]unction|fonction|Funktion|función|função|函数|函式|関数|함수|функци\w)"

_REFERRER = re.compile(rf"(?:[Ii]n {_FUNCTION} [`'‘]|referenced in function )([^\n(]{{1,200}})")


def symbols_are_own(error: Diagnostic, text: str) -> bool:
    """Whether no known library has the undefined symbols, and the log shows them to be of the code being built."""
    if error.kind is not Kind.UNDEFINED_SYMBOL or not error.symbols:
        return False
    symbols = error.symbols[:_SAMPLE]
    family = "windows" if error.code.startswith("LNK") else None
    if any(provider_of_symbol(symbol, family) for symbol in symbols):
        return False
    log = text if len(text) <= 2 * _END_CHARS else text[:_END_CHARS] + text[-_END_CHARS:]
    return _is_own(symbols[0], f"{error.text}\n{log}")


def string_abi(symbol: str) -> str | None:
    """Which `std::string` the symbol mentions: "new" (GCC 5 on) or "old"."""
    if _NEW_ABI.search(symbol):
        return "new"
    return "old" if _OLD_ABI.search(symbol) else None


def abi_mismatch(error: Diagnostic, log: str) -> bool:
    """Whether only symbols with a `std::string` are missing, and something shows the other ABI to be in play."""
    printed = error.raw_symbols[:_SAMPLE]
    abis = {string_abi(symbol) for symbol in printed}
    if error.code.startswith("LNK") or not printed or None in abis:
        return False
    if abis == {"old"}:  # Compilers have not produced this by default since GCC 5.
        return bool(_NEW_ABI_IN_LOG.search(log) or _OLD_ABI_IN_LOG.search(log) or _NEW_ABI.search(log))
    # Were the library simply not linked, its functions without strings would be missing too.
    return bool(_OLD_ABI_IN_LOG.search(log)) or (len(printed) >= 3 and provider_of_symbol(error.symbols[0]) is not None)


def _is_own(symbol: str, log: str) -> bool:
    name = qualified_name(symbol)
    scopes = name if symbol.startswith(("vtable", "typeinfo")) else name[:-1]
    if not scopes or scopes[0] == "std":
        return False
    outermost, innermost = re.escape(scopes[0][:100]), re.escape(scopes[-1][:100])
    # Code of the same namespace refers to it. A "(" before the name would make it an argument's type.
    referred = rf"{_FUNCTION}[^\n(]{{0,80}}?(?<![\w:<]){outermost}::|\.text\._?ZN?K?{len(scopes[0])}{outermost}"
    # An object file named after its class, or a target named after its namespace, is part of the build.
    built = rf"(?<![\w-]){innermost}(?:\.c\w*)?\.o(?:bj)?\b|Built target {outermost}\b"
    return bool(
        re.search(built, log, re.IGNORECASE) or (re.search(referred, log) and not _used_from_outside(outermost, log))
    )


def _used_from_outside(scope: str, log: str) -> bool:
    """A library's inline functions refer to its symbols too, but then so does code in another namespace."""
    return any(f"{scope}::" not in referrer for referrer in _REFERRER.findall(log))
