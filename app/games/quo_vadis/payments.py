"""Setting tokens aside when a payer agrees, and paying when the deal takes effect.

A payer's own consent is the only step that looks into their purse, so no refusal can tell a rival of it.
"""

from collections.abc import Sequence

from app.engine import Context, IllegalAction, Seat
from app.games.quo_vadis.board import Board
from app.games.quo_vadis.change import after, cheapest, settle, without
from app.games.quo_vadis.events import Paid, TokensMoved
from app.games.quo_vadis.moves import laurel_on, votes_needed
from app.games.quo_vadis.state import Aside, State
from app.games.quo_vadis.terms import Offer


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
    enough_for_all = state.rewards >= votes_needed(board, state, board.paths[motion.path])
    return [board.components.rewards.value] * offer.voters.count(seat) if enough_for_all else []


def pay(state: State, deals: Sequence[Offer], ctx: Context) -> None:
    """Settle the deals together, out of the tokens that back nothing else."""
    debts = []
    for deal in deals:
        if debt := deal.debt:
            aside = state.aside.pop(str(deal.id))
            debts.append((debt, aside.held + aside.won))
    free = [list(purse) for purse in state.purses]
    for aside in state.aside.values():
        free[aside.payer] = without(free[aside.payer], aside.held)
    plan = settle(free, debts)
    assert plan is not None, "What was set aside always pays"
    for (debt, _), exchange in zip(debts, plan, strict=True):
        state.purses = after(state.purses, debt, exchange)
        ctx.reveal()
        ctx.log(Paid(*debt))
        ctx.log(TokensMoved(debt.payer, debt.payee, *exchange), only=[debt.payer, debt.payee])
