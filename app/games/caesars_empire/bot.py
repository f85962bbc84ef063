"""The bots. They see what a player sees."""

from random import Random
from typing import TypeAlias

from app.engine import Seat, View
from app.games.caesars_empire.actions import Action
from app.games.caesars_empire.binding import CaesarsEmpire
from app.games.caesars_empire.state import Way
from app.games.caesars_empire.view import Preview, Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

POINTS_PER_ROAD = 1
"""What a road is worth unspent: it may pay for a later city, or win the bonus for most roads left."""


def easy(rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
    """Any listed move."""
    return rng.choice(view.actions)


def normal(rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
    """The move that gains most on the average rival at once. A fraction of a point of chance settles ties."""
    prospects = view.private.prospects
    assert prospects, "A bot is asked only on its turn"
    merits = [_merit(preview, view.seat) + rng.random() / 2 for preview in prospects.previews]
    return view.actions[merits.index(max(merits))]


def _merit(preview: Preview, seat: Seat) -> float:
    lead = max(_lead(way, seat) for way in preview.ways)
    return lead + preview.city_adds + preview.treasure_adds - preview.roads * POINTS_PER_ROAD


def _lead(way: Way, seat: Seat) -> float:
    own = way.points[seat]
    return own - (sum(way.points) - own) / (len(way.points) - 1)
