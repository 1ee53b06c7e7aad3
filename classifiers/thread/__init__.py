"""Read a thread as its people mean it: which failure is the current one, and what the reporter wants."""
