"""The heuristics with which the search plays Quo Vadis?"""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from app.engine import Heuristics, Motive, load_fits
from app.games.quo_vadis.bot.features import read
from app.games.quo_vadis.bot.haggling import MOST_OFFERS, is_possible, worth_asking
from app.games.quo_vadis.bot.valuation import SeatView
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import (
    Accept,
    Action,
    Advance,
    Decline,
    DropMotion,
    LeaveCaesar,
    MakeOffer,
    MoveCaesar,
    NameMotion,
    Withdraw,
)
from app.games.quo_vadis.model.state import Recalling, State
from app.games.quo_vadis.model.terms import CaesarOn, Pay, Pledge, Term
from app.games.quo_vadis.rules.moves import open_paths, own_votes, votes_needed, wins_caesar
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
MOST_SALES = 3


def step(state: State) -> object:
    """Identifies the step: a turn with all its haggling, or one senator's recall."""
    return state.talks.turn, sum(state.reserve) if isinstance(state.phase, Recalling) else None


def candidates(rules: QuoVadis, view: SeatView, baseline: Action) -> list[Action]:
    """The actions within the normal bot's limits, more ways to sell a vote, and side deals.

    What turns on keeping a promise is left to that bot, because a simulated rival always keeps theirs.
    """
    public, seat, mover = view.public, view.seat, view.public.mover
    for offer in public.talks.offers:
        if offer.to == seat and (not offer.voters or not offer.involves(mover)):
            is_binding = not any(isinstance(term, Pledge) for _, term in offer.terms())
            return [
                each for each in (Accept(offer.id), Decline(offer.id)) if is_binding and each in view.actions
            ]
    pledged = mover is not None and owed(public, seat, mover) + sworn_against(public, seat, mover)
    if pledged or (isinstance(baseline, Advance) and baseline.deals):
        return []
    actions = [*view.actions, *_other_prices(rules, view)]
    if isinstance(baseline, MoveCaesar | LeaveCaesar):
        actions += islice(_sales_of_caesar(rules, view), MOST_SALES)
    return [action for action in actions if _is_within_limits(view, action)]


def _sales_of_caesar(rules: QuoVadis, view: SeatView) -> Iterator[MakeOffer]:
    """Side deals: for a laurel, Caesar goes where he lets a rival's senator pass. Once a turn."""
    public, seat, board = view.public, view.seat, rules.board
    if public.talks.offers_made[seat] or public.talks.motion:
        return
    for rival in public.order_from(seat)[1:]:
        for path in open_paths(board, public, rival):
            if path.space and own_votes(public, rival, path) < votes_needed(board, public, path):
                offer = MakeOffer(public.talks.turn, rival, (CaesarOn(path.id, will=True),), (Pay(1),))
                if is_possible(board, public, seat, offer):
                    yield offer


def _other_prices(rules: QuoVadis, view: SeatView) -> Iterator[MakeOffer]:
    """More laurels than the usual deals ask for, or Caesar before one of the seat's own senators."""
    public, seat, board = view.public, view.seat, rules.board
    motion = public.talks.motion
    if not motion or seat == public.mover or not view.private.ready:
        return
    prices: list[Term] = [Pay(3)]
    if wins_caesar(public, motion.path):
        prices += [CaesarOn(path.id, will=True) for path in open_paths(board, public, seat) if path.space][:2]
    offers = (replace(view.private.ready[0].offer, take=(price,)) for price in prices)
    yield from (offer for offer in offers if is_possible(board, public, seat, offer))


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
    misjudging=2.7,
)
