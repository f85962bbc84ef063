"""Phase 2: playing Senate cards."""

from collections import Counter
from itertools import combinations_with_replacement
from math import ceil

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import CardId, SenateCard
from app.games.provincia_romana.model.actions import (
    Action,
    Bribe,
    Conspire,
    Extort,
    Invoke,
    Keep,
    SenateAction,
    Trade,
)
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import (
    MATERIALS,
    Amounts,
    Barter,
    Conspiracy,
    Discount,
    Extortion,
    Foresight,
    Gain,
    Glory,
    Protection,
    TaxRelief,
)
from app.games.provincia_romana.model.events import Invoked, Stacked
from app.games.provincia_romana.model.state import City, Playing, Searching, State, Threat, Threatened
from app.games.provincia_romana.rules.cards import discard, draw, require_in_hand, take_secretly
from app.games.provincia_romana.rules.stock import pay, plus, receive, require_funds, room, shortfall, times

PLAYED_BY: dict[type, type] = {Barter: Trade, Extortion: Extort, Conspiracy: Conspire}


def bill(card: SenateCard, action: SenateAction) -> tuple[Amounts, Amounts]:
    """What playing a card in this way costs, and what it brings at once."""
    match card.effect, action:
        case Barter(give, get), Trade(times=count):
            return plus(card.cost, times(count, give)), times(count, get)
        case _, Bribe(materials=materials):
            return plus(card.cost, dict(Counter(materials))), {}
        case Gain(amounts), _:
            return card.cost, amounts
    return card.cost, {}


def room_for_trades(box: Box, state: State, city: City, rate: Barter) -> int:
    """How many trades would each bring something, if only a part. More are legal, but never offered."""
    return max(ceil(room(box, state, city, good) / amount) for good, amount in rate.get.items())


def most_trades(box: Box, state: State, city: City, rate: Barter) -> int:
    affordable = min(city.stock[good] // amount for good, amount in rate.give.items())
    return min(affordable, room_for_trades(box, state, city, rate))


def ways_to_play(box: Box, state: State, seat: Seat, card: SenateCard) -> list[SenateAction]:
    city, rivals = state.cities[seat], state.order_from(seat)[1:]
    if shortfall(city.stock, card.cost):
        return []
    ways: list[SenateAction]
    match card.effect:
        case Protection():
            return []
        case Extortion():
            return [Extort(card.id, rival) for rival in rivals]
        case Conspiracy():
            targets = ((rival, each) for rival in rivals for each in state.cities[rival].buildings)
            return [Conspire(card.id, *target) for target in dict.fromkeys(targets)]
        case Barter():
            most = most_trades(box, state, city, card.effect)
            ways = [Trade(card.id, count) for count in range(1, most + 1)]
        case _ if card.any_materials:
            ways = [
                Bribe(card.id, mix) for mix in combinations_with_replacement(MATERIALS, card.any_materials)
            ]
        case _:
            return [Invoke(card.id)]
    return [way for way in ways if not shortfall(city.stock, bill(card, way)[0])]


def with_same_targets(box: Box, city: City) -> list[CardId]:
    """The kinds of conspiracy in a hand that holds several."""
    cards = box.senate_cards_in_hand(city)
    kinds = list(dict.fromkeys(card.id for card in cards if isinstance(card.effect, Conspiracy)))
    return kinds if len(kinds) > 1 else []


def _judge(box: Box, state: State, seat: Seat, action: SenateAction) -> SenateCard:
    city = state.cities[seat]
    require_in_hand(city, action.card)
    if not (card := box.senate.get(action.card)):
        raise IllegalAction("wrong_use", "That is not a Senate card.")
    if isinstance(card.effect, Protection):
        raise IllegalAction(
            "only_a_reaction", f"{card.name} is played only when a building is about to fall."
        )
    if type(action) is not PLAYED_BY.get(type(card.effect), Bribe if card.any_materials else Invoke):
        raise IllegalAction("wrong_use", f"{card.name} is not played in that way.")
    match action:
        case Trade(times=0):
            raise IllegalAction("nothing_chosen", "Trade at least once.")
        case Bribe(materials=materials) if len(materials) != (count := card.any_materials):
            raise IllegalAction("material_count", f"Pay exactly {count} materials.", count=count)
        case Extort(target=target) | Conspire(target=target) if target == seat or target not in state.seats:
            raise IllegalAction("not_a_rival", "Choose one of your rivals.")
        case Conspire(target=target, building=building) if building not in state.cities[target].buildings:
            raise IllegalAction("no_such_building", "That building does not stand in that city.")
    require_funds(city, bill(card, action)[0])
    return card


def play(box: Box, state: State, phase: Playing, seat: Seat, action: SenateAction, ctx: Context) -> None:
    card, city = _judge(box, state, seat, action), state.cities[seat]
    cost, brings = bill(card, action)
    pay(state, city, cost)
    city.hand.remove(card.id)
    target = action.target if isinstance(action, Extort | Conspire) else None
    building = action.building.card if isinstance(action, Conspire) else None
    ctx.log(Invoked(seat, card.id, cost, receive(box, state, city, brings), target, building))

    if isinstance(card.effect, Discount | Glory | TaxRelief | Extortion):
        state.cities[seat if target is None else target].favours += (card.id,)
    else:
        discard(box, state, card.id)
    if isinstance(action, Conspire):
        state.phase = Threatened((Threat(action.target, (action.building,)),), then=phase)
    elif isinstance(card.effect, Foresight):
        pile = state.piles["buildings"]
        pile.aside = draw(pile, card.effect.cards, ctx)
        if pile.aside:
            state.phase = Searching(len(pile.aside), then=phase)


def ways_to_keep(state: State) -> list[Action]:
    """Each card, with the others left as they lay."""
    seen = state.piles["buildings"].aside
    places = (seen.index(card) for card in dict.fromkeys(seen))
    return [Keep(seen[place], (*seen[:place], *seen[place + 1 :])) for place in places]


def keep(state: State, phase: Searching, seat: Seat, action: Keep, ctx: Context) -> None:
    pile = state.piles["buildings"]
    if sorted([action.card, *action.order]) != sorted(pile.aside):
        raise IllegalAction("not_those_cards", "Keep one of the cards you drew, and put back all the others.")
    take_secretly(state, seat, action.card, ctx)
    pile.top[:0], pile.aside = action.order, []
    if action.order:
        ctx.log(Stacked(seat, action.order), only=[seat])
    state.phase = phase.then
