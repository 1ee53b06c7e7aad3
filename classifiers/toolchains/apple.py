"""Apple's linker, loader and Xcode."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Rank, Tool

ld = Tool("ld64")
dyld = Tool("dyld")
xcode = Tool("xcode")

RULES = (
    ld(
        Kind.UNDEFINED_SYMBOL,
        r"Undefined symbols( for architecture \w+)?: {symbol}, referenced from",
        "Undefined symbols( for architecture|:)",
        body_lines=3,
    ),
    ld(Kind.UNDEFINED_SYMBOL, "^ {symbol}, referenced from:"),
    ld(
        Kind.UNDEFINED_SYMBOL, "(?-i:Undefined symbol): (?P<symbol>(_[^Z]|[a-z]\\w*::).*)"
    ),  # As Xcode's list of issues has it.
    ld(
        Kind.DUPLICATE_SYMBOL,
        r"\bduplicate symbol {symbol} in:",
        r"\bld: duplicate symbol {symbol} in\s",
        body_lines=2,
    ),
    ld(
        Kind.LIBRARY_NOT_FOUND,
        "(library not found for|libtool: can't locate file for:) {subject}",
        r"^ (?-i:Library|Framework) (?P<library>'[\w.+-]+') not found",
        r"\bld: library '(?P<library>[\w.+-]+)' not found",
        r"\bld: (framework not found|file not found:|can't open file:?) {subject}",
        r"\bld: framework {subject} not found",
    ),
    ld(
        Kind.INCOMPATIBLE_OBJECT,
        r"(\bld|\(Xcode\)): (in \S+)? building for .*but linking",
        r"\bld: …(unsupported tapi file type|does not contain bitcode|unknown file type|not a mach-o)",
    ),
    ld(
        Kind.INCOMPATIBLE_OBJECT,
        "ld: warning: ignoring file {file}",
        rank=Rank.HINT,
    ),
    ld(
        Kind.UNDEFINED_SYMBOL,
        r"symbol\(s\) not found",
        rank=Rank.SUMMARY,
    ),
    ld(Kind.DUPLICATE_SYMBOL, r"\bld: \d+ duplicate symbols?", rank=Rank.SUMMARY),
    dyld(
        Kind.SHARED_LIBRARY_NOT_FOUND,
        r"Library not loaded: (?P<subject>[/@].*?\.dylib)\s*($|Referenced from)",
        "Library not loaded: {subject}",
        body_lines=2,
    ),
    dyld(
        Kind.SHARED_LIBRARY_NOT_FOUND,
        "Library not loaded:$",
        body_lines=1,
        refinements=(dyld(Kind.SHARED_LIBRARY_NOT_FOUND, "Library not loaded: {subject}"),),
    ),
    dyld(
        Kind.SYMBOL_NOT_FOUND,
        r"symbol not found in flat namespace \(?{symbol}",
        r"(dyld(\[\d+\])?|\)|failed): Symbol not found: {symbol}",
        "Symbol not found: (?P<symbol>_[^ ,]+)",
        body_lines=2,
    ),
    dyld(
        Kind.LOAD_ERROR,
        "mach-o(,| file,) but (wrong|is an incompatible) architecture",
        "(code signature .{0,200}not valid for use in process|not a mach-o file|missing symbol called)",
        r"dlopen\({subject}, \d+\): no suitable image found",
    ),
    dyld(
        Kind.SHARED_LIBRARY_NOT_FOUND,
        r"dlopen\({subject}, (0x)?\d+\): (image not found|tried:)",
        is_shape=True,
    ),
    xcode(
        Kind.COMPILER_NOT_USABLE,
        "(xcrun|xcode-select|xcodebuild): error:",
        "No receipt for 'com.apple.pkg",
        "cannot execute tool '(?P<subject>metal)' due to missing",
        "(You have not agreed to the Xcode|Agreeing to the Xcode/iOS license)",
    ),
    xcode(
        Kind.BUILD_ERROR,
        "error: (Multiple commands produce|Signing for |No (signing certificate|profiles for)|Sandbox: |SDK does not)",
        "error: (Build input files? cannot be found|Cycle (in|inside) )",
    ),
    xcode(Kind.HEADER_NOT_FOUND, "error: no such module {subject}"),
    # Flutter, xcpretty and xcbeautify reword the compiler's line.
    xcode(
        Kind.COMPILE_ERROR,
        r"(Error|Issue) \(Xcode\):",
        r"❌\s\s?/\S+:\d+:\d+:",
        is_shape=True,
        refinements=(xcode(Kind.UNDECLARED_NAME, "no (member|type|template) named {quoted}"),),
    ),
    xcode(
        Kind.BUILD_ERROR,
        r"\*\* (BUILD|ARCHIVE) FAILED \*\*",
        "(failed with a nonzero exit code|The following build commands failed)",
        rank=Rank.SUMMARY,
    ),
)
