"""Ranks the players, in one game and in an election."""

from app.engine import Result, Seat, rank, ranks_without_winner
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, Reckoning, State


def reckon(board: Board, state: State) -> Reckoning:
    """Only players in the Senate bank their laurels."""
    senate = state.seated(board.senate)
    laurels = tuple(map(sum, state.purses))
    banked = tuple(laurels[seat] if seat in senate else 0 for seat in state.seats)
    return Reckoning(tuple(senate), laurels, banked, filled=None not in state.committees[board.senate])


def banked(forum: Forum) -> list[int]:
    return [sum(reckoning.banked[seat] for reckoning in forum.reckonings) for seat in forum.seats]


def ranks(forum: Forum) -> list[int]:
    """Most laurels banked, then the earlier arrival in the latest Senate, then a place in an earlier one.

    So those who never reached the Senate share the last rank, and if nobody did, nobody has won.
    """
    senate, totals = forum.reckonings[-1].senate, banked(forum)
    arrivals = [senate.index(seat) if seat in senate else len(senate) for seat in forum.seats]
    scored = {seat for reckoning in forum.reckonings for seat in reckoning.senate}
    if not scored and not any(totals):
        return ranks_without_winner(len(totals))
    return rank([(totals[seat], -arrivals[seat], seat in scored) for seat in forum.seats])


def leader(forum: Forum) -> Seat:
    places = ranks(forum)
    return places.index(min(places))


def running_scores(state: State) -> list[int]:
    return [total + sum(purse) for total, purse in zip(banked(state), state.purses, strict=True)]


def final_result(state: State) -> Result:
    scores = banked(state)
    breakdown = []
    for seat in state.seats:
        held = sum(reckoning.laurels[seat] for reckoning in state.reckonings)
        paths, votes = state.from_paths[seat], state.from_votes[seat]
        breakdown.append(
            {"paths": paths, "votes": votes, "deals": held - paths - votes, "forfeited": scores[seat] - held}
        )
    return Result(scores, ranks(state), breakdown, [*map(list, state.course), list(scores)])
