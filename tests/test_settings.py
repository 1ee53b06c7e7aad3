from pathlib import Path

import pytest

from bot.config.settings import Settings, load_settings
from classifiers.errors import UserError
from tests.fake_github.accounts import pem, rsa_key


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_first_try_stays_on_loopback_and_shows_the_playground(monkeypatch):
    monkeypatch.setenv("PORT", "5000")
    monkeypatch.setenv("GITHUB_TOKEN", "")
    settings = load_settings()
    assert (settings.listen_host, settings.port, settings.shows_playground) == ("127.0.0.1", 5000, True)


@pytest.mark.parametrize(("name", "playground"), [("GITHUB_TOKEN", False), ("DYNO", True)])
def test_credentials_or_a_hosts_router_make_it_reachable(monkeypatch, name, playground):
    monkeypatch.setenv(name, "x")
    assert (load_settings().listen_host, load_settings().shows_playground) == ("0.0.0.0", playground)
    assert load_settings(host="127.0.0.1", port=None).listen_host == "127.0.0.1"


def test_the_credentials_file_is_read_as_windows_saves_it_and_the_environment_wins(tmp_path, monkeypatch):
    text = f'GITHUB_APP_ID=7\nGITHUB_PRIVATE_KEY="{pem(rsa_key())}"\n\nport=1\nOTHER_TOOL=1\nGITHUB_WEBHOOK_SECRET=s\n'
    (tmp_path / ".env").write_text(text, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setenv("PORT", "2")
    settings = load_settings()
    assert (settings.github_app_id, settings.port, settings.github_webhook_secret.get_secret_value()) == ("7", 2, "s")


def test_a_key_may_have_escaped_line_breaks(monkeypatch):
    monkeypatch.setenv("GITHUB_APP_ID", "7")
    monkeypatch.setenv("GITHUB_PRIVATE_KEY", pem(rsa_key()).replace("\n", "\\n"))
    assert load_settings().github_private_key.get_secret_value() == pem(rsa_key())


def test_herokus_spelling_of_postgresql_works_and_the_password_is_not_shown(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://u:hunter2@db/medic")
    assert load_settings().database_url == "postgresql://u:hunter2@db/medic"
    assert "hunter2" not in repr(load_settings())


@pytest.mark.parametrize(
    ("api", "site"),
    [
        ("https://api.github.com/", "https://github.com"),
        ("https://git.example/api/v3", "https://git.example"),
        ("https://api.example/api/v3", "https://api.example"),
        ("https://api.acme.ghe.com", "https://acme.ghe.com"),
    ],
)
def test_the_site_follows_from_the_api(monkeypatch, api, site):
    monkeypatch.setenv("GITHUB_API_URL", api)
    assert load_settings().github_server_url == site


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("PORT", "eighty", "PORT: "),
        ("GITHUB_APP_ID", "1234", "go together"),
        ("GITHUB_PRIVATE_KEY", "keys/hunter2.pem", "not its path"),
        ("GITHUB_TOKEN", "hunter2\nx", "GITHUB_TOKEN: .*one word"),
        ("GITHUB_API_URL", "git.example", "https://HOST/api/v3"),
        ("GITHUB_API_URL", "https://git.example:port", "https://HOST/api/v3"),
        ("DATABASE_URL", "mysql://u:hunter2@db/x", "DATABASE_URL: use sqlite"),
        ("DATABASE_URL", "sqlite:///:memory:", "DATABASE_URL: use sqlite"),
        ("BUILDMEDIC_WRITES_PER_HOUR", "-1", "BUILDMEDIC_WRITES_PER_HOUR: "),
    ],
)
def test_a_bad_value_is_named_but_never_shown(monkeypatch, name, value, advice):
    monkeypatch.setenv(name, value)
    with pytest.raises(UserError, match=advice) as raised:
        load_settings()
    assert value not in str(raised.value)


def test_a_credentials_file_in_utf_16_is_refused_clearly(tmp_path):
    (tmp_path / ".env").write_text("PORT=1", encoding="utf-16")
    with pytest.raises(UserError, match="UTF-8"):
        load_settings()


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parent.parent / "docs/server.md").read_text()
    names = [field.validation_alias or f"BUILDMEDIC_{name.upper()}" for name, field in Settings.model_fields.items()]
    assert [name for name in names if f"`{name}`" not in manual] == []
