"""make, qmake, GN, Ninja and SCons."""

from classifiers.diagnostic import Kind
from classifiers.toolchains.rule import Needs, Rank, Tool
from classifiers.toolchains.words import ERROR, KILLED, NO_SUCH_FILE

make = Tool("make")
qmake = Tool("qmake")
gn = Tool("gn")
ninja = Tool("ninja")
scons = Tool("scons")

_MAKE = r"make(\.exe)?(\[\d+\])?:"
_RUNS_A_PROGRAM = r"(run|unit)?_?(py)?(tests?|check|run|lint|train|bench|demo)(\b|_\w+[\]'])"

RULES = (
    make(
        Kind.MISSING_INPUT,
        "No rule to make target {subject}",
        "[没沒]有[规規][则則]可(以)?(制作|製作|创建)(目[标標])? {subject}",
        "(に必要な)?ターゲット {subject} を make するルールがありません",
        "{subject} 타겟을 만들 규칙이 없습니다",
        "타겟 {subject}를 만들 규칙이 없습니다",
        "(Нет правила для сборки цели|Keine Regel( vorhanden)?, um( das (Ziel|Target))?) {subject}",
        "(Aucune|Pas de) règle pour fabriquer la cible {subject}",
        "(No hay ninguna regla para construir el objetivo|Sem regra para (fazer|processar) o alvo) {subject}",
        "Nessuna regola per generare l'obiettivo {subject}",
        "{subject} hedefini (derlemek|oluşturmak) için hiçbir kural yok",
        "make: don't know how to make {subject}",
    ),
    make(Kind.MISSING_INPUT, "No targets specified and no makefile found", rank=Rank.VAGUE),
    make(
        Kind.MISSING_INPUT, rf"({_MAKE}|(makefile|\.mk):\d+:) (?P<subject>\S*(makefile\S*|\.mk|\.inc)): {NO_SUCH_FILE}"
    ),
    make(Kind.MISSING_INPUT, rf"{_MAKE} \*\*\* {{subject}}: {NO_SUCH_FILE}"),
    make(Kind.BUILD_ERROR, r"make: …line \d+: (Need an operator|Missing dependency operator|Invalid line type)"),
    make(Kind.COMMAND_NOT_FOUND, rf"{_MAKE} (?P<subject>[^\s:*]+): (Command not found|{NO_SUCH_FILE})"),
    make(Kind.COMMAND_NOT_FOUND, r"process_begin: CreateProcess\(NULL, {subject}"),
    make(Kind.COMMAND_NOT_FOUND, r"make \(e=2\):", rank=Rank.VAGUE),
    make(Kind.COMPILER_KILLED, rf"\*\*\* \[…\] ({KILLED}|{ERROR} 137)", rank=Rank.VAGUE),
    make(Kind.BUILD_ERROR, r"\*\*\* \[…\(ignored\)", r"\*\*\* (Waiting for unfinished|Deleting)", rank=Rank.HARMLESS),
    make(
        Kind.BUILD_ERROR,
        rf"(\*\*\* \[(\S+ )?|recipe for target '){_RUNS_A_PROGRAM}",
        rank=Rank.HARMLESS,  # A failing test is no build failure.
    ),
    make(Kind.BUILD_ERROR, r"\w:\d+: \*\*\* [^\s\[]"),
    make(
        Kind.BUILD_ERROR,
        r": \*\*\* \[",
        rf"\] {ERROR} \d+$",
        r"recipe for target {subject} failed",
        r"(scons: \*\*\* |\*\*\* Error code \d)",
        rank=Rank.SUMMARY,
    ),
    scons(Kind.MISSING_INPUT, "missing SConscript (file)? {quoted}", rank=Rank.VAGUE, needs=Needs.FAILED_BUILD),
    scons(Kind.MISSING_INPUT, r"scons: \*\*\* …(Source {subject} not found|No SConstruct file found)"),
    scons(Kind.BUILD_ERROR, r"scons: \*\*\* (\[\S+\]\s[a-df-z]|[a-z])"),
    qmake(Kind.DEPENDENCY_NOT_FOUND, r"Project ERROR: Unknown module\(s\) in QT: {subject}"),
    qmake(Kind.CONFIGURE_ERROR, "Project ERROR:"),
    gn(Kind.CONFIGURE_ERROR, "(?-i:ERROR) (at //|Unresolved dependencies)"),
    ninja(Kind.MISSING_INPUT, "ninja: error: {subject}, needed by", "ninja: error: loading {subject}"),
    ninja(Kind.BUILD_ERROR, "ninja:? (error|fatal):", is_shape=True),
    ninja(Kind.BUILD_ERROR, "ninja: build stopped", r"^ (?-i:FAILED): \S*[/.]\w", rank=Rank.SUMMARY, needs=Needs.BUILD),
)
