"""The reasons that a hint can give."""

from app.engine import Motive

MOTIVES = {
    "score": Motive(assets=["score"]),
    "plans": Motive(assets=["hoped", "sure", "saved", "cards"], burdens=["missing"]),
    "goods": Motive(assets=["clay", "wood", "stone", "gold", "first_gold"]),
    "economy": Motive(assets=["income", "storage", "discount"], burdens=["taxes", "broke"]),
    "gauls": Motive(burdens=["next_danger", "later_dangers"]),
    "senate": Motive(
        assets=[
            "glory_cards",
            "strength_cards",
            "barter_cards",
            "protection_cards",
            "conspiracy_cards",
            "foresight_cards",
            "discount_cards",
            "relief_cards",
        ]
    ),
}
