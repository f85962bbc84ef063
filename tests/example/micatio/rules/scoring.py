"""Ranks the players."""

from app.engine import Result, rank

from ..model.state import State


def final_result(state: State) -> Result:
    scores = list(state.points)
    return Result(
        scores=scores,
        ranks=rank([(score,) for score in scores]),
        breakdown=[{"matches": score} for score in scores],
        course=[scores],
    )
