"""Faults that end a piece of work. None is a gidgethub error, so code that handles a 404 cannot swallow one."""

from classifiers.errors import UserError


class GitHubFault(UserError):
    """GitHub could not be used. Starting the work again, from its first read, is always safe."""


class RateLimited(GitHubFault):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"GitHub's rate limit is used up. Try again in {seconds:.0f} s.")
        self.seconds = seconds


class Unavailable(GitHubFault):
    """Server errors or time-outs outlasted the retries."""


class OutcomeUnknown(Unavailable):
    """A POST may or may not have taken effect. Look before posting again."""


class Moved(GitHubFault):
    """A redirect or link leads where our token or our write must not follow."""


class BadCredentials(GitHubFault):
    """GitHub refuses the token or the App's id and key, or they were sent to something that is not its API."""


class RetiredVersion(GitHubFault):
    def __init__(self, version: str) -> None:
        super().__init__(f"GitHub no longer serves version {version} of its API. Upgrade buildmedic.")


class NotInstalled(GitHubFault):
    """The App is not installed there, or its installation is suspended."""
