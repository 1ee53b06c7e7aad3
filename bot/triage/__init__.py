"""How the bot behaves on GitHub.

An issue travels through `run`: `gather` reads the facts, `plan` turns them into `writes` without any I/O, and each
write applies itself. `events` says which webhook events call for a look.
"""

from bot.triage.facts import Options
from bot.triage.repository import RepositoryCache
from bot.triage.run import Outcome, Status, triage_issue

__all__ = ["Options", "Outcome", "RepositoryCache", "Status", "triage_issue"]
