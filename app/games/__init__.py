"""The games on offer. A new game is its own folder and one entry here."""

from app.engine import Game
from app.games import caesars_empire

GAMES: dict[str, Game] = {game.id: game for game in [caesars_empire.GAME]}
