"""Settle what the clues found into one consistent set of facts."""

import re

from classifiers.text.markdown import plain

_MAX_COMMAND_CHARS = 300
_FAMILIES = ("windows", "macos", "linux")
_KINDS = {"linux": "Linux", "windows": "Windows", "mac": "macOS", "darwin": "macOS", "l4t": "L4T"}
# The start of an OS's name, its family and its package manager.
_SYSTEMS = (
    (re.compile(r"win"), "windows", None),
    (re.compile(r"mac|os ?x"), "macos", "brew"),
    (re.compile(r"[kxl]?ubun|l4t|debian|rasp|(linux )?mint|pop|kali|zorin|kde|elementary|armbian"), "linux", "apt"),
    (re.compile(r"centos|rhel|red|fedora|rocky|alma|amazon|nobara|oracle"), "linux", "dnf"),
    (re.compile(r"arch|manjaro|endeavour|cachy|garuda|artix"), "linux", "pacman"),
    (re.compile(r"alpine"), "linux", "apk"),
    (re.compile(r"opensuse|sles"), "linux", "zypper"),
    (re.compile(r"linux|gentoo|nixos"), "linux", None),
)
_MANAGERS = {
    "windows": ("msys2", "vcpkg"),
    "macos": ("brew",),
    "linux": ("apt", "dnf", "apk", "zypper", "pacman"),
    None: ("msys2", "vcpkg", "brew", "apt", "dnf", "apk", "zypper", "pacman"),
}
_ARCH_NAMES = {"amd64": "x86_64", "x64": "x86_64", "x86-64": "x86_64"}
_STATED_COMPILERS = {"g": "gcc", "c": "clang", "a": "apple-clang", "ms": "msvc", "v": "msvc", "mi": "mingw"}
# The first version of cl in each Visual Studio.
_VISUAL_STUDIO = ((19.50, "2026"), (19.30, "2022"), (19.20, "2019"), (19.10, "2017"), (19.0, "2015"), (18.0, "2013"))
_WORKING_NOTES = ("seen_", "os_kind", "stated_compiler", "macos", "msvc_tools", "python_minor")
# Where a sentence goes on after naming a command.
_SENTENCE_GOES_ON = re.compile(
    r"(?<=\w)[.,] [A-Za-z]| (?:and|but|then|on|with|to|for|it|I|which|when|fail(?:s|ed)|work(?:s|ed)|gives?)(?: |$)"
)


def conclude(found: dict[str, str]) -> dict[str, str]:
    facts = {name: value for name, value in found.items() if not name.startswith(_WORKING_NOTES)}
    facts |= _system(found)
    facts |= _compiler(found, facts.get("os_family"))
    if "arch" in facts:
        facts["arch"] = _ARCH_NAMES.get(facts["arch"].lower(), facts["arch"].lower())
    if "cudnn" in facts:
        facts["cudnn"] = ".".join(re.findall(r"\d+", facts["cudnn"]))
    if "command" in facts:
        command = _SENTENCE_GOES_ON.split(facts["command"], maxsplit=1)[0]
        facts["command"] = plain(command.strip(" *\\"), _MAX_COMMAND_CHARS)
    if "python_minor" in found:
        facts.setdefault("python", f"3.{found['python_minor']}")
    if "conda" in facts:
        facts.setdefault("installer", "conda-env")
    return facts


def _system(found: dict[str, str]) -> dict[str, str]:
    name = f"macOS {found['macos']}" if "macos" in found else found.get("os", "").replace("-", " ")
    name = name or _KINDS.get(found.get("os_kind", "").lower(), "")
    stated, manager = next(((f, m) for start, f, m in _SYSTEMS if start.match(name.lower())), (None, None))
    # The log shows where the build really ran, which under WSL or Docker is not the reporter's desktop.
    seen = [family for family in _FAMILIES if f"seen_{family}" in found]
    family = stated if stated in seen or not seen else seen[0]
    if "container" in found and not seen and stated == "macos":  # Docker on a Mac runs Linux.
        family = "linux"
    if family != stated or manager is None:
        manager = next((candidate for candidate in _MANAGERS[family] if f"seen_{candidate}" in found), None)
    if "seen_conda" in found or (manager is None and family != "linux" and "conda" in found):
        manager = "conda"
    if manager is None and family == "macos":
        manager = "brew"
    facts = {"os": name, "os_family": family, "package_manager": manager}
    return {key: value for key, value in facts.items() if value}


def _compiler(found: dict[str, str], family: str | None) -> dict[str, str]:
    facts: dict[str, str] = {}
    if "msvc_tools" in found and "msvc" not in found:  # The tools in the folder 14.29 are cl 19.29.
        facts["msvc"] = f"19.{found['msvc_tools']}"
        found = found | facts
    if "msvc" in found:
        release = float(".".join(found["msvc"].split(".")[:2]))
        facts |= next(({"visual_studio": year} for first, year in _VISUAL_STUDIO if release >= first), {})
    compiler = found.get("compiler") or _stated_compiler(found, family)
    if compiler == "gcc" and family == "windows":
        compiler = "mingw"
    if compiler == "clang" and family == "macos" and ("apple_clang" in found or "clang" not in found):
        compiler = "apple-clang"
    if compiler:
        facts["compiler"] = compiler
        if version := found.get("gcc" if compiler == "mingw" else compiler.replace("-", "_")):
            facts["compiler_version"] = version
    return facts


def _stated_compiler(found: dict[str, str], family: str | None) -> str | None:
    """The one that the reporter names, else the platform's usual one if they give its version."""
    if stated := found.get("stated_compiler", "").lower():
        return next(name for start, name in _STATED_COMPILERS.items() if stated.startswith(start))
    if family in ("windows", None) and ("msvc" in found or "visual_studio" in found):
        return "msvc"
    usual = {"windows": (), "macos": ("apple_clang", "clang", "gcc")}.get(family or "", ("gcc", "clang", "apple_clang"))
    return next((name.replace("_", "-") for name in usual if name in found), None)
