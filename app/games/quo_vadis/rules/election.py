"""Ends a game, and starts the next one if it is part of an election."""

from app.engine import Context, Seat
from app.games.quo_vadis.components import CommitteeId
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.events import Recalled, Reckoned
from app.games.quo_vadis.model.state import Over, Recalling, State
from app.games.quo_vadis.rules import scoring
from app.games.quo_vadis.rules.setup import open_game


def end_game(board: Board, state: State, starter: Seat, ctx: Context) -> None:
    state.course.append(scoring.running_scores(state))
    state.reckonings.append(scoring.reckon(board, state))
    state.idle_turns = 0
    ctx.reveal()
    ctx.log(Reckoned(len(state.reckonings), state.reckonings[-1]))
    if len(state.reckonings) == state.variant.games:
        state.phase = Over()
        return
    for seat in state.seated(board.senate):
        _take_back(state, seat, board.senate)
    _next_recall(board, state, scoring.leader(state), starter, ctx)


def recall(board: Board, state: State, seat: Seat, committee: CommitteeId, ctx: Context) -> None:
    assert isinstance(state.phase, Recalling)
    _take_back(state, seat, committee)
    ctx.log(Recalled(seat, committee))
    _next_recall(board, state, seat + 1, state.phase.starter, ctx)


def _next_recall(board: Board, state: State, first: Seat, starter: Seat, ctx: Context) -> None:
    box = board.components
    for seat in state.order_from(first):
        if box.senators_per_player - state.reserve[seat] > box.variants.senators_staying:
            state.phase = Recalling(seat, starter)
            return
    open_game(board, state, starter, ctx)


def _take_back(state: State, seat: Seat, committee: CommitteeId) -> None:
    state.reseat(committee, seat, None)
    state.reserve[seat] += 1
