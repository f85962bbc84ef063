"""Quo Vadis?, by Reiner Knizia: haggle your family's way up to the Senate."""

from app.engine import Game, Types, load_components
from app.games.quo_vadis import bot
from app.games.quo_vadis.bot.heuristics import HEURISTICS
from app.games.quo_vadis.components import Components
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import MakeOffer, NameMotion, SettlePromise
from app.games.quo_vadis.model.events import Event
from app.games.quo_vadis.model.upgrades import UPGRADES
from app.games.quo_vadis.options import seat_limits
from app.games.quo_vadis.planning import PLANNING
from app.games.quo_vadis.validation import find_mistakes

GAME = Game(
    id="quo-vadis",
    title="Quo Vadis?",
    types=Types.of(QuoVadis, event=Event),
    components=load_components(__name__, Components),
    check_components=find_mistakes,
    rules=QuoVadis,
    seat_limits=seat_limits,
    policies={"beginner": bot.beginner, "easy": bot.easy, "normal": bot.normal},
    heuristics=HEURISTICS,
    planning=PLANNING,
    summary=QuoVadis.summary,
    bot_turn=bot.turn,
    bot_pause=bot.pause,
    is_optional=lambda action: isinstance(action, MakeOffer | NameMotion | SettlePromise),
    typed_field="text",
    rules_version=2,
    upgrades=UPGRADES,
)
