"""Plans which cards of its hand a city can play, with the goods that it has or may still draft."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from app.games.provincia_romana.bot.situation import Time
from app.games.provincia_romana.components import Building
from app.games.provincia_romana.model.box import Box, Perks
from app.games.provincia_romana.model.effects import (
    GOODS,
    MATERIALS,
    Amounts,
    Asset,
    Barter,
    Discount,
    Gain,
    Income,
    Military,
    Storage,
)
from app.games.provincia_romana.model.state import City
from app.games.provincia_romana.rules.building import bar_to

GOOD = 0.6
"""The prestige that a good tends to turn into."""
GOODS_PER_DRAFT = 3
"""How many of the goods that a plan lacks one draft tends to bring."""
STRENGTH = 0.45
"""The prestige that a point of strength tends to save in each fight."""


class Wish(NamedTuple):
    worth: float
    card: Building


class Plans(NamedTuple):
    """Sums over the buildings in hand, each counted by the chance that it will be built."""

    hoped: float
    """Their worth."""
    buildings: float
    missing: float
    """The goods that they will take from later drafts."""
    saved: float
    """The goods that they will take from the store."""
    spare: dict[Asset, float]


def plans(box: Box, city: City, perks: Perks, wishes: list[Wish], goods: Amounts, time: Time) -> Plans:
    """Shares out the goods among the buildings in hand, the most promising first. A draft must be to come."""
    spare: dict[Asset, float] = dict(goods)
    trades = [card.effect for card in box.senate_cards_in_hand(city) if isinstance(card.effect, Barter)]
    price = GOOD * min(1, time.drafts / 2)

    def chance(card: Building, queue: float) -> tuple[float, float]:
        short = {good: amount - spare[good] for good, amount in card.cost.items() if amount > spare[good]}
        missing = max(0, sum(short.values()) - bool(perks.discounts))
        no_room = not fits_store(card, perks)
        if not missing and not no_room:
            return 1, 0
        bought = min(short.get("wood", 0) + short.get("stone", 0), _surplus(card, spare, "gold") / 2)
        traded = sum(_traded(card, spare, short, trade) for trade in trades)
        to_draft = max(0, missing - bought - traded) + min(missing, bought) * 0.4 + queue
        reach = 1 + GOODS_PER_DRAFT * time.drafts
        return 0.95 * exp(-(((to_draft + 1.5 * no_room) / reach) ** 1.5)), missing

    def promise(wish: Wish) -> float:
        return chance(wish.card, 0)[0] * (wish.worth - price * sum(wish.card.cost.values()))

    ranked = sorted(wishes, key=promise, reverse=True) if len(wishes) > 1 else wishes
    hoped = count = needed = saved = 0.0
    for worth, card in ranked[: box.figures.hand_limit + 2 * (time.plays > time.incomes)]:
        built, missing = chance(card, needed / 2)
        built *= min(
            1, max(0, (worth - missing * GOOD) / (0.1 + price * (sum(card.cost.values()) - missing)))
        )
        hoped, count = hoped + built * worth, count + built
        needed += built * missing
        for good, amount in card.cost.items():
            saved += (used := built * min(amount, spare[good]))
            spare[good] -= used
    return Plans(hoped, count, needed, saved, spare)


def fits_store(card: Building, perks: Perks) -> bool:
    return max(card.cost.get(good, 0) for good in MATERIALS) <= perks.storage + bool(perks.discounts)


def _surplus(card: Building, spare: dict[Asset, float], good: Asset) -> float:
    return max(0, spare[good] - card.cost.get(good, 0))


def _traded(card: Building, spare: dict[Asset, float], short: dict[Asset, float], trade: Barter) -> float:
    times = min(_surplus(card, spare, good) / amount for good, amount in trade.give.items())
    return sum(min(short.get(good, 0), times * amount) for good, amount in trade.get.items())


def wishes_of(box: Box, city: City, time: Time) -> list[Wish]:
    """The buildings in hand that the city may still put up."""
    wishes: list[Wish] = []
    for card in filter(None, map(box.buildings.get, city.hand if time.plays else ())):
        if not (card.unique and (bar_to(box, city, card) or (wishes and wishes[-1].card is card))):
            wishes.append(Wish(_worth(box, card.id, time.plays - 1, time.fights), card))
    return wishes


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
