"""Provincia Romana, by Pierluigi Frumusa: rebuild a city of Gaul, and hold it against the raiders."""

from app.engine import Game, Types, load_components
from app.games.provincia_romana import bot
from app.games.provincia_romana.actions import Action
from app.games.provincia_romana.binding import ProvinciaRomana
from app.games.provincia_romana.bot.guide import GUIDE
from app.games.provincia_romana.components import Components
from app.games.provincia_romana.events import Event
from app.games.provincia_romana.mistakes import mistakes_in
from app.games.provincia_romana.options import Options, seat_limits
from app.games.provincia_romana.previews import Preview
from app.games.provincia_romana.state import State
from app.games.provincia_romana.view import Private, Public

GAME = Game(
    id="provincia-romana",
    title="Provincia Romana",
    types=Types(
        components=Components,
        options=Options,
        state=State,
        action=Action,
        event=Event,
        public=Public,
        private=Private,
        preview=Preview,
    ),
    components=load_components(__name__, Components),
    check_components=mistakes_in,
    rules=ProvinciaRomana,
    seat_limits=seat_limits,
    policies={"easy": bot.easy, "normal": bot.normal},
    guide=GUIDE,
    bot_pause=bot.pause,
    rules_version=2,
)
