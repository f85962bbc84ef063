"""Creates, locks, watches and purges the files of a SQLite database."""
