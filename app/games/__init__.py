"""The games on offer. A new game is its own folder and one entry here."""

from app.engine import Game

GAMES: dict[str, Game] = {}
