"""The four built-in labels, from the shipped model, on issues of projects that it has never seen."""

import pytest

from classifiers.analysis import analyse
from classifiers.issue import Comment, Issue
from classifiers.labels import BUILT_IN

LINK_LOG = "```\n/usr/bin/ld: mesh.o: undefined reference to `tess::split()'\n```"
MSVC_LOG = "```\nC:\\src\\tess\\mesh.cpp(41): error C2065: 'ssize_t': undeclared identifier\n```"
GPU_MACHINE = "### Environment\n- OS: Windows 11\n- Compiler: MSVC 19\n- CUDA version: 12.4\n- GPU: RTX 4080\n"


def labelling(title, body="", **fields):
    return analyse(Issue(title=title, body=body, **fields)).labelling


@pytest.mark.parametrize(
    ("title", "body", "labels"),
    [
        ("It does not work", LINK_LOG, "Build linker"),
        ("It does not work", MSVC_LOG, "Build Windows"),
        ("Help", "mesh.obj : error LNK2001: unresolved external symbol split", "Build Windows linker"),
        ("Help", "nvcc fatal   : Unsupported gpu architecture 'compute_35'", "Build CUDA"),
        ("Help", "/usr/bin/ld: cannot find -lcuda", "Build CUDA linker"),
        ("Help", "src/mesh.cc:88:1: internal compiler error: Segmentation fault", "Build"),
        ("Cannot compile on FreeBSD 14", "I followed the guide, and the build fails half way.", "Build"),
        ("How do I cross-compile for RISC-V?", "Is there a toolchain file for CMake?", "Build"),
        ("Build fails with Visual Studio 2022 on Windows", "It built with 2019.", "Build Windows"),
        ("The CUDA solver gives wrong results", "The CPU solver works fine on the same mesh.", "CUDA"),
        ("Wrong normals after subdividing", f"Half of them point inwards.\n\n{GPU_MACHINE}", ""),
        ("How do I build a model with two inputs?", "I want to build a network that takes two images.", ""),
        ("Sliding windows overlap by one sample", "With a hop of 4 the windows should not overlap.", ""),
        ("Broken link in the tutorial", "The link to the second chapter gives a 404.", ""),
        ("Make the exporter keep vertex colours", "It would be nice to have them in the file.", ""),
        ("Slow on the OpenCL GPU back end", "My Radeon takes twice as long as the CPU.", ""),
        ("Panic on an empty match", "```\nerror: internal compiler error: unexpected panic\n```", ""),
        ("", "", ""),
    ],
)  # fmt: skip
def test_labels(title, body, labels):
    assert labelling(title, body).labels == tuple(labels.split())


def form(summary, system, backend, log="_No response_"):
    """What GitHub makes of an issue form."""
    sections = {
        "Before you file": "- [x] I searched the open issues\n- [x] I tried a build of the main branch\n"
        "- [ ] This is a build or installation problem\n- [ ] It only happens on Windows",
        "What happened?": summary,
        "Operating System": system,
        "Which backends are affected?": backend,
        "How did you get it?": "Built from source",
        "Compiler": "MSVC 19.40" if system == "Windows" else "GCC 13",
        "Build command": "cmake -B build -DTESS_CUDA=ON && cmake --build build",
        "Relevant log output": log,
        "Anything else?": "_No response_",
    }
    return "\n\n".join(f"### {question}\n\n{answer}" for question, answer in sections.items())


@pytest.mark.parametrize("system", ["Windows", "Linux"])
@pytest.mark.parametrize("backend", ["CUDA", "CPU, CUDA, Vulkan"])
@pytest.mark.parametrize(
    ("title", "summary"),
    [
        ("[Bug]: Undo forgets the selection", "After undo nothing is selected."),
        ("[Bug]: Crash when a file has no faces", "It fails with an error and closes."),
        ("[Feature]: Export to glTF", "Please add an exporter."),
        ("[Question]: Units of the tolerance", "Is it in metres?"),
        ("Misc. bug: server returns 500", "The second request fails."),
    ],
)
def test_the_answers_in_a_form_give_no_label(title, summary, system, backend):
    assert labelling(title, form(summary, system, backend)).labels == ()


@pytest.mark.parametrize(
    ("system", "log", "labels"), [("Linux", LINK_LOG, ("Build", "linker")), ("Windows", MSVC_LOG, ("Build", "Windows"))]
)
def test_a_failure_in_a_form_gets_only_its_own_labels(system, log, labels):
    assert labelling("[Bug]: It stops", form("See the log.", system, "CUDA", log)).labels == labels


def test_every_label_has_a_score_and_each_applied_one_has_evidence():
    result = labelling("Linking fails", LINK_LOG)
    assert tuple(result.scores) == BUILT_IN
    assert result.scores["CUDA"] < 0.1 < 0.9 < result.scores["linker"] <= 1
    assert tuple(result.evidence) == result.labels
    assert result.evidence["linker"][0] == "The root cause is a link error"


def test_evidence_is_about_its_label():
    evidence = labelling("Build fails with CUDA 12 on Windows", "I cannot compile it.").evidence
    assert "CUDA" in evidence["CUDA"][0]
    assert not any("Windows" in line or "CUDA" in line for line in evidence["Build"])


def test_line_ends_do_not_change_a_score():
    body = form("The build fails.", "Windows", "CUDA", MSVC_LOG)
    assert labelling("Help", body.replace("\n", "\r\n")) == labelling("Help", body)


def test_a_log_that_the_reporter_adds_later_counts():
    reply = Comment(body=LINK_LOG, author_is_reporter=True)
    assert labelling("Help", "It does not work.", comments=(reply,)).labels == ("Build", "linker")


def test_somebody_elses_log_does_not():
    assert labelling("Help", "It does not work.", comments=(Comment(body=LINK_LOG),)).labels == ()


@pytest.mark.parametrize(
    ("title", "body", "is_cuda"),
    [
        ("torch.cuda.is_available() is False", "I have a Radeon card with ROCm 6.", False),
        ("CUDA error in the sampler", "```\nRuntimeError: HIP error: invalid device function\n```", False),
        ("CUDA 12.4 build fails, ROCm is fine", "```\nnvcc fatal   : Unknown option '-fPIC'\n```", True),
        ("CUDA error in the sampler", "It runs on an AMD Ryzen.\n```\nROCM used to build PyTorch: N/A\n```", True),
    ],
)
def test_rocm_and_hip_are_not_cuda(title, body, is_cuda):
    assert ("CUDA" in labelling(title, body).labels) is is_cuda


def test_in_a_compilers_own_tracker_compiling_is_not_building():
    title, body = "Compiler crash when compiling a nested lambda", "It fails to compile this file."
    assert "Build" not in labelling(title, body, repo="acme/frob-compiler").labels
