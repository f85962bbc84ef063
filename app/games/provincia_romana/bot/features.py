"""The features by which the hard bot rates a position: each city's prestige, plans, income and risks."""

from functools import lru_cache
from typing import NamedTuple

import msgspec

from app.engine import Reading
from app.games.provincia_romana.bot.fight_risk import dangers
from app.games.provincia_romana.bot.next_turn import next_turn
from app.games.provincia_romana.bot.plans import effect_worth, plans, wishes_of
from app.games.provincia_romana.bot.situation import GREAT_BUILDING, Situation, situations
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.box import Box, Perks
from app.games.provincia_romana.model.effects import (
    GOODS,
    MATERIALS,
    Amounts,
    Barter,
    Conspiracy,
    Discount,
    Foresight,
    Gain,
    Glory,
    Protection,
    TaxRelief,
)
from app.games.provincia_romana.model.state import (
    City,
    State,
)
from app.games.provincia_romana.rules.scoring import prestige

STRETCH = 0.63
"""Gives the last draft a third of the weights' curve, because what a card is worth changes fastest there."""


class Features(NamedTuple):
    score: float
    last_gain: float
    last_hope: float
    hoped: float
    payable: float
    payable_soon: float
    nearly_payable: float
    in_reach: float
    findable: float
    ruin: float
    any_building: float
    great_buildings: float
    planned: float
    missing: float
    saved: float
    clay: float
    wood: float
    stone: float
    gold: float
    hoard: float
    first_gold: float
    heap: float
    cards: float
    over_limit: float
    income: float
    gold_income: float
    storage: float
    discount: float
    taxes: float
    broke: float
    next_danger: float
    later_dangers: float
    at_stake: float
    defence: float
    dormant: float
    choices: float
    glory_cards: float
    strength_cards: float
    barter_cards: float
    protection_cards: float
    conspiracy_cards: float
    foresight_cards: float
    discount_cards: float
    relief_cards: float


def read(rules: ProvinciaRomana, state: State) -> Reading:
    around = situations(rules.box, state)
    features = [
        _of_saved_city(rules.box, msgspec.msgpack.encode(city), situation)
        for city, situation in zip(state.cities, around, strict=True)
    ]
    return Reading(features, left=(around[0].time.drafts / rules.box.figures.rounds) ** STRETCH)


@lru_cache(maxsize=1024)
def _of_saved_city(box: Box, saved: bytes, situation: Situation) -> Features:
    """Cached, because the positions that a search compares differ in few cities."""
    return _of_city(box, msgspec.msgpack.decode(saved, type=City), situation)


def _of_city(box: Box, city: City, situation: Situation) -> Features:
    figures, time = box.figures, situation.time
    perks = box.perks(city)
    income_first = time.incomes == time.plays > 0
    taxes = time.incomes - (situation.is_tax_paid and income_first)
    tax = figures.tax if perks.taxed and taxes else 0
    goods = _goods(box, city, perks, income_first or (time.incomes > 0 and not time.drafts))
    goods["gold"] = max(0, goods["gold"] - tax)
    wishes = wishes_of(box, city, time)
    planned = plans(box, city, perks, wishes if time.drafts else [], goods, time)
    turn, drafts = next_turn(box, city, wishes, goods, situation), bool(time.drafts)
    spare, use, fights = planned.spare, min(1, time.drafts), dangers(box, city, situation)
    gold = spare["gold"] / figures.gold_per_prestige
    effects = [card.effect for card in box.senate_cards_in_hand(city) if time.plays]
    kinds = [type(effect) for effect in effects]
    glory = max((effect.prestige for effect in effects if isinstance(effect, Glory)), default=0)
    dormant = [box.buildings[each.card] for each in city.buildings if time.incomes and box.is_dormant(each)]
    return Features(
        score=prestige(box, city) + perks.glory + (gold if time.plays else int(gold)),
        last_gain=(turn.payable + turn.findable) * (not drafts),
        last_hope=turn.nearly_payable * (time.incomes and not drafts),
        hoped=planned.hoped,
        payable=turn.payable * drafts,
        payable_soon=turn.payable * situation.nearness * drafts,
        nearly_payable=turn.nearly_payable * drafts,
        in_reach=turn.in_reach * drafts,
        findable=turn.findable * drafts,
        ruin=situation.ruin * use,
        any_building=bool(wishes) * use,
        great_buildings=sum(wish.card.prestige >= GREAT_BUILDING - 1 for wish in wishes) * use,
        planned=planned.buildings,
        missing=planned.missing,
        saved=planned.saved,
        clay=spare["clay"] * use,
        wood=spare["wood"] * use,
        stone=spare["stone"] * use,
        gold=spare["gold"] * use,
        hoard=max(0, spare["gold"] - 2 - 2 * time.drafts) * use,
        first_gold=min(4, spare["gold"]) * use,
        heap=sum(max(0, goods[good] + 3 - perks.storage) for good in MATERIALS) * use,
        cards=min(figures.hand_limit, len(city.hand)) * use,
        over_limit=max(0, len(city.hand) - figures.hand_limit) * use,
        income=sum(perks.income.get(good, 0) for good in GOODS) * (time.incomes - income_first),
        gold_income=perks.income.get("gold", 0) * (time.incomes - income_first),
        storage=(perks.storage > figures.storage_without_warehouse) * time.drafts,
        discount=bool(perks.discounts) * (time.drafts + bool(time.plays)),
        taxes=taxes * (perks.taxed or not _relieved_for_good(box, city)) - (bool(taxes) and not perks.taxed),
        broke=(city.stock["gold"] < tax) * (income_first and not situation.is_tax_paid),
        next_danger=fights.next,
        later_dangers=fights.later,
        at_stake=fights.at_stake,
        defence=(city.stock["defence"] - figures.defence.lowest) * time.fights / 2,
        dormant=sum(max(0, effect_worth(card, 0, time.fights) - 1) for card in dormant),
        choices=situation.choices,
        glory_cards=max(0, glory - perks.glory - 1) * drafts,
        strength_cards=sum(e.amounts.get("defence", 0) for e in effects if isinstance(e, Gain)) * time.fights,
        barter_cards=min(2, kinds.count(Barter)) * use,
        protection_cards=kinds.count(Protection) * bool(time.fights),
        conspiracy_cards=kinds.count(Conspiracy) * use,
        foresight_cards=kinds.count(Foresight) * use,
        discount_cards=(Discount in kinds and not perks.discounts) * time.drafts,
        relief_cards=kinds.count(TaxRelief) * bool(taxes),
    )


def _relieved_for_good(box: Box, city: City) -> bool:
    return any(box.senate[card].effect == TaxRelief(lasting=True) for card in city.favours)


def _goods(box: Box, city: City, perks: Perks, income_first: bool) -> Amounts:
    """What the city will have for its next play, counting the Senate cards that bring materials."""
    goods = {good: city.stock[good] + income_first * perks.income.get(good, 0) for good in GOODS}
    for card in box.senate_cards_in_hand(city):
        price = card.cost.get("gold", 0)
        if (
            isinstance(card.effect, Gain)
            and card.effect.amounts.keys() <= goods.keys()
            and price <= goods["gold"]
        ):
            goods["gold"] -= price
            for good, amount in card.effect.amounts.items():
                goods[good] += amount
    return goods
