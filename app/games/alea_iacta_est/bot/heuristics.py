"""The heuristics with which the search plays Alea Iacta Est."""

from app.engine import Heuristics, Motive, load_fits
from app.games.alea_iacta_est.bot.features import read
from app.games.alea_iacta_est.model.state import ChoosingPatrician, ChoosingProvince, State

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


def step(state: State) -> object:
    """Identifies the step: a placement with the rerolls before it, or the choice of one prize."""
    return (
        state.round,
        state.mover,
        sum(p.dice for p in state.players),
        sum(map(len, state.buildings.values())),
    )


def is_calculable(state: State) -> bool:
    """The game's last prizes, which lie face up."""
    return state.round == state.layout.rounds and isinstance(
        state.phase, ChoosingProvince | ChoosingPatrician
    )


HEURISTICS = Heuristics(
    read=read,
    fits=load_fits(__package__),
    motives=MOTIVES,
    step=step,
    worlds=32,
    noise=0.8,
    is_calculable=is_calculable,
    misjudging=0.2,
)
