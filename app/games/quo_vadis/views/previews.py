"""Previews what an action would win and cost."""

from msgspec import Struct

from app.engine import Seat
from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.model.actions import Accept, Action, Advance, MakeOffer
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import State
from app.games.quo_vadis.rules.moves import laurel_on
from app.games.quo_vadis.rules.negotiation import deals_for, drafted, open_offer
from app.games.quo_vadis.rules.payments import debts_of, sure_exchange
from app.games.quo_vadis.rules.turns import judge


class Preview(Struct, frozen=True):
    laurel: Laurel | None
    worst_case: int
    """The most that it can cost the seat. It costs less if a payee's secret tokens make change."""


def preview(board: Board, state: State, seat: Seat, action: Action) -> Preview:
    aside = judge(board, state, seat, action)
    match action:
        case Advance(path):
            debts = debts_of(board, state, deals_for(state, action))
            cost = sum(fallback.cost for debt, fallback in debts if debt.payer == seat)
            return Preview(laurel_on(state, path), cost)
        case MakeOffer() if aside:
            return Preview(None, sure_exchange(board, state, drafted(state, seat, action), aside).cost)
        case Accept(offer) if aside:
            return Preview(None, sure_exchange(board, state, open_offer(state, offer), aside).cost)
    return Preview(None, 0)
