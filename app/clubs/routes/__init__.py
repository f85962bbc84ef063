"""The routes of clubs. Those about one club answer only its members."""

from app.clubs.routes import club, founding, nights, results, seasons, webhook

ROUTERS = [founding.router, club.router, nights.router, results.router, seasons.router, webhook.router]
