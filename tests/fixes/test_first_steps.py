"""The first step, above the fold, follows the reporter's system, tools and versions."""

import pytest

from classifiers.fixes.examples import fixes_for
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.shipped import catalogue

OLD_PROJECT = "CMake Error at CMakeLists.txt:1 (project):\n  Compatibility with CMake < 3.5 has been removed."
NO_WHEEL = "ERROR: Could not find a version that satisfies the requirement {} (from versions: {})".format
NO_CUBLAS = "ImportError: libcublas.so.12: cannot open shared object file: No such file or directory"
IN_PIP = "Getting requirements to build wheel ... error\n{}\nerror: subprocess-exited-with-error".format
NO_CUDA_HOME = "running build_ext\nOSError: CUDA_HOME environment variable is not set."
NO_TOOL = "./build.sh: line 2: {}: command not found".format
NO_PERL_MODULE = "Can't locate Any/Name.pm in @INC (you may need to install it)\nmake: *** [Makefile:2: a] Error 2"


def first_step(report, log):
    return fixes_for(f"{report}\n```\n{log}\n```", Knowledge())[0].text.split("<details>")[0]


@pytest.mark.parametrize(
    ("report", "log", "step"),
    [
        ("Ubuntu 24.04", OLD_PROJECT, 'export CMAKE_POLICY_VERSION_MINIMUM="3.5"'),
        ("Windows 11", OLD_PROJECT, 'set "CMAKE_POLICY_VERSION_MINIMUM=3.5"'),
        ("Windows 11", f"PS C:\\src> cmake .\n{OLD_PROJECT}", '$env:CMAKE_POLICY_VERSION_MINIMUM = "3.5"'),
        ("EndeavourOS", NO_TOOL("ninja"), "sudo pacman -S ninja"),
        ("Windows 11, MSYS2", NO_TOOL("cmake"), "pacman -S $MINGW_PACKAGE_PREFIX-cmake"),
        ("Windows 11, with vcpkg", NO_TOOL("cmake"), "winget install Kitware.CMake"),
        ("Manjaro", "a.c:4:10: fatal error: security/pam_appl.h: No such file or directory", "pacman -S pam"),
        ("I ran uv sync", IN_PIP("ModuleNotFoundError: No module named 'torch'"), "uv pip install torch"),
        ("macOS 14", "ModuleNotFoundError: No module named 'distutils'\ngyp ERR! configure error", "brew install"),
        ("", "ERROR: dependency ‘xml2’ is not available for package ‘inkwell’", "the R package `xml2`"),
        ("", IN_PIP("ModuleNotFoundError: No module named 'distutils.msvccompiler'"), '"setuptools<74"'),
        ("Python 3.11", IN_PIP("error in old setup command: use_2to3 is invalid."), '"setuptools<58"'),
        ("Python 3.12", IN_PIP("error in old setup command: use_2to3 is invalid."), "Upgrade the package"),
        ("CUDA 11.8", NO_CUBLAS, "Install CUDA 12,"),
        ("CUDA 12.4", NO_CUBLAS, "export LD_LIBRARY_PATH=/usr/local/cuda/lib64"),
        ("Radeon RX 7600, ROCm 6.2", NO_CUDA_HOME, "ROCm build of PyTorch"),
        ("", NO_WHEEL("tide==1.2", "2.0, 2.1"), "older Python"),
        ("", NO_WHEEL("tide==3.0", "2.0, 2.1"), "newer Python"),
        ("Python 3.10 and 3.11 both fail.", NO_WHEEL("tide", "none"), "operating system"),
        ("", "RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe", "--upgrade"),
        ("Windows 11", "ninja: error: manifest 'build.ninja' still dirty after 100 tries", "short path"),
        ("", "sh: 1: /home/ada/a/gen.sh: Permission denied\nmake: *** [all] Error 126", "chmod +x gen.sh"),
        ("Debian 12", NO_PERL_MODULE, "your system's package"),
        ("Debian 13", "E: Unable to locate package libatlas-base-dev", "sudo apt install libopenblas-dev"),
    ],
)
def test_the_first_step_fits(report, log, step):
    assert step in first_step(report, log)


def test_a_step_that_announces_a_command_has_one():
    fixes = [fix for entry in catalogue() for example in entry.example for fix in fixes_for(example, Knowledge())]
    steps = {fix.text.split("<details>")[0] for fix in fixes}
    assert [step for step in steps if "run this" in step.lower() and "```" not in step] == []
