import pytest

from tests.rig.client import CAESAR, refusal, started_table
from tests.rig.server import finished_by_bots


def test_a_finished_game_is_entered_with_its_real_result(server):
    livia, titus = server.player("Livia"), server.player("Titus")
    assert livia.ok("GET", "/me/history") == {"games": [], "friends": []}
    assert refusal(server.guest().call("GET", "/me/history"))[0] == 401

    result = finished_by_bots(started_table(livia, titus), livia, titus)
    (rank, other), score = result["ranks"], result["scores"][0]
    history = livia.ok("GET", "/me/history")
    assert history["games"] == [
        {
            "game": CAESAR,
            "played": 1,
            "won": rank == 1,
            "best_score": score,
            "mean_score": score,
            "mean_rank": rank,
        }
    ]
    tally = {"played": 1, "ahead": rank < other, "behind": rank > other, "level": rank == other}
    assert history["friends"] == [
        {"id": titus.id, "name": "Titus", **tally, "games": [{"game": CAESAR, **tally}]}
    ]


def test_results_are_summed_by_game_and_by_friend(server):
    livia, titus, julia, otho = (server.player(name) for name in ("Livia", "Titus", "Julia", "Otho"))

    def enter(outcomes, *, game=CAESAR, status="finished", imported=False):
        """Writes the rows that the end of a game would, so that ties can be chosen. A bot sits in too."""
        code = started_table(*outcomes, bots=["easy"], game=game)
        next(iter(outcomes)).do(code, "pause")
        update = "UPDATE tables SET status = :status, imported = :imported WHERE code = :code"
        server.sql(update, status=status, imported=imported, code=code)
        for seat, (rank, score) in enumerate([*outcomes.values(), (4, 0)]):
            update = "UPDATE seats SET rank = :rank, score = :score WHERE table_code = :code AND seat = :seat"
            server.sql(update, rank=rank, score=score, code=code, seat=seat)

    enter({livia: (1, 100), titus: (2, 90), otho: (3, 80)})
    enter({titus: (1, 70), livia: (1, 70), julia: (3, 60)})
    enter({livia: (2, 41), titus: (1, 50)})
    enter({livia: (3, -2), titus: (1, 30)}, game="quo-vadis")
    enter({titus: (1, 500), julia: (2, 400)})
    enter({livia: (1, 500), julia: (2, 400)}, imported=True)
    enter({livia: (1, 500), julia: (2, 400)}, status="abandoned")
    server.sql("UPDATE players SET name = NULL WHERE id = :id", id=otho.id)

    history = livia.ok("GET", "/me/history")
    assert [tuple(game.values()) for game in history["games"]] == [
        (CAESAR, 3, 2, 100, pytest.approx(211 / 3), pytest.approx(4 / 3)),
        ("quo-vadis", 1, 0, -2, -2, 3),
    ]

    def tally(counts):
        return [counts[name] for name in ("played", "ahead", "behind", "level")]

    assert [
        (friend["name"], tally(friend), [(game["game"], tally(game)) for game in friend["games"]])
        for friend in history["friends"]
    ] == [
        ("Titus", [4, 1, 2, 1], [(CAESAR, [3, 1, 1, 1]), ("quo-vadis", [1, 0, 1, 0])]),
        ("Julia", [1, 1, 0, 0], [(CAESAR, [1, 1, 0, 0])]),
    ]
