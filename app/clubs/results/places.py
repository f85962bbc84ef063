"""Turns a finished table into the places and points of its people. Bots are left out. It is pure."""

from typing import NamedTuple

from app.accounts.people import PlayerId
from app.tables.model.table import Table

POINTS_FOR_A_WIN = 120
"""It divides so that places at tables of two to six, and ties between them, all give whole numbers."""


class Place(NamedTuple):
    player_id: PlayerId
    place: int
    score: int | None
    points: int
    share: float
    has_left: bool


def points_for(place: int, tied: int, people: int) -> int:
    """From all for the first to none for the last in equal steps, so the mean is the same at every table.

    The `tied` people on one place share the points of the places that they take up.
    """
    beaten = people - place - (tied - 1) / 2
    return round(POINTS_FOR_A_WIN * (beaten / (people - 1) if people > 1 else 1 / 2))


def places_at(table: Table) -> list[Place]:
    """A seat's result belongs to whoever started in it.

    Whoever ends with a bot in it ranks behind the rest. If nobody has won, those who are level at the top
    take the last of the places that they share.
    """
    assert table.result
    ranks, scores = table.result.ranks, table.result.scores
    standings = {
        seat: (each.bot is not None, ranks[seat]) for seat, each in enumerate(table.seats) if each.holders
    }
    best = max(scores[seat] for seat, standing in standings.items() if standing == min(standings.values()))
    places = []
    for seat, standing in standings.items():
        place = 1 + sum(other < standing for other in standings.values())
        tied = list(standings.values()).count(standing)
        points = points_for(place, tied, len(standings))
        if place == 1 and not table.result.winners:
            place = tied
        share = 1.0 if place == 1 else min(1.0, max(0.0, scores[seat] / best)) if best > 0 else 0.0
        score = None if table.is_conceded else scores[seat]
        places.append(Place(table.seats[seat].holders[0], place, score, points, share, standing[0]))
    return places
