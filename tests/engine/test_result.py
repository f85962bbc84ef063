import pytest

from app.engine import rank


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
