"""Starting the game and making moves in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from app.engine import Context, IllegalAction, Json, KeyedChance, Seat, plain
from app.tables import events, votes
from app.tables.catalogue import Play, game_of, resume, rules_of, seat_limits, with_turn
from app.tables.change import Change
from app.tables.events import Recorded
from app.tables.pace import Time
from app.tables.reading import read
from app.tables.refusal import Refusal
from app.tables.seats import come_back, is_away
from app.tables.table import Table
from app.tables.take_back import note_move
from app.tables.waiting import heard_from, overdue


def start(table: Table) -> Change:
    game = game_of(table.game)
    fewest = seat_limits(table).fewest
    if len(table.seats) < fewest:
        message = f"This game needs at least {fewest} players. Invite a friend or add a bot."
        raise Refusal("forbidden", message, "too_few_seated", fewest=fewest)
    version = table.version + 1
    seats = tuple(replace(s, acted_at=version, holders=(s.player,) if s.player else ()) for s in table.seats)
    rules, chance = rules_of(table), _chance(table)
    ctx = Context(chance)
    ctx.log(events.Started())
    state = rules.setup(len(seats), msgspec.convert(table.options, game.types.options), ctx)
    started = replace(
        table, status="playing", seats=seats, started_at=version, expected=(), hints=table.gives_hints
    )
    return _conclude(started, Play(rules, state), ctx, chance)


def act(table: Table, seat: Seat, action: Json, seen: int, play: Play | None = None) -> Change:
    """A person's own move. It also takes their seat back from a bot. A given `play` is changed."""
    if not table.votes and not is_away(table.seats[seat]):
        return _move(heard_from(table, seat), seat, action, seen, own=True, play=play)
    change = votes.overtake(table)
    change = change.then(come_back(change.table, seat))
    return change.then(_move(heard_from(change.table, seat), seat, action, seen, own=True))


def act_for(table: Table, seat: Seat, action: Json, seen: int, now: Time, play: Play | None = None) -> Change:
    """A bot's move, for its own seat or for a person whose time has run out."""
    occupant = table.seats[seat]
    if occupant.bot and not table.take_back_vote:
        return _move(table, seat, action, seen, own=False, play=play)
    if seat not in overdue(table, now):
        raise Refusal("stale", "No bot is to move for that seat.")
    attendance = "gone" if occupant.attendance == "gone" else "late"
    late = table.with_seat(seat, attendance=attendance, due_at=None)
    change = votes.overtake(late)
    change = change.then(Change.to(change.table, events.TimedOut(seat)))
    return change.then(_move(change.table, seat, action, seen, own=False))


def preview(table: Table, seat: Seat, action: Json) -> object:
    typed = _read_action(table, action)
    table.require_playing()
    rules, state = resume(table)
    with _rules_may_refuse():
        return rules.preview(state, seat, typed)


def _move(
    table: Table, seat: Seat, action: Json, seen: int, *, own: bool, play: Play | None = None
) -> Change:
    typed = _read_action(table, action)
    table.require_current(seat, seen)
    play = play or resume(table)
    chance = _chance(table)
    ctx = Context(chance)
    with _rules_may_refuse():
        play.rules.apply(play.state, seat, typed, ctx)
    moved = note_move(table, seat, own=own, revealed=ctx.revealed, disclosed=ctx.disclosed)
    return _conclude(moved, play, ctx, chance)


def _read_action(table: Table, action: Json) -> Any:
    if "type" not in action:
        raise Refusal("invalid", "An action needs a `type`.")
    return read(action, game_of(table.game).types.action, "action")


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
        result=result,
    ).with_play(play.state)
    recorded = [Recorded(plain(event), seats) for event, seats in ctx.events]
    return Change(with_turn(table, play), recorded, chance.draws, ctx.revealed, play=play)
