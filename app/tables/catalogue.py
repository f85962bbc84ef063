"""The bridge between a table's stored JSON and its game's own types."""

from functools import cache, lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from app.engine import AnyRules, Game, Json, SeatLimits, plain
from app.games import GAMES
from app.tables.diff import diff
from app.tables.reading import read
from app.tables.refusal import Refusal
from app.tables.table import Table


class Play(NamedTuple):
    rules: AnyRules
    state: Any


def game_of(game_id: str) -> Game:
    if game_id not in GAMES:
        raise Refusal("invalid", f"There is no such game. This server offers: {', '.join(GAMES)}.")
    return GAMES[game_id]


@cache
def standard_components(game: Game) -> Json:
    return plain(game.components)


def complete_options(game: Game, options: Json) -> Json:
    """The options with their defaults written out, so that a changed default cannot change a table."""
    return plain(read(options, game.types.options, "options"))


def seat_limits(game: Game, options: Json) -> SeatLimits:
    return game.seat_limits(msgspec.convert(options, game.types.options))


def rules_of(table: Table) -> AnyRules:
    return rules_with(GAMES[table.game], table.components)


def rules_with(game: Game, components: Json) -> AnyRules:
    if components is standard_components(game):
        return _standard_rules(game)
    return _bind(game, msgspec.json.encode(components))


def resume(table: Table) -> Play:
    """The table's rules, and a copy of its game's state that the caller may change."""
    return Play(rules_of(table), msgspec.json.decode(table.play_text, type=GAMES[table.game].types.state))


def with_turn(table: Table, play: Play | None = None) -> Table:
    """The table with whom its game waits for worked out afresh."""
    if table.status != "playing":
        return replace(table, turn=(), bot_turn=())
    rules, state = play or resume(table)
    return replace(
        table, turn=tuple(rules.turn(state)), bot_turn=tuple(GAMES[table.game].bot_turn(rules, state))
    )


def shared_components(game: Game, components: Json) -> Json:
    """The standard components are large, and all tables that have them share one copy."""
    standard = standard_components(game)
    return standard if components is standard or not diff(standard, components) else components


@cache
def _standard_rules(game: Game) -> AnyRules:
    return game.rules(game.components)


@lru_cache(maxsize=64)
def _bind(game: Game, components: bytes) -> AnyRules:
    return game.rules(msgspec.json.decode(components, type=game.types.components))
