"""What can be planned: for each rival, a standing price or a refusal for the player's votes."""

from operator import gt
from typing import Annotated, TypeAlias

from msgspec import Meta
from msgspec.structs import replace

from app.engine import Decision, Planning, Seat, Tagged
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import Accept, Action, Decline, DeclineMotion
from app.games.quo_vadis.model.state import Over, State
from app.games.quo_vadis.model.terms import Number, Offer, Pay, Votes
from app.games.quo_vadis.rules.choices import ready_deals
from app.games.quo_vadis.rules.promises import owed, sworn_against


class SellVotes(Tagged, frozen=True):
    """Offer this rival the votes that they ask for, at `price` laurels each."""

    to: Number
    price: Annotated[int, Meta(ge=0, le=20)]
    senate: bool = False
    """Also for a move into the Senate."""


class RefuseVotes(Tagged, frozen=True):
    to: Number


Order: TypeAlias = SellVotes | RefuseVotes


def ahead(_rules: QuoVadis, state: State, seat: Seat) -> list[Decision]:
    if isinstance(state.phase, Over):
        return []
    is_asked = state.talks.motion is not None and seat in state.talks.motion.asked
    return [Decision("votes", len(state.reckonings), (SellVotes, RefuseVotes), is_asked, "standing")]


def basis(_rules: QuoVadis, state: State, seat: Seat, order: Order) -> list[int]:
    """Counts the promises that the order would go against, and those that the rival has broken."""
    broken = sum((each.by, each.to, each.standing) == (order.to, seat, "broken") for each in state.promises)
    is_free = isinstance(order, SellVotes) and not order.price
    return [
        broken if isinstance(order, SellVotes) else 0,
        len(sworn_against(state, seat, order.to)) if isinstance(order, SellVotes) else 0,
        0 if is_free else len(owed(state, seat, order.to)),
    ]


def has_changed(then: list[int], now: list[int]) -> bool:
    return any(map(gt, now, then))


def actions(rules: QuoVadis, state: State, seat: Seat, order: Order) -> list[Action]:
    """A bid that holds more than laurels is left to the player."""
    motion = state.talks.motion
    if motion is None or order.to != state.mover or seat == state.mover:
        return []
    if isinstance(order, RefuseVotes):
        return [DeclineMotion(motion.id)]
    if rules.board.paths[motion.path].end == rules.board.senate and not order.senate:
        return []
    bids = [offer for offer in state.talks.offers if (offer.author, offer.to) == (order.to, seat)]
    if not all(map(_is_laurels_for_votes, bids)):
        return []
    enough = [bid for bid in bids if (bid.debt.laurels if bid.debt else 0) >= order.price * len(bid.voters)]
    asking = [
        replace(ready.offer, take=(Pay(order.price * votes.count),) if order.price else ())
        for ready in ready_deals(rules.board, state, seat)
        if ready.kind == "free" and isinstance(votes := ready.offer.give[0], Votes)
    ]
    return [*(Accept(bid.id) for bid in enough), *asking, *(Decline(bid.id) for bid in bids)]


def _is_laurels_for_votes(bid: Offer) -> bool:
    return [*map(type, bid.take)] == [Votes] and all(isinstance(term, Pay) for term in bid.give)


PLANNING = Planning(ahead=ahead, basis=basis, has_changed=has_changed, actions=actions, order_type=Order)
