"""What all shipped advice must be: short, ready to paste, right for the system, and safe."""

import itertools
import re
import subprocess

import pytest

from classifiers.fixes.examples import fixes_for
from classifiers.fixes.knowledge import Knowledge
from classifiers.fixes.lookups import FROM_ERROR
from classifiers.fixes.schema import SELECTORS
from classifiers.fixes.shipped import catalogue, ready_made_values
from classifiers.text.patterns import PLACEHOLDER

MAX_STEP_WORDS = 30
TO_FILL_IN = re.compile(
    r"(?<![\w$:<])<(target|path|version|name|number|folder|file|dir)>(?!` header)|/path/to|\b(DIR|FORMULA)\b"
)
SYSTEM_PATH = r"""[`"' ](/usr|/lib|/etc|/opt|/Library|/System|C:\\Windows)\b"""
HARMS_THE_SYSTEM = re.compile(
    rf"(\b(rm|mv|cp|ln|sed -i|chmod|chown)\b[^\n`]*|\b([Dd]elete|[Oo]verwrite) ){SYSTEM_PATH}"
)
OPEN_REGISTRY = re.compile(
    r"(?:\b(?:pip|pipx|npm|conda|cargo|gem|go) install|\bcpanm?|\b(?:yay|paru) -S|pip_install\}) [^\n`]*"
)
VERSION_BOUND = re.compile(r"[<>=@]\$\{\w+\}")


def wordings(holder, *fields):
    templates = [getattr(holder, field) or {} for field in fields]
    return [wording for template in templates for variants in template.values() for wording in variants]


def all_wordings(entry, *fields):
    return [wording for holder in (entry, *entry.cases) for wording in wordings(holder, *fields)]


def values_of(entry, name):
    templates = [holder.values.get(name, {}) for holder in (entry, *entry.cases)]
    return [wording for template in templates for variants in template.values() for wording in variants]


def prose_and_commands(entry):
    names = {name for holder in (entry, *entry.cases) for name in holder.values}
    values = [wording for name in names for wording in values_of(entry, name)]
    return all_wordings(entry, "text", "run", "why", "check") + values


def offenders(is_faulty):
    return [(entry.id, wording) for entry in catalogue() for wording in prose_and_commands(entry) if is_faulty(wording)]


def first_fix(body):
    return fixes_for(body, Knowledge())[0].text


def test_a_first_step_is_short():
    steps = {(entry.id, step) for entry in catalogue() for step in all_wordings(entry, "text")}
    assert [step for step in steps if len(re.sub(r"`[^`]*`", "code", step[1]).split()) > MAX_STEP_WORDS] == []


def test_nothing_is_left_to_fill_in():
    assert offenders(TO_FILL_IN.search) == []
    commands = [(entry.id, command) for entry in catalogue() for command in all_wordings(entry, "run")]
    assert [command for command in commands if re.search(r"<\w[\w -]*>|…", command[1])] == []


def test_no_system_file_is_deleted_or_replaced():
    assert offenders(HARMS_THE_SYSTEM.search) == []


def names_from_the_issue(entry, wording, seen=()):
    """The values in a wording that the reporter can choose, also by way of the entry's own values."""
    patterns = " ".join(str(condition.model_dump()) for condition in entry.conditions)
    for _, name in PLACEHOLDER.findall(VERSION_BOUND.sub("", wording)):
        if own := values_of(entry, name):
            for value in own if name not in seen else ():
                yield from names_from_the_issue(entry, value, (*seen, name))
        # A group that is a plain list of words can hold only names that we chose.
        elif name in FROM_ERROR or re.search(rf"\(\?P<{name}>(?![\w|-]+\))", patterns):
            yield name


def test_no_name_of_the_reporters_choosing_is_installed_from_an_open_registry():
    chosen = []
    for entry in catalogue():
        commands = [command for wording in prose_and_commands(entry) for command in OPEN_REGISTRY.findall(wording)]
        # The ready-made command to install may be conda's.
        for holder in (entry, *entry.cases):
            packages = holder.values.get("package", {})
            commands += [name for key in packages if re.search("conda|default", key) for name in packages[key]]
        chosen += [(entry.id, name) for command in commands for name in names_from_the_issue(entry, command)]
    assert chosen == []


@pytest.mark.parametrize(
    "error",
    [
        "src/mix.cpp:14:2: error: 'gain' was not declared in this scope",
        "src/mix.cpp:14:2: error: expected ';' before 'return'",
        "src/mix.cpp:14:2: error: #error no back end",
        "src/mix.cpp:1:10: fatal error: mix.h: No such file or directory",
        "C:\\src\\mix.cpp(14): error C2065: 'gain': undeclared identifier",
    ],
)
@pytest.mark.parametrize("command", ["make", "cmake --build build", "pip install ."])
def test_an_error_that_fits_no_case_gets_no_fix(command, error):
    assert fixes_for(f"```\n$ {command}\n{error}\n```", Knowledge()) == []


def chosen_wordings(name, words):
    """Those of the first variant of a ready-made value that applies."""
    for selector, variants in ready_made_values()[name].items():
        if any({"default", *words}.issuperset(choice.strip().split("+")) for choice in selector.split(",")):
            return variants
    return ()


SYSTEMS = [
    ("linux", "gcc"),
    ("macos", "apple-clang"),
    ("windows", "msvc"),
    ("windows", "msvc", "powershell"),
    ("windows", "mingw"),
]


@pytest.mark.parametrize("action", ["link", "link_flag", "compile_flag", "nvcc_flag", "clean", "one_job"])
def test_a_command_comes_exactly_where_the_step_announces_it_and_suits_the_shell(action):
    for system, tool, installer in itertools.product(SYSTEMS, ("", *SELECTORS["build_system"]), ("", "pip")):
        words = (*system, tool, installer)
        commands = chosen_wordings(f"{action}_command", words)
        step = "".join(
            chosen_wordings(f"{action}_where" if f"{action}_where" in ready_made_values() else f"{action}_how", words)
        )
        assert bool(commands) == bool(re.match(r"run this|\$\{(in|with)_", step)), words
        for command in commands:
            assert not command.startswith("export" if "windows" in system else ("set ", "$env:")), words
            assert not command.startswith("set " if "powershell" in system else "$env:"), words


def test_every_command_is_valid_shell():
    commands = [command for entry in catalogue() for command in all_wordings(entry, "run")]
    script = "\n".join(PLACEHOLDER.sub("x", command) for command in commands if not re.search(r"\$env:|\\", command))
    assert subprocess.run(["bash", "-n"], input=script, text=True, capture_output=True).stderr == ""


MISSING = "```\na.c:1:10: fatal error: {}: No such file or directory\n```".format
NO_ZLIB = "a.c:(.text+0x1a): undefined reference to `deflate'"


@pytest.mark.parametrize(
    ("body", "right", "wrong"),
    [
        (f"On Arch Linux.\n{MISSING('png.h')}", "pacman -S libpng", "libpng-dev"),
        (f"Windows 11, MSYS2 UCRT64.\n{MISSING('png.h')}", "pacman -S $MINGW_PACKAGE_PREFIX-libpng", "sudo"),
        (f"{MISSING('png.h')}\nerror: command 'x86_64-linux-gnu-gcc' failed", "sudo apt install libpng-dev", "Debian"),
        (f"x86_64-linux-gnu-gcc -I/usr/include/python3.12 -c a.c\n{MISSING('Python.h')}", "python3.12-dev", "Debian"),
        (f"I have already installed libpng.\n{MISSING('png.h')}", "libpng-dev", "does not look there"),
        (f"On Fedora 42.\n{MISSING('Eigen/Core')}", "dnf install eigen3-devel", "apt"),
        ("Fedora 42\nstore.h:59:10: fatal error: 'stddef.h' file not found", "dnf install clang", "glibc"),
        ("main.c:1:10: fatal error: 'iostream' file not found", "`.cpp`", "GCC"),
        ("/venv/torch/include/ATen/a.h:6:10: fatal error: cusparse.h: No such file or directory", "full CUDA", "CPATH"),
        ("GPU: RTX 3090\nnvcc fatal : Unsupported gpu architecture 'compute_120'", "Remove `compute_120`", "Upgrade"),
        ("Fedora 42\n/usr/bin/ld: cannot find -lXxf86vm", "dnf install libXxf86vm-devel", "apt"),
        (f"On Debian 12.\n{MISSING('pcre.h')}", "apt install libpcre3-dev", "libpcre2"),
        (f"On Debian 13.\n{MISSING('pcre.h')}", "PCRE", "libpcre3-dev"),
        (f"```\n{NO_ZLIB}\ngyp ERR! build error\n```", "export LDFLAGS=", "cmake"),
        (f"```\n$ gem install tide\n{NO_ZLIB}\nGem::Ext::BuildError\n```", "--with-ldflags=-lz", "configure"),
        ("ld: /usr/lib/libz.so.1: file not recognized: file truncated", "Reinstall the package", "clean"),
        ("nvcc fatal : The version ('90100') of the host compiler ('Apple clang') is not supported", "Xcode", "GCC"),
        ("PS C:\\src> cmake --build .\nC:\\src\\a.cpp(1): fatal error C1128: too many sections", "$env:_CL_", "set "),
    ],
)
def test_advice_fits_the_system(body, right, wrong):
    assert right in first_fix(body)
    assert wrong not in first_fix(body)
