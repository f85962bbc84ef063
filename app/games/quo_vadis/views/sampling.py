"""Samples a full state that fits one seat's view, for the bots."""

from collections import Counter
from random import Random

from app.engine import IllegalAction
from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import State
from app.games.quo_vadis.rules.payments import backing
from app.games.quo_vadis.rules.progress import progress_of
from app.games.quo_vadis.views.view import Private, Public, forum_fields


def sample_state(board: Board, public: Public, private: Private, rng: Random) -> State:
    """Deals the unseen laurels by how far each rival has climbed.

    If a rival then cannot back what they have agreed to pay, it deals again, and less evenly.
    """
    unseen, progress = _unseen(board, public, private), progress_of(board, public)
    unevenness = 0.25
    while True:
        luck = [each * rng.random() ** unevenness for each in progress]
        state = _deal(board, public, private, unseen, luck, rng)
        if _back_payments(board, state, private, rng):
            return state
        unevenness = min(2 * unevenness, 4)


def _unseen(board: Board, public: Public, private: Private) -> list[Laurel]:
    drawn = Counter(board.components.pile())
    drawn.subtract(laurel for laurel in public.spaces.values() if laurel)
    reward = Laurel(board.components.rewards.value, caesar=False)
    unseen = [*drawn.elements(), *[reward] * (public.variant.rewards - public.rewards)]
    for token in private.purse:
        unseen.remove(next(laurel for laurel in unseen if laurel.value == token))
    return unseen


def _deal(
    board: Board, public: Public, private: Private, unseen: list[Laurel], luck: list[float], rng: Random
) -> State:
    laurels, reward = rng.sample(unseen, len(unseen)), board.components.rewards.value
    if all(stack.value != reward for stack in board.components.laurels):
        # No token of that value is ever face down, so they go to the end, beyond the pile.
        laurels.sort(key=lambda laurel: laurel.value == reward)
    rivals = public.order_from(private.seat)[1:]
    purses = [list(private.purse) if seat == private.seat else [] for seat in public.seats]
    won = sorted(laurel.value for laurel in laurels[public.face_down :])
    for token, rival in zip(won, rng.choices(rivals, [luck[r] for r in rivals], k=len(won)), strict=True):
        purses[rival].append(token)
    return State(
        **forum_fields(public),
        pile=sorted(laurels[: public.face_down]),
        purses=purses,
        aside=dict(private.aside),
        from_paths=[0] * len(purses),
        from_votes=[0] * len(purses),
        course=[],
    )


def _back_payments(board: Board, state: State, private: Private, rng: Random) -> bool:
    agreed = [offer for offer in state.talks.offers if offer.debt and offer.debt.payer == offer.author]
    agreed += state.talks.motion.deals if state.talks.motion else []
    for offer in rng.sample(agreed, len(agreed)):
        if offer.debt and offer.debt.payer != private.seat:
            try:
                aside = backing(board, state, offer.debt.payer, offer)
            except IllegalAction:
                return False
            assert aside
            state.aside[str(offer.id)] = aside
    return True
