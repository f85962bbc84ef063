"""The heuristics with which the search plays Provincia Romana."""

from app.engine import Heuristics, Motive, Seat, load_fits
from app.games.provincia_romana.bot import SeatView, purchases
from app.games.provincia_romana.bot.features import read
from app.games.provincia_romana.bot.situation import turn_of
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.actions import Action, Buy, ChoosePile, Pick
from app.games.provincia_romana.model.state import (
    Activating,
    Arming,
    Choosing,
    Picking,
    Playing,
    State,
    Threatened,
)
from app.games.provincia_romana.rules.draft import free_slots, open_piles

MOTIVES = {
    "score": Motive(assets=["score"]),
    "plans": Motive(
        assets=[
            "last_gain",
            "hoped",
            "payable",
            "payable_soon",
            "nearly_payable",
            "in_reach",
            "saved",
            "cards",
            "any_building",
            "great_buildings",
        ],
        burdens=["missing"],
    ),
    "goods": Motive(assets=["clay", "wood", "stone", "gold", "first_gold"]),
    "economy": Motive(assets=["income", "gold_income", "storage", "discount"], burdens=["taxes", "broke"]),
    "gauls": Motive(assets=["defence"], burdens=["next_danger", "later_dangers", "at_stake"]),
    "senate": Motive(
        assets=[
            "findable",
            "ruin",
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
USUAL_PILES = "opes", "buildings", "senate"


def step(state: State) -> object:
    """Identifies the step: a deal with its picks, a player's whole turn, or a fight with its losses."""
    phase = turn_of(state.phase)
    if isinstance(phase, Choosing | Playing | Activating):
        return state.round, phase
    return state.round, isinstance(phase, Arming | Threatened)


def candidates(rules: ProvinciaRomana, view: SeatView, baseline: Action) -> list[Action]:
    """The listed actions, but with only those purchases that complete a card's cost."""
    return [*(action for action in view.actions if not isinstance(action, Buy)), *purchases(view)]


def replies(_rules: ProvinciaRomana, state: State, _seat: Seat) -> list[Action]:
    """A simulated seat takes only face-up cards, and deals from the piles in a fixed order."""
    match state.phase:
        case Picking() as deal:
            return [Pick(place) for place in free_slots(deal) if deal.slots[place].card]
        case Choosing():
            return [ChoosePile(min(open_piles(state), key=USUAL_PILES.index))]
    return []


def is_calculable(state: State) -> bool:
    """The game's last turns."""
    return isinstance(state.phase, Playing) and state.phase.last


HEURISTICS = Heuristics(
    read=read,
    fits=load_fits(__package__),
    motives=MOTIVES,
    step=step,
    candidates=candidates,
    replies=replies,
    worlds=64,
    noise=1.2,
    is_calculable=is_calculable,
    misjudging=0.5,
)
