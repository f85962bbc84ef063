"""The reasons that a hint can give."""

from app.engine import Motive

MOTIVES = {
    "score": Motive(assets=["score"]),
    "cities": Motive(assets=["hoped_cities"]),
    "treasures": Motive(assets=["hoped_rows", "hoped_sets", "hoped_gold"]),
    "traffic": Motive(assets=["near_traffic", "own_traffic", "far_traffic", "remote_traffic"]),
    "openings": Motive(assets=["near_gains", "best_move_now", "second_move_now", "best_move_later"]),
    "roads": Motive(assets=["roads", "most_roads"], burdens=["short_of_roads"]),
}
