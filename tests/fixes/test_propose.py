"""The choice among fixes, tried with entries of our own so that the catalogue may change freely."""

import pytest
import yaml

from classifiers.diagnostic import Diagnostic, Kind
from classifiers.fixes.circumstances import Circumstances
from classifiers.fixes.evidence import Evidence
from classifiers.fixes.examples import check_examples, fixes_for
from classifiers.fixes.knowledge import Knowledge, RememberedAnswer
from classifiers.fixes.propose import propose_fixes
from classifiers.fixes.schema import FixEntry
from classifiers.fixes.shipped import catalogue
from classifiers.logs import find_errors
from classifiers.text.document import Document

ZLIB = "main.c:(.text+0x1a): undefined reference to `deflate'\ncollect2: error: ld returned 1 exit status\n"
ATOMIC = "main.c:(.text+0x1a): undefined reference to `__atomic_load_8'\n"
SHIPPED = frozenset(entry.id for entry in catalogue())
UNDEFINED = "when: {kind: undefined-symbol}"


def entries(*sources):
    parsed = (yaml.safe_load(f"{{{source}}}") for source in sources)
    return tuple(FixEntry.model_validate({"id": f"own-{number}", **fields}) for number, fields in enumerate(parsed))


def offer(*sources, log=ZLIB, facts=None, prose="", remembered=()):
    knowledge = Knowledge(own_fixes=entries(*sources), disabled_fixes=SHIPPED, remembered=remembered)
    return propose(next(iter(find_errors(log)), None), log, knowledge, facts or {}, prose)


def propose(error, log, knowledge, facts, prose=""):
    return propose_fixes(
        Circumstances(Evidence(error=error, text=log, other_texts=(), prose=Document(prose).prose, facts=facts)),
        knowledge,
    )


def summary(fixes):
    return [(fix.certainty.value, fix.text) for fix in fixes]


def text_of(source, **options):
    return next((fix.text for fix in offer(f"{UNDEFINED}, {source}", **options)), None)


def test_a_known_fix_stands_alone():
    fixes = offer(f"{UNDEFINED}, text: A", f"{UNDEFINED}, text: B, certainty: known")
    assert summary(fixes) == [("known", "B")]


def test_two_known_fixes_are_only_possible_and_a_third_is_left_out():
    fixes = offer(*(f"{UNDEFINED}, text: {name}, certainty: known" for name in "ABC"))
    assert summary(fixes) == [("possible", "A"), ("possible", "B")]


def test_a_fix_is_a_step_a_command_and_a_reason_with_the_rest_folded():
    assert text_of("text: Link it., run: 'cc -l${symbol}', why: It is missing., check: Look.") == (
        "Link it.\n\n```sh\ncc -ldeflate\n```\n\nIt is missing.\n\n"
        "<details><summary>If that does not help</summary>\n\nLook.\n\n</details>"
    )
    assert text_of("text: Link it., run: 'cc ${unknown}'") == "Link it."


def test_priority_singles_one_out():
    fixes = offer(
        *(f"{UNDEFINED}, text: {rank}, certainty: known, priority: {rank}" for rank in ("normal", "specific"))
    )
    assert summary(fixes) == [("known", "specific")]


def test_a_fallback_never_stands_beside_another():
    fixes = offer(f"{UNDEFINED}, text: A, certainty: known, priority: fallback", f"{UNDEFINED}, text: B")
    assert summary(fixes) == [("possible", "B")]


def test_extra_evidence_makes_a_fix_known():
    entry = f"{UNDEFINED}, text: A, known_when: {{facts: {{arch: ^arm}}}}"
    assert summary(offer(entry, facts={"arch": "armv7l"})) == [("known", "A")]
    assert summary(offer(entry, facts={"arch": "x86_64"})) == [("possible", "A")]


def test_in_an_outbreak_no_set_up_is_blamed():
    log = "a.c:1:10: fatal error: png.h: No such file or directory"
    assert fixes_for(log, Knowledge())
    assert fixes_for(log, Knowledge(outbreaks=frozenset({find_errors(log)[0].fingerprint}))) == []


def test_only_the_root_cause_is_addressed():
    log = f"main.c:1:10: fatal error: local.h: No such file or directory\n{ZLIB}"
    assert len(find_errors(log)) > 1
    assert offer(f"{UNDEFINED}, text: A", log=log) == []


def test_own_fixes_outrank_ours_and_ours_can_be_switched_off():
    [shipped] = fixes_for(ATOMIC, Knowledge())
    own = Knowledge(own_fixes=entries(f"{UNDEFINED}, text: A, certainty: known, priority: fallback"))
    assert [fix.id for fix in fixes_for(ATOMIC, own)] == ["own-0"]
    assert shipped.id not in [fix.id for fix in fixes_for(ATOMIC, Knowledge(disabled_fixes=frozenset({shipped.id})))]


@pytest.mark.parametrize(
    ("name", "body", "matches"),
    [
        ("jetpack", "My board has JetPack 4.4.1.", True),
        ("jetpack", "My board has JetPack 4.6.", False),
        ("jetpack", "My board is a Jetson.", False),
        ("my_lib", "my-lib==4.2.0", True),
        ("my_lib", "**My Lib version**: 5.0", False),
    ],
)
def test_a_version_range_alone_matches(name, body, matches):
    knowledge = Knowledge(own_fixes=entries(f"when: {{facts: {{{name}: '>=4, <=4.4'}}}}, text: Too old."))
    assert bool(fixes_for(body, knowledge)) == matches


@pytest.mark.parametrize(
    ("prose", "offered"),
    [
        ("I already added -lz to the flags.", False),
        ("Adding -lz did not help.", False),
        ("Someone suggested -lz. That didn't work either.", False),
        ("Things I tried:\n- a clean build\n- passing -lz", False),
        ("Please add -lz to the Makefile.", False),
        ("I read that -lz fixes it, but where does it go?", True),
        ("Should I add -lz? I already tried a clean build.", True),
        ("I have not tried -lz, because I don't know where it goes.", True),
        ("I tried another compiler. Is this about -lz?", True),
    ],
)
def test_what_was_tried_is_not_offered_again(prose, offered):
    assert bool(offer(f"{UNDEFINED}, text: A, tried: '-lz\\b'", prose=prose)) == offered


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ({"build_system": "cmake"}, "target_link_libraries"),
        ({"build_system": "bazel"}, "--linkopt=-lz"),
        ({"compiler": "msvc"}, "`z.lib`"),
        ({}, "`-lz` at the end"),
    ],
)
def test_the_link_advice_fits_the_build_system(facts, advice):
    assert advice in text_of("text: '${to_link}'", facts=facts)


@pytest.mark.parametrize(
    ("facts", "advice"),
    [
        ({"package_manager": "dnf"}, "install zlib (`sudo dnf install zlib-devel`)"),
        ({"os_family": "linux"}, "install zlib (`zlib1g-dev` on Debian and Ubuntu)"),
        ({"os_family": "windows"}, "install zlib"),
    ],
)
def test_the_install_advice_fits_the_package_manager(facts, advice):
    assert text_of("text: '${to_install}'", facts=facts) == advice


@pytest.mark.parametrize(
    ("command", "seen"),
    [
        ("gcc -lz main.o -o app", "yes before"),
        ("/usr/bin/cc main.o -o app \\\n  /usr/lib/libz.so", "yes after"),
        ("gcc main.o -o app -lzstd", "no -"),
        ("gcc main.o -o app @libraries.rsp", None),
        ("gcc -c main.c -o main.o -lz", None),
        ("I use gcc with -lz", None),
    ],
)
def test_the_link_line_is_read(command, seen):
    source = "values: {order: ['${provider_order}', '-']}, text: '${provider_linked} ${order}'"
    assert text_of(source, log=f"{command}\n{ZLIB}") == seen


def test_groups_feed_later_tests_and_lookups():
    when = r"when: {log: 'toolkit (?P<cuda>[\d.]+)', facts: {gcc: '>${cuda_max_gcc}'}}"
    entry = f"{when}, text: 'CUDA ${{cuda}} takes GCC ${{cuda_max_gcc}}.'"
    assert summary(offer(entry, log="toolkit 11.8", facts={"gcc": "12.2"})) == [("possible", "CUDA 11.8 takes GCC 11.")]
    assert offer(entry, log="toolkit 11.8", facts={"gcc": "11.4"}) == []


def test_the_first_case_that_holds_is_used():
    cases = "{when: {symbol: ^inflate}, values: {x: A}}, {when: {symbol: '^de(?P<rest>.+)'}, values: {x: '${rest}'}}"
    source = f"text: '${{x}}', cases: [{cases}]"
    assert text_of(source) == "flate"
    assert text_of(source, log=ATOMIC) is None


def test_nearby_is_found_deep_in_a_long_log():
    filler = "[ 10%] Building C object x.o\n" * 20_000
    entry = "when: {nearby: marker}, text: A"
    assert offer(entry, log=f"{filler}marker\n{ZLIB}{filler}")
    assert not offer(entry, log=f"marker\n{filler}{ZLIB}{filler}")


def test_upper_case_and_escaped_names_stay_as_written():
    assert text_of("text: '`${CMAKE_DL_LIBS} $HOME $${name}`'") == "`${CMAKE_DL_LIBS} $HOME ${name}`"


def test_a_text_stays_under_900_characters():
    error = Diagnostic(line=1, end_line=1, tool="ld", kind=Kind.UNDEFINED_SYMBOL, text="", symbols=("a::" * 900,))
    knowledge = Knowledge(own_fixes=entries(f"{UNDEFINED}, text: '`${{symbol}}` {'x' * 820}'"))
    [fix] = propose(error, "", knowledge, {})[:1]
    assert fix.id == "own-0"
    assert len(fix.text) < 900


@pytest.mark.parametrize(
    "values",
    [
        "a0: '${a1}', a1: '${a0}'",
        "a0: '${package}', package: '${debian_package}'",
        ", ".join(f"a{number}: '{f'${{a{number + 1}}}' * 50}'" for number in range(19)) + ", a19: ha",
    ],
    ids=["cycle", "cycle through a ready-made value", "bomb"],
)
def test_values_that_never_end_give_no_fix(values):
    assert (
        text_of(f"values: {{{values}}}, text: '${{a0}}'", log="x.c:(.text+0x1): undefined reference to `own'") is None
    )


def test_a_pattern_that_grows_too_large_when_filled_in_does_not_match():
    log = f"x.c:(.text+0x1): undefined reference to `{'a' * 200}'"
    assert offer("when: {log: '(?:${symbol}){900}'}, text: A", log=log) == []


def answer(**changes):
    fields = {"issue_number": 7, "url": "https://github.com/o/r/issues/7#issuecomment-1", "date": "2026-03-01"}
    fields |= {"fingerprint": find_errors(ZLIB)[0].fingerprint, "text": "Pass ZLIB=1.", "versions": {"cuda": "11.2"}}
    return RememberedAnswer(**fields | changes)


def test_a_remembered_answer_comes_first_with_its_link_and_date():
    [fix] = offer(f"{UNDEFINED}, text: A, certainty: known", remembered=(answer(),), facts={"cuda": "11.2.67"})
    assert fix.certainty == "known"
    assert all(part in fix.text for part in ("#issuecomment-1)", "2026-03-01", "Pass ZLIB=1."))


@pytest.mark.parametrize(("changes", "cuda"), [({}, "12.0"), ({"edited_since": True}, "11.2")])
def test_a_remembered_answer_is_only_possible_if_something_has_changed(changes, cuda):
    [fix] = offer(remembered=(answer(**changes),), facts={"cuda": cuda})
    assert fix.certainty == "possible"


def test_a_remembered_answer_is_only_for_its_failure():
    assert offer(remembered=(answer(),), log=ATOMIC) == []


def test_a_remembered_answer_cannot_leave_its_block():
    [fix] = offer(remembered=(answer(text="See ```` @team\n ```\n![x](http://x) " + "Long words. " * 500),))
    _, fence, *inside, closing = filter(None, fix.text.splitlines())
    assert fence == f"{closing}text"
    assert closing not in "".join(inside)
    assert len(fix.text) < 900


def test_examples_and_near_misses_that_do_not_hold_are_reported():
    [entry] = entries("when: {log: boom}, text: A, example: [boom, quiet], near_miss: [calm, a boom]")
    problems = check_examples(entry, Knowledge(own_fixes=(entry,)))
    assert [problem.split(".")[0] for problem in problems] == [
        "Example 2 of own-0 gets no fix",
        "Near miss 2 of own-0 gets this fix",
    ]


@pytest.mark.parametrize(("box", "offered"), [("[ ]", "A"), ("[x]", None)])
@pytest.mark.parametrize("form", ["- {} I already added -lz", "What I tried:\n- {} adding -lz"])
def test_only_a_ticked_box_is_an_attempt(form, box, offered):
    assert text_of("text: A, tried: -lz", prose=Document(form.format(box)).prose) == offered


def test_alternatives_may_share_a_group_name():
    [fix] = offer("when: {message: 'lacks (?P<name>x)|reference to .(?P<name>[a-z]+)'}, text: '${name}'")
    assert fix.text == "deflate"
