"""What only a SQLite database needs: care of its files."""
