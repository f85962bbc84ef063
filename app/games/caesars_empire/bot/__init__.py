"""The bots that need no search. They see what a player sees."""

from operator import mul
from random import Random
from statistics import fmean
from typing import TypeAlias

from app.engine import View, best_of
from app.games.caesars_empire.game import CaesarsEmpire
from app.games.caesars_empire.model.actions import Action
from app.games.caesars_empire.rules.scoring import points_from_ways
from app.games.caesars_empire.views.previews import Preview, choice
from app.games.caesars_empire.views.view import Private, Public

SeatView: TypeAlias = View[Public, Private, Action]

POINTS_PER_ROAD = 1
"""What a road is worth unspent: it may pay for a later city, or win the bonus for most roads left."""

LEADER_BIAS = 6
"""A rival counts by their points from ways, raised to this power. At 0, all rivals count alike."""


def normal(rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
    """The move that gains most at once, less what it pays to rivals."""
    prospects = view.private.prospects
    previews = prospects.previews if prospects else map(choice, view.public.ways or [])
    weights = _weights(view)
    return best_of(view.actions, [_merit(preview, weights) for preview in previews], rng, jitter=0.5)


def _weights(view: SeatView) -> list[float]:
    """What a point for each seat is worth to the bot: -1 on average for a rival, less for the leader."""
    seats = range(len(view.public.tallies))
    rivals = [seat for seat in seats if seat != view.seat]
    threat = {seat: (points_from_ways(view.public.claims, seat) + 1) ** LEADER_BIAS for seat in rivals}
    average = fmean(threat.values())
    return [1 if seat == view.seat else -threat[seat] / average for seat in seats]


def _merit(preview: Preview, weights: list[float]) -> float:
    payout = max(sum(map(mul, way.points, weights)) for way in preview.ways)
    return payout + preview.city_adds + preview.treasure_adds - preview.roads * POINTS_PER_ROAD
