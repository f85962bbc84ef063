"""Plays an action out in a sampled state, with normal bots making the moves that follow."""

from collections.abc import Callable, Hashable
from random import Random
from typing import Any, TypeAlias

import msgspec

from app.engine import AnyRules, Context, FastChance, Game, Seat, View, view_of

World: TypeAlias = bytes
"""A saved state, which is quicker to load than a state is to copy."""
Stop: TypeAlias = Callable[[], bool]
"""Asked before every move. If it says yes, `TimeoutError` is raised."""


class Rollout:
    def __init__(self, game: Game, rules: AnyRules) -> None:
        self._game, self._rules, self._step = game, rules, game.heuristics.step
        self._normal = game.policies["normal"]
        self._load = msgspec.msgpack.Decoder(game.types.state).decode

    def sample_world(self, view: View[Any, Any, Any], rng: Random) -> World:
        return msgspec.msgpack.encode(self._rules.sample_state(view.public, view.private, rng))

    def after(self, world: World, seat: Seat, action: Any, seed: int, stop: Stop, steps: int = 1) -> Any:
        """The state when so many steps have ended. The seed decides the dice and the whims."""
        if stop():
            raise TimeoutError
        state, ctx, whims = self._load(world), Context(FastChance(Random(seed))), Random(seed + 1)
        step = self._step(state)
        self._rules.apply(state, seat, action, ctx)
        for _ in range(steps):
            step = self._finish(state, step, ctx, whims, stop)
        return state

    def at_end_of_step(self, state: Any, rng: Random, stop: Stop) -> Any:
        """One way in which the present step could end. `state` is not changed."""
        copy = self._load(msgspec.msgpack.encode(state))
        self._finish(copy, self._step(state), Context(FastChance(rng)), rng, stop)
        return copy

    def _finish(self, state: Any, step: Hashable, ctx: Context, whims: Random, stop: Stop) -> Hashable:
        """Gives the step that follows. Each bot plays from its own view of the world."""
        rules = self._rules
        while (present := self._step(state)) == step and rules.turn(state):
            if stop():
                raise TimeoutError
            seat = self._game.bot_turn(rules, state)[0]
            rules.apply(state, seat, self._normal(rules, view_of(rules, state, seat), whims), ctx)
        return present
