import pytest

from app.engine import Result, rank, ranks_without_winner


@pytest.mark.parametrize(
    ("standings", "ranks"),
    [
        ([(10,), (30,), (20,)], [3, 1, 2]),
        ([(30,), (30,), (20,)], [1, 1, 3]),
        ([(30,), (20,), (20,), (-5,)], [1, 2, 2, 4]),
        ([(30, 1, 9), (30, 2, 0), (29, 9, 9)], [2, 1, 3]),
    ],
    ids=["by score", "shared win", "shared second place", "tie-breaks in order"],
)
def test_rank(standings, ranks):
    assert rank(standings) == ranks


def test_if_nobody_has_won_everyone_comes_last_and_has_no_share():
    result = Result([0, 0], ranks_without_winner(2), [{}, {}], [[0, 0]])
    assert (result.ranks, result.winners, result.win_shares) == ([2, 2], [], [0, 0])
