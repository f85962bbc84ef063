"""The admin's console: players, tables, a notice for everyone, the server's health and its backups."""
