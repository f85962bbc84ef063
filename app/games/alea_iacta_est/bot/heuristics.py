"""The heuristics with which the search plays Alea Iacta Est."""

from itertools import count, takewhile

from app.engine import Heuristics, Motive, Seat, load_fits
from app.games.alea_iacta_est.bot import SeatView
from app.games.alea_iacta_est.bot.features import read
from app.games.alea_iacta_est.components import Dice
from app.games.alea_iacta_est.game import AleaIactaEst
from app.games.alea_iacta_est.model.actions import Action, Reroll
from app.games.alea_iacta_est.model.state import ChoosingPatrician, ChoosingProvince, State
from app.games.alea_iacta_est.rules.turns import without

MOTIVES = {
    "score": Motive(assets=["score", "chips", "latrine", "card_growth"]),
    "housing": Motive(assets=["unhoused", "first_in_line", "vacancies", "kinds_wanted"]),
    "dice": Motive(assets=["dice", "dice_to_place", "turns"]),
    "temple": Motive(assets=["temple_groups", "temple_dice", "temple_lead", "temple_safe_lead"]),
    "senate": Motive(assets=["senate_holds", "senate_open_dice"], burdens=["senate_at_risk"]),
    "castrum": Motive(
        assets=["castrum_holds", "castrum_worth", "castrum_safe_worth", "castrum_room_worth"],
        burdens=["castrum_at_risk"],
    ),
    "forum": Motive(
        assets=["forum_holds", "forum_worth", "forum_safe_worth", "forum_room_worth"],
        burdens=["forum_at_risk"],
    ),
}


def step(state: State) -> object:
    """Identifies the step: a placement with the rerolls before it, or the choice of one prize."""
    return (
        state.round,
        state.mover,
        sum(p.dice for p in state.players),
        sum(map(len, state.buildings.values())),
    )


def candidates(_rules: AleaIactaEst, view: SeatView, _baseline: Action) -> list[Action]:
    """The listed actions, whose reroll is of all dice, and a reroll that keeps the longest straight."""
    actions = list(view.actions)
    if actions and isinstance(reroll := actions[-1], Reroll):
        straight = _longest_straight(reroll.dice)
        if 1 < len(straight) < len(reroll.dice):
            actions.append(Reroll(without(reroll.dice, straight)))
    return actions


def _longest_straight(roll: Dice) -> Dice:
    """The highest, of those that are equally long."""
    straights = (tuple(takewhile(roll.__contains__, count(face))) for face in reversed(roll))
    return max(straights, key=len)


def replies(rules: AleaIactaEst, state: State, seat: Seat) -> list[Action]:
    return [action for action in rules.actions(state, seat) if not isinstance(action, Reroll)]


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
    candidates=candidates,
    replies=replies,
    worlds=32,
    noise=0.8,
    is_calculable=is_calculable,
    misjudging=0.75,
)
