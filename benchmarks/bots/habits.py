"""Scripted habits that a person might find, and tricks that can be added to any bot of Quo Vadis?"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from app.engine import Policy
from app.games.alea_iacta_est.bot import Style
from app.games.provincia_romana.bot import decide
from app.games.provincia_romana.bot.valuation import Tastes
from app.games.quo_vadis.bot.haggling import is_possible
from app.games.quo_vadis.bot.valuation import SeatView
from app.games.quo_vadis.game import QuoVadis
from app.games.quo_vadis.model.actions import Accept, Decline, DeclineMotion, Enter, MakeOffer, NameMotion
from app.games.quo_vadis.model.terms import CaesarOn, Entering, NoSupport, Pay, Support, Term, Votes, Withhold
from app.games.quo_vadis.rules.promises import owed

HABITS: dict[str, dict[str, Policy]] = {
    "alea-iacta-est": {
        "senate": Style(jitter=0.1, senate=8, castrum=4, denial=0, forum=2.2, die_in_hand=1).decide
    },
    "provincia-romana": {"production": partial(decide, Tastes(jitter=0.05, strength=0, production=9))},
}


def _propose(rules: QuoVadis, view: SeatView, offers: list[MakeOffer], rng: Random) -> MakeOffer | None:
    """One of them, once a turn."""
    if view.public.talks.offers_made[view.seat] or not offers:
        return None
    possible = (
        offer
        for offer in rng.sample(offers, len(offers))
        if is_possible(rules.board, view.public, view.seat, offer)
    )
    return next(possible, None)


def _sell(
    terms: Callable[[QuoVadis, SeatView], list[Term]],
    base: Policy,
    rules: QuoVadis,
    view: SeatView,
    rng: Random,
) -> Any:
    """As the mover, it asks each turn for a laurel or a vote in return for such a term."""
    public, action = view.public, base(rules, view, rng)
    if public.mover != view.seat or isinstance(action, NameMotion):
        return action
    motion, rivals = public.talks.motion, public.order_from(view.seat)[1:]
    price = Votes(motion.id, 1) if motion else Pay(1)
    offers = [
        MakeOffer(public.talks.turn, rival, (term,), (price,))
        for rival in rivals
        for term in terms(rules, view)
    ]
    return _propose(rules, view, offers, rng) or action


def _empty_threats(rules: QuoVadis, _view: SeatView) -> list[Term]:
    return [CaesarOn(space, will=False) for space in rules.board.spaces]


def _empty_favours(_rules: QuoVadis, view: SeatView) -> list[Term]:
    doors = [Entering(action.committee, will=False) for action in view.actions if isinstance(action, Enter)]
    return [*doors, Withhold(), *(NoSupport(seat) for seat in view.public.order_from(view.seat)[1:])]


def _liar(base: Policy, rules: QuoVadis, view: SeatView, rng: Random) -> Any:
    """Pays with promises, and keeps none."""
    public, motion = view.public, view.public.talks.motion
    if motion and public.mover is not None and owed(public, view.seat, public.mover):
        return _refuser(base, rules, view, rng)
    return _sell(lambda *_: [Support()] if motion else [], base, rules, view, rng)


def _miser(base: Policy, rules: QuoVadis, view: SeatView, rng: Random) -> Any:
    """Never pays for a vote."""
    action = base(rules, view, rng)
    offers = {Accept(offer.id): offer for offer in view.public.talks.offers}
    offer = offers.get(action)
    bids = isinstance(action, MakeOffer) and any(isinstance(term, Pay) for term in action.give)
    if bids or (offer and offer.debt and offer.debt.payer == view.seat):
        free = [ready.offer for ready in view.private.ready if ready.kind == "free"]
        return _propose(rules, view, free, rng) or next(a for a in view.actions if isinstance(a, Decline))
    return action


def _refuser(base: Policy, rules: QuoVadis, view: SeatView, rng: Random) -> Any:
    """Never gives a vote."""
    refusals = (action for action in view.actions if isinstance(action, Decline | DeclineMotion))
    return (view.public.mover != view.seat and next(refusals, None)) or base(rules, view, rng)


def _briber(base: Policy, rules: QuoVadis, view: SeatView, rng: Random) -> Any:
    """Pays a laurel whenever it can, for a promise to support it or to block a rival."""
    public, rivals = view.public, view.public.order_from(view.seat)[1:]
    can_pay = (
        public.mover == view.seat
        and 1 in view.private.purse
        and not (public.talks.motion or view.private.aside)
    )
    terms: list[Term] = [Support(), *map(NoSupport, rivals)]
    offers = [
        MakeOffer(public.talks.turn, to, (Pay(1),), (term,)) for to in rivals for term in terms if can_pay
    ]
    return _propose(rules, view, offers, rng) or base(rules, view, rng)


TRICKS: dict[str, Callable[..., Any]] = {
    "threats": partial(_sell, _empty_threats),
    "favours": partial(_sell, _empty_favours),
    "lies": _liar,
    "miser": _miser,
    "refuser": _refuser,
    "bribes": _briber,
}
