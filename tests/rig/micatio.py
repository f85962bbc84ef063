"""A tiny game with what the platform must carry: secrets, simultaneous choices, and dice during play.

Each round everyone hides some fingers. Then a die is rolled, and whoever matched it scores a point.
"""

import dataclasses

from msgspec import Struct

from app.engine import Game, IllegalAction, Result, SeatLimits, Tagged, Types, rank
from app.games import GAMES


class Components(Struct, frozen=True):
    fingers: int


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    rounds: int = 3


class State(Struct):
    rounds_left: int
    hidden: list[int | None]
    points: list[int]


class Hide(Tagged, frozen=True):
    fingers: int


class Hid(Tagged, frozen=True):
    fingers: int


class Rolled(Tagged, frozen=True):
    die: int


class Public(Struct):
    rounds_left: int
    ready: list[bool]
    points: list[int]


class Private(Struct):
    hidden: int | None


class Micatio:
    def __init__(self, components):
        self.fingers = components.fingers

    def setup(self, seats, options, ctx):
        return State(options.rounds, [None] * seats, [0] * seats)

    def turn(self, state):
        return [seat for seat, hidden in enumerate(state.hidden) if hidden is None and state.rounds_left]

    def actions(self, state, seat):
        return [Hide(fingers) for fingers in range(self.fingers)] if seat in self.turn(state) else []

    def preview(self, state, seat, action):
        if seat not in self.turn(state):
            raise IllegalAction("not_your_turn", "You have already chosen.")
        if action not in self.actions(state, seat):
            raise IllegalAction("too_many_fingers", "A hand has fewer fingers.", most=self.fingers - 1)

    def apply(self, state, seat, action, ctx):
        self.preview(state, seat, action)
        state.hidden[seat] = action.fingers
        ctx.log(Hid(action.fingers), only=[seat])
        if None not in state.hidden:
            die = ctx.below(self.fingers)
            ctx.log(Rolled(die))
            state.points = [
                points + (hidden == die) for points, hidden in zip(state.points, state.hidden, strict=True)
            ]
            state.hidden = [None] * len(state.hidden)
            state.rounds_left -= 1

    def public(self, state):
        return Public(state.rounds_left, [hidden is not None for hidden in state.hidden], state.points)

    def private(self, state, seat):
        return Private(state.hidden[seat])

    def result(self, state):
        if state.rounds_left:
            return None
        breakdown = [{"matches": points} for points in state.points]
        return Result(state.points, rank([(points,) for points in state.points]), breakdown, [state.points])


def _guess(rules, view, rng):
    return rng.choice(view.actions)


MICATIO = Game(
    id="micatio",
    title="Micatio",
    types=Types(
        components=Components,
        options=Options,
        state=State,
        action=Hide,
        event=Hid | Rolled,
        public=Public,
        private=Private,
        preview=None,
    ),
    components=Components(fingers=5),
    rules=Micatio,
    seat_limits=lambda components, options: SeatLimits(2, 4),
    policies={"easy": _guess, "normal": _guess},
    rules_version=1,
)


def hide(fingers):
    return {"type": "hide", "fingers": fingers}


def release(monkeypatch, **changes):
    """Offers the game as a later release would have it."""
    monkeypatch.setitem(GAMES, "micatio", dataclasses.replace(MICATIO, **changes))
