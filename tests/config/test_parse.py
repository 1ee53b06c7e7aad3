import pytest

from bot.config import MAX_CONFIG_BYTES, Config, Mode, parse_config
from classifiers.errors import UserError

VERSION_1 = """\
version: 1
mode: labels
labels:
  Build: "module: build"
  Windows: false
  docs: true
waiting_label: needs info
diagnose_command: python scripts/env.py
command_names: [mxnet-label-bot]
open_labels: [Question]
maintainers: [some-login]
min_precision: 0.95
disabled_fixes: [libatomic]
fixes:
  - id: old-jetpack
    title: JetPack 4.4 is not supported
    certainty: known
    when: {facts: {jetpack: "<4.5"}}
    text: Upgrade to JetPack 4.5.
"""


def test_reads_every_key_of_version_1():
    config = parse_config(VERSION_1.encode())
    assert config.mode is Mode.LABELS
    names = [config.name_for(label) for label in ("Build", "Windows", "CUDA", "Docs", "performance")]
    assert names == ["module: build", None, "CUDA", "Docs", None]
    assert (config.waiting_label, config.diagnose_command) == ("needs info", "python scripts/env.py")
    assert (config.command_names, config.open_labels) == (("mxnet-label-bot",), ("Question",))
    assert (config.maintainers, config.min_precision) == (("some-login",), 0.95)
    assert config.knowledge().disabled_fixes == {"libatomic"}
    assert [fix.id for fix in config.knowledge().own_fixes] == ["old-jetpack"]


@pytest.mark.parametrize(
    "content",
    [
        VERSION_1.replace("\n", "\r\n").encode(),
        VERSION_1.encode("utf-8-sig"),
        VERSION_1.encode("utf-16"),
        VERSION_1.replace("mode: labels", "mode: Labels").replace("Build:", "build:").encode(),
        VERSION_1.replace("[some-login]", '["@Some-Login"]').encode(),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(content):
    assert parse_config(content) == parse_config(VERSION_1.encode())


@pytest.mark.parametrize("content", [b"", b"# nothing yet\n", b"---\n", b"labels:\n  # Build: build\n"])
def test_an_empty_file_gives_the_defaults(content):
    assert parse_config(content) == Config()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"mode: full\nwating_label: x\n", "line 2: unknown key wating_label; did you mean waiting_label"),
        (b"\nmode: loud\n", "line 2: mode: Input should be 'full', 'labels' or 'dry-run'"),
        (b"labels:\n  Build: b\n  CUDA: 3\n", "line 3: labels.CUDA: give a label name"),
        (b"maintainers:\n  - one\n  - two words\n", "line 3: maintainers: give a GitHub login"),
        (b"open_labels: Question\n", "line 1: open_labels must be a list"),
        (b"mode: full\nmode: labels\n", "line 2: mode is set twice"),
        (b"open_labels: &a [x]\nmaintainers: *a\n", "line 2: YAML aliases are not allowed"),
        (b"labels:\n\tBuild: b\n", "line 2: .*indent with spaces, not tabs"),
        (b"labels:\n  Build: module: build\n", "line 2: .*quote a value that holds a colon"),
        (b"mode: !!python/object/apply:os.getcwd []\n", "line 1: could not determine a constructor"),
        (b"waiting_label: 2024-13-45\n", "line 1: this value cannot be read"),
        (b"mode: full\nwaiting_label: caf\xe9 x\n", "line 2: .*Save the file as UTF-8"),
        (b"- mode\n", "line 1: the file must be a list of `key: value` settings"),
        (b"false\n", "line 1: the file must be a list of `key: value` settings"),
        (b"version: 2\n", "line 1: version: this buildmedic reads version 1"),
        (b"fixes: " + b"[" * 30 + b"]" * 30, "nested more than 20 deep"),
        (b"#" * (MAX_CONFIG_BYTES + 1), "larger than 128 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_names_the_line_and_the_cause(content, message):
    with pytest.raises(UserError, match=message):
        parse_config(content)


def test_patterns_that_are_each_allowed_can_together_cost_too_much():
    def config(count):
        fixes = (f"- {{id: f{n}, text: x, when: {{log: 'a.{{{200 + n}}}b'}}}}\n" for n in range(count))
        return f"fixes:\n{''.join(fixes)}".encode()

    assert len(parse_config(config(20)).fixes) == 20
    with pytest.raises(UserError, match=r"line \d\d: .* cost more than 100,000"):
        parse_config(config(700))
