import pytest

from bot.config import parse_config
from classifiers.errors import UserError
from tests.cli.running import buildmedic


def test_check_config_warns_of_misspelt_names_only(tmp_path):
    (tmp_path / "c.yml").write_text("labels: {Biuld: x, cuda: y, docs: true}\ndisabled_fixes: [libatomc, LibAtomic]")
    run = buildmedic("check-config", "c.yml", cwd=tmp_path)
    _, label, fix = run.stdout.splitlines()
    assert run.returncode == 0
    assert label.endswith("Did you mean Build?") and fix.endswith("Did you mean libatomic?")


@pytest.mark.parametrize(
    ("content", "remedy"),
    [(b"labels: [Build]", "labels must hold indented"), (b"mode: full\n---\nmode: labels", "line 2: found another")],
)
def test_a_wrong_shape_is_told_in_plain_words(content, remedy):
    with pytest.raises(UserError, match=remedy):
        parse_config(content)
