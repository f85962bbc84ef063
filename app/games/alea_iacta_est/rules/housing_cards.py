"""Scores the Senate cards that depend on housing, while the homes are filled one after another."""

from functools import lru_cache
from math import ceil
from typing import TypeAlias

from app.games.alea_iacta_est.components import Bonus, Components, Tally
from app.games.alea_iacta_est.model.holdings import Holdings

Counts: TypeAlias = tuple[int, ...]
"""Each card's count, reduced to what can still change its points, so that more plans can be merged."""
Change: TypeAlias = tuple[bool, bool, bool, int]
"""Whether a home is a tile, has a woman and has a man, and how many patricians it leaves homeless."""

HOUSING_TALLIES = (Tally.COUPLES, Tally.HOUSED_WOMEN, Tally.HOUSED_MEN, Tally.UNHOUSED, Tally.EMPTY_PROVINCES)


class HousingCards:
    def __init__(self, bonuses: tuple[Bonus, ...]) -> None:
        self.bonuses = bonuses
        self.start: Counts = (0,) * len(bonuses)
        self.pay = lru_cache(maxsize=8192)(self._pay)

    def _pay(self, counts: Counts, change: Change) -> tuple[int, Counts]:
        """The points for one more home, and the new counts."""
        tile, woman, man, unhoused = change
        added = {
            Tally.COUPLES: woman and man,
            Tally.HOUSED_WOMEN: woman,
            Tally.HOUSED_MEN: man,
            Tally.UNHOUSED: unhoused,
            Tally.EMPTY_PROVINCES: tile and not (woman or man),
        }
        points, remembered = 0, []
        for bonus, count in zip(self.bonuses, counts, strict=True):
            grown, full = count + added[bonus.counts], _full_at(bonus)
            points += bonus.pays(grown) - bonus.pays(count)
            remembered.append(min(grown, full) if full else grown % bonus.per)
        return points, tuple(remembered)


_shared = lru_cache(maxsize=64)(HousingCards)


def housing_cards(components: Components, holdings: Holdings) -> HousingCards:
    cards = [components.cards[name] for name in holdings.cards]
    return _shared(
        tuple(card for card in cards if isinstance(card, Bonus) and card.counts in HOUSING_TALLIES)
    )


def _full_at(bonus: Bonus) -> int:
    """The count at which a card reaches its limit, or 0 if it never does."""
    return ceil(bonus.most / bonus.points) * bonus.per if bonus.points > 0 else 0
