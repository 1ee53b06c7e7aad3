import subprocess

import pytest

from classifiers.environment import read_environment
from tests.tools import on_path

DIAGNOSE = """\
----------Python Info----------
Version      : 3.6.9
Compiler     : GCC 8.4.0
Build        : ('default', 'Jan  1 2020 10:00:00')
Arch         : ('64bit', 'ELF')
------------Pip Info-----------
Version      : 20.1
Directory    : /opt/env/pip
----------MXNet Info-----------
Version      : 1.6.0
Directory    : /opt/env/mxnet
----------System Info----------
Platform     : Linux-4.9.0-aarch64-with-Ubuntu-18.04-bionic
system       : Linux
node         : board
----------Hardware Info----------
machine      : aarch64
processor    : aarch64
"""
COLLECT_ENV = """\
PyTorch version: 2.1.0+cu118
Is debug build: False
CUDA used to build PyTorch: 11.8
OS: CentOS Linux release 7.9.2009 (Core) (x86_64)
GCC version: (GCC) 9.3.1 20200408
Clang version: Could not collect
CMake version: version 3.26.4
Libc version: glibc-2.17
Python version: 3.10.4 (main, Jan  1 2023, 10:00:00) [GCC 11.2.0] (64-bit runtime)
CUDA runtime version: 12.1.105
GPU models and configuration:
GPU 0: NVIDIA A100-SXM4-40GB
Nvidia driver version: 535.54.03
cuDNN version: Probably one of the following:
/usr/lib64/libcudnn.so.8.9.2
"""
NVIDIA_SMI = """\
| NVIDIA-SMI 470.82.01    Driver Version: 470.82.01    CUDA Version: 11.4     |
|   0  Tesla T4            Off  | 00000000:00:04.0 Off |                    0 |
"""
UNFILLED = """\
<!-- Tell us your system, such as Ubuntu 22.04 with CUDA 12.1, and run `python diagnose.py`. -->
- **OS Platform and Distribution (e.g., Linux Ubuntu 16.04)**:
- Python version: [e.g. 3.9]
- GCC/Compiler version (if compiling from source): N/A
- CUDA/cuDNN version:
- Operating System / Platform => :grey_question:
- OS: Windows / Linux / macOS
- [ ] Windows 10
Compiler (gcc/clang/mingw/visual studio):
### cuDNN version

_No response_
"""


def facts(text):
    return read_environment([text]).facts


def as_python_2(report):
    rows = (line.partition(": ") for line in report.splitlines())
    return "\n".join(f"('{label}:', '{value}')" if value else label for label, _, value in rows)


DAMAGE = {
    "none": str,
    "python 2": as_python_2,
    "one line": lambda report: " ".join(report.split()),
    "python 2 on one line": lambda report: " ".join(as_python_2(report).split()),
    "crlf": lambda report: report.replace("\n", "\r\n"),
    "rules eaten": lambda report: report.replace("--", "").replace("Info-", "Info"),
    "long dashes": lambda report: report.replace("--", "—"),
    "quoted": lambda report: "> " + report.replace("\n", "\n> "),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_diagnose_output_is_read_and_its_compiler_is_not_the_users(damage):
    environment = read_environment([damage(DIAGNOSE)])
    assert environment.reports == {"diagnose"}
    assert environment.facts == {
        "python": "3.6.9",
        "mxnet": "1.6.0",
        "os": "Ubuntu 18.04",
        "os_family": "linux",
        "package_manager": "apt",
        "arch": "aarch64",
    }


@pytest.mark.parametrize("text", ["Run diagnose.py and paste it here.", "### System Info\n- Platform: Linux"])
def test_a_name_or_one_heading_is_no_report(text):
    assert read_environment([text]).reports == set()


@pytest.mark.parametrize("damage", ["none", "one line", "crlf"])
def test_collect_env(damage):
    environment = read_environment([DAMAGE[damage](COLLECT_ENV)])
    expected = {"torch": "2.1.0", "torch_cuda": "11.8", "cuda": "12.1.105", "cudnn": "8.9.2", "driver": "535.54.03"}
    expected |= {"compiler": "gcc", "compiler_version": "9.3.1", "cmake": "3.26.4", "glibc": "2.17", "arch": "x86_64"}
    expected |= {"python": "3.10.4", "gpu": "NVIDIA A100", "package_manager": "dnf"}
    assert environment.reports == {"collect_env"}
    assert {name: environment.facts.get(name) for name in expected} == expected


def test_nvidia_smi_does_not_give_the_toolkit():
    assert facts(NVIDIA_SMI) == {"driver": "470.82.01", "driver_cuda": "11.4", "gpu": "Tesla T4"}
    assert facts(f"{NVIDIA_SMI}Cuda compilation tools, release 10.2, V10.2.89")["cuda"] == "10.2"


@pytest.mark.parametrize("damage", ["none", "one line", "crlf"])
def test_an_unfilled_template_gives_no_facts(damage):
    assert facts(DAMAGE[damage](UNFILLED)) == {}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- **OS Platform (e.g., Linux Ubuntu 16.04)**: Fedora 38", {"os": "Fedora 38", "package_manager": "dnf"}),
        ("CUDA/cuDNN version: 10.1 / 7.6.5", {"cuda": "10.1", "cudnn": "7.6.5"}),
        ("CUDA/cuDNN version: 7.6.5", {"cuda": None}),
        ("### CUDA version\n\n12.4\n\n### Platform\n\nWindows", {"cuda": "12.4", "os_family": "windows"}),
        ("- Compiler => Visual Studio 2019", {"compiler": "msvc", "visual_studio": "2019"}),
        ("#define CUDNN_MAJOR 7\n#define CUDNN_MINOR 4", {"cudnn": "7.4"}),
        ("-- The CXX compiler identification is MSVC 19.29.30133.0", {"visual_studio": "2019"}),
        ("Linux pi 5.10.17-v7l+ #1414 SMP armv7l GNU/Linux", {"arch": "armv7l", "os_family": "linux"}),
        ("It works on Ubuntu 20.04 but fails on Windows 10.", {"os_family": "windows"}),
        ("It requires CUDA 11.0 and CMake 3.18 or later.", {"cuda": None, "cmake": None}),
        ("I tried CUDA 10.2 and CUDA 11.1.", {"cuda": None}),
        ('Target "sum" requires the language dialect "CUDA17" .', {"cuda": None}),
        ('I use CUDA11.\nTarget "sum" requires the language dialect "CUDA14" .', {"cuda": "11"}),
        ("gcc 9, or to be exact gcc 9.4", {"gcc": "9.4"}),
        ("OS: Windows 11\n/usr/bin/ld: cannot find -lz", {"os_family": "linux"}),
        ("C:\\src\\a.cpp(3): error C2065: x [C:\\b\\a.vcxproj]", {"compiler": "msvc", "build_system": "msbuild"}),
        ("C:/msys64/mingw64/bin/ld.exe: x", {"compiler": "mingw", "package_manager": "msys2"}),
        ("Undefined symbols for architecture arm64:", {"arch": "arm64", "package_manager": "brew"}),
        ("make[2]: *** [CMakeFiles/a.dir/a.o] Error 1", {"build_system": "cmake", "command": None}),
        ("make: *** [a.o] Error 1\ngyp ERR! build error", {"build_system": "node-gyp"}),
        ("ruby extconf.rb\nchecking for zlib.h... no", {"build_system": "gem"}),
        ("* installing *source* package ‘ink’ ...\nchecking for gcc... gcc", {"build_system": "r"}),
        ("$ go build ./...\ngcc -O2 -c a.c", {"build_system": "go"}),
        ("I let it go build after build.", {"build_system": None}),
        ('exec: "gcc": executable file not found in %PATH%', {"os_family": "windows"}),
        ("* removing ‘/Library/Frameworks/R.framework/Resources/library/ink’", {"os_family": "macos"}),
        ("* removing ‘/home/ada/R/library/ink’", {"os_family": "linux"}),
        ("g++ -o a.o -c a.cpp\nscons: *** [a.o] Error 1", {"build_system": "scons"}),
        ("$ uv sync", {"installer": "pip", "pip_frontend": "uv"}),
        ("OS: EndeavourOS", {"os_family": "linux", "package_manager": "pacman"}),
        ("/home/ada/.cache/yay/viewer/src/a.c:1: error", {"package_manager": "pacman"}),
        ("error: command 'x86_64-linux-gnu-gcc' failed with exit status 1", {"package_manager": "apt"}),
        ("/usr/include/x86_64-linux-gnu/sys/types.h:144:10: error", {"package_manager": "apt"}),
        ("make: *** [/usr/share/R/share/make/shlib.mk:10: a.so] Error 1", {"package_manager": "apt"}),
        ("/bin/sh: 1: sdl2-config: not found", {"package_manager": "apt"}),
        ("ada@raspberrypi:~/viewer $ make", {"package_manager": "apt"}),
        ("/builddir/build/BUILD/viewer-1.0/a.c:1: error", {"package_manager": "dnf"}),
        ("/usr/lib/gcc/x86_64-pc-linux-gnu/14.2.1/../../../../lib/Scrt1.o", {"package_manager": "pacman"}),
        ("/usr/lib/gcc/x86_64-pc-linux-gnu/14/../../../../lib64/Scrt1.o", {"package_manager": None}),  # Gentoo.
        ("/opt/linaro/bin/aarch64-linux-gnu-gcc -c a.c", {"package_manager": None}),
        ("/usr/lib/gcc/x86_64-pc-msys/13/ld: error", {"os_family": "windows", "package_manager": "msys2"}),
        ("I ran `cmake -DUSE_CUDA=ON ..` first.", {"command": "cmake -DUSE_CUDA=ON .."}),
        ("I built it with build.sh as usual.", {"command": "build.sh"}),
        ("**./build.sh --config Release**", {"command": "./build.sh --config Release"}),
        ("Built with the following parameters: --config Debug", {"command": "--config Debug"}),
        ("Then I build the solution in Visual Studio.", {"command": "build the solution in Visual Studio"}),
        ("VS version: Microsoft Visual C++ 2019 16.7", {"visual_studio": "2019"}),
        ("C:\\VS\\MSVC\\14.29.30133\\include", {"compiler_version": "19.29.30133", "visual_studio": "2019"}),
        ("/usr/include/c++/8/bits/move.h", {"compiler": "gcc", "compiler_version": "8"}),
        ("[FreeBSD] it fails", {"os": "FreeBSD", "os_family": None}),
        ("JetPack 4.4", {"os": "L4T", "package_manager": "apt"}),
        ("Please make sure that cmake is there.", {"command": None, "build_system": None}),
        ("$ pip install https://me:secret@example.org/a.whl", {"command": "pip install https://***@example.org/a.whl"}),
    ],
)
def test_facts(text, expected):
    found = facts(text)
    assert {name: found.get(name) for name in expected} == expected


def test_a_later_text_wins_unless_its_source_is_weaker():
    assert read_environment(["CUDA: 11.2", "CUDA: 11.8"]).facts["cuda"] == "11.8"
    assert read_environment(["CUDA: 11.2", "see /usr/local/cuda-10.0"]).facts["cuda"] == "11.2"


def test_both_ends_of_a_huge_log_are_read():
    found = facts(f"-- The C compiler identification is GNU 9.4.0\n{'[1/9] x' * 500_000}\nCUDA: 11.2 \ud800")
    assert (found["compiler_version"], found["cuda"]) == ("9.4.0", "11.2")


@pytest.mark.parametrize(
    ("program", "fact"), [("gcc", "gcc"), ("clang", "clang"), ("cmake", "cmake"), ("nvcc", "cuda"), ("ld", "binutils")]
)
def test_real_version_output(program, fact):
    printed = subprocess.run([on_path(program), "--version"], capture_output=True, text=True, check=True).stdout
    assert "." in facts(printed)[fact]
    assert facts(printed)[fact] in printed


@pytest.mark.parametrize(
    ("text", "fact", "value"),
    [
        ("### CUDA\n\n12.4\n\n### Compiler\n\n_No response_", "cuda", "12.4"),
        ("### CUDA\n\n12.4\n\n### Compiler\n\n_No response_", "compiler", None),
        ("### GCC/Compiler Version\n\n11.4.0", "gcc", "11.4.0"),
        ("### OS\n\n- [ ] Windows\n- [x] Linux\n- [ ] macOS", "os_family", "linux"),
        ("Operating System => :Windows 64 Bit:", "os_family", "windows"),
        ("It fails on my M1 Mac.", "os_family", "macos"),
        ("OS: macOS 14\nI ran docker build .", "package_manager", None),
        ("OS: amazonlinux", "package_manager", "dnf"),
        ("GPU: GeForce RTX 2070S", "gpu", "GeForce RTX 2070S"),
        ('cmake -G "Visual Studio 17 2022" ..', "visual_studio", "2022"),
        (r"C:\Program Files\Microsoft Visual Studio 14.0\VC\include\map", "visual_studio", "2015"),
        ("/opt/rh/devtoolset-7/root/usr/bin/g++ -c a.cpp", "compiler_version", "7"),
        ("/usr/bin/g++-12 -c a.cpp", "compiler_version", "12"),
        ("/usr/lib/llvm-15/bin/clang++ -c a.cpp", "compiler_version", "15"),
        ("/opt/cuda-11.4/bin/nvcc -c a.cu", "cuda", "11.4"),
        (r"C:\Python311\include\pyconfig.h", "python", "3.11"),
        ("build/temp.linux-x86_64-cpython-312/a.o", "python", "3.12"),
        ("I ran make all on my laptop", "command", "make all"),
        ("I run cmake -DUSE_GL=ON .. and it stops. Why?", "command", "cmake -DUSE_GL=ON .."),
    ],
)
def test_forms_paths_and_sentences(text, fact, value):
    assert read_environment([text]).facts.get(fact) == value
