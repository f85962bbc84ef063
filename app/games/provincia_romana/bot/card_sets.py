"""Finds the best set of cards that a city can pay for in one turn, trades and purchases included."""

from collections.abc import Iterable, Sequence
from operator import sub
from typing import NamedTuple, TypeAlias

from app.games.provincia_romana.components import Building
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import GOODS, Amounts, Asset, Barter

Goods: TypeAlias = Sequence[int]
"""In the order of `GOODS`. A negative amount is lacking."""

CLAY, WOOD, STONE, GOLD = range(4)
MOST_CARDS = 7
"""Each further card doubles the number of sets."""


class Option(NamedTuple):
    """A card that could be played."""

    worth: float
    cost: Goods
    is_building: bool = True


class CardSet(NamedTuple):
    gain: float
    """What its cards are worth beyond the goods that they take."""
    missing: int
    left: Goods


def goods_of(amounts: Amounts) -> Goods:
    return tuple(amounts.get(good, 0) for good in GOODS)


class Means:
    """What a city can pay with."""

    def __init__(
        self, box: Box, goods: Amounts, trades: Iterable[Barter], discounts: Sequence[Asset], material: float
    ) -> None:
        """`material` is the prestige that a spare material is worth."""
        self._goods, self._price, self._discounts = goods_of(goods), box.figures.material_price, discounts
        self._material, self._gold = material, 1 / box.figures.gold_per_prestige + material / 2
        self._unspent = self._worth(self._goods)
        self._trades = [
            (GOODS.index(given), amount, GOODS.index(got), count)
            for trade in trades
            if len(trade.give) == 1
            for given, amount in trade.give.items()
            for got, count in trade.get.items()
            if given in GOODS and got in GOODS
        ]

    def sets(self, options: Sequence[Option]) -> list[CardSet]:
        """Every set of the options. The first is the empty one."""
        totals: list[tuple[float, tuple[Goods, ...], Goods]] = [(0, (), self._goods)]
        for worth, cost, is_building in sorted(options, reverse=True)[:MOST_CARDS]:
            totals += [
                (total + worth, (*buildings, cost) if is_building else buildings, list(map(sub, left, cost)))
                for total, buildings, left in totals
            ]
        return [self._settled(*each) for each in totals]

    def best_find(
        self, base: CardSet, cost: Goods, deck: Iterable[tuple[Building, float]], lack: float
    ) -> float:
        """The expected gain of the best building that a search for `cost` turns up, after the set `base`.

        `deck` gives each building's chance to turn up, and `lack` is the loss for each good that it lacks.
        """
        left, finds = list(map(sub, base.left, cost)), []
        if min(left) < 0:
            return 0
        before = self._worth(left) - self._unspent
        for card, chance in deck:
            price = goods_of(card.cost)
            found = self._settled(card.prestige, [price], list(map(sub, left, price)))
            finds.append((found.gain - before - lack * found.missing, chance))
        expected = 0.0
        for gain, chance in sorted(finds):
            expected += chance * (max(0, gain) - expected)
        return expected - self._worth(cost)

    def _settled(self, worth: float, buildings: Sequence[Goods], goods: Goods) -> CardSet:
        """Makes up for what is lacking: by trades, then discounts, then purchases. `buildings` are costs."""
        left, discounts = list(goods), len(buildings) * bool(self._discounts)
        for given, amount, got, count in self._trades:
            if left[given] >= amount and (left[got] < 0 or got == GOLD):
                most = left[given] // amount
                times = most if got == GOLD else min(most, -(left[got] // count))
                left[given] -= times * amount
                left[got] += times * count
        missing = 0
        if min(left) < 0:
            for good in (CLAY, GOLD, STONE, WOOD):
                if left[good] < 0 and GOODS[good] in self._discounts:
                    saved = min(discounts, -left[good], sum(cost[good] > 0 for cost in buildings))
                    left[good] += saved
                    discounts -= saved
                if left[good] < 0 and good in (STONE, WOOD):
                    bought = min(left[GOLD] // self._price, -left[good])
                    left[good] += bought
                    left[GOLD] -= bought * self._price
                if left[good] < 0:
                    missing -= left[good]
                    left[good] = 0
        return CardSet(worth + self._worth(left) + self._material * discounts - self._unspent, missing, left)

    def _worth(self, goods: Goods) -> float:
        return self._material * (goods[CLAY] + goods[WOOD] + goods[STONE]) + self._gold * goods[GOLD]
