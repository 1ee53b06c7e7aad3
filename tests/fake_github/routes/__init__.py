"""The REST operations. Importing a module adds its routes to the table."""

from tests.fake_github.routes import actions, apps, comments, issues, labels, manifests, reactions, repos

__all__ = ["actions", "apps", "comments", "issues", "labels", "manifests", "reactions", "repos"]
