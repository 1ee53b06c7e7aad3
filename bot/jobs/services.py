"""What a running job may use."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.config.settings import Settings
from bot.github import GitHub
from bot.jobs.queue import Queue
from bot.sandbox.analyser import Analyser
from bot.storage.budgets import SharedBudget
from bot.storage.database import Database


@dataclass(frozen=True, slots=True, kw_only=True)
class Services:
    settings: Settings
    database: Database
    queue: Queue
    github: GitHub
    budget: Callable[[int], SharedBudget]
    analyser: Analyser
