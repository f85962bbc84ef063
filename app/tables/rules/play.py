"""Starting the game and making moves in it."""

from typing import Any

import msgspec
from msgspec.json import encode
from msgspec.structs import replace

from app.engine import Context, IllegalAction, Json, KeyedChance, Seat, plain
from app.http.decoding import read
from app.refusal import Refusal
from app.tables.model import events
from app.tables.model.change import Change
from app.tables.model.events import Recorded
from app.tables.model.games import Play, borrow, game_of, rules_of, take, with_turn
from app.tables.model.match import Position, Progress
from app.tables.model.pace import Time
from app.tables.model.plan import NO_PLAN, Plan
from app.tables.model.table import Mover, Table
from app.tables.rules import length, votes
from app.tables.rules.plans import supposed_for
from app.tables.rules.resigning import with_resigned_last
from app.tables.rules.seats import come_back
from app.tables.rules.setup.lobby import require_enough_seated
from app.tables.rules.take_back import barred, bars_after_move
from app.tables.rules.timing.waiting import after_move, heard_from, overdue, silent_since, with_wait


def start(table: Table, state: Any = None) -> Change:
    """With a `state`, the game goes on from there."""
    game = game_of(table.game)
    require_enough_seated(table)
    version = table.version + 1
    seats = tuple(replace(s, holders=s.holders or (s.player,)) if s.player else s for s in table.seats)
    rules, chance = rules_of(table), _chance(table)
    ctx = Context(chance)
    ctx.log(events.Started())
    if state is None:
        state = rules.setup(len(seats), msgspec.convert(table.options, game.types.options), ctx)
    started = replace(
        table,
        status="playing",
        seats=seats,
        started_at=version,
        expected=(),
        votes=tuple(vote for vote in table.votes if vote.applicant),
        hints=table.gives_hints,
    )
    progress = (Progress(acted_at=version),) * len(seats)
    return _conclude(started.with_match(seats=progress), Play(rules, state), ctx, chance)


def act(table: Table, seat: Seat, action: Json, seen: int, now: Time) -> Change:
    """A person's own move. It also takes their seat back from a bot."""
    if not table.votes and not table.seats[seat].is_away:
        return _move(heard_from(table, seat), seat, action, seen, now, "player")
    change = votes.end_take_back_vote(table)
    if table.seats[seat].is_away:
        change = change.then(come_back(change.table, seat))
    return change.then(_move(heard_from(change.table, seat), seat, action, seen, now, "player"))


def act_for(table: Table, seat: Seat, action: Json, seen: int, now: Time) -> Change:
    """A bot's move, for its own seat or for a person whose time has run out."""
    occupant = table.seats[seat]
    if occupant.bot and not table.take_back_vote:
        return _move(table, seat, action, seen, now, "bot")
    if seat not in overdue(table, now):
        raise Refusal("stale", "No bot is to move for that seat.")
    attendance = "gone" if occupant.attendance == "gone" else "late"
    absent = table.with_seat(seat, attendance=attendance, absent_since=silent_since(table, seat))
    change = votes.end_take_back_vote(absent)
    change = change.then(Change.to(change.table, events.TimedOut(seat)))
    return change.then(_move(change.table, seat, action, seen, now, "clock"))


def preview(table: Table, seat: Seat, action: Json, plan: Plan = NO_PLAN) -> object:
    """Out of turn, it is for the decision ahead that takes the action, after what is planned."""
    typed = _read_action(table, action)
    table.require_playing()
    rules, state = borrow(table)
    if seat not in table.turn:
        state = supposed_for(table, seat, typed, plan) or state
    try:
        return rules.preview(state, seat, typed)
    except IllegalAction as illegal:
        raise _refusal(illegal) from None


def _move(table: Table, seat: Seat, action: Json, seen: int, now: Time, by: Mover) -> Change:
    typed = _read_action(table, action)
    table.require_current(seat, seen)
    game = game_of(table.game)
    if by == "player" and game.is_optional(typed) and not length.allows_optional_action(table, seat):
        raise length.too_long()
    play, chance = take(table), _chance(table)
    ctx = Context(chance)
    if seat not in table.match.turn:
        ctx.out_of_turn()
    timed_out = [
        each
        for each, progress in enumerate(table.match.seats)
        if progress.wait.timed_out or (each == seat and by == "clock")
    ]
    turn_before = game.heuristics.step(play.state) if timed_out else None
    try:
        play.rules.apply(play.state, seat, typed, ctx)
    except IllegalAction as illegal:
        raise _refusal(illegal) from None
    table = _note_move(table, seat, by, ctx, now, length.steps_for(len(encode(action))))
    # Whoever has run out of time gets no more until this turn is over.
    for late in timed_out:
        table = with_wait(table, late, timed_out=game.heuristics.step(play.state) == turn_before)
    return _conclude(table, play, ctx, chance)


def _note_move(table: Table, seat: Seat, by: Mover, ctx: Context, now: Time, steps: int) -> Table:
    """Brings each seat's progress up to date."""
    version, seats = table.version + 1, list(table.match.seats)
    mover = seats[seat]
    if table.seats[seat].player and not ctx.is_out_of_turn:
        mover = after_move(mover, table.pace, now)
    seats[seat] = replace(
        mover,
        acted_at=version,
        last_move=version if by == "player" else None,
        own_move_at=version if by == "player" else mover.own_move_at,
        steps=mover.steps + steps,
    )
    for other, why in bars_after_move(seat, len(seats), ctx).items():
        seats[other] = barred(seats[other], why)
    return table.with_match(moved_at=version, seats=tuple(seats))


def _read_action(table: Table, action: Json) -> Any:
    if "type" not in action:
        raise Refusal("invalid", "An action needs a `type`.")
    return read(action, game_of(table.game).types.action, "action")


def _refusal(illegal: IllegalAction) -> Refusal:
    if illegal.reason == "not_your_turn":
        return Refusal("not_your_turn", illegal.message)
    return Refusal("illegal_action", illegal.message, illegal.reason, **illegal.params)


def _chance(table: Table) -> KeyedChance:
    return KeyedChance(bytes.fromhex(table.seed), (seat.entropy for seat in table.seats), table.match.draws)


def _conclude(table: Table, play: Play, ctx: Context, chance: KeyedChance) -> Change:
    game, (rules, state) = game_of(table.game), play
    position, rules_version = Position(encode(state), state), game.rules_version
    table = table.with_match(position=position, rules_version=rules_version, draws=chance.counter)
    if result := rules.result(state):
        result = with_resigned_last(result, table.resigned)
        ctx.log(events.Finished(result.winners))
        table = table.ended("finished", result)
    recorded = [Recorded(plain(event), seats) for event, seats in ctx.events]
    return Change(with_turn(table), recorded, chance.draws, ctx.revealed)
