"""Ranks the players, in one game and in an election."""

from itertools import pairwise
from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Result, Seat, rank, ranks_without_winner
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum, Reckoning, State

TieBreak: TypeAlias = Literal["arrival", "last_senate", "earlier_senate"]


class Tie(Struct, frozen=True):
    """Two seats with the same score, one ranked next after the other."""

    first: Seat
    second: Seat
    settled_by: TieBreak | None
    """None if they share their place."""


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
    scored = _scored(forum)
    if not scored and not any(totals):
        return ranks_without_winner(len(totals))
    return rank([(totals[seat], -arrivals[seat], seat in scored) for seat in forum.seats])


def ties(forum: Forum) -> list[Tie]:
    """Whoever never reached the Senate was not scored. Only in an election can they be level with a rival."""
    places, totals, scored = ranks(forum), banked(forum), _scored(forum)
    is_election = len(forum.reckonings) > 1
    return [
        Tie(first, second, None if places[first] == places[second] else _tie_break(forum, first, second))
        for first, second in pairwise(sorted(forum.seats, key=places.__getitem__))
        if totals[first] == totals[second] and (first if is_election else second) in scored
    ]


def _tie_break(forum: Forum, first: Seat, second: Seat) -> TieBreak:
    senate = forum.reckonings[-1].senate
    return "arrival" if second in senate else "last_senate" if first in senate else "earlier_senate"


def _scored(forum: Forum) -> set[Seat]:
    return {seat for reckoning in forum.reckonings for seat in reckoning.senate}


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
