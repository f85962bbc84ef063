"""Alea Iacta Est, by Jeffrey D. Allers and Bernd Eisenstein: place dice on the buildings of Rome."""

from app.engine import Game, Types, load_components
from app.games.alea_iacta_est import bot
from app.games.alea_iacta_est.bot.heuristics import HEURISTICS
from app.games.alea_iacta_est.components import Components
from app.games.alea_iacta_est.game import AleaIactaEst
from app.games.alea_iacta_est.model.events import Event
from app.games.alea_iacta_est.options import seat_limits
from app.games.alea_iacta_est.planning import PLANNING
from app.games.alea_iacta_est.validation import find_mistakes

GAME = Game(
    id="alea-iacta-est",
    title="Alea Iacta Est",
    types=Types.of(AleaIactaEst, event=Event),
    components=load_components(__name__, Components),
    check_components=find_mistakes,
    rules=AleaIactaEst,
    seat_limits=seat_limits,
    policies={"beginner": bot.beginner, "easy": bot.easy, "normal": bot.normal},
    heuristics=HEURISTICS,
    planning=PLANNING,
    summary=AleaIactaEst.summary,
    rules_version=2,
)
