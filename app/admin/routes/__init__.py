"""The console's routes. All but the one that uses an admin's link are for admins only."""

from app.admin.routes import first_admin, players, server, tables

ROUTERS = [first_admin.router, server.router, players.router, tables.router]
