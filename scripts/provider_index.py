"""Rebuild classifiers/providers/index.json.gz from real packages, without installing them.

    python -m scripts.provider_index SCRATCH_FOLDER

Needs Debian 12 on x86-64 with binutils, micromamba, and about 6 GB in the folder, which is reused on the next run.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from classifiers.providers.index import Library, libraries, library_name, symbol_key
from scripts.packages import exported_symbols, run, unpack

INDEX = Path(__file__).parents[1] / "classifiers/providers/index.json.gz"
# glibc 2.34 moved these libraries into libc. They matter before that, so read a glibc that still has them.
OLD_GLIBC = "conda:sysroot_linux-64=2.28"
GLIBC_FILES = ["c", "m", "pthread", "dl", "rt", "util", "resolv", "anl"]
WINDOWS_FILES = """kernel32 user32 gdi32 advapi32 shell32 ole32 oleaut32 ws2_32 shlwapi crypt32 bcrypt ncrypt secur32
    iphlpapi winmm version psapi dbghelp userenv setupapi cfgmgr32 comctl32 comdlg32 rpcrt4 winhttp wininet wldap32
    normaliz netapi32 mswsock imm32 dwmapi uxtheme opengl32 glu32 d3d9 d3d11 d3d12 dxgi d2d1 dwrite dsound dinput8
    mfplat mf mfreadwrite avrt powrprof pdh wtsapi32 wintrust winspool hid msimg32 mpr dnsapi gdiplus propsys
    vfw32 urlmon odbc32 pathcch synchronization runtimeobject ntdll""".split()  # noqa: SIM905
# The documentation lists the symbol versions up to its own release; later ones are read from the libraries.
LIBSTDCXX_MANUAL = "libstdc++-12-doc"
LATER_LIBSTDCXX = {
    "12.1": "libstdcxx-ng",
    "13.1": "libstdcxx-ng",
    "13.2": "libstdcxx-ng",
    "14.1": "libstdcxx",
    "15.1": "libstdcxx",
}
SHARED_FOLDERS = {"X11", "GL", "google", "xcb", "sys", "net", "rpc", "gsl", "cuda", "nv"}
# Projects have headers of these names too.
COMMON_HEADERS = set(
    """error.h memory.h search.h link.h values.h event.h form.h menu.h panel.h term.h eti.h tic.h unwind.h profile.h
    common_functions.h math_functions.h math_constants.h device_types.h vector_types.h library_types.h mma.h
    proc_service.h ar.h re_comp.h wait.h regexp.h paths.h printf.h""".split()  # noqa: SIM905
)

COMMON_LIBRARIES = {"form", "menu", "panel", "tic", "history", "amd", "btf", "ldl", "mongoose", "upb", "memenv"}

Rows = dict[tuple[str, str], set[str]]  # A library's id and link name, and the keys that lead to them.


def link_files(name: str, library: Library, roots: list[Path]) -> list[Path]:
    """The library's files, the one to prefer first where several export a symbol."""
    if name == "windows":
        return [path for file in WINDOWS_FILES for root in roots for path in root.rglob(f"lib{file}.a")]
    if name == "glibc":
        return [next(roots[0].rglob(f"lib{file}.so.[0-9]")) for file in GLIBC_FILES]
    found = [path for root in roots for path in root.rglob("lib*") if re.search(r"\.(so(\.\d+)*|a)$", path.name)]
    found = [path for path in found if "plugins" not in path.parts and library_name(path.name) not in COMMON_LIBRARIES]
    return sorted(found, key=lambda path: (library_name(path.name) != library.link, len(path.name), path.name))


def symbol_rows(name: str, library: Library, paths: list[Path], linkable: set[str]) -> Rows:
    rows: Rows = defaultdict(set)
    seen: set[str] = set()
    exports = [(path, exported_symbols(path)) for path in paths if name == "windows" or ".so" in path.name]
    if name == "glibc":  # libc has do-nothing stand-ins for much of libpthread, which are not what a link lacks.
        exports[0] = exports[0][0], [symbol for symbol in exports[0][1] if not symbol.startswith("pthread_")]
    for path, symbols in exports:
        link = library_name(path.name)
        # libcudnn forwards to its parts, and only Debian links `SDL2-2.0` under that name.
        if link not in linkable or name in ("cudnn", "sdl2"):
            link = library.link
        keys = {key for key in map(symbol_key, symbols) if re.match(library.symbols, key)} - seen
        seen |= keys
        is_implied = bool(library.prefix) and link == library.link
        rows[name, link] |= {key for key in keys if not (is_implied and re.match(library.prefix, key))}
    return rows


def headers(roots: list[Path]) -> Iterator[str]:
    for root in roots:
        for include in [*root.glob("usr/include"), *root.glob("include"), *root.glob("targets/*/include")]:
            for path in include.rglob("*"):
                header = path.relative_to(include).as_posix().removeprefix("x86_64-linux-gnu/")
                folder, slash, _ = header.partition("/")
                if not path.is_dir() and header not in COMMON_HEADERS:
                    yield header if folder in SHARED_FOLDERS else folder + slash


def package_names(library: Library, roots: list[Path]) -> Iterator[str]:
    yield from library.names
    for root in roots:
        yield from {re.sub(r"-1[23]\.\d$", "", path.stem) for path in root.rglob("*.pc")} - COMMON_LIBRARIES
        configs = (re.fullmatch(r"(.+?)(Config|-config)\.cmake", path.name) for path in root.rglob("*.cmake"))
        yield from (config[1] for config in configs if config)


def gcc_releases(scratch: Path) -> dict[str, str]:
    releases: dict[str, str] = {}
    manual = next(unpack(LIBSTDCXX_MANUAL, scratch, with_parts=False)[0].rglob("manual/abi.html")).read_text()
    for release, versions in re.findall(r"GCC (\d+\.\d+)\.\d+: ((?:GLIBCXX|CXXABI)_[^<]+)", manual):
        for version in re.findall(r"(?:GLIBCXX|CXXABI)_[\d.]*\d", versions):
            releases.setdefault(version, release)
    for release, package in LATER_LIBSTDCXX.items():
        library = next(unpack(f"conda:{package}={release}", scratch)[0].rglob("libstdc++.so.6.*[0-9]"))
        for version in re.findall(r"(?:GLIBCXX|CXXABI)_[\d.]*\d", run("readelf", "--version-info", library)):
            releases.setdefault(version, release)
    return releases


def as_lists(rows: Rows) -> list[list[str]]:
    return [[name, link, " ".join(sorted(keys))] for (name, link), keys in rows.items() if keys]


def unpack_all(packages: Iterable[str], scratch: Path) -> list[Path]:
    return [root for package in packages for root in unpack(package, scratch)]


def build(scratch: Path) -> dict[str, object]:
    sections: dict[str, Rows] = {section: defaultdict(set) for section in ("symbols", "headers", "files", "names")}
    runtime_packages: dict[str, str] = {}
    for name, library in libraries().items():
        print(name, file=sys.stderr)
        roots = unpack_all((library.read or library.packages["apt"]).split(), scratch)
        paths = link_files(name, library, unpack(OLD_GLIBC, scratch) if name == "glibc" else roots)
        linkable = {library_name(path.name) for path in paths if path.suffix in (".so", ".a") or name == "glibc"}
        if library.symbols:
            sections["symbols"] |= symbol_rows(name, library, paths, linkable)
        for link in sorted({*linkable, library.link} - {""}):
            sections["files"][name, link].add(link.lower())
        if name != "windows":
            sections["headers"][name, library.link] = {*headers(roots), *library.headers}
        sections["names"][name, library.link] = {known.lower() for known in package_names(library, roots)}
        for root in (root for root in roots if root.parent.name == "debian" and not root.name.endswith("-dev")):
            for soname in (path.name for path in root.rglob("lib*.so.*")):
                runtime_packages.setdefault(soname, root.name)
                sections["files"][name, library.link].add(soname)
    print(dict(Counter(section for section, rows in sections.items() for keys in rows.values() for _ in keys)))
    tables = {"runtime_packages": dict(sorted(runtime_packages.items())), "gcc_releases": gcc_releases(scratch)}
    return {section: as_lists(rows) for section, rows in sections.items()} | tables


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    INDEX.write_bytes(gzip.compress(json.dumps(build(Path(sys.argv[1]).resolve())).encode(), mtime=0))
