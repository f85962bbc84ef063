"""Moves on to the next phase or round, once a phase waits for nobody."""

from app.engine import Context
from app.games.provincia_romana.model.box import Box
from app.games.provincia_romana.model.events import LastPlayBegan, RoundBegan
from app.games.provincia_romana.model.state import (
    Activating,
    Arming,
    Choosing,
    Discarding,
    Over,
    Picking,
    Playing,
    State,
    Threatened,
)
from app.games.provincia_romana.rules.cards import excess
from app.games.provincia_romana.rules.draft import clear_deal
from app.games.provincia_romana.rules.fight import fight
from app.games.provincia_romana.rules.scoring import prestige
from app.games.provincia_romana.rules.upkeep import pay_upkeep


def begin_round(box: Box, state: State, ctx: Context) -> None:
    draft = box.figures.draft
    _note_prestige(box, state)
    state.round += 1
    for pile in state.piles.values():
        pile.markers = draft.markers
    ctx.log(RoundBegan(state.round, state.start))
    state.phase = Choosing(state.turn_order * (2 if len(state.cities) <= draft.twice_up_to_seats else 1))


def move_on(box: Box, state: State, ctx: Context) -> None:
    match phase := state.phase:
        case Picking():
            clear_deal(box, state, phase)
        case Choosing():
            state.phase = Playing(state.turn_order, last=False)
        case Playing(last=False):
            state.phase = Discarding(tuple(s for s in state.turn_order if excess(box, state.cities[s])))
        case Discarding() if state.round in box.fight_rounds:
            state.phase = Arming(state.turn_order)
        case Arming():
            fight(box, state, ctx)
        case Threatened(then=Playing() as interrupted):
            state.phase = interrupted
        case Discarding() | Threatened():
            pay_upkeep(box, state, ctx)
        case Activating():
            _end_round(box, state, ctx)
        case Playing(last=True):
            state.phase = Over()


def _end_round(box: Box, state: State, ctx: Context) -> None:
    if state.round < box.figures.rounds:
        state.start = state.turn_order[1]
        begin_round(box, state, ctx)
    else:
        _note_prestige(box, state)
        ctx.log(LastPlayBegan())
        state.phase = Playing(state.turn_order, last=True)


def _note_prestige(box: Box, state: State) -> None:
    state.course += (tuple(prestige(box, city) for city in state.cities),)
