"""Which host compiler, GPU architecture and driver go with which CUDA. Versions newer than a table give None."""

import re
from dataclasses import dataclass

from classifiers.text.patterns import in_range, parse_version

NEWEST_CUDA = "13.4"

# The CUDA release that raised the limit, and the newest compiler that nvcc accepts from then on.
# Sources: https://gist.github.com/ax3l/9489132, the toolkits' crt/host_config.h, and
# https://github.com/spack/spack-packages/blob/1d335f8b9b4c0acfaefbe75e3a22f5fbf0ae0963/repos/spack_repo/builtin/build_systems/cuda.py
# For 13.4: https://github.com/cms-sw/cmsdist/pull/10844
_HOST_COMPILERS = {
    "gcc": {
        "7.0": "4.9", "8.0": "5", "9.0": "6", "9.2": "7", "10.1": "8", "11.0": "9", "11.1": "10", "11.4": "11",
        "12.0": "12", "12.4": "13", "12.8": "14", "13.0": "15", "13.4": "16",
    },
    "clang": {
        "8.0": "3.9", "9.1": "4", "9.2": "5", "10.0": "6", "10.1": "8", "11.0": "9", "11.1": "10", "11.2": "11",
        "11.5": "12", "11.6": "13", "11.8": "14", "12.1": "15", "12.2": "16", "12.4": "17", "12.6": "18",
        "12.8": "19", "13.0": "20", "13.1": "21", "13.4": "22",
    },
    "msvc": {"7.0": "2013", "8.0": "2015", "9.0": "2017", "10.1": "2019", "11.6": "2022", "13.2": "2026"},
}  # fmt: skip

# The oldest driver on Linux and on Windows. From CUDA 11 on, one driver runs a whole major release.
# Sources: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html, and for the older
# ones the table of NVIDIA's release notes as quoted at https://eehoeskrap.tistory.com/451
_DRIVERS = {
    "7.0": ("346.46", "347.62"),
    "7.5": ("352.31", "353.66"),
    "8.0": ("367.48", "369.30"),
    "9.0": ("384.81", "385.54"),
    "9.1": ("390.46", "391.29"),
    "9.2": ("396.26", "397.44"),
    "10.0": ("410.48", "411.31"),
    "10.1": ("418.39", "418.96"),
    "10.2": ("440.33", "441.22"),
    "11": ("450", "451"),
    "12": ("525", "525"),
    "13": ("580", "580"),
}


@dataclass(frozen=True, slots=True)
class Architecture:
    sm: str
    name: str
    first_cuda: str
    last_cuda: str | None = None
    gpus: str = ""  # A pattern for the names of the GPUs that have it.


# Sources: https://arnon.dk/matching-sm-architectures-arch-and-gencode-for-various-nvidia-cards/ and Spack, as above.
ARCHITECTURES = (
    Architecture("20", "Fermi", "3.0", "8.0", r"GTX (?:4[78]0|5[789]0)\b"),
    Architecture("21", "Fermi", "3.2", "8.0", r"GTX (?:460|5[56]0)\b"),
    Architecture("30", "Kepler", "5.0", "10.2", r"GTX (?:6[5-9]0|7[67]0)\b|K(?:10|520|[24]000|4200)\b"),
    Architecture("32", "Kepler", "5.0", "10.2", r"TK1"),
    Architecture("35", "Kepler", "5.0", "11.8", r"GTX 780\b|K[24]0[cmx]?\b|Titan (?:Black|Z)|GT 710\b"),
    Architecture("37", "Kepler", "6.5", "11.8", r"K80\b"),
    Architecture("50", "Maxwell", "6.0", "12.9", r"GTX 750\b|\b9[3-6]0 ?MX?\b|K(?:620|[12]200)\b|MX 1[13]0"),
    Architecture("52", "Maxwell", "6.5", "12.9", r"GTX 9[5-8]0|GTX Titan X\b|M[46]0\b"),
    Architecture("53", "Maxwell", "6.5", "12.9", r"Jetson (?:Nano|TX1)"),
    Architecture("60", "Pascal", "8.0", "12.9", r"P100\b"),
    Architecture("61", "Pascal", "8.0", "12.9", r"GTX? 10[3-8]0|Titan Xp|\bP(?:40?|[1-6]000)\b|MX [12]50"),
    Architecture("62", "Pascal", "8.0", "12.9", r"TX2"),
    Architecture("70", "Volta", "9.0", "12.9", r"V100\b|Titan V\b"),
    Architecture("72", "Volta", "9.0", "12.9", r"Xavier"),
    Architecture("75", "Turing", "10.0", None, r"RTX 20[678]0|GTX 16[356]0|Titan RTX|\bT4\b|Quadro RTX"),
    Architecture("80", "Ampere", "11.0", None, r"\bA(?:100|800|30)\b"),
    Architecture("86", "Ampere", "11.1", None, r"RTX 30[5-9]0|RTX A\d{3,4}|\bA(?:10G?|40)\b"),
    Architecture("87", "Ampere", "11.4", None, r"Orin"),
    Architecture("88", "Ampere", "13.0"),
    Architecture("89", "Ada", "11.8", None, r"RTX 40[5-9]0|\bL4(?:0S?)?\b|Ada"),
    Architecture("90", "Hopper", "11.8", None, r"H[128]00\b"),
    Architecture("100", "Blackwell", "12.8", None, r"B[12]00\b"),
    Architecture("101", "Blackwell", "12.8", "12.9"),
    Architecture("103", "Blackwell", "12.9", None, r"B300\b"),
    Architecture("107", "Rubin", "13.4"),
    Architecture("110", "Blackwell", "13.0"),
    Architecture("120", "Blackwell", "12.8", None, r"RTX 50[5-9]0|RTX PRO"),
    Architecture("121", "Blackwell", "12.9", None, r"GB10\b"),
)
_MODEL_NUMBER = re.compile(r"(?i)(?<=[GRM]T|TX|MX)[ -]*(?=\d)|(?<=\d)(?=Ti|Super)")


def newest_host_compiler(cuda: str, compiler: str) -> str | None:
    """For "gcc" and "clang" a version, for "msvc" the year of Visual Studio."""
    if not _is_tabled(cuda):
        return None
    limits = _HOST_COMPILERS[compiler]
    return next((limits[release] for release in reversed(limits) if in_range(cuda, f">={release}")), None)


def oldest_cuda_for_compiler(compiler: str, version: str) -> str | None:
    limits = _HOST_COMPILERS.get(compiler, {})
    return next((release for release, newest in limits.items() if in_range(version, f"<={newest}")), None)


def oldest_driver(cuda: str, *, windows: bool) -> str | None:
    return next((drivers[windows] for release, drivers in _DRIVERS.items() if in_range(cuda, f"=={release}")), None)


def newest_cuda_for_driver(driver: str, *, windows: bool) -> str | None:
    """From 11 on, only the major version."""
    return next(
        (release for release in reversed(_DRIVERS) if in_range(driver, f">={_DRIVERS[release][windows]}")), None
    )


def architecture(sm: str) -> Architecture | None:
    """By its number: "86" or "8.6"."""
    return next((known for known in ARCHITECTURES if known.sm == sm.replace(".", "").rstrip("af")), None)


def architecture_of_gpu(gpu: str) -> Architecture | None:
    name = _MODEL_NUMBER.sub(" ", gpu[:100])
    return next((known for known in ARCHITECTURES if known.gpus and re.search(known.gpus, name, re.IGNORECASE)), None)


def architectures_of_cuda(cuda: str) -> list[Architecture]:
    return [
        known
        for known in ARCHITECTURES
        if _is_tabled(cuda) and in_range(cuda, f">={known.first_cuda}, <={known.last_cuda or NEWEST_CUDA}")
    ]


def _is_tabled(cuda: str) -> bool:
    """A bare "11" could be any of nine releases with different limits."""
    return len(parse_version(cuda)) >= 2 and in_range(cuda, f">=7.0, <={NEWEST_CUDA}")
