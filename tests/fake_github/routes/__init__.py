"""The REST operations. Importing a module adds its routes to the table."""

__all__ = ["apps", "comments", "issues", "labels", "manifests", "reactions", "repos"]
