"""What a city can make of its hand with the goods that it has, and those that it may still draft."""

from functools import lru_cache
from typing import NamedTuple

from app.games.provincia_romana.box import Box, Perks
from app.games.provincia_romana.building import bar_to
from app.games.provincia_romana.components import Building
from app.games.provincia_romana.effects import GOODS, Amounts, Discount, Gain, Income, Military, Storage
from app.games.provincia_romana.state import City

GOOD = 0.6
"""The prestige that a good tends to turn into."""
STRENGTH = 0.45
"""The prestige that a point of strength tends to save in each fight."""


class Time(NamedTuple):
    """What is still to come for one city."""

    plays: int
    drafts: float
    incomes: int
    fights: int


class Plans(NamedTuple):
    ready: float
    """The worth of the buildings that it can pay for."""
    near: float
    """That of the others for which it saves goods, times the hope of finishing them."""
    idle: float
    """Likewise, for the rest."""
    spent: int
    saved: int
    spare: Amounts


def plans(box: Box, city: City, perks: Perks, goods: Amounts, time: Time) -> Plans:
    """Shares out the goods, first among the buildings that they pay for in full."""
    wishes = _wishes(box, city, time) if time.plays else []
    spare, cheaper = dict(goods), bool(perks.discounts)
    ready, spent, unpaid = 0.0, 0, []
    for worth, card in wishes:
        clay, wood, stone, gold = (max(0, card.cost.get(good, 0) - spare[good]) for good in GOODS)
        bought = max(0, wood + stone - cheaper * (not clay)) * box.figures.material_price
        fits = max(card.cost.values()) - cheaper <= perks.storage or "gold" in card.cost
        if (
            clay <= cheaper
            and not gold
            and fits
            and bought <= min(spare["gold"] - card.cost.get("gold", 0), worth)
        ):
            ready += worth
            spent += bought + _take(spare, card.cost)
            spare["gold"] -= bought
        else:
            unpaid.append((worth, card))
    hope = 1 - 0.5 / (1 + 1.2 * time.drafts) if time.drafts else 0.3 * bool(time.incomes)
    near = idle = 0.0
    saved = 0
    for worth, card in unpaid:
        missing = sum(amount - spare[good] for good, amount in card.cost.items() if amount > spare[good])
        used = sum(card.cost.values()) - missing
        hoped = worth * hope ** max(1, missing - cheaper + (max(card.cost.values()) > perks.storage))
        if hoped > used * GOOD * min(1, time.drafts / 2) * 0.8:
            near += hoped
            saved += _take(spare, card.cost)
        else:
            idle += hoped
    return Plans(ready, near, idle, spent, saved, spare)


def _take(goods: Amounts, cost: Amounts) -> int:
    taken = 0
    for good, amount in cost.items():
        taken += (used := min(amount, goods[good]))
        goods[good] -= used
    return taken


def _wishes(box: Box, city: City, time: Time) -> list[tuple[float, Building]]:
    wishes: list[tuple[float, Building]] = []
    for card in filter(None, map(box.buildings.get, city.hand)):
        if not (card.unique and (bar_to(box, city, card) or (wishes and wishes[-1][1] is card))):
            wishes.append((_worth(box, card.id, time.plays - 1, time.fights), card))
    return sorted(wishes, key=lambda wish: -wish[0])


@lru_cache(maxsize=2048)
def _worth(box: Box, named: str, incomes: int, fights: int) -> float:
    card = box.buildings[named]
    effect = effect_worth(card, incomes, fights)
    if card.needs_activation:
        effect = max(0, effect - box.figures.activation_prestige) if incomes else 0
    return card.prestige + effect


def effect_worth(card: Building, incomes: int, fights: int) -> float:
    match card.effect:
        case Gain(amounts):
            return sum(n * (GOOD if asset in GOODS else fights * STRENGTH) for asset, n in amounts.items())
        case Income(amounts):
            return incomes * sum(amounts.values()) * GOOD
        case Military(strength):
            return strength * fights * STRENGTH
        case Storage() | Discount():
            return incomes * 0.9
    return 0
