"""Which questions about their set-up the reporter has answered already, in whatever words."""

from classifiers.text.phrases import Phrases


def _filled_in(field: str) -> str:
    """A template's field with anything after it, "N/A" too: asking again would not bring a better answer."""
    name = rf"(?:\w+ )?(?:{field})[^:=(\n]{{0,30}}(?:\([^)\n]*\))?"
    return rf"^(?:\W*{name}[* ]*(?::|=>)[*: \t]*|### {name}\n)[\pL\pN]"


_STATEMENTS = {
    "os": Phrases(_filled_in(r"os\b|operating system|platform")),
    "compiler_version": Phrases(
        r"^\W*(?:gcc|compiler)[^:=\n]{0,60}(?::|=>|\n)[^\n\d]{0,40}\d", r"\b(?:gcc|clang|ndk)\W?r?\d"
    ),
    "cuda": Phrases(_filled_in(r"cuda\S* version"), r"\bcpu.only\b|\bwithout (?:cuda|gpu)\b"),
    "cudnn": Phrases(_filled_in(r"\S*cudnn version")),
    "command": Phrases(
        r"\bfollow(?:ed|ing|s)?\b(?: \S+){0,5} \[?(?:instruction|guide|tutorial|steps|doc|readme|link|page|https?:)",
        r"\b(?:according to|as (?:described|documented|explained|per|in))\b"
        r"(?: \S+){0,4} \[?(?:instruction|guide|doc|readme)",
        r"(?:\b(?:run|ran|running|type|typed|execut\w+|call\w*|with|using|use|via|during|do|did)|^\W*\d+)\W+"
        r"(?:the |sudo )?"
        r"(?:\w*make|ninja|bazel|pip3?|conda|cargo|npm|vcpkg|conan|brew|configure|msbuild|gradle|docker|\S+\.(?:sh|bat|ps1)\b)",
        r"\b(?:this|that|these|the following|above|below|same) (?:\w+ )?commands?\b|\bcommands?(?: \w+){0,5}:",
        r"\b(?:following|this) (?:\w+ )?(?:config\w*|script|options|flags|steps):|\bbuild (?:script|command) is\b",
        r"\bwith --\w|\bcmake.(?:gui|config\w*|options|flags|settings)\b|\bdockerfile\b|(?:^|[\s`])-D\w+=",
        r"\b(?:in|with|from) (?:visual studio|vs ?20\d\d|xcode|android studio|clion|qt creator)",
    ),
}


def states(fact: str, words: str) -> bool:
    return fact in _STATEMENTS and _STATEMENTS[fact].occur_in(words)
