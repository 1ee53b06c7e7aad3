"""Settings, read from the environment and then from the `.env` file that `buildmedic setup` writes."""

import re
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    Field,
    HttpUrl,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from classifiers.errors import UserError

CREDENTIALS_FILE = Path(".env")
PREFIX = "BUILDMEDIC_"


class Settings(BaseSettings):
    """A field without an alias is set by `BUILDMEDIC_` and its name in capitals."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=CREDENTIALS_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        hide_input_in_errors=True,
        populate_by_name=True,
        str_strip_whitespace=True,
    )

    github_app_id: str | None = Field(default=None, validation_alias="GITHUB_APP_ID")
    github_private_key: SecretStr | None = Field(default=None, validation_alias="GITHUB_PRIVATE_KEY")
    github_token: SecretStr | None = Field(default=None, validation_alias="GITHUB_TOKEN")
    github_webhook_secret: SecretStr | None = Field(default=None, validation_alias="GITHUB_WEBHOOK_SECRET")
    github_api_url: str = Field(default="https://api.github.com", validation_alias="GITHUB_API_URL")
    database_url: str = Field(default="sqlite:///buildmedic.sqlite", validation_alias="DATABASE_URL", repr=False)
    port: int = Field(default=8080, ge=0, le=65535, validation_alias="PORT")
    dyno: str | None = Field(default=None, validation_alias="DYNO")  # Set by Heroku and Dokku.

    host: str | None = None
    login: str | None = None  # For a token that cannot tell whose it is.
    playground: bool | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    request_seconds: PositiveFloat = 15  # GitHub gives up on a request after 10 s, so a write is settled by then.
    retry_seconds: PositiveFloat = 1
    rate_limit_seconds: PositiveFloat = 60
    writes_per_minute: PositiveInt = 80
    writes_per_hour: PositiveInt = 500

    analysis_seconds: PositiveFloat = 30
    analysis_memory_mb: int = Field(default=512, ge=128)
    learn_days: NonNegativeFloat = 7
    learning_memory_mb: int = Field(default=270, ge=200)
    takeover_seconds: PositiveFloat = 40
    catch_up_seconds: PositiveFloat = 600
    drain_seconds: NonNegativeInt = 20

    @field_validator("github_private_key")
    @classmethod
    def _check_key(cls, key: SecretStr | None) -> SecretStr | None:
        if key is None:
            return None
        # Only an App has a key, so the Action does without this library.
        from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
        from cryptography.hazmat.primitives.serialization import load_pem_private_key

        pem = key.get_secret_value().replace("\\n", "\n")  # Hosts with one-line settings need the breaks escaped.
        try:
            loaded = load_pem_private_key(pem.encode(), password=None, unsafe_skip_rsa_key_validation=True)
        except (ValueError, TypeError):
            loaded = None
        if not isinstance(loaded, RSAPrivateKey):
            raise ValueError("not an RSA private key. Give the whole text of the App's .pem file, not its path")
        return SecretStr(pem)

    @field_validator("github_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch("[!-~]+", token.get_secret_value()):
            raise ValueError("a token is one word. Copy it again, without spaces or line breaks")
        return token

    @field_validator("github_api_url")
    @classmethod
    def _check_api_url(cls, url: str) -> str:
        try:
            HttpUrl(url)
        except ValidationError:
            raise ValueError("not a URL. For Enterprise Server, use https://HOST/api/v3") from None
        return url.rstrip("/")

    @field_validator("database_url")
    @classmethod
    def _check_database_url(cls, url: str) -> str:
        scheme, _, location = url.partition("://")
        if scheme in {"postgres", "postgresql"}:
            return f"postgresql://{location}"
        if scheme == "sqlite" and location.startswith("/") and location not in {"/", "/:memory:"}:
            return url
        raise ValueError("use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE")

    @field_validator("log_level", mode="before")
    @classmethod
    def _ignore_case(cls, level: str) -> str:
        return level.upper()

    @model_validator(mode="after")
    def _check_app(self) -> Self:
        if (self.github_app_id is None) != (self.github_private_key is None):
            raise ValueError("GITHUB_APP_ID and GITHUB_PRIVATE_KEY go together. Set both, or neither")
        return self

    @property
    def is_app(self) -> bool:
        """An App's credentials win over a token, which many shells hold for other tools."""
        return self.github_app_id is not None

    @property
    def has_credentials(self) -> bool:
        return self.is_app or self.github_token is not None

    @property
    def github_server_url(self) -> str:
        """The web site that belongs to the API."""
        if self.github_api_url.endswith("/api/v3"):
            return self.github_api_url.removesuffix("/api/v3")
        return self.github_api_url.replace("://api.", "://", 1)

    @property
    def listen_host(self) -> str:
        """Loopback for a first try; every interface once GitHub or a host's router has to reach us."""
        return self.host or ("0.0.0.0" if self.has_credentials or self.dyno else "127.0.0.1")

    @property
    def shows_playground(self) -> bool:
        return not self.has_credentials if self.playground is None else self.playground


def load_settings(**options: object) -> Settings:
    """The command line's `options` win, where they are given."""
    try:
        return Settings().model_copy(update={name: value for name, value in options.items() if value is not None})
    except UnicodeDecodeError:
        raise UserError(f"{CREDENTIALS_FILE} cannot be read. Save it as UTF-8.") from None
    except ValidationError as error:
        problems = [_describe(problem["loc"], problem["msg"]) for problem in error.errors()]
        raise UserError("\n".join(problems)) from None


def _describe(location: tuple[int | str, ...], message: str) -> str:
    message = message.removeprefix("Value error, ")
    if not location:
        return f"{message}."
    name = str(location[0])
    return f"{name if name.isupper() else PREFIX + name.upper()}: {message}."
