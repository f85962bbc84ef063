"""Starts a round or a turn."""

from app.engine import Context, Seat
from app.games.alea_iacta_est.components import FACES, Dice
from app.games.alea_iacta_est.model.events import RoundBegan
from app.games.alea_iacta_est.model.state import Placing, State


def open_round(state: State, ctx: Context) -> None:
    ctx.log(RoundBegan(state.round, state.start))
    state.provinces = [*sorted(ctx.draw(state.stacks.provinces) for _ in range(state.layout.provinces))]
    state.patricians = [*sorted(ctx.draw(state.stacks.patricians) for _ in range(state.layout.columns))]
    open_turn(state, state.start, ctx)


def open_turn(state: State, seat: Seat, ctx: Context) -> None:
    state.phase = Placing(seat, roll(state.players[seat].dice, ctx))


def roll(count: int, ctx: Context) -> Dice:
    return tuple(sorted([FACES[ctx.roll(len(FACES))] for _ in range(count)]))
