"""Starting the game and making moves in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec.structs import replace

from app.engine import Context, IllegalAction, Json, KeyedChance, Seat, plain
from app.http.decoding import read
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.events import Recorded
from app.tables.model.games import Play, game_of, resume, rules_of, seat_limits, with_turn
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules import length, votes
from app.tables.rules.resigning import with_resigned_last
from app.tables.rules.seats import come_back
from app.tables.rules.take_back import note_move
from app.tables.rules.waiting import after_move, heard_from, overdue, set_timed_out

Mover: TypeAlias = Literal["player", "bot", "clock"]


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
        table,
        status="playing",
        seats=seats,
        started_at=version,
        expected=(),
        votes=(),
        hints=table.gives_hints,
    )
    return _conclude(started, Play(rules, state), ctx, chance)


def act(table: Table, seat: Seat, action: Json, seen: int, now: Time, play: Play | None = None) -> Change:
    """A person's own move. It also takes their seat back from a bot. A given `play` is changed."""
    if not table.votes and not table.seats[seat].is_away:
        return _move(heard_from(table, seat), seat, action, seen, now, "player", play)
    change = votes.overtake(table)
    if table.seats[seat].is_away:
        change = change.then(come_back(change.table, seat))
    return change.then(_move(heard_from(change.table, seat), seat, action, seen, now, "player"))


def act_for(table: Table, seat: Seat, action: Json, seen: int, now: Time, play: Play | None = None) -> Change:
    """A bot's move, for its own seat or for a person whose time has run out."""
    occupant = table.seats[seat]
    if occupant.bot and not table.take_back_vote:
        return _move(table, seat, action, seen, now, "bot", play)
    if seat not in overdue(table, now):
        raise Refusal("stale", "No bot is to move for that seat.")
    attendance = "gone" if occupant.attendance == "gone" else "late"
    change = votes.overtake(table.with_seat(seat, attendance=attendance, absent_since=occupant.silent_since))
    change = change.then(Change.to(change.table, events.TimedOut(seat)))
    return change.then(_move(change.table, seat, action, seen, now, "clock"))


def preview(table: Table, seat: Seat, action: Json) -> object:
    typed = _read_action(table, action)
    table.require_playing()
    rules, state = resume(table)
    with _rules_may_refuse():
        return rules.preview(state, seat, typed)


def _move(
    table: Table, seat: Seat, action: Json, seen: int, now: Time, by: Mover, play: Play | None = None
) -> Change:
    typed = _read_action(table, action)
    table.require_current(seat, seen)
    game = game_of(table.game)
    if by == "player" and game.is_optional(typed) and not length.allows_optional_action(table, seat):
        raise length.too_long()
    table = length.count_step(table, seat, len(msgspec.json.encode(action)))
    play = play or resume(table)
    chance = _chance(table)
    ctx = Context(chance)
    if seat not in table.turn:
        ctx.out_of_turn()
    timed_out = [s for s, each in enumerate(table.seats) if each.wait.timed_out or (s, by) == (seat, "clock")]
    turn_before = game.heuristics.step(play.state) if timed_out else None
    with _rules_may_refuse():
        play.rules.apply(play.state, seat, typed, ctx)
    table = note_move(table, seat, ctx, own=by == "player")
    if table.seats[seat].player and not ctx.is_out_of_turn:
        table = table.with_occupant(seat, after_move(table.seats[seat], now))
    # Whoever has run out of time gets no more until this turn is over.
    for late in timed_out:
        table = set_timed_out(table, late, timed_out=game.heuristics.step(play.state) == turn_before)
    return _conclude(table, play, ctx, chance)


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
    table = replace(table, rules_version=game.rules_version, draws=chance.counter).with_play(play.state)
    if result := play.rules.result(play.state):
        result = with_resigned_last(result, table.resigned)
        ctx.log(events.Finished(result.winners))
        table = replace(table.ended("finished"), result=result)
    recorded = [Recorded(plain(event), seats) for event, seats in ctx.events]
    return Change(with_turn(table, play), recorded, chance.draws, ctx.revealed, play=play)
