"""Database connections, migrations, backups and the shared clock. Features own their SQL tables."""
