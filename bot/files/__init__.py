"""Files as people save them: logs, archives and lists of issues."""
