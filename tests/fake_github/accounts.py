"""Who can act on GitHub: users, Apps, their installations and tokens."""

from __future__ import annotations

import functools
from dataclasses import dataclass, field
from datetime import datetime

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

ROLES = ["none", "read", "triage", "write", "maintain", "admin"]
PERMISSIONS = {"issues": "write", "pull_requests": "write", "contents": "read", "metadata": "read", "actions": "read"}


@functools.cache
def rsa_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


def pem(key):
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    ).decode()


@dataclass(frozen=True)
class User:
    id: int
    login: str
    type: str = "User"


@dataclass(eq=False)
class App:
    id: int
    slug: str
    owner: User
    bot: User
    created_at: datetime
    permissions: dict = field(default_factory=PERMISSIONS.copy)
    events: list = field(default_factory=lambda: ["issues", "issue_comment", "label", "push", "repository"])
    webhook_url: str | None = None  # Once set, every later event is delivered there.
    webhook_secret: str | None = "a webhook secret"
    content_type: str = "json"

    @property
    def private_key(self):
        return pem(rsa_key())


@dataclass(eq=False)
class Installation:
    id: int
    app: App
    account: User
    created_at: datetime
    permissions: dict
    repos: list = field(default_factory=list)
    suspended_at: datetime | None = None


@dataclass(eq=False)
class Token:
    user: User
    installation: Installation | None = None
    expires_at: datetime | None = None
