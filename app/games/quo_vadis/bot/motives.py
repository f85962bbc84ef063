"""The reasons that a hint can give."""

from app.engine import Motive

MOTIVES = {
    "score": Motive(assets=["score"]),
    "senate": Motive(assets=["senators"], burdens=["outside", "at_risk"]),
    "progress": Motive(assets=["one_step", "two_steps", "three_steps", "further"]),
    "laurels": Motive(
        assets=["before_a_space", "free_laurel", "free_laurels", "bought_laurel", "bought_laurels"]
    ),
    "votes": Motive(assets=["votes_to_sell", "allies", "favours"]),
}
