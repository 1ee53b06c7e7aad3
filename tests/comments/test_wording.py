import re

from bot.comments import render_explanation, render_result, render_triage
from bot.pages import comment_as_html
from classifiers.diagnostic import Diagnostic, Kind
from classifiers.verdict import Ask, Certainty, Fix, Labelling, Precedent, Verdict

HOSTILE = "```\n@team [a](https://example.org) <img src=x> </details> /home/dana/x ghp_" + "a" * 36


def error(**fields):
    usual = {
        "line": 3,
        "end_line": 3,
        "tool": "ld",
        "kind": Kind.UNDEFINED_SYMBOL,
        "text": "undefined reference to `f'",
    }
    return Diagnostic(**usual | fields)


FIX = Fix(id="f", certainty=Certainty.KNOWN, text="Link with `-lf`.", confidence=0.9)
OTHER_FIX = Fix(id="g", certainty=Certainty.POSSIBLE, text="Clean the build.", confidence=0.25)


def test_a_comment_leads_with_one_step_and_folds_the_error():
    assert render_triage(Verdict(errors=(error(),), fixes=(FIX, OTHER_FIX), advice=FIX, silent_because=None)) == (
        "**Fix**\n\nLink with `-lf`.\n\n"
        "<details><summary>The error that I read</summary>\n\n"
        "**Root cause**\n```text\nundefined reference to `f'\n```\n\n</details>\n\n"
        "<sub>`/triage` checks again · `/triage explain` shows why · `/triage stop` silences me here</sub>"
    )


def test_a_command_gets_every_candidate_with_its_confidence():
    verdict = Verdict(errors=(error(),), fixes=(FIX, OTHER_FIX), silent_because="The reporter knows.")
    comment = render_result(verdict, commanded=True)
    assert "**Fix** (90% likely to help)" in comment
    assert "**Another possible fix** (25% likely to help)" in comment
    assert "Link with" not in render_result(verdict)
    assert "The reporter knows." in render_explanation(verdict)


def test_a_meaning_that_says_nothing_is_only_for_another_language():
    def comment(text):
        return render_result(Verdict(errors=(error(kind=Kind.COMPILE_ERROR, text=text),)))

    assert Kind.COMPILE_ERROR.meaning not in comment("a.c:1:2: error: expected ';' before '}' token")
    assert Kind.COMPILE_ERROR.meaning in comment("a.c:1:2: error: se esperaba ';' antes del elemento '}'")
    assert Kind.COMPILE_ERROR.meaning in comment("a.cpp(1): error C2143: 语法错误: 缺少“;”")


def test_no_command_is_guessed_for_an_unknown_system():
    request = render_result(Verdict(asks=(Ask.DIAGNOSE,), missing_facts=("os", "compiler_version")))
    assert "- your operating system and compiler versions\n" in request


def test_a_long_list_of_symbols_folds():
    comment = render_result(Verdict(errors=(error(symbols=tuple(f"f{index}" for index in range(200))),)))
    assert "<details><summary>200 symbols in all</summary>" in comment
    assert "- `f7`\n- …\n" in comment


def test_a_long_error_line_keeps_its_message():
    section = ".text._ZN" + "5graph" * 80
    text = f"/home/dana{'/third_party' * 5}/ops/conv.cc:({section}+0x1f): undefined reference to `f'"
    assert "\n…/ops/conv.cc:(…): undefined reference to `f'\n" in render_result(Verdict(errors=(error(text=text),)))


def test_a_line_that_is_still_too_long_keeps_both_ends():
    text = f"RuntimeError: bool Call(T) [with {'T = status_t; ' * 40}] CUDNN failure 1: CUDNN_STATUS_NOT_INITIALIZED"
    quoted = render_result(Verdict(errors=(error(text=text),))).split("\n")[2]
    assert re.fullmatch(r"RuntimeError: bool Call.* … .*CUDNN_STATUS_NOT_INITIALIZED", quoted)
    assert len(quoted) == 360


def test_the_request_names_the_script_or_else_the_plain_commands():
    verdict = Verdict(asks=(Ask.DIAGNOSE, Ask.CUDA), missing_facts=("os", "cuda"), environment={"os_family": "windows"})
    with_script = render_result(verdict, diagnose_command="python tools/diagnose.py")
    assert "- the output of `python tools/diagnose.py`\n- your CUDA version (`nvcc --version`)" in with_script
    assert "- your operating system and CUDA versions (`cmd /c ver`, `nvcc --version`)" in render_result(verdict)


def test_links_only_precedents_with_the_same_failure():
    similar = (
        Precedent(number=4, title="t", score=1, same_failure=True, resolved_by_comment=77),
        Precedent(number=5, title="t", score=1, same_failure=True, resolved_by_pull_request=6),
        Precedent(number=7, title="t", score=0.5),
    )
    comment = render_result(Verdict(errors=(error(),), similar=similar), repository_url="https://github.com/o/r")
    assert (
        "- #4, with [an answer](https://github.com/o/r/issues/4#issuecomment-77)\n- #5, resolved by #6\n\n" in comment
    )
    assert "#7" not in comment


def test_a_command_gets_a_result_even_when_there_is_nothing_to_say():
    assert render_triage(Verdict()) is None
    assert "no build, link or load error" in render_result(Verdict())


def test_quoted_text_stays_text():
    verdict = Verdict(
        errors=(
            error(text=HOSTILE, symbols=("@team", "<img>``"), origin=HOSTILE, reached_from=HOSTILE, source=HOSTILE),
        ),
        environment={"os": HOSTILE},
        labelling=Labelling(labels=(HOSTILE,), evidence={HOSTILE: (HOSTILE,)}),
    )
    for comment in (render_result(verdict), render_explanation(verdict)):
        html = comment_as_html(comment)
        outside_code = re.sub(r"(?s)<code.*?</code>", "", html)
        assert not re.search(r"@team|<a |<img", outside_code)
        assert html.count("<details>") == html.count("</details>") == 1
        assert "dana" not in html
        assert "ghp_" not in html
