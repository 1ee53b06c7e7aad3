"""gcc, clang and gfortran, the compilers that imitate them, and the assembler."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import ERROR, KILLED, NO_SUCH_FILE

gcc = Tool("gcc")
clang = Tool("clang")
gfortran = Tool("gfortran")
assembler = Tool("as")

_SEVERITY = rf"(?-i:{ERROR})( fatale?)?:"
_DRIVER = (
    r"\b(gcc|cc|[gc]\+\+|clang(\+\+|-cl)?|cc1(plus)?|gfortran|f951|lto1|em(cc|\+\+)|ic[px]+c?|hipcc)(-[\d.]+)?(\.exe)?"
)
_SOURCE = (
    r"(\.(c|cc|cpp|cxx|c\+\+|cuh?|h|hh|hpp|hxx|h\+\+|[it]pp|tcc|txx|inc|inl|ii?|def|mm?|f\d*|swift|java|hip|ino|td|[yl]|"
    r"metal|vala|gen|cppm)|/[\w+-]+|<built-in>|<stdin>|<scratch space>|<command.line>)"
)
_FATAL = "(fatal|schwerwiegender|ölümcül|фатальная|致命的?|嚴重|严重|심각한|치명적)?"

_ERROR = r"\b(?-i:error):"  # Not the end of `TypeError:`.

RULES = (
    gcc(
        Kind.COMPILER_KILLED,
        f"{KILLED} signal terminated program",
        rf"{KILLED}(: 9)? \((program|程序|プログラム|программа|Programm|programme|programa) \w",
        rf"{KILLED}…(hat Programm|a terminé le programme|terminó el programa) \w",
        "unable to execute command: Killed",
        r"(virtual memory exhausted|cc1(plus)?(\.exe)?: out of memory|LLVM ERROR: out of memory)",
        rank=Rank.DECISIVE,
    ),
    gcc(
        Kind.COMPILER_CRASHED,
        r"[^r]:\sinternal compiler error(:| in )",  # Not rustc's `error: internal compiler error`.
        "internal compiler error:? (in \\w+, at|Segmentation fault|Illegal instruction)",
        "(编译器内部错误|編譯器內部錯誤|コンパイラ内部エラー|внутренняя ошибка компилятора|interner Compiler-Fehler):",
        "(erreur interne du compilateur|error interno del compilador|derleyici iç hatası):",
        "(unable to execute command: (Segm|Abort|Illegal|Bus)|frontend command failed|error in backend:)",
        "signal terminated program",
    ),
    gcc(Kind.WARNING_AS_ERROR, r"\[-Werror(=|,-W)(?P<subject>[\w+#-]+)", r"\[-Werror\]"),
    gcc(
        Kind.ERROR_DIRECTIVE, f"{_SEVERITY} #(error|错误|Fehler|erreur|エラー)", f"{_ERROR} static.assert(ion)? failed"
    ),
    gcc(Kind.MISSING_INPUT, f"{_DRIVER}: {_FATAL} {_SEVERITY} {{subject}}: {NO_SUCH_FILE}"),
    clang(Kind.MISSING_INPUT, f"{_ERROR} no such (file or|sysroot) directory: {{subject}}"),
    gcc(
        Kind.COMPILER_NOT_USABLE,
        "(error trying to exec|cannot execute) {subject}: (execvp|posix_spawn)",
        "error: invalid linker name in argument {subject}",
        "collect2: fatal error: cannot find {subject}",
        "error: cannot find (ROCm device library|HIP runtime|CUDA installation|libdevice for)",
        r"(Failed to find C compiler\. Please specify|No working C\+\+ compiler found in)",
    ),
    gcc(
        Kind.HEADER_NOT_FOUND,
        rf"(\d|fatal|致命|>):? {_FATAL} {_SEVERITY} {{subject}}: {NO_SUCH_FILE}",
        "error: (cannot|could not) open source file {quoted}",
        "(Can't|Cannot) open (module|included) file {subject}",
    ),
    clang(
        Kind.HEADER_NOT_FOUND,
        rf"{_ERROR} (?P<subject>'[^\s]+'|'?[\w./+-]+'?) file not found",
        r"(?P<subject>'\S+\.h(pp)?') file not found",
    ),
    gcc(
        Kind.UNKNOWN_OPTION,
        "error: unrecogni[sz]ed (command.line option|argument in option|debug output level) {subject}",
        f"{_ERROR} (unknown (argument|target CPU|target triple|FP unit)|unsupported (option|argument)):? {{quoted}}",
        "error: (the clang compiler does not support|invalid value .{1,20} in) {quoted}",
        "error: bad value …for {subject} switch",
        r"error: (unknown value|invalid feature modifier) …(?P<subject>-m(arch|cpu|tune)[\w=.+-]*)",
        "unrecognized command.line option {subject}",
        "(nicht erkannte|unbekannte) Kommandozeilenoption {subject}",
        "option {subject} non reconnue sur la ligne",
    ),
    gcc(
        Kind.UNDECLARED_NAME,
        r"{quoted} (was not declared in this scope|has not been declared|undeclared (here)? \(|is not a member of)",
        r"{quoted} (in namespace '[\w:]+')? does not name a (template)? type",
        "(has no member named|error: implicit declaration of function) {quoted}",
        "{quoted} (在此作用域中尚未声明|在此作用欄位中尚未宣告|未声明|が宣言されていません|не описан)",
        "{quoted} (wurde in diesem Gültigkeitsbereich nicht|nicht deklariert|bu etki alanında bildirilmemiş)",
        "{quoted} (n'a pas été déclaré|non déclaré|no se declaró)",
        "нет декларации {quoted}",
    ),
    clang(
        Kind.UNDECLARED_NAME,
        "(use of undeclared identifier|unknown (type|template) name|call to undeclared (library)? function) {quoted}",
        "error: no (member|type|template) named {quoted}",
    ),
    assembler(
        Kind.ASSEMBLER_ERROR,
        "Error: (no such instruction|unknown (mnemonic|pseudo-op)|bad instruction|unrecognized opcode):? {subject}",
        "Error: (selected processor does not support|unsupported instruction|operand (type|size) mismatch)",
        rf"(\.s|\.asm|standard input\}}|inline asm>|<instantiation>):\d+(:\d+)?: {_FATAL} {ERROR}:",
        r"too many sections \(\d+\)",
        r"\bas(\.exe)?: unrecognized option",
    ),
    gcc(
        Kind.COMPILE_ERROR,
        "(all|some) warnings being treated as errors",
        r"\d errors? generated\.",
        r"compilation terminated( due to|\.)",
        f"{_DRIVER}: {_FATAL} error: no input files",
        rank=Rank.SUMMARY,
    ),
    gfortran(Kind.COMPILE_ERROR, r"Error: …\bat \(1\)", r"Error: …\bbetween actual argument"),
    gcc(Kind.HEADER_NOT_FOUND, rf"(?P<subject>[\w./+-]+\.(h|hh|hpp|hxx|cuh))'?: {NO_SUCH_FILE}", is_shape=True),
    gcc(
        Kind.COMPILE_ERROR,
        rf"{_SOURCE}:\d+(:\d+)?: {_FATAL} {_SEVERITY}",
        f"(<command.line>|{_DRIVER}): {_FATAL} {_SEVERITY}",
        rf"(\d|{_DRIVER}): sorry, unimplemented:",
        is_shape=True,
    ),
    # Many compilers imitate this form, for sources of any name. So do linters, but not amid a build.
    gcc(Kind.COMPILE_ERROR, rf"\.\w+:\d+:\d+: (fatal)? {_ERROR}", is_shape=True, needs=Needs.BUILD_ALONGSIDE),
    clang(Kind.COMPILE_ERROR, rf"{_SOURCE}\(\d+,\d+\) ?: (fatal)? error :", is_shape=True),  # clang-cl
    # The same errors, pasted without their place.
    gcc(
        Kind.COMPILE_ERROR,
        f"{_ERROR} [^‘]*‘[^’]+’",
        f"{_ERROR} (no matching (member)? (function|constructor) for|no match for '|no viable (conv|overl|constr))",
        f"{_ERROR} (invalid (conversion from|use of|operands)|cannot (convert|initialize a)|call of overloaded)",
        f"{_ERROR} expected …(before|at end of) ('|numeric|input)",
        f"{_ERROR} expected (unqualified-id|expression|primary-expression)",
        f"{_ERROR} (use of deleted function|conflicting (types|declaration)|redefinition of '|inlining failed)",
        rf"{_ERROR} (too (few|many) arguments to function|ISO C\+\+|always_inline function|incompatible function p)",
        is_shape=True,
    ),
)
