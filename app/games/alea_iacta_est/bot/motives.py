"""The reasons that a hint can give."""

from app.engine import Motive

MOTIVES = {
    "score": Motive(assets=["score", "chips", "latrine", "card_growth"]),
    "housing": Motive(assets=["unhoused", "first_in_line", "vacancies", "kinds_wanted"]),
    "dice": Motive(assets=["dice", "dice_to_place", "turns"]),
    "temple": Motive(assets=["temple_groups", "temple_dice", "temple_lead", "temple_safe_lead"]),
    "senate": Motive(assets=["senate_holds", "senate_open_dice"], burdens=["senate_at_risk"]),
    "castrum": Motive(
        assets=["castrum_holds", "castrum_worth", "castrum_safe_worth"], burdens=["castrum_at_risk"]
    ),
    "forum": Motive(assets=["forum_holds", "forum_worth", "forum_safe_worth"], burdens=["forum_at_risk"]),
}
