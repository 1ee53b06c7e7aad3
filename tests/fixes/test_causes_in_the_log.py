"""One error has several causes, and the first step follows the one that the report shows."""

import pytest

from classifiers.fixes.examples import fixes_for
from classifiers.fixes.knowledge import Knowledge

CMAKE = "CMake Error at CMakeLists.txt:9 (message):\n  {}".format
NO_WHEEL = "ERROR: Could not find a version that satisfies the requirement {} (from versions: {})".format
NO_STUDIO = "gyp ERR! find VS {}\ngyp ERR! stack Error: Could not find any Visual Studio installation to use".format
NO_CURL = CMAKE("Could NOT find CURL (missing: CURL_LIBRARY CURL_INCLUDE_DIR)")
NO_PROGRAM = "configure: error: C compiler cannot create executables"
IMP_IMPORTER = (
    "ERROR: Exception:\nTraceback (most recent call last):\n"
    '  File "{}/pkg_resources/__init__.py", line 2, in <module>\n    register_finder(pkgutil.ImpImporter, find)\n'
    "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'\nerror: subprocess-exited-with-error"
).format


def fixes(report, log):
    return fixes_for(f"{report}\n```\n{log}\n```", Knowledge())


@pytest.mark.parametrize(
    ("report", "log", "step"),
    [
        ("Ubuntu 24.04. I have installed curl.", NO_CURL, "sudo apt install libcurl4-openssl-dev"),
        ("Ubuntu 24.04. I have installed curl and libcurl4-openssl-dev.", NO_CURL, "`CMAKE_PREFIX_PATH`"),
        ("Ubuntu 24.04. I have installed curl from source.", NO_CURL, "`CMAKE_PREFIX_PATH`"),
        ("Debian 13", f"Did not find pkg-config by name 'pkg-config'\n{NO_CURL}", "apt install pkg-config"),
        ("Windows 11", CMAKE("Could NOT find Vulkan (missing: Vulkan_LIBRARY Vulkan_INCLUDE_DIR)"), "Vulkan SDK"),
        ("Debian 12", CMAKE('Could NOT find Python3 (missing: Development) (found version "3.9.2")'), "python3.9-dev"),
        ("Windows 11", NO_WHEEL("triton", "none"), "install on Linux"),
        ("Python 3.7", NO_WHEEL("tide", "none"), "another Python"),
        ("Python 3.14", NO_WHEEL("tide", "none"), "Use an older Python"),
        ("", f"Ignored these: 2.0 Requires-Python >=3.6, <3.9\n{NO_WHEEL('tide==2.0', '1.0')}", "`>=3.6, <3.9`"),
        ("", IMP_IMPORTER("/v/site-packages/pip/_vendor"), "ensurepip"),
        ("", IMP_IMPORTER("/tmp/pip-build-env-a/site-packages"), "Python 3.11"),
        ("", IMP_IMPORTER("/v/site-packages"), "Upgrade setuptools"),
        ("", NO_STUDIO("- msvs_version does not match this version"), "Remove `msvs_version`"),
        ("", NO_STUDIO('unknown version "undefined" found at "C:\\Visual Studio\\18\\Community"'), "node-gyp"),
        ("", CMAKE("Generator Visual Studio 16 2019 could not find any instance of Visual Studio."), "`-G`"),
        ("", CMAKE("No CUDA toolset found."), "BuildCustomizations"),
        ("Debian 13", NO_PROGRAM, "sudo apt install build-essential"),
        ("Debian 13", f"$ ./configure CFLAGS=O3\n{NO_PROGRAM}", "without your own compiler flags"),
        ("NixOS 25.05", "error: linker `cc` not found", "nix-shell"),
        ("", "error: cannot execute tool 'metal' due to missing Metal Toolchain", "-downloadComponent"),
        ("", "ninja: error: Stat(a.cpp.o): Filename longer than 260 characters", "Ninja 1.12"),
    ],
)
def test_the_step_follows_the_cause(report, log, step):
    assert step in fixes(report, log)[0].text.split("<details>")[0]


@pytest.mark.parametrize(
    "log",
    [
        CMAKE("The source directory /src/viewer/examples does not contain a CMakeLists.txt file."),
        CMAKE('file DOWNLOAD HASH mismatch\n  status: [22;"HTTP response code said error"]'),
        "make: /src/viewer/third_party/bin/protoc: Command not found\nmake: *** [a.pb.h] Error 127",
        "package viewer\n\timports viewer/tray: build constraints exclude all Go files in /src/viewer/tray",
    ],
)
def test_a_fault_of_the_project_gets_no_advice_on_the_setup(log):
    assert fixes("", log) == []
