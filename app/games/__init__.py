"""The games on offer. A new game is its own folder and one entry here: see docs/adding-a-game.md."""

from app.engine import Game
from app.games import alea_iacta_est, caesars_empire, provincia_romana, quo_vadis

GAMES: dict[str, Game] = {
    game.id: game
    for game in [caesars_empire.GAME, alea_iacta_est.GAME, provincia_romana.GAME, quo_vadis.GAME]
}
