"""Child processes under a time and memory limit, for work on strangers' text. They talk JSON, never pickle."""
