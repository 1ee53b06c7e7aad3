"""The database: its engine, its tables and what it knows of each repository."""
