"""Checks an action and applies it."""

from app.engine import Context, IllegalAction, NotYourTurn, Seat

from ..components import Components
from ..model.actions import Action
from ..model.events import Hid, Rolled
from ..model.state import State, awaited


def judge(components: Components, state: State, seat: Seat, action: Action) -> None:
    if seat not in awaited(state):
        raise NotYourTurn
    if action.fingers > (most := components.fingers - 1):
        raise IllegalAction("too_many_fingers", f"A hand shows {most} fingers at most.", most=most)


def play(components: Components, state: State, seat: Seat, action: Action, ctx: Context) -> None:
    judge(components, state, seat, action)
    state.hidden[seat] = action.fingers
    ctx.log(Hid(action.fingers), only=[seat])
    if not awaited(state):
        end_round(components, state, ctx)


def end_round(components: Components, state: State, ctx: Context) -> None:
    die = ctx.below(components.fingers)
    ctx.log(Rolled(die))
    for seat, hidden in enumerate(state.hidden):
        state.points[seat] += hidden == die
    state.hidden = [None] * len(state.hidden)
    state.rounds_left -= 1
