"""What can be planned: a pick from the deal, the next pile, the turn of phase 2, and the activations."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import get_args

from msgspec.structs import replace

from app.engine import Context, Decision, FastChance, IllegalAction, Json, Planning, Seat, Supposed
from app.games.provincia_romana.game import ProvinciaRomana
from app.games.provincia_romana.model.actions import (
    Action,
    Activate,
    Build,
    Buy,
    ChoosePile,
    EndTurn,
    Invoke,
    Pick,
    SenateAction,
)
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.effects import Foresight
from app.games.provincia_romana.model.state import (
    Activating,
    Choosing,
    Over,
    Picking,
    Playing,
    Searching,
    State,
    Threatened,
)
from app.games.provincia_romana.rules import upkeep
from app.games.provincia_romana.rules.turns import carry_out

_PLAYS = (Buy, Build, *get_args(SenateAction), EndTurn)


def ahead(rules: ProvinciaRomana, state: State, seat: Seat) -> list[Decision]:
    phase = state.phase
    if isinstance(phase, Over):
        return []
    if isinstance(phase, Choosing | Picking):
        if isinstance(phase, Choosing) or phase.then.queue or seat in phase.queue:
            return _in_the_draft(state, phase, seat)
        return _after_the_draft(rules.box, state, seat, Playing(state.turn_order, last=False))
    turn = phase.then if isinstance(phase, Searching | Threatened) else phase
    return _after_the_draft(rules.box, state, seat, turn if isinstance(turn, Playing) else None)


def _in_the_draft(state: State, phase: Choosing | Picking, seat: Seat) -> list[Decision]:
    found, choosers = [], phase.queue if isinstance(phase, Choosing) else phase.then.queue
    if isinstance(phase, Picking) and seat in phase.queue:
        before, deal = phase.queue.index(seat), (state.round, len(choosers))
        found.append(Decision("pick", deal, (Pick,), not before, choices=before + 1))
    if seat in choosers:
        before = choosers.index(seat)
        is_due = isinstance(phase, Choosing) and not before
        found.append(_pile(state, state.round, len(choosers), before, is_due=is_due))
    return found


def _after_the_draft(box: Box, state: State, seat: Seat, turn: Playing | None) -> list[Decision]:
    found, phase = [], state.phase
    if turn and seat in turn.queue:
        is_due = phase is turn and seat == turn.queue[0]
        found.append(Decision("turn", (state.round, turn.last), _PLAYS, is_due, "sequence"))
    if turn and turn.last:
        return found
    if _may_activate(box, state, seat, with_hand=bool(found)):
        is_due = isinstance(phase, Activating) and seat == phase.queue[0]
        found.append(Decision("activation", state.round, (Activate, EndTurn), is_due, "sequence"))
    if state.round < box.figures.rounds and seat == state.turn_order[1]:
        seats = len(state.cities)
        choosers = seats * (2 if seats <= box.figures.draft.twice_up_to_seats else 1)
        found.append(_pile(state, state.round + 1, choosers, 0, is_due=False))
    return found


def _may_activate(box: Box, state: State, seat: Seat, *, with_hand: bool) -> bool:
    city, phase = state.cities[seat], state.phase
    if isinstance(phase, Activating) and seat not in phase.queue:
        return False
    held = (box.buildings[card] for card in city.hand if with_hand and card in box.buildings)
    return any(map(box.is_dormant, city.buildings)) or any(card.needs_activation for card in held)


def _pile(state: State, in_round: int, choosers: int, before: int, *, is_due: bool) -> Decision:
    """`before` of the `choosers` that are left choose earlier, and may use up a pile's markers."""
    markers = [pile.markers for pile in state.piles.values() if pile.markers and in_round == state.round]
    may_run_out = sum(sum(sorted(markers)[:count]) <= before for count in range(1, len(markers)))
    return Decision("pile", (in_round, choosers - before), (ChoosePile,), is_due, choices=may_run_out + 1)


def suppose(
    rules: ProvinciaRomana, state: State, seat: Seat, decision: Decision, earlier: Sequence[Action]
) -> Supposed:
    box, phase = rules.box, state.phase
    kinds = [each.kind for each in ahead(rules, state, seat)]
    if decision.kind == "pick":
        assert isinstance(phase, Picking)
        state.phase = replace(phase, queue=phase.queue[phase.queue.index(seat) :])
        return "open"
    orders: list[Action] = [order for order in earlier if not isinstance(order, Pick | ChoosePile)]
    if "turn" in kinds:
        turn = phase.then if isinstance(phase, Searching | Threatened) else phase
        state.phase = Playing((seat,), last=isinstance(turn, Playing) and turn.last)
        state.piles["buildings"].aside = []
        last = _play(box, state, seat, orders)
        if decision.kind == "turn":
            return "complete" if last else "open"
        if decision.kind == "activation" and not isinstance(last, EndTurn):
            return "not_asked"
    if decision.kind == "pile":
        is_next_round = "turn" in kinds or not isinstance(phase, Choosing | Picking)
        _suppose_a_pile(box, state, seat, is_next_round=is_next_round)
        return "open"
    if not isinstance(phase, Activating):
        upkeep.pay_upkeep(box, state, _nowhere())
    if not upkeep.dormant(box, state.cities[seat]):
        return "not_asked"
    state.phase = Activating((seat,))
    return "complete" if _play(box, state, seat, orders) else "open"


def _suppose_a_pile(box: Box, state: State, seat: Seat, *, is_next_round: bool) -> None:
    if is_next_round:
        state.round, state.start = state.round + 1, seat
        for pile in state.piles.values():
            pile.markers = box.figures.draft.markers
    state.phase = Choosing((seat,))


def _play(box: Box, state: State, seat: Seat, orders: list[Action]) -> Action | None:
    """Takes orders from the list and applies them, up to the one after which nothing can be planned."""
    phase = state.phase
    while orders:
        order = orders.pop(0)
        card = box.senate.get(order.card) if isinstance(order, Invoke) else None
        if isinstance(order, EndTurn) or (card and isinstance(card.effect, Foresight)):
            return order
        with suppress(IllegalAction):
            carry_out(box, state, seat, order, _nowhere())
        state.phase = phase
    return None


def _nowhere() -> Context:
    return Context(FastChance(Random(0)))


def basis(_rules: ProvinciaRomana, state: State, seat: Seat, _order: Action) -> Json:
    """A turn rests on the player's own city and hand, and activations on its buildings and lost fights."""
    city = state.cities[seat]
    if isinstance(state.phase, Playing):
        return city.stock, city.hand, city.buildings, city.favours
    if isinstance(state.phase, Activating):
        return city.buildings, sum(fight.stands[seat].penalty is not None for fight in state.fights)
    return None


PLANNING = Planning(ahead=ahead, suppose=suppose, basis=basis, announced=("pick", "turn"))
