"""Finds a table's game and rules, and reads its stored JSON into the game's own types."""

from typing import Any, NamedTuple

from app.components.sharing import rules_with, seat_limits_with
from app.engine import AnyRules, Game, Json, Planning, Seat, SeatLimits, plain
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
    """The table's rules, and a copy of its game's state that the caller may keep and change."""
    return Play(rules_of(table), decoder_of(GAMES[table.game].types.state).decode(table.match.state_text))


def borrow(table: Table) -> Play:
    """Like `resume` without the copy, to be read at once: the next move changes this state."""
    position = table.match.position
    assert position is not None
    if position.typed is None:
        position.typed = resume(table).state
    return Play(rules_of(table), position.typed)


def take(table: Table) -> Play:
    """Like `borrow`, to make a move in. The table forgets the state, and so stays right if the move fails."""
    play = borrow(table)
    forget_state(table)
    return play


def forget_state(table: Table) -> None:
    """Frees the typed state. It is read from the text again when it is next wanted."""
    if table.match.position:
        table.match.position.typed = None


def with_turn(table: Table) -> Table:
    """The table with whom its game waits for worked out afresh."""
    if table.status != "playing":
        return table.with_match(turn=(), bot_turn=())
    rules, state = borrow(table)
    game = GAMES[table.game]
    return table.with_match(
        turn=tuple(rules.turn(state)),
        bot_turn=tuple(game.bot_turn(rules, state)),
        to_plan=_to_plan(game.planning, Play(rules, state), table),
    )


def _to_plan(planning: Planning | None, play: Play, table: Table) -> tuple[tuple[Seat, str], ...]:
    if not (planning and planning.announced):
        return ()
    found = tuple(
        (seat, decision.id)
        for seat in range(len(table.seats))
        for decision in planning.ahead(*play, seat)
        if decision.kind in planning.announced and not decision.is_due
    )
    return table.match.to_plan if found == table.match.to_plan else found
