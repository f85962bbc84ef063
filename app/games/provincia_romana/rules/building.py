"""Phase 2: buying materials and putting up buildings."""

from collections.abc import Sequence
from typing import Literal

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import Building
from app.games.provincia_romana.model.actions import Action, Build, Buy
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Amounts, Asset, Gain
from app.games.provincia_romana.model.events import Bought, Built
from app.games.provincia_romana.model.state import City, Standing, State
from app.games.provincia_romana.rules.cards import require_in_hand
from app.games.provincia_romana.rules.stock import (
    pay,
    receive,
    require_funds,
    require_some_room,
    room,
    shortfall,
)

BARS = {
    "unique_built": "Your city may have only one {name}.",
    "wrong_city": "{name} does not fit your city: inland cities build a bridge, coastal ones a harbour.",
}


def bill(box: Box, purchase: Buy) -> tuple[Amounts, Amounts]:
    """What a purchase costs, and what it brings."""
    wanted: Amounts = {"wood": purchase.wood, "stone": purchase.stone}
    price = box.figures.material_price * (purchase.wood + purchase.stone)
    return {"gold": price}, {material: count for material, count in wanted.items() if count}


def can_buy(box: Box, state: State, city: City, purchase: Buy) -> bool:
    """Whether the city can pay, and nothing would be lost."""
    price, materials = bill(box, purchase)
    return price["gold"] <= city.stock["gold"] and all(
        count <= room(box, state, city, material) for material, count in materials.items()
    )


def single_purchases(box: Box, state: State, city: City) -> list[Action]:
    return [purchase for purchase in (Buy(wood=1), Buy(stone=1)) if can_buy(box, state, city, purchase)]


def buy(box: Box, state: State, seat: Seat, purchase: Buy, ctx: Context) -> None:
    city, (price, materials) = state.cities[seat], bill(box, purchase)
    if not materials:
        raise IllegalAction("nothing_chosen", "Buy at least one wood or stone.")
    require_funds(city, price)
    require_some_room(box, state, city, materials)
    pay(state, city, price)
    ctx.log(Bought(seat, price, receive(box, state, city, materials)))


def bar_to(box: Box, city: City, card: Building) -> Literal["unique_built", "wrong_city"] | None:
    """Why the city cannot have this building at any price."""
    if card.id in box.personal_buildings and card.id != box.personal_building(city):
        return "wrong_city"
    if card.unique and card.id in [standing.card for standing in city.buildings]:
        return "unique_built"
    return None


def discounted(cost: Amounts, discount: Asset | None) -> Amounts:
    if discount is None:
        return cost
    return {good: left for good, amount in cost.items() if (left := amount - (good == discount))}


def discounts_on(box: Box, city: City, card: Building) -> Sequence[Asset | None]:
    """The discounts to choose from, or just None. Paying in full is legal too, but never offered."""
    held = box.perks(city).discounts
    return (held and [good for good in held if good in card.cost]) or [None]


def ways_to_build(box: Box, city: City, card: Building) -> list[Action]:
    return [
        Build(card.id, discount)
        for discount in discounts_on(box, city, card)
        if not shortfall(city.stock, discounted(card.cost, discount)) and not bar_to(box, city, card)
    ]


def build(box: Box, state: State, seat: Seat, action: Build, ctx: Context) -> None:
    city = state.cities[seat]
    require_in_hand(city, action.card)
    if not (card := box.buildings.get(action.card)):
        raise IllegalAction("wrong_use", "That card is not a building.")
    if bar := bar_to(box, city, card):
        raise IllegalAction(bar, BARS[bar].format(name=card.name), card=card.id)
    if action.discount and action.discount not in discounts_on(box, city, card):
        raise IllegalAction("no_discount", "You have no such discount on this building.")
    cost = discounted(card.cost, action.discount)
    require_funds(city, cost)
    pay(state, city, cost)
    city.hand.remove(card.id)
    city.buildings += (Standing(card.id, activated=False),)
    gained = {} if card.needs_activation else reward(box, state, city, card)
    ctx.log(Built(seat, card.id, cost, gained))


def reward(box: Box, state: State, city: City, card: Building) -> Amounts:
    """Hands out what a building gives once. Its lasting effects are derived in `Perks`."""
    return receive(box, state, city, card.effect.amounts) if isinstance(card.effect, Gain) else {}
