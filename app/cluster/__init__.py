"""Messages between the nodes that share a PostgreSQL database. It knows no feature."""
