"""Caesar's Empire, by Matthieu Podevin: build the roads that all lead to Rome."""

from app.engine import Game, Types, load_components
from app.games.caesars_empire import bot
from app.games.caesars_empire.bot.heuristics import HEURISTICS
from app.games.caesars_empire.components import Components
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.events import Event
from app.games.caesars_empire.options import seat_limits
from app.games.caesars_empire.planning import PLANNING
from app.games.caesars_empire.validation import find_mistakes

GAME = Game(
    id="caesars-empire",
    title="Caesar's Empire",
    types=Types.of(CaesarsEmpire, event=Event),
    components=load_components(__name__, Components),
    check_components=find_mistakes,
    rules=CaesarsEmpire,
    seat_limits=seat_limits,
    policies={"beginner": bot.beginner, "easy": bot.easy, "normal": bot.normal},
    heuristics=HEURISTICS,
    planning=PLANNING,
    summary=CaesarsEmpire.summary,
    has_secrets=False,
    rules_version=2,
)
