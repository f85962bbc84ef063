"""Plays an action out in a sampled state, with normal bots making the moves that follow."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any, NamedTuple, TypeAlias

import msgspec

from app.engine import AnyRules, Context, FastChance, Game, Seat, View, view_of

World: TypeAlias = bytes
"""A sampled state that fits one seat's view. It is serialized, as loading is quicker than copying."""
Stop: TypeAlias = Callable[[], bool]
"""Called before every move. If it returns true, `TimeoutError` is raised."""

world_of: Callable[[Any], World] = msgspec.msgpack.encode


class Branch(NamedTuple):
    state: Any
    """Just after the action."""
    has_revealed: bool
    at_end_of_step: Any


class Rollout:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        self._game, self._rules, self._step = game, rules, game.heuristics.step
        self._normal = game.policies["normal"]
        self.load = msgspec.msgpack.Decoder(game.types.state).decode

    def sample_world(self, view: View[Any, Any, Any], rng: Random) -> World:
        return world_of(self._rules.sample_state(view.public, view.private, rng))

    def after(self, world: World, seat: Seat, action: Any, seed: int, stop: Stop, steps: int = 1) -> Any:
        """The state after the action and `steps` steps. The seed decides the dice and the bots' choices."""
        if stop():
            raise TimeoutError
        state, ctx, bot_rng = self.load(world), Context(FastChance(Random(seed))), Random(seed + 1)
        step = self._step(state)
        self._rules.apply(state, seat, action, ctx)
        for _ in range(steps):
            step = self._finish(state, step, ctx, bot_rng, stop)
        return state

    def branch(self, world: World, seat: Seat, action: Any, rng: Random, stop: Stop) -> Branch:
        if stop():
            raise TimeoutError
        state, ctx = self.load(world), Context(FastChance(rng))
        step = self._step(state)
        self._rules.apply(state, seat, action, ctx)
        end = self.at_end_of_step(state, rng, stop) if self._step(state) == step else state
        return Branch(state, ctx.revealed, end)

    def at_end_of_step(self, state: Any, rng: Random, stop: Stop) -> Any:
        """Plays a copy of `state` to the end of the current step, and returns it."""
        copy = self.load(world_of(state))
        self._finish(copy, self._step(state), Context(FastChance(rng)), rng, stop)
        return copy

    def _finish(self, state: Any, step: Hashable, ctx: Context, bot_rng: Random, stop: Stop) -> Hashable:
        """Plays until the step ends, and returns the next. Each bot plays from its own view."""
        rules = self._rules
        while (present := self._step(state)) == step and rules.turn(state):
            if stop():
                raise TimeoutError
            seat = self._game.bot_turn(rules, state)[0]
            rules.apply(state, seat, self._normal(rules, view_of(rules, state, seat), bot_rng), ctx)
        return present
