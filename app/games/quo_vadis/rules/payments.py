"""Sets tokens aside when a payer agrees, and pays when the deal takes effect.

A payer's own consent is the only step that looks into their purse, so no refusal can tell a rival of it.
"""

from collections.abc import Sequence

from app.engine import Context, IllegalAction, Seat
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.events import Paid, TokensMoved
from app.games.quo_vadis.model.state import Aside, Forum, State
from app.games.quo_vadis.model.terms import Offer
from app.games.quo_vadis.rules.change import (
    Backed,
    Exchange,
    after,
    cheapest,
    handfuls,
    most_change,
    settle,
    without,
)
from app.games.quo_vadis.rules.moves import laurel_on, votes_needed


def backing(
    board: Board, state: State, seat: Seat, offer: Offer, replaces: int | None = None
) -> Aside | None:
    """What `seat` must set aside to agree to the offer, if anything. Refuses if they cannot."""
    debt = offer.debt
    if debt is None or debt.payer != seat:
        return None
    others = [aside for key, aside in state.aside.items() if aside.payer == seat and key != str(replaces)]
    held = without(state.purses[seat], (token for aside in others for token in aside.held))
    gains = _gains(board, state, seat, offer, others)
    tokens = cheapest((*held, *gains), debt.laurels)
    if tokens is None:
        if sum(state.purses[seat] + _gains(board, state, seat, offer, [])) >= debt.laurels:
            raise IllegalAction("laurels_set_aside", "Your laurels are set aside for other offers and deals.")
        raise IllegalAction("cannot_pay", f"You cannot pay {debt.laurels}.", laurels=debt.laurels)
    won = [token for token in set(gains) for _ in range(min(gains.count(token), tokens.count(token)))]
    return Aside(seat, tuple(without(tokens, won)), tuple(won))


def _gains(board: Board, state: State, seat: Seat, offer: Offer, others: Sequence[Aside]) -> list[int]:
    """What the seat is sure to win by a move that uses this deal, and has not yet promised to others."""
    motion = state.talks.motion
    if motion is None or not offer.voters:
        return []
    if seat == state.mover:
        laurel = laurel_on(state, motion.path)
        return [laurel.value] if laurel and not any(aside.won for aside in others) else []
    return _sure_rewards(board, state, seat, offer)


def _sure_rewards(board: Board, forum: Forum, seat: Seat, offer: Offer) -> list[int]:
    """The rewards for the seat's votes in this deal, if the supply lasts for every vote of the move."""
    motion = forum.talks.motion
    if motion is None or forum.rewards < votes_needed(board, forum, board.paths[motion.path]):
        return []
    return [board.components.rewards.value] * offer.voters.count(seat)


def sure_exchange(board: Board, forum: Forum, offer: Offer, aside: Aside) -> Exchange:
    """The payer's worst case: the tokens set aside, with no change but the payee's rewards for this deal."""
    assert offer.debt
    given, rewards = aside.held + aside.won, _sure_rewards(board, forum, offer.debt.payee, offer)
    surplus = sum(given) - offer.debt.laurels
    return Exchange(given, most_change(handfuls(tuple(rewards), surplus), surplus))


def debts_of(board: Board, state: State, deals: Sequence[Offer]) -> list[Backed]:
    """The deals' debts. Call it before the move closes the motion."""
    return [
        Backed(deal.debt, sure_exchange(board, state, deal, state.aside[str(deal.id)]))
        for deal in deals
        if deal.debt
    ]


def pay(state: State, deals: Sequence[Offer], debts: Sequence[Backed], ctx: Context) -> None:
    """Settles the deals together, out of the tokens that back nothing else."""
    for deal in deals:
        state.aside.pop(str(deal.id), None)
    free = [list(purse) for purse in state.purses]
    for aside in state.aside.values():
        free[aside.payer] = without(free[aside.payer], aside.held)
    for (debt, _), exchange in zip(debts, settle(free, debts), strict=True):
        state.purses = after(state.purses, debt, exchange)
        ctx.reveal()
        ctx.log(Paid(*debt))
        ctx.log(TokensMoved(debt.payer, debt.payee, *exchange), only=[debt.payer, debt.payee])
