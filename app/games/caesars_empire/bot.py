"""The bots. They see what a player sees."""

from random import Random
from typing import TypeAlias

from app.engine import View
from app.games.caesars_empire.actions import Action
from app.games.caesars_empire.binding import CaesarsEmpire
from app.games.caesars_empire.view import Preview, Private, Public

SeatView: TypeAlias = View[Public, Private, Action]


def easy(rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
    return rng.choice(view.actions)


def normal(rules: CaesarsEmpire, view: SeatView, rng: Random) -> Action:
    assert view.private.prospects

    def merit(preview: Preview) -> float:
        paid = max(2 * way.points[view.seat] - sum(way.points) for way in preview.ways)
        return paid + preview.city_adds + preview.treasure_adds - preview.roads + rng.random()

    merits = [merit(preview) for preview in view.private.prospects.previews]
    return view.actions[merits.index(max(merits))]
