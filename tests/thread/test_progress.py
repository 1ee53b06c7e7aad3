import pytest

from classifiers.thread.progress import Progress, read_progress

SAYINGS = {
    Progress.SOLVED: [
        "That worked, thanks!",
        "Solved by updating CMake.",
        "ok now it works",
        "It builds fine now.",
        "Never mind, my mistake.",
        "Thanks, closing.",
        "I tried the first flag and it didn't help. The second one fixed it.",
        "The error is gone. Should I close this?",
        "It no longer fails.",
        "已解决，谢谢",
        "All good now, cheers",
        "Yep, that did it",
        "Upgrading CMake helped, thanks",
        "I managed to build it",
        "The build succeeded after a clean checkout.",
        "False alarm, sorry",
        "Please disregard.",
        "It works on Ubuntu now",
        "It builds with no problems now",
        "I don't see the error anymore",
        "Turns out I did not have gcc, installing it fixed it",
        "I can no longer reproduce it.",
        "It works in a different environment now",
        "It is resolved, I still need to run the tests",
    ],
    Progress.STILL_FAILS: [
        "That didn't work.",
        "That didn’t help",
        "That didnt help",
        "I fixed the path, same error.",
        "It still fails. The sample alone builds fine.",
        "It builds now. Two tests fail though.",
        "It is not fixed.",
        "I still get the same error",
        "It compiled successfully but the link fails.",
        "I thought it was solved. The problem persists.",
    ],
    Progress.NEW_FAILURE: [
        "That worked, but now I get another error",
        "Thanks, that fixed it. But now the build fails at 80%.",
        "Now it does not link.",
        "That worked but now the linker complains",
        "That fixed it, now I get a segfault",
        "Fixed that. Now it hangs",
        "That worked! Unfortunately the build now stops later",
    ],
    Progress.UNSAID: [
        "Has this been fixed?",
        "How can I get this resolved",
        "I hope it will be fixed soon.",
        "It works on my other laptop.",
        "It worked before the upgrade.",
        "Here is the output.",
        "It works with gcc 9",
        "It compiled successfully on my desktop",
        "If I turn off the tests, it works",
        "I thought this was fixed in 1.2",
        "I fixed the formatting of my post",
        "I use a fixed version of CMake",
        "Everything works except the CUDA part",
        "Partially solved",
        "Please ignore the previous log",
        "I'm closing other programs to free memory",
        "The build now fails earlier.",
        "I will try whether that works.",
        "I looked into the order of the libraries. " * 8 + "Swap the two and it works.",
    ],
}


@pytest.mark.parametrize(("words", "progress"), [(words, said) for said, many in SAYINGS.items() for words in many])
def test_reads_what_a_reply_says(words, progress):
    assert read_progress(words) is progress
