"""Our own tables, beside DBOS's. They hold only what can be had from GitHub again."""

import sqlalchemy as sa

# Covers these tables and the jobs in DBOS's.
FORMAT_VERSION = 1

metadata = sa.MetaData()

server = sa.Table(
    "buildmedic_server",
    metadata,
    sa.Column("format_version", sa.Integer, nullable=False),
    sa.Column("caught_up_at", sa.Double),
)

workers = sa.Table(
    "buildmedic_workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

budgets = sa.Table(
    "buildmedic_budgets",
    metadata,
    sa.Column("installation", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("ledger", sa.JSON, nullable=False),
)

repositories = sa.Table(
    "buildmedic_repositories",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("installation", sa.BigInteger, nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("installed_at", sa.Double, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),  # Of its labels or config; tells workers to drop their caches.
    sa.Column("learned_at", sa.Double),
    sa.Column("model_digest", sa.Text),
    sa.Column("deleted_issues", sa.JSON, nullable=False),  # Until the model has been rewritten without them.
)

# In parts, because database drivers keep buffers the size of the largest value that they have seen.
models = sa.Table(
    "buildmedic_models",
    metadata,
    sa.Column("repository", sa.ForeignKey(repositories.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("part", sa.Integer, primary_key=True),
    sa.Column("content", sa.LargeBinary, nullable=False),
)

commands = sa.Table(
    "buildmedic_commands",
    metadata,
    sa.Column("installation", sa.BigInteger, primary_key=True),
    sa.Column("account", sa.Text, primary_key=True),
    sa.Column("post", sa.BigInteger, primary_key=True),  # The id of the comment or issue that holds the command.
    sa.Column("seen_at", sa.Double, nullable=False),
)
