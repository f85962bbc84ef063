"""The heuristics with which the search plays Caesar's Empire."""

from heapq import nlargest

from app.engine import Heuristics, Motive, Seat, load_fits, view_of
from app.games.caesars_empire.bot import SOUND
from app.games.caesars_empire.bot.features import read
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.actions import Action
from app.games.caesars_empire.model.state import ChoosingWay, State

MOTIVES = {
    "score": Motive(assets=["score"]),
    "cities": Motive(assets=["hoped_cities"]),
    "treasures": Motive(assets=["hoped_rows", "hoped_sets", "hoped_gold"]),
    "traffic": Motive(assets=["near_traffic", "own_traffic", "far_traffic", "remote_traffic"]),
    "openings": Motive(assets=["near_gains", "best_move_now", "second_move_now", "best_move_later"]),
    "roads": Motive(assets=["roads", "most_roads"], burdens=["short_of_roads"]),
}
REPLIES = 7
ENDGAME_CITIES = 5


def step(state: State) -> int:
    """Identifies the step: a turn, with the choice of its way home."""
    return len(state.claims) - isinstance(state.phase, ChoosingWay)


def replies(rules: CaesarsEmpire, state: State, seat: Seat) -> list[Action]:
    """The moves that the normal bot likes best. In the endgame all, so that it is solved exactly."""
    if len(rules.boards[state.map].cities) - len(state.claims) <= ENDGAME_CITIES:
        return rules.actions(state, seat)
    view = view_of(rules, state, seat)
    merits = dict(zip(view.actions, SOUND.merits(rules, view), strict=True))
    return nlargest(REPLIES, merits, key=merits.__getitem__)


HEURISTICS = Heuristics(
    read=read,
    fits=load_fits(__package__),
    motives=MOTIVES,
    step=step,
    replies=replies,
    worlds=1,
    noise=0,
    misjudging=9.5,
)
