"""Facts about the whole post rule a step out, whichever entry gives it."""

import pytest

from classifiers.environment import read_environment
from classifiers.fixes.circumstances import Circumstances
from classifiers.fixes.evidence import Evidence
from classifiers.logs import find_errors
from classifiers.text.document import Document

NO_PNG = "ld: cannot find -lpng"
INSTALL_PNG = "Install libpng.\n\n```sh\nsudo apt install libpng-dev\n```"
NO_DRIVER = "RuntimeError: CUDA driver version is insufficient for CUDA runtime version"
UPDATE_DRIVER = "Update the NVIDIA driver."
NOT_LOADED = "ImportError: libgauge_core.so: cannot open shared object file: No such file or directory"
SET_PATH = "Add its folder to `LD_LIBRARY_PATH`."
RUSTC_CRASH = "error: internal compiler error: unexpected panic\nmake: *** [stage1/libcore.rlib] Error 101"
OWN_SYMBOL = "ImportError: /env/site-packages/gauge/_core.so: undefined symbol: _ZN4dial4readEv"
PIP = "I ran `pip install gauge`."


def is_ruled_out(step, log, words="", repo="", provider=None):
    post = Document(f"{words}\n```\n{log}\n```")
    [error, *_] = find_errors(post)
    facts = read_environment([post]).facts
    evidence = Evidence(error=error, text=post.text, other_texts=(), prose=post.prose, facts=facts)
    return Circumstances(evidence, repo).rule_out(step, changes_setup=True, provider=lambda: provider)


@pytest.mark.parametrize(
    ("step", "log", "against", "harmless"),
    [
        (INSTALL_PNG, NO_PNG, {"words": "I cross-compile for a router."}, {"words": "It is a cross-platform app."}),
        (INSTALL_PNG, NO_PNG, {"words": "With android-ndk-r26."}, {}),
        (INSTALL_PNG, NO_PNG, {"words": "On Fedora 40."}, {"words": "On Ubuntu 24.04."}),
        (INSTALL_PNG, NO_PNG, {"repo": "pnggroup/libpng"}, {"repo": "acme/viewer"}),
        (INSTALL_PNG, NO_PNG, {"words": "I already installed libpng-dev."}, {"words": "Do I need libpng-dev?"}),
        (INSTALL_PNG, NO_PNG, {"words": "I must build without libpng."}, {"words": "It works without libpng."}),
        (UPDATE_DRIVER, NO_DRIVER, {"words": "On a Radeon RX 7800."}, {"words": "A Radeon and a GeForce RTX 3060."}),
        ("Add `-Wno-error`.", "a.c:1:2: error: bad call", {"words": "See /var/lib/dkms/a/make.log"}, {}),
        (
            "Use another compiler.",
            RUSTC_CRASH,
            {"repo": "rust-lang/rust", "words": "make fails"},
            {"repo": "acme/crate"},
        ),
        ("Remove the old copy and rebuild.", OWN_SYMBOL, {"repo": "acme/gauge"}, {"repo": "acme/viewer"}),
        (UPDATE_DRIVER, NO_DRIVER, {"words": "On a Jetson Nano."}, {}),
        ("Run `cmake . -DCMAKE_BUILD_TYPE=Release`.", NO_PNG, {"words": "I ran `bazel build //a`."}, {}),
        (SET_PATH, NOT_LOADED, {"words": f"{PIP} The previous version works."}, {"words": PIP}),
        (SET_PATH, NOT_LOADED, {"words": PIP, "repo": "acme/gauge"}, {"words": "I built it.", "repo": "acme/gauge"}),
    ],
)
def test_one_fact_rules_a_step_out(step, log, against, harmless):
    assert is_ruled_out(step, log, **against)
    assert not is_ruled_out(step, log, **harmless)


@pytest.mark.parametrize(("folder", "is_built"), [("/src/png-1.6/cmake", True), ("/app/third_party/png/cmake", False)])
def test_the_paths_show_which_project_is_built(folder, is_built):
    assert is_ruled_out(INSTALL_PNG, f"make: Entering {folder}\n{NO_PNG}", provider="png") == is_built
