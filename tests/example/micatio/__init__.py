"""Micatio: everyone hides some fingers, a die is rolled, and whoever matched it scores a point."""

from app.engine import Game, Types, any_listed, load_components

from . import bot
from .actions import Action
from .binding import Micatio
from .bot.guide import GUIDE
from .components import Components
from .events import Event
from .options import Options, seat_limits
from .state import State
from .view import Private, Public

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
    guide=GUIDE,
    rules_version=1,
)
