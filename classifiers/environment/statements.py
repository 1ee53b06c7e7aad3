"""What reporters state: filled-in templates, `collect_env`'s lines, and versions named in passing."""

from classifiers.environment.clues import Clue, Weight

VERSION = r"\d+(?:\.\d+){0,3}"
DOTTED = r"\d+(?:\.\d+){1,3}"
ARCH = r"x86[_-]64|amd64|aarch64|arm64|armv[5-8]\w*|i[3-6]86|ppc64(?:le)?|s390x|riscv64|mips(?:64)?(?:el)?"
GPU = (
    r"(?:(?:NVIDIA |GeForce |Tesla |Quadro ){0,2}(?:[GR]TX|GT|MX) ?-?(?:PRO )?A?\d{3,4}(?: ?(?:Ti|Super|Ada|[MS]))?"
    r"|(?:GTX )?Titan ?(?:RTX|Xp?|V|Black|Z)|(?:Tesla|Quadro|NVIDIA|GeForce) (?:[A-Z]{1,2}\d{1,4}[A-Z]?|\d{3,4}MX?)"
    r"|[VPAHB][12]00|K80|Jetson (?:AGX )?(?:Nano|T[XK][12]|Xavier|Orin))\b"
)
OS = (
    r"(?:[KXL]?Ubunu?tu|Debian|Raspbian|Raspberry Pi OS|(?:Linux )?Mint|Pop!?_OS|CentOS|RHEL|Fedora|Rocky|AlmaLinux"
    r"|Red ?Hat(?: Enterprise)?|Amazon ?Linux|Arch ?Linux|Manjaro|Alpine|openSUSE|SLES|Gentoo|NixOS|FreeBSD|iOS"
    r"|Endeavour ?OS|CachyOS|Garuda|Artix|Nobara|Oracle Linux|Kali|Zorin|KDE neon|elementary OS|Armbian"
    r"|Mac ?OS(?: ?X)?|OS ?X)(?: GNU/Linux| Linux| Server| Stream| Leap| release)*(?:[ -]?\d{1,2}(?:\.\d+){0,2})?"
    r"|Win(?:dows?)? ?(?:Server )?(?:XP|7|8(?:\.1)?|1[01]|20\d\d)"
)

_START = r"""(?:^|[\s*`(,;"'|])"""
_ASIDE = r"(?: ?\([^()\n]{0,60}\))?"
# "…: value", "… => value", a table cell, or an issue form's heading with the value on a line of its own.
_IS = rf"{_ASIDE}[ *_`]*(?::|：|=>|==?|\||\?)[ \t*_`:]*"
_BELOW = rf"{_ASIDE}[ *_:?]*\n\s*(?:[-*] \[[xX]\] )?"

_EDITION = r"(?: community| professional| enterprise| build tools)?"

# The fact, what people call it, and the shape of its version.
SOFTWARE = {
    "cuda": (r"cuda(?: toolkit| runtime)?|cudatoolkit|nvcc", r"(?:1\d|[5-9])(?:\.\d+){0,2}"),
    "cudnn": (r"cudnn", r"\d(?:\.\d+){0,3}"),
    "driver": (r"(?:nvidia |gpu )?driver", r"[3-9]\d\d(?:\.\d+){0,2}"),
    "python": (r"python", r"[23]\.\d+(?:\.\d+)?"),
    "gcc": (r"gcc|g\+\+", r"(?:1\d|[4-9])(?:\.\d+){0,2}"),
    "clang": (r"clang", r"[12]?\d(?:\.\d+){0,2}"),
    "visual_studio": (rf"visual (?:studio|c\+\+)(?: 1[4-8])?{_EDITION}|vs|msvc|vc", r"20[0-2]\d"),
    "cmake": (r"cmake", r"[2-4]\.\d+(?:\.\d+)?"),
    "bazel": (r"bazel", DOTTED),
    "xcode": (r"xcode", VERSION),
    "glibc": (r"glibc", r"2\.\d+"),
    "jetpack": (r"jetpack", VERSION),
    "tensorrt": (r"tensorrt", VERSION),
    "rocm": (r"rocm", DOTTED),
    "torch": (r"(?:py)?torch", DOTTED),
    "tensorflow": (r"tensorflow(?:[-_]gpu)?", DOTTED),
    "mxnet": (r"mxnet(?:-cu\d+)?(?:-?mkl)?", DOTTED),
    "onnxruntime": (r"onnx ?runtime(?:-gpu)?", DOTTED),
    "opencv": (r"opencv(?:-python)?", DOTTED),
    "numpy": (r"numpy", DOTTED),
    "protobuf": (r"protobuf", DOTTED),
    "boost": (r"boost", DOTTED),
}


def version_clues(fact: str, called: str, version: str) -> list[Clue]:
    name = f"{_START}(?:{called})"
    value = rf"v?(?P<{fact}>{version})(?:\b|[a-z_])"
    label = rf"{name}(?:(?: version)?{_IS}| version{_BELOW})|^#+ (?:{called}){_BELOW}"
    field = rf"(?i)(?:{label})(?:(?:{called})[ -]?)?(?:\([^()\n]*\) )?{value}"
    mention = rf"(?i){name}(?: version(?: is)?)?[ -]?v?(?P<{fact}>{version})\b"
    return [Clue(Weight.FIELD, field), Clue(Weight.MENTION, mention)]


_OS_LABEL = rf"(?i){_START}(?:OS|operating system|platform|system|distribution|distro)[\w /&]{{0,30}}(?:{_IS}|{_BELOW})"
_BOTH = rf"(?i)cuda ?(?:/|and|&) ?cudnn(?: versions?)?(?:{_IS}|{_BELOW})"
_SURELY_CUDA = r"1\d(?:\.\d+){0,2}|[89](?:\.[0-2](?:\.\d\d+)?)?|7\.[05]"  # Some give only cuDNN's "7.6.5".
_COMPILER_LABEL = rf"(?i)compiler(?: version)?(?:{_IS}|{_BELOW})"

STATEMENTS = [
    Clue(Weight.FIELD, rf"{_OS_LABEL}(?:Linux[ ,(]*|Microsoft )?(?P<os>{OS})"),
    Clue(Weight.FIELD, rf"{_OS_LABEL}(?:Microsoft )?(?P<os_kind>Linux|Windows|Mac)(?:[^\w/|,]*$|[ -][^/|o])"),
    Clue(Weight.MENTION, rf"(?i)(?:^|[\s*`,;|\[]|[^)] \()(?P<os>{OS})\b"),
    Clue(Weight.MENTION, r"(?i)\b(?:on|under|using|my) (?:a |my )?(?P<os_kind>Linux|Windows|Mac)(?:book)?\b"),
    Clue(Weight.FIELD, rf"(?i)\b(?:arch|architecture|machine)(?:{_IS}|{_BELOW})(?P<arch>{ARCH}|x64|x86)\b"),
    Clue(Weight.FIELD, rf"{_OS_LABEL}[^\n]*?\b(?P<arch>{ARCH})\b"),
    Clue(Weight.MENTION, rf"(?i)(?:^|[\s(])(?P<arch>{ARCH})(?:[\s,.)]|$)"),
    Clue(Weight.MENTION, r"\b(?:Apple (?:[Ss]ilicon|M[1-5])|M[1-5] (?:Mac|mac|Pro|Max|chip))", {"arch": "arm64"}),
    Clue(Weight.MENTION, r"\b(?:Apple [Ss]ilicon|(?:Apple|Mac) M[1-5]|M[1-5] [Mm]ac|Mac[Bb]ook)", {"os_kind": "Mac"}),
    Clue(Weight.FIELD, rf"{_BOTH}(?:cuda[ :-]*)?v?(?P<cuda>{_SURELY_CUDA})(?:[^.\d]|\.\s|$)"),
    Clue(Weight.FIELD, rf"{_BOTH}v?{VERSION} ?[/,&] ?v?(?P<cudnn>\d(?:\.\d+){{0,3}})\b"),
    Clue(
        Weight.FIELD,
        rf"(?i)gcc/compiler version(?:{_IS}|{_BELOW})(?:gcc[ -]?)?(?P<gcc>(?:1\d|[4-9])(?:\.\d+){{1,2}})\b",
    ),
    Clue(Weight.FIELD, rf"{_COMPILER_LABEL}(?P<stated_compiler>gcc|g\+\+|(?:apple ?)?clang|msvc|visual|vs|mingw)"),
    Clue(Weight.FIELD, rf"(?i)\bGPU(?: model[\w ]*| type| \d)?(?:{_IS}|{_BELOW})(?P<gpu>{GPU})"),
    Clue(Weight.MENTION, rf"(?i)\b(?P<gpu>{GPU})"),
    Clue(Weight.MENTION, r"(?i)\b(?:jetpack|jetson|L4T)\b", {"os_kind": "L4T"}),
    Clue(Weight.MENTION, r"(?i)\bWSL ?2?\b", {"wsl": "yes"}),
    Clue(Weight.MENTION, r"(?i)\b(?:in|inside|using|with) (?:a |the |my )?docker\b", {"container": "yes"}),
    *(clue for fact, (called, version) in SOFTWARE.items() for clue in version_clues(fact, called, version)),
]
