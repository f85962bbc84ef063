"""The heuristics with which the search plays Quo Vadis?"""

from app.engine import Heuristics, Motive, load_fits
from app.games.quo_vadis.bot.features import read
from app.games.quo_vadis.bot.haggling import MOST_OFFERS, worth_asking
from app.games.quo_vadis.bot.valuation import SeatView
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import Action, Advance, DropMotion, MakeOffer, NameMotion, Withdraw
from app.games.quo_vadis.model.state import Recalling, State
from app.games.quo_vadis.rules.promises import owed, sworn_against

MOTIVES = {
    "score": Motive(assets=["score"]),
    "senate": Motive(assets=["senators"], burdens=["outside", "at_risk"]),
    "progress": Motive(assets=["one_step", "two_steps", "three_steps", "further"]),
    "laurels": Motive(
        assets=["before_a_space", "free_laurel", "free_laurels", "bought_laurel", "bought_laurels"]
    ),
    "votes": Motive(assets=["votes_to_sell", "allies", "favours"]),
}


def step(state: State) -> object:
    """Identifies the step: a turn with all its haggling, or one senator's recall."""
    return state.talks.turn, sum(state.reserve) if isinstance(state.phase, Recalling) else None


def candidates(rules: QuoVadis, view: SeatView, baseline: Action) -> list[Action]:
    """The actions within the normal bot's limits. Promises and unusual offers are left to that bot."""
    public, seat, mover = view.public, view.seat, view.public.mover
    received = [offer for offer in public.talks.offers if offer.to == seat]
    unusual = any(not offer.voters or not offer.involves(mover) for offer in received)
    pledged = mover is not None and owed(public, seat, mover) + sworn_against(public, seat, mover)
    standing_by_deals = isinstance(baseline, Advance) and baseline.deals
    if unusual or pledged or standing_by_deals:
        return []
    return [action for action in view.actions if _is_within_limits(view, action)]


def _is_within_limits(view: SeatView, action: Action) -> bool:
    match action:
        case MakeOffer():
            return view.public.talks.offers_made[view.seat] < MOST_OFFERS
        case NameMotion(path):
            return worth_asking(view.public, view.private, path)
    return not isinstance(action, Withdraw | DropMotion)


HEURISTICS = Heuristics(
    read=read,
    fits=load_fits(__package__),
    motives=MOTIVES,
    step=step,
    candidates=candidates,
    worlds=64,
    noise=1.5,
)
