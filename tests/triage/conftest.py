from datetime import timedelta

import pytest

from bot.triage import Options, RepositoryCache, triage_issue
from classifiers.analysis import analyse


class Bot:
    """The real analysis and the real triage, against the fake GitHub."""

    def __init__(self, github, api, login="buildmedic[bot]"):
        self.github, self.api, self.login = github, api, login
        self.seconds = 0
        self.cache = RepositoryCache(clock=lambda: self.seconds)
        self.fetch_attachments = None

    async def once(self, issue, *, repository=None, **options):
        """With the looks at other issues that this one calls for."""
        related = []

        async def follow_up(numbers):
            related.extend(numbers)

        outcome = await self._look(issue, repository, follow_up=follow_up, **options)
        for number in related:
            since = options.get("since")
            await self._look(issue.repo.issues[number], None, follow_up=follow_up, is_follow_up=True, since=since)
        return outcome

    async def _look(self, issue, repository, **options):
        async def analyse_here(thread, knowledge):
            return analyse(thread, knowledge)

        return await triage_issue(
            self.api,
            repository or issue.repo.full_name,
            issue.number,
            login=self.login,
            analyse=analyse_here,
            fetch_attachments=self.fetch_attachments,
            cache=self.cache,
            options=Options(**options),
        )

    async def look(self, issue, **options):
        """Runs twice, so that every test also shows that the second run writes nothing."""
        outcome = await self.once(issue, **options)
        written = len(self.github.writes)
        await self.once(issue, **options)
        assert self.github.writes[written:] == []
        return outcome

    async def writes_nothing(self, issue, **options):
        written = len(self.github.writes)
        outcome = await self.once(issue, **options)
        assert self.github.writes[written:] == []
        return outcome

    async def told(self, issue, command, *, by="triager", **options):
        """Returns our reactions to the command, and the text of the comments that it brought."""
        comment = issue.comment(command, by=by)
        await self.look(issue, **options)
        replies = issue.comments[issue.comments.index(comment) + 1 :]
        return [reaction.content for reaction in comment.reactions], [
            reply.body.partition("\n")[2] for reply in replies
        ]

    def forget_everything(self):
        self.cache = RepositoryCache()


@pytest.fixture
def bot(github, gh):
    github.clock.tick = 1
    github.tokens[gh.oauth_token].expires_at += timedelta(days=365)  # Some tests let weeks pass.
    return Bot(github, gh)
