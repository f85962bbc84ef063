"""Finds a table's game and rules, and reads its stored JSON into the game's own types."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from app.components.sharing import rules_with, seat_limits_with
from app.engine import AnyRules, Game, Json, SeatLimits, plain
from app.games import GAMES
from app.http.decoding import decoder_of, read
from app.refusal import Refusal
from app.tables.model.table import Table


class Play(NamedTuple):
    rules: AnyRules
    state: Any


def game_of(game_id: str) -> Game:
    if game_id not in GAMES:
        raise Refusal("invalid", f"There is no such game. This server offers: {', '.join(GAMES)}.")
    return GAMES[game_id]


def complete_options(game: Game, options: Json) -> Json:
    """The options with their defaults written out, so that a changed default cannot change a table."""
    return plain(read(options, game.types.options, "options"))


def seat_limits(table: Table) -> SeatLimits:
    return seat_limits_with(GAMES[table.game], table.components, table.options)


def rules_of(table: Table) -> AnyRules:
    return rules_with(GAMES[table.game], table.components)


def resume(table: Table) -> Play:
    """The table's rules, and a copy of its game's state that the caller may change."""
    return Play(rules_of(table), decoder_of(GAMES[table.game].types.state).decode(table.play_text))


def with_turn(table: Table, play: Play | None = None) -> Table:
    """The table with whom its game waits for worked out afresh."""
    if table.status != "playing":
        return replace(table, turn=(), bot_turn=())
    rules, state = play or resume(table)
    return replace(
        table, turn=tuple(rules.turn(state)), bot_turn=tuple(GAMES[table.game].bot_turn(rules, state))
    )
