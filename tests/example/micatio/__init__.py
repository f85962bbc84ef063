"""Micatio: everyone hides some fingers, a die is rolled, and whoever matched it scores a point."""

from app.engine import Game, Types, any_listed, load_components

from . import bot
from .bot.heuristics import HEURISTICS
from .components import Components
from .game import Micatio
from .model.events import Event
from .options import seat_limits

GAME = Game(
    id="micatio",
    title="Micatio",
    types=Types.of(Micatio, event=Event),
    components=load_components(__name__, Components),
    rules=Micatio,
    seat_limits=seat_limits,
    policies={"beginner": any_listed, "easy": any_listed, "normal": bot.normal},
    heuristics=HEURISTICS,
    rules_version=1,
)
