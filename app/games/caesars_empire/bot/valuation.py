"""Estimates what a player's cities and treasures will score, with a share of those still on the map."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

from app.games.caesars_empire.components import GOODS, CityId, RegionId, Treasure
from app.games.caesars_empire.model.board import Board
from app.games.caesars_empire.model.state import State

TREASURES = tuple(Treasure)
PREFERENCE = 1.3
"""How much likelier a player is to get a city that adds to their collection than any other."""


class Scales(NamedTuple):
    """The points for 0, 1, 2 … tokens."""

    different_goods: tuple[int, ...]
    same_goods: tuple[int, ...]
    gold: tuple[int, ...]


class Unclaimed:
    def __init__(self, board: Board, state: State) -> None:
        claimed = {claim.chain[-1] for claim in state.claims}
        self.count = len(board.cities) - len(claimed)
        self.treasures = dict.fromkeys(TREASURES, 0)
        self.values: dict[RegionId, tuple[int, ...]] = dict.fromkeys(board.regions, ())
        for city in board.cities.values():
            if city.id not in claimed:
                self.treasures[state.treasures[city.id]] += 1
                self.values[city.region] += (city.value,)


class Growth(NamedTuple):
    """The points that a player can still expect, by category."""

    cities: float
    different_goods: float
    same_goods: float
    gold: float


class Valuation:
    def __init__(self, board: Board, state: State, cities: Sequence[CityId]) -> None:
        self._board, self._treasures = board, state.treasures
        points = board.points
        self._scales = Scales((0, *points.different_goods), (0, *points.same_goods), (0, *points.gold))
        self._held = dict.fromkeys(TREASURES, 0)
        self._best = dict.fromkeys(board.regions, 0)
        for city in map(board.cities.__getitem__, cities):
            self._held[state.treasures[city.id]] += 1
            self._best[city.region] = max(self._best[city.region], city.value)
        self._rows = [0] * len(points.same_goods)
        for good in GOODS:
            for row in range(self._held[good]):
                self._rows[row] += 1

    def gain(self, named: CityId) -> float:
        """What a city would add at once."""
        city, treasure, scales = self._board.cities[named], self._treasures[named], self._scales
        held, better = self._held[treasure], max(0, city.value - self._best[city.region])
        if treasure is Treasure.GOLD:
            return better + scales.gold[held + 1] - scales.gold[held]
        row, different, same = self._rows[held], scales.different_goods, scales.same_goods
        return better + different[row + 1] - different[row] + same[held + 1] - same[held]

    def growth(self, unclaimed: Unclaimed, turns: int) -> Growth:
        scales, free = self._scales, unclaimed.treasures
        share = min(0.95, PREFERENCE * turns / max(1, unclaimed.count))
        goods = [_collecting(scales.same_goods, self._held[good], free[good], share) for good in GOODS]
        rows = map(sum, zip(*(rows for _, rows in goods), strict=True))
        different = scales.different_goods
        return Growth(
            cities=sum(
                _region_growth(self._best[name], values, share) for name, values in unclaimed.values.items()
            ),
            different_goods=sum(_interpolate(different, row) for row in rows)
            - sum(different[row] for row in self._rows),
            same_goods=sum(points for points, _ in goods),
            gold=_collecting(scales.gold, self._held[Treasure.GOLD], free[Treasure.GOLD], share)[0],
        )


@lru_cache(maxsize=8192)
def _collecting(scale: tuple[int, ...], held: int, free: int, share: float) -> tuple[float, list[float]]:
    """The points to come from one kind of treasure, and the chance of ending with 1, 2, 3 … or more."""
    odds = {held + won: comb(free, won) * share**won * (1 - share) ** (free - won) for won in range(free + 1)}
    points = sum(chance * scale[count] for count, chance in odds.items()) - scale[held]
    return points, [sum(p for count, p in odds.items() if count >= row) for row in range(1, len(scale))]


@lru_cache(maxsize=8192)
def _region_growth(best: int, values: tuple[int, ...], share: float) -> float:
    better = sorted((value - best for value in values if value > best), reverse=True)
    return sum(gain * share * (1 - share) ** missed for missed, gain in enumerate(better))


def _interpolate(scale: tuple[int, ...], count: float) -> float:
    below = min(int(count), len(scale) - 2)
    return scale[below] + (scale[below + 1] - scale[below]) * (count - below)
