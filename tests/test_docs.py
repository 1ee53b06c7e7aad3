"""The manual agrees with itself and with the product."""

import json
import re
from pathlib import Path

import pytest
from cmarkgfm import github_flavored_markdown_to_html

from bot.config.schema import Config
from tests.cli.running import buildmedic

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def as_html(page):
    return github_flavored_markdown_to_html(page.read_text("utf-8"))


def links(page):
    return [link for link in re.findall(r'<(?:a href|img src)="(.*?)"', as_html(page)) if "://" not in link]


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"<h\d>(.*?)</h", as_html(page))
    return {re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_links_every_page():
    assert set(PAGES[1:]) <= {ROOT / link for link in links(PAGES[0])}


def test_every_key_of_the_config_is_described():
    manual = (ROOT / "docs/configuration.md").read_text("utf-8")
    assert [key for key in Config.model_fields if f"`{key}`" not in manual] == []


@pytest.mark.parametrize("name", ["configuration.md", "behaviour.md"])
def test_the_configs_shown_are_valid(name, tmp_path):
    [config] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"), re.DOTALL)
    (tmp_path / "config.yml").write_text(config)
    assert buildmedic("check-config", "config.yml", cwd=tmp_path).returncode == 0


def test_the_readme_quotes_the_comment_and_every_field_of_the_json_is_described():
    result = json.loads(
        buildmedic("triage", "--json", "bot/pages/examples/Raspberry-Pi-link-error.md", cwd=ROOT).stdout
    )
    quote = "\n".join(re.findall(r"^> ?(.*)", PAGES[0].read_text("utf-8"), re.MULTILINE))
    assert result["comment"].partition("\n\n<details>")[0] == quote
    manual = (ROOT / "docs/command-line.md").read_text("utf-8")
    assert [key for key in (*result, *result["errors"][0], *result["fixes"][0]) if f"`{key}`" not in manual] == []
