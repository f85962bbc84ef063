"""The heuristics with which the search plays Caesar's Empire."""

from app.engine import Heuristics, Motive, load_fits
from app.games.caesars_empire.bot.features import read
from app.games.caesars_empire.model.state import ChoosingWay, State

MOTIVES = {
    "score": Motive(assets=["score"]),
    "cities": Motive(assets=["hoped_cities"]),
    "treasures": Motive(assets=["hoped_rows", "hoped_sets", "hoped_gold"]),
    "traffic": Motive(assets=["near_traffic", "own_traffic", "far_traffic", "remote_traffic"]),
    "openings": Motive(assets=["near_gains", "best_move_now", "second_move_now", "best_move_later"]),
    "roads": Motive(assets=["roads", "most_roads"], burdens=["short_of_roads"]),
}


def step(state: State) -> int:
    """Identifies the step: a turn, with the choice of its way home."""
    return len(state.claims) - isinstance(state.phase, ChoosingWay)


HEURISTICS = Heuristics(
    read=read, fits=load_fits(__package__), motives=MOTIVES, step=step, worlds=1, noise=0, misjudging=9.5
)
