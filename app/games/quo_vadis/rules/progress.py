"""Measures how far senators have come, and how far they have to go."""

from functools import lru_cache
from statistics import fmean

from app.games.quo_vadis.components import CommitteeId
from app.games.quo_vadis.model.board import Board
from app.games.quo_vadis.model.state import Forum


@lru_cache(maxsize=256)
def steps_to_senate(board: Board, committee: CommitteeId) -> int:
    onward = [steps_to_senate(board, path.end) for path in board.paths.values() if path.start == committee]
    return 1 + min(onward) if onward else 0


@lru_cache(maxsize=256)
def spaces_behind(board: Board, committee: CommitteeId) -> float:
    """How many laurel spaces a senator has crossed to get there, on the average way."""
    ways = [
        path.space + spaces_behind(board, path.start)
        for path in board.paths.values()
        if path.end == committee
    ]
    return fmean(ways) if ways else 0


def progress_of(board: Board, forum: Forum) -> list[float]:
    """For each seat, a figure that its laurels are likely to be in proportion to."""
    progress = [1.0] * len(forum.seats)
    for committee in forum.committees:
        for seat in forum.seated(committee):
            progress[seat] += spaces_behind(board, committee)
    return progress
