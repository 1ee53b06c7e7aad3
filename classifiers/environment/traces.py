"""What a log gives away without saying it: the platform, the toolchain and how the build was started."""

from classifiers.environment.clues import Clue, Weight
from classifiers.environment.statements import ARCH, DOTTED


def _trace(pattern: str, **implies: str) -> Clue:
    return Clue(Weight.TRACE, pattern, implies)


_PLATFORMS = [
    _trace(
        r"(?:^|[^\w%])[C-Zc-f]:\\+\w|\b[C-F]:/\w|error (?:LNK|MSB|C)\d{4}|DLL load failed|WinError |\.exe:"
        r"|-pc-msys/|%PATH%|is not recognized as (?:an internal|the name of a cmdlet)",
        seen_windows="yes",
    ),
    _trace(
        r"""(?:^|[\s'"‘(=])/(?:Users|opt/homebrew|usr/local/Cellar|Library|Applications|private/var/folders)/"""
        r"|\w\.dylib\b|-darwin\b|symbols for architecture|\bdyld\b|ld: library (?:not found for|'\S+' not found)"
        r"|macosx-\d|(?:Downloading|cached) \S+macosx_\d",  # pip also lists the wheels that it passes over.
        seen_macos="yes",
    ),
    _trace(
        r"""(?:^|[\s'"‘(=])/(?:home|root|usr/lib64|lib64)/|-linux-(?:gnu|musl)|redhat-linux|/usr/bin/ld\b|\.so\.\d"
        r"|/lib\w+\.so\b"""
        r"|shared object file|linux[-_](?:x86_64|aarch64|armv)|dist-packages|/usr/local/cuda",
        seen_linux="yes",
    ),
    _trace(r"for architecture (?P<arch>x86_64|arm64|i386)"),
    _trace(r"\barm-linux-gnueabi", arch="arm"),
    _trace(rf"\b(?P<arch>{ARCH})-(?:pc-|unknown-|redhat-|conda-|alpine-|suse-|apple-|w64-)?(?:linux|darwin|mingw32)"),
    _trace(rf"(?:linux|win|macosx[-_][\d._]+)[-_](?P<arch>{ARCH})"),
    _trace(r"/opt/homebrew/", arch="arm64"),
    _trace(r"(?i)android-ndk|linux-android|/ndk/|ndk-bundle", target="android"),
    _trace(r"iPhone(?:OS|Simulator)\.platform|building for '?iOS", target="ios"),
    _trace(r"(?i)(?:ana|mini|/\.?)conda\d?[/\\]|(?:mini|mamba)forge|\bconda (?:install|create|activate)", conda="yes"),
    _trace(r"microsoft-standard|/usr/lib/wsl/|/mnt/c/", wsl="yes"),
    _trace(r"Dockerfile|docker (?:run|build)|Step \d+/\d+ : ", container="yes"),
]

# Where several apply, as when CMake drives make, the one that the reporter configures stands first.
_BUILD_SYSTEMS = {
    "node-gyp": r"gyp (?:ERR!|info) |node-gyp(?:\.js)?\W? (?:re)?build|Release/obj\.target/",
    "gem": r"Gem::Ext::BuildError|\bextconf\.rb|Building native extensions|\bmkmf\.(?:log|rb)",
    "r": r"installing \W?source\W? package|R CMD INSTALL|(?:compilation|configuration) failed for package",
    "go": r"(?:^|[$>`] ?)go (?:build|install|run|get)\b|/pkg/tool/\w+/link|[/\\]go-(?:build|link-)\d|^cgo: ",
    "scons": r"\bscons: |\bscons +\w+=",
    "bazel": r"bazel(?:isk)? (?:build|test)\b|bazel-out|_bazel_|/BUILD(?:\.bazel)?:\d+",
    "meson": r"meson\.build|The Meson build|meson (?:setup|compile)|\.p/\S+\.o\b",
    "cmake": r"CMakeFiles|CMakeLists\.txt|CMake (?:Error|Warning)|cmake3?(?:\.exe)? +(?:-[A-Z]|--[bp]|\.)|cmake-gui"
    r"|compiler identification is|\d%\] (?:Building|Linking|Built)|(?:Building|Linking) (?:C|CXX|CUDA) [oes]",
    "cargo": r"cargo (?:build|install|run)|error: linking with `|\.rlib\b|failed to run custom build command",
    "msbuild": r"\.vcxproj|\bMSB\d{4}|(?i:msbuild)(?:\.exe)? |^\d+>-+ ",
    "setuptools": r"running build_ext|setup\.py (?:build|install|develop|bdist)|build[/\\]temp\.|error: command '",
    "autotools": r"configure: error|\./configure\b|^checking (?:for|whether) |libtool: |\bautoreconf\b",
    "make": r"\bg?make(?:\[\d+\])?(?::|：) |Makefile:\d+|\bmake -j",
    "direct": r"(?:^|[$`] ?)(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|gfortran|nvcc) +(?:-\w|\S+\.\w)|/tmp/cc\w{6}\.o",
}

_PACKAGE_MANAGERS = {
    "conda": r"-conda(?:_cos\d)?-linux-gnu",
    "msys2": r"(?i)msys(?:64|2)|/(?:mingw|ucrt|clang)64/(?:bin|lib|include)|-pc-msys|-S mingw-w64-",
    "vcpkg": r"\bvcpkg\b",
    "brew": r"/opt/homebrew|/usr/local/Cellar|\bbrew install",
    "apt": r"/(?:lib|lib/gcc|usr/include)/\w+-linux-gnu\w*/|dist-packages|\bapt(?:-get)? install|\((?:Ubuntu|Debian) \d"
    r"|(?:^|[\s'\"]|/usr/bin/)x86_64-linux-gnu-(?:gcc|g\+\+|ld)|/usr/lib/llvm-\d|/usr/share/R/share/|/usr/lib/R/site-lib"
    r"|/bin/sh: \d+: |/home/(?:ubuntu|pi)/|\w@(?:ubuntu|debian|kali|raspberrypi|pop-os)[\w-]*:[~/]",
    "dnf": r"redhat-linux|\b(?:yum|dnf) install|\(Red Hat \d|/opt/rh/|\.(?:fc\d\d|el\d+(?:_\d+)?)\.(?:x86_64|aarch64)"
    r"|/builddir/build/BUILD/|/home/ec2-user/|-amazon-linux/|\[\w+@fedora ",
    "apk": r"alpine-linux|\bapk add",
    "zypper": r"suse-linux|\bzypper in",
    "pacman": r"\b(?:pacman|yay|paru) -S|\bmakepkg\b|\bPKGBUILD\b|\bAUR\b|/\.cache/(?:yay|paru)/|\d-arch\d-\d"
    r"|/usr/(?:bin/\.\./)?lib(?:64)?/gcc/x86_64-pc-linux-gnu/[\d.]+/(?:\.\./){4}(?:lib|include/c\+\+)/"
    r"|\[\w+@(?:archlinux|manjaro) ",
}

_COMPILERS = {
    "mingw": r"(?i)-w64-mingw32|mingw\w*[/\\]bin|mingw32-make|MinGW Makefiles",
    "msvc": r"(?:error|warning) (?:LNK|C|D)\d{4}|\bcl\.exe",
    "clang": r"\bclang(?:\+\+)?(?:-\d+)?: (?:fatal )?error|\d errors? generated"
    r"|(?:^|[\s/])clang(?:\+\+)?(?:-\d+)? +-\w",
    "gcc": r"collect2|cc1(?:plus)?:|(?:^|[\s/-])g(?:cc|\+\+)(?:-\d+)?(?:: | +-\w)|compilation terminated|/lib/gcc/"
    r"|was not declared in this scope",
}

_VERSIONS = [
    _trace(rf"(?i)/cuda(?:toolkit)?[-/](?P<cuda>(?:1\d|[7-9])\.\d)/|/usr/local/cuda-(?P<cuda>{DOTTED})"),
    _trace(rf"Computing Toolkit[/\\]+CUDA[/\\]+v(?P<cuda>{DOTTED})"),
    _trace(r"nvidia/cuda:(?P<cuda>\d+\.\d+)"),
    _trace(r"/(?:lib(?:64)?|include)/python(?P<python>[23]\.\d+)m?/"),
    _trace(r"\.(?:linux|macosx|win)[\w.-]*-(?P<python>[23]\.\d+)[/\\]"),
    _trace(r"(?:cpython-|[/\\]Python)3(?P<python_minor>\d\d?)[/\\]"),
    _trace(r"/(?:dev|gcc-)toolset-(?P<gcc>\d+)/|bin/(?:[\w-]+-)?g(?:cc|\+\+)-(?P<gcc>1\d|[4-9])\b"),
    _trace(r"/lib/(?:llvm-|clang/)(?P<clang>\d+)[./](?:bin/clang|[\d./]*include/\w+\.h)|bin/clang\+*-(?P<clang>\d+)"),
    _trace(r"/(?:lib/gcc/[\w-]+|include/c\+\+)/(?P<gcc>(?:1\d|[4-9])(?:\.\d+){0,2})/"),
    _trace(r"(?i)[/\\]cmake-(?P<cmake>[2-4]\.\d+)[/\\]+Modules"),
    _trace(r"MSVC[/\\]+14\.(?P<msvc_tools>\d\d\.\d+)"),
    _trace(r"Microsoft Visual Studio[/\\]+(?P<visual_studio>20\d\d)"),
    _trace(r"Microsoft Visual Studio 14\.0[/\\]+VC", visual_studio="2015"),
    _trace(r"Microsoft Visual Studio 12\.0[/\\]+VC", visual_studio="2013"),
]

_BUILD_COMMAND = (
    r"(?:sudo )?(?:cmake3? +(?:-[A-Z]|--[bp]|\.)|g?make +(?:-[jCf]|\w+=|all\b|install\b)|ninja +-|meson (?:setup|build)"
    r"|bazel(?:isk)? build|cargo (?:build|install)|(?:python[\d.]* -m |uv )?pip3? (?:install|wheel) |conda install "
    r"|python[\d.]* setup\.py \w|\./configure|(?:vcpkg|conan|brew|npm|gem) install |docker build "
    r"|(?:\.[/\\])?build\.(?:sh|bat) +-|\.[/\\]build\.(?:sh|bat)|(?i:msbuild) +\S+\.)"
)
_BY_HAND = r"(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|gfortran|nvcc|cl) +(?:[-/]\w|\S+\.\w)"
_NAMED_IN_PROSE = r"[\w./\\]*build\w*\.(?:sh|bat|cmd|ps1)|make (?:test|runtest|py\w+)|catkin[_ ]\w+|colcon build"
_COMMANDS = [
    _trace(rf"(?:^|[\s`\"'>*])(?P<command>{_BUILD_COMMAND}[^\n`]*)"),
    _trace(rf"(?:^|[$%>] |`)(?P<command>{_BY_HAND}[^\n`]*)"),
    _trace(r"(?:^|[$%>] |`)(?P<command>make|ninja)(?: *$|`)"),
    _trace(r"(?:^|[\s`\"'*])(?P<command>(?:\./)?\w*(?:build|install|compile)\w*\.(?:sh|bat|cmd|ps1|py) +-[^\n`]*)"),
    _trace(rf"(?i)\b(?:with|using|via|r[au]n|running|execut\w+) (?:the )?[`\"'*]*(?P<command>{_NAMED_IN_PROSE})"),
    _trace(r"(?i)\b(?:parameters|arguments|options|flags|command)\b[^\n:]*:[\s`*]*(?P<command>(?:--\w|-D\w)[^\n`]*)"),
    _trace(r"(?P<command>(?i:cmake[- ]gui)|Build started: Project: [\w.-]+)"),
    _trace(r"(?i)\b(?P<command>(?:buil[dt]|compil)\w* (?:[\w-]+ ){0,3}(?:in|from) (?:Visual Studio|VS ?20\d\d|Xcode))"),
    _trace(
        r"^(?:Collecting|Obtaining) \S|Building wheels? for|/pip-(?:req|install|build)"
        r"|subprocess-exited-with-error|Failed (?:building|to build) |build backend returned",
        installer="pip",
    ),
    _trace(
        r"\buv (?:pip install|sync|add|run|tool install)\b|/uv/(?:builds|sdists)-v\d",
        installer="pip",
        pip_frontend="uv",
    ),
]

TRACES = [
    *_PLATFORMS,
    *(_trace(pattern, build_system=name) for name, pattern in _BUILD_SYSTEMS.items()),
    *(_trace(pattern, **{f"seen_{name}": "yes"}) for name, pattern in _PACKAGE_MANAGERS.items()),
    *(_trace(pattern, compiler=name) for name, pattern in _COMPILERS.items()),
    *_VERSIONS,
    *_COMMANDS,
]
