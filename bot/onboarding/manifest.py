"""What the GitHub App is: what it may do, what it is told of, and the manifest that registers it."""

import ipaddress
import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from yarl import URL

from classifiers.errors import UserError

MAX_NAME_LENGTH = 34  # GitHub's limit.
_LABEL = re.compile(r"(?!-)[\w-]{1,63}(?<!-)", re.ASCII)


class Permission(NamedTuple):
    name: str
    access: str
    purpose: str
    is_essential: bool = True

    @property
    def title(self) -> str:
        """As GitHub's settings page shows it."""
        return self.name.replace("_", " ").capitalize()


PERMISSIONS = (
    Permission("issues", "write", "read issues, and label, comment and react on them"),
    Permission("contents", "read", "read .github/buildmedic.yml, and see whether tools/diagnose.py exists"),
    Permission("metadata", "read", "look up the role of someone who gives a command"),
    Permission("pull_requests", "write", "carry out commands on pull requests", is_essential=False),
    Permission("actions", "read", "read the logs of a linked run and of a pull request's checks", is_essential=False),
)
ESSENTIAL_EVENTS = ("issues", "issue_comment")
# They tell at once of a renamed label, a changed config and a deleted repository.
HELPFUL_EVENTS = ("label", "push", "repository")


@dataclass(frozen=True, slots=True, kw_only=True)
class Answers:
    """What the user typed."""

    address: str = ""
    organisation: str = ""
    name: str = ""


def build_manifest(answers: Answers, *, server_url: str, redirect_url: str) -> dict[str, Any]:
    webhook = _webhook_url(answers.address, server_url)
    if len(answers.name) > MAX_NAME_LENGTH:
        raise UserError(f"GitHub allows an App's name {MAX_NAME_LENGTH} characters. Choose a shorter one.")
    return {
        "name": answers.name or f"buildmedic-{answers.organisation}"[:MAX_NAME_LENGTH].rstrip("-"),
        "description": "Finds the root cause of build failures in issues, labels them and proposes the fix.",
        "url": str(webhook.origin()),
        "hook_attributes": {"url": str(webhook)},
        "redirect_url": redirect_url,
        "public": False,
        "default_permissions": {permission.name: permission.access for permission in PERMISSIONS},
        "default_events": [*ESSENTIAL_EVENTS, *HELPFUL_EVENTS],
    }


def registration_url(answers: Answers, *, server_url: str) -> str:
    if not re.fullmatch(r"[\w-]{0,39}", answers.organisation, re.ASCII):
        raise UserError("Give the organisation by its login, as in github.com/LOGIN.")
    owner = f"/organizations/{answers.organisation}" if answers.organisation else ""
    return f"{server_url}{owner}/settings/apps/new"


def _webhook_url(address: str, server_url: str) -> URL:
    wanted = "Give the address at which GitHub reaches the server, such as https://bot.example.org."
    if re.match(r"(?i)https?(?!://)[:;/\\]", address):
        raise UserError(f"The start is mistyped: it must be https://. {wanted}")
    try:
        url = URL(address if "://" in address else f"https://{address}")
        host = (url.host or "").removesuffix(".")  # Reading it decodes it, which can fail too.
    except ValueError:
        url, host = URL(), ""
    if url.scheme not in ("http", "https") or not _is_host(url.raw_host or "") or url.port == 0 or " " in address:
        raise UserError(f"This is not a web address. {wanted}")
    if "@" in url.raw_authority or url.query_string or url.fragment:
        raise UserError(f"It may hold no @, ? or #. {wanted}")
    if url.origin() == URL(server_url).origin() or f".{host}".endswith(".github.com"):
        raise UserError(f"This is GitHub's own address; you choose the repositories later. {wanted}")
    if server_url == "https://github.com" and _is_private(host):
        raise UserError(f"GitHub cannot reach {host}. Give a public address: that of a reverse proxy or a tunnel.")
    return url.with_path(url.path.rstrip("/").removesuffix("/webhook") + "/webhook")


def _is_host(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        labels = host.removesuffix(".").split(".")
        return len(host) <= 253 and labels[-1][:1].isalpha() and all(map(_LABEL.fullmatch, labels))
    return True


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".localhost", ".local", ".internal", ".lan", ".home.arpa"))
