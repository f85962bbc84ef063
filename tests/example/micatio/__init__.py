"""Micatio: everyone hides some fingers, a die is rolled, and whoever matched it scores a point."""

from app.engine import Game, Types, any_listed, load_components

from . import bot
from .bot.heuristics import HEURISTICS
from .components import Components
from .game import Micatio
from .model.actions import Action
from .model.events import Event
from .model.state import State
from .options import Options, seat_limits
from .views.view import Private, Public

GAME = Game(
    id="micatio",
    title="Micatio",
    types=Types(
        components=Components,
        options=Options,
        state=State,
        action=Action,
        event=Event,
        public=Public,
        private=Private,
        preview=None,
    ),
    components=load_components(__name__, Components),
    rules=Micatio,
    seat_limits=seat_limits,
    policies={"easy": any_listed, "normal": bot.normal},
    heuristics=HEURISTICS,
    rules_version=1,
)
