"""Plays trial games on a set of components, to find faults that the static checks miss."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from app.bots.budget import Budget
from app.bots.coach import Coach
from app.bots.search import Search
from app.engine import AnyRules, Context, FastChance, Game, Json, Seat, view_of

MOST_MOVES = 20_000
_HARD_EVERY = 25
"""The search takes a hundred times as long as the other bots, so it makes only some of their moves."""


class Trial(NamedTuple):
    seats: int
    options: Json
    by_bots: bool
    """If false, the moves are random."""
    seed: int

    def __str__(self) -> str:
        chosen = [
            key if value is True else f"{key} = {value}" for key, value in self.options.items() if value
        ]
        kind = "A game between bots" if self.by_bots else "A random game"
        return f"{kind} with {' and '.join([f'{self.seats} players', *chosen])}"


def trials(game: Game, components: Any, rounds: int) -> Iterator[Trial]:
    """In each round, a random game and one between bots for each seat count and choice of options."""
    fields = inspect.type_info(game.types.options).fields  # type: ignore[attr-defined]
    for seed, *values in product(range(rounds), *map(_values_of, fields)):
        options = {field.encode_name: value for field, value in zip(fields, values, strict=True)}
        fewest, most = game.seat_limits(components, msgspec.convert(options, game.types.options))
        for seats, by_bots in product(range(fewest, most + 1), (False, True)):
            yield Trial(seats, options, by_bots, seed)


def fault_in(game: Game, components: Any, trial: Trial) -> str | None:
    """Plays the trial. Returns what went wrong, as the end of a sentence that begins with the trial."""
    try:
        for moves, _ in enumerate(_play(game, game.rules(components), trial), start=1):
            if moves == MOST_MOVES:
                return f"had not ended after {MOST_MOVES:,} moves"
    except _Stuck:
        return "got stuck: a player is to move, and cannot"
    except Exception as error:  # Unforeseen figures can make a game fail in any way.
        return f"broke down ({type(error).__name__}: {error})"
    return None


class _Stuck(Exception):
    pass


def _play(game: Game, rules: AnyRules, trial: Trial) -> Iterator[None]:
    """Yields after each move. Actions and states pass through JSON, as they do on a server."""
    rng, types = Random(repr(trial)), game.types
    ctx = Context(FastChance(rng))
    state = rules.setup(trial.seats, msgspec.convert(trial.options, types.options), ctx)
    coach = Coach(Search(game, rules))
    policies, actions = list(game.policies.values()), msgspec.json.Decoder(types.action)
    while turn := rules.turn(state):
        seat: Seat = game.bot_turn(rules, state)[0] if trial.by_bots else rng.choice(turn)
        view = view_of(rules, state, seat)
        if not view.actions:
            raise _Stuck
        if not trial.by_bots:
            action = _at_random(view.actions, rng)
        elif rng.randrange(_HARD_EVERY) == 0:
            action = coach.hint(view, rng, Budget(samples=1)).action
        else:
            action = policies[seat % len(policies)](rules, view, rng)
        rules.preview(state, seat, action)
        rules.apply(state, seat, actions.decode(msgspec.json.encode(action)), ctx)
        state = msgspec.json.decode(msgspec.json.encode(state), type=types.state)
        yield
    msgspec.json.encode([rules.result(state), rules.public(state)])


def _at_random(actions: Sequence[Any], rng: Random) -> Any:
    """Picks a random type, and then a random action of it. The API promises that this ends every game."""
    kind = rng.choice(list(dict.fromkeys(map(type, actions))))
    return rng.choice([action for action in actions if type(action) is kind])


def _values_of(field: inspect.Field) -> Sequence[Json]:
    match field.type.type if isinstance(field.type, inspect.Metadata) else field.type:
        case inspect.BoolType():
            return [False, True]
        case inspect.LiteralType(values=values):
            return values
    return [field.default]
