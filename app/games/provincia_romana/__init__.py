"""Provincia Romana, by Pierluigi Frumusa: rebuild a city of Gaul, and hold it against the raiders."""

from app.engine import Game, Types, load_components
from app.games.provincia_romana import bot
from app.games.provincia_romana.bot.heuristics import HEURISTICS
from app.games.provincia_romana.components import Components
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.events import Event
from app.games.provincia_romana.options import seat_limits
from app.games.provincia_romana.planning import PLANNING
from app.games.provincia_romana.validation import find_mistakes

GAME = Game(
    id="provincia-romana",
    title="Provincia Romana",
    types=Types.of(ProvinciaRomana, event=Event),
    components=load_components(__name__, Components),
    check_components=find_mistakes,
    rules=ProvinciaRomana,
    seat_limits=seat_limits,
    policies={"beginner": bot.beginner, "easy": bot.easy, "normal": bot.normal},
    heuristics=HEURISTICS,
    planning=PLANNING,
    summary=ProvinciaRomana.summary,
    bot_pause=bot.pause,
    rules_version=2,
)
