"""HTTP routes, sockets and static files. This layer translates, and decides nothing."""
