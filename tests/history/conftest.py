import pytest

from bot.config.settings import Settings


@pytest.fixture
def settings(github, monkeypatch):
    monkeypatch.setattr("bot.history.api.PAGE_SIZE", 5)
    token = github.user_token("maintainer")
    return Settings(
        _env_file=None, github_token=token, github_api_url=github.url, retry_seconds=0.001, rate_limit_seconds=0.01
    )
