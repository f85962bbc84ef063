"""Previews what an action would change."""

from random import Random

import msgspec
from msgspec import Struct

from app.engine import Context, FastChance, Seat
from app.games.provincia_romana.model.actions import Action, Buy, Invoke, Pick, Trade
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import ASSETS, Amounts
from app.games.provincia_romana.model.state import Picking, State
from app.games.provincia_romana.rules import building, draft, senate
from app.games.provincia_romana.rules.scoring import prestige
from app.games.provincia_romana.rules.stock import plus, shortfall
from app.games.provincia_romana.rules.turns import carry_out


class Preview(Struct, frozen=True):
    """What an action changes in the player's own city. Nothing, for a card taken blind."""

    stock: Amounts
    prestige: int
    military: int
    lost: Amounts
    """What is due to the city, but does not fit its store or its tracks, or is not in the supply."""


def preview(box: Box, state: State, seat: Seat, action: Action) -> Preview:
    """Tries the action on a copy, so it is refused exactly when the real one would be."""
    trial = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State)
    carry_out(box, trial, seat, action, Context(FastChance(Random(0))))
    phase = state.phase
    if isinstance(action, Pick) and isinstance(phase, Picking) and phase.slots[action.slot].card is None:
        return Preview({}, 0, 0, {})
    before, after = state.cities[seat], trial.cities[seat]
    stock = {asset: change for asset in ASSETS if (change := after.stock[asset] - before.stock[asset])}
    cost, due = _bill(box, state, seat, action)
    return Preview(
        stock=stock,
        prestige=prestige(box, after) - prestige(box, before),
        military=box.perks(after).military - box.perks(before).military,
        lost=shortfall(plus(stock, cost), due),
    )


def _bill(box: Box, state: State, seat: Seat, action: Action) -> tuple[Amounts, Amounts]:
    """What an action that brings goods costs, and what it would bring if all of that fitted."""
    match action, state.phase:
        case Buy(), _:
            return building.bill(box, action)
        case Trade() | Invoke(), _:
            return senate.bill(box.senate[action.card], action)
        case Pick(place), Picking(deck="opes", slots=slots, chooser=chooser) if card := slots[place].card:
            return {}, draft.produce_of(box, card, seat == chooser)
    return {}, {}
