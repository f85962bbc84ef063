"""Destroys a building, for the Gauls or a conspiracy, unless the one card that can save it is played."""

from bisect import insort

from msgspec.structs import replace

from app.engine import Context, IllegalAction, Seat
from app.games.provincia_romana.components import CardId
from app.games.provincia_romana.model.actions import Action, GiveUp, Protect
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import MATERIALS, Amounts, Protection
from app.games.provincia_romana.model.events import Destroyed, Protected
from app.games.provincia_romana.model.state import City, Standing, State, Threat, Threatened
from app.games.provincia_romana.rules.cards import discard, require_in_hand
from app.games.provincia_romana.rules.stock import pay, plus, require_funds, shortfall


def _protections(box: Box, phase: Threatened) -> dict[CardId, Amounts]:
    """The kinds of card that answer this threat, and what each would cost."""
    return {
        card.id: plus(card.cost, card.effect.against_conspiracy) if phase.then else card.cost
        for card in box.senate.values()
        if isinstance(card.effect, Protection)
    }


def _affordable(box: Box, phase: Threatened, city: City) -> list[CardId]:
    return [card for card, cost in _protections(box, phase).items() if not shortfall(city.stock, cost)]


def _threat_to(phase: Threatened, seat: Seat) -> Threat:
    return next(threat for threat in phase.threats if threat.seat == seat)


def answers(box: Box, state: State, phase: Threatened, seat: Seat) -> list[Action]:
    city = state.cities[seat]
    held = [Protect(card) for card in _affordable(box, phase, city) if card in city.hand]
    return [*held, *map(GiveUp, _threat_to(phase, seat).buildings)]


def is_foregone(box: Box, state: State, phase: Threatened, threat: Threat) -> bool:
    """Whether the owner has no choice. Only public facts count, so being asked reveals nothing of a hand."""
    city = state.cities[threat.seat]
    might_protect = any(card in box.senate for card in city.hand) and _affordable(box, phase, city)
    return len(threat.buildings) == 1 and not might_protect


def protect(box: Box, state: State, phase: Threatened, seat: Seat, card: CardId, ctx: Context) -> None:
    city = state.cities[seat]
    require_in_hand(city, card)
    if (cost := _protections(box, phase).get(card)) is None:
        raise IllegalAction("wrong_use", "That card cannot save a building.")
    require_funds(city, cost)
    pay(state, city, cost)
    city.hand.remove(card)
    discard(box, state, card)
    ctx.log(Protected(seat, card, cost))
    _settle(state, phase, seat)


def give_up(box: Box, state: State, phase: Threatened, seat: Seat, building: Standing, ctx: Context) -> None:
    if building not in _threat_to(phase, seat).buildings:
        raise IllegalAction("not_threatened", "That building is not the one at stake.")
    city = state.cities[seat]
    place = city.buildings.index(building)
    city.buildings = city.buildings[:place] + city.buildings[place + 1 :]
    insort(city.hand, building.card)
    limit = box.perks(city).storage
    spilled: Amounts = {each: city.stock[each] - limit for each in MATERIALS if city.stock[each] > limit}
    pay(state, city, spilled)
    ctx.log(Destroyed(seat, building.card, spilled))
    _settle(state, phase, seat)


def _settle(state: State, phase: Threatened, seat: Seat) -> None:
    state.phase = replace(phase, threats=tuple(threat for threat in phase.threats if threat.seat != seat))
