"""Starting the game and making moves in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from app.engine import Context, IllegalAction, Json, KeyedChance, Seat, plain
from app.tables import events
from app.tables.catalogue import Play, game_of, resume, rules_of, seat_limits
from app.tables.change import Change
from app.tables.events import Recorded
from app.tables.reading import read
from app.tables.refusal import Refusal
from app.tables.table import Table


def start(table: Table) -> Change:
    game = game_of(table.game)
    fewest = seat_limits(game, table.options).fewest
    if len(table.seats) < fewest:
        message = f"This game needs at least {fewest} players. Invite a friend or add a bot."
        raise Refusal("forbidden", message, "too_few_seated", fewest=fewest)
    seats = tuple(replace(seat, acted_at=table.version + 1) for seat in table.seats)
    rules, chance = rules_of(table), _chance(table)
    ctx = Context(chance)
    ctx.log(events.Started())
    state = rules.setup(len(seats), msgspec.convert(table.options, game.types.options), ctx)
    return _conclude(replace(table, status="playing", seats=seats), Play(rules, state), ctx, chance)


def act(table: Table, seat: Seat, action: Json, seen: int) -> Change:
    typed = _read_action(table, action)
    if seen > table.version:
        raise Refusal("invalid", f"The table has no version {seen}: it is at {table.version}.", "seen_ahead")
    _require_playing(table)
    if seen < table.seats[seat].acted_at:
        raise Refusal("stale", "The game has moved on since you chose that.")
    play = resume(table)
    chance = _chance(table)
    ctx = Context(chance)
    with _rules_may_refuse():
        play.rules.apply(play.state, seat, typed, ctx)
    acted = table.with_occupant(seat, replace(table.seats[seat], acted_at=table.version + 1))
    return _conclude(acted, play, ctx, chance)


def preview(table: Table, seat: Seat, action: Json) -> object:
    typed = _read_action(table, action)
    _require_playing(table)
    rules, state = resume(table)
    with _rules_may_refuse():
        return rules.preview(state, seat, typed)


def _read_action(table: Table, action: Json) -> Any:
    if "type" not in action:
        raise Refusal("invalid", "An action needs a `type`.")
    return read(action, game_of(table.game).types.action, "action")


def _require_playing(table: Table) -> None:
    if table.status != "playing":
        when = "has not started yet" if table.status == "lobby" else f"is {table.status}"
        raise Refusal("not_your_turn", f"The game {when}.", "not_playing")


@contextmanager
def _rules_may_refuse() -> Iterator[None]:
    try:
        yield
    except IllegalAction as illegal:
        if illegal.reason == "not_your_turn":
            raise Refusal("not_your_turn", illegal.message) from None
        raise Refusal("illegal_action", illegal.message, illegal.reason, **illegal.params) from None


def _chance(table: Table) -> KeyedChance:
    return KeyedChance(bytes.fromhex(table.seed), (seat.entropy for seat in table.seats), table.draws)


def _conclude(table: Table, play: Play, ctx: Context, chance: KeyedChance) -> Change:
    game = game_of(table.game)
    result = play.rules.result(play.state)
    if result:
        ctx.log(events.Finished(result.winners))
    table = replace(
        table,
        status="finished" if result else table.status,
        rules_version=game.rules_version,
        draws=chance.counter,
        turn=() if result else tuple(play.rules.turn(play.state)),
        bot_turn=() if result else tuple(game.bot_turn(play.rules, play.state)),
        result=result,
        play=plain(play.state),
    )
    recorded = [Recorded(plain(event), seats) for event, seats in ctx.events]
    return Change(table, recorded, chance.draws, ctx.revealed)
