"""Tells a player whether a card can be played, and if not, what is missing."""

from typing import Literal, TypeAlias

from msgspec import Struct

from app.engine import Seat, Tagged
from app.games.provincia_romana.components import Building, CardId, SenateCard
from app.games.provincia_romana.model.actions import Buy
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import MATERIALS, Amounts, Barter, Conspiracy, Protection
from app.games.provincia_romana.model.state import City, State
from app.games.provincia_romana.rules import building, senate
from app.games.provincia_romana.rules.stock import plus, shortfall

Bar: TypeAlias = Literal["unique_built", "wrong_city", "only_a_reaction", "no_target", "no_room"]


class Ready(Tagged, frozen=True):
    pass


class Barred(Tagged, frozen=True):
    reason: Bar


class Offer(Struct, frozen=True):
    purchase: Buy
    price: Amounts


class Short(Tagged, frozen=True):
    """What is missing after the best discount, and a purchase that would make up all of it."""

    missing: Amounts
    any_materials: int
    offer: Offer | None


Prospect: TypeAlias = Ready | Barred | Short


def prospect(box: Box, state: State, seat: Seat, card: CardId) -> Prospect:
    if card in box.buildings:
        return _of_building(box, state, state.cities[seat], box.buildings[card])
    return _of_senate_card(box, state, seat, box.senate[card])


def _of_building(box: Box, state: State, city: City, card: Building) -> Prospect:
    if bar := building.bar_to(box, city, card):
        return Barred(bar)
    options = []
    for discount in building.discounts_on(box, city, card):
        cost = building.discounted(card.cost, discount)
        if not (missing := shortfall(city.stock, cost)):
            return Ready()
        options.append(Short(missing, 0, _offer(box, state, city, cost, missing)))
    if len(options) == 1:
        return options[0]
    return min(options, key=lambda short: (short.offer is None, sum(short.missing.values())))


def _offer(box: Box, state: State, city: City, cost: Amounts, missing: Amounts) -> Offer | None:
    if "clay" in missing or "gold" in missing:
        return None
    purchase = Buy(missing.get("wood", 0), missing.get("stone", 0))
    price, _ = building.bill(box, purchase)
    gold_for_both = price["gold"] + cost.get("gold", 0) <= city.stock["gold"]
    return Offer(purchase, price) if gold_for_both and building.can_buy(box, state, city, purchase) else None


def _of_senate_card(box: Box, state: State, seat: Seat, card: SenateCard) -> Prospect:
    city, effect = state.cities[seat], card.effect
    if isinstance(effect, Protection):
        return Barred("only_a_reaction")
    if isinstance(effect, Barter) and not senate.room_for_trades(box, state, city, effect):
        return Barred("no_room")
    cost = plus(card.cost, effect.give) if isinstance(effect, Barter) else card.cost
    if missing := shortfall(city.stock, cost):
        return Short(missing, 0, _offer(box, state, city, cost, missing))
    if (lacking := card.any_materials - sum(city.stock[material] for material in MATERIALS)) > 0:
        return Short({}, lacking, None)
    if isinstance(effect, Conspiracy) and not senate.ways_to_play(box, state, seat, card):
        return Barred("no_target")
    return Ready()
