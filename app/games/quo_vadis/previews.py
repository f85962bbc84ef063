"""What an action would win and cost."""

from msgspec import Struct

from app.engine import Seat
from app.games.quo_vadis.actions import Action, Advance
from app.games.quo_vadis.board import Board
from app.games.quo_vadis.components import Laurel
from app.games.quo_vadis.moves import laurel_on
from app.games.quo_vadis.negotiation import deals_for
from app.games.quo_vadis.rules import judge
from app.games.quo_vadis.state import State


class Preview(Struct, frozen=True):
    laurel: Laurel | None
    worst_case: int
    """The most that the seat would hand over."""


def preview(board: Board, state: State, seat: Seat, action: Action) -> Preview:
    aside = judge(board, state, seat, action)
    if not isinstance(action, Advance):
        return Preview(None, aside.worst_case if aside else 0)
    backing = [state.aside.get(str(deal.id)) for deal in deals_for(state, action)]
    owed = sum(aside.worst_case for aside in backing if aside and aside.payer == seat)
    return Preview(laurel_on(state, action.path), owed)
