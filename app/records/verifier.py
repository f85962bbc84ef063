"""Verifies a record, for `ludi verify` and for imports: its dice by its seed, its moves by the rules."""

import hashlib
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import astuple

from app.engine import Context, IllegalAction, Json, KeyedChance, Seat, plain
from app.games import GAMES
from app.records.errors import game_may_fail, impossible
from app.records.format import GameRecord, MoveStep, ResignStep, StartStep, TakeBackStep
from app.records.reader import Position, RecordReader, first_difference
from app.refusal import Refusal
from app.tables.rules.resigning import with_resigned_last


def is_under_present_rules(record: GameRecord) -> bool:
    return record.rules_version == record.final_rules_version == GAMES[record.game].rules_version


def checked_positions(reader: RecordReader) -> Iterator[Position]:
    """Yields each position once it is verified. Raises `Refusal` at the first disagreement."""
    _check_dice(reader.record)
    with game_may_fail("its components"):
        verifier = _MoveVerifier(reader) if is_under_present_rules(reader.record) else None
    for position in reader:
        if verifier:
            with game_may_fail(f"step {position.number}"):
                verifier.verify(position)
        yield position


def _chance_of(record: GameRecord) -> KeyedChance:
    return KeyedChance(bytes.fromhex(record.seed), (seat.contribution for seat in record.seats))


def _check_dice(record: GameRecord) -> None:
    """Checks the draws against the seed. This needs no rules, so it works under any rules version."""
    if hashlib.sha256(bytes.fromhex(record.seed)).hexdigest() != record.seed_hash:
        raise Refusal("invalid", "The record's seed does not have the hash that it gives.", "record_hash")
    chance = _chance_of(record)
    for number, step in enumerate(record.steps):
        for draw in step.draws:
            chance.below(draw.bound)
            expected = chance.draws[-1]
            if draw.counter != expected.counter:
                raise _wrong_dice(number, f"draw {expected.counter} is due, and it has draw {draw.counter}")
            if draw.outcome != expected.outcome:
                gives = f"the seed and the contributions give {expected.outcome}"
                raise _wrong_dice(number, f"draw {draw.counter} came out as {draw.outcome}, but {gives}")
    if len(chance.draws) != record.draw_count:
        cause = f"{len(chance.draws)} draws are listed, and `draw_count` is {record.draw_count}"
        raise _wrong_dice(len(record.steps) - 1, cause)


def _wrong_dice(step: int, cause: str) -> Refusal:
    return Refusal("invalid", f"The dice do not agree at step {step}: {cause}.", "record_dice", step=step)


class _MoveVerifier:
    """Plays each move again, and compares the outcome with the record. Pass it the positions in order."""

    def __init__(self, reader: RecordReader) -> None:
        self._reader = reader
        self._types = reader.game.types
        self._rules = reader.game.rules(msgspec.convert(reader.components, self._types.components))
        self._chance = _chance_of(reader.record)
        self._state: Json = None
        self._barred_through = [0] * len(reader.seats)
        """By seat, the last step that it can no longer take back."""

    def verify(self, position: Position) -> None:
        number, step, state = position
        if isinstance(step, TakeBackStep):
            if step.move <= self._barred_through[step.seat]:
                raise impossible(number, "a move is taken back after something was revealed")
        elif not isinstance(step, ResignStep):
            self._check(number, step, state)
        self._state = state

    def _check(self, number: int, step: StartStep | MoveStep, recorded: Json) -> None:
        self._chance.draws.clear()
        ctx = Context(self._chance)
        state = self._play(number, step, ctx)
        if list(map(astuple, self._chance.draws)) != list(map(astuple, step.draws)):
            raise impossible(number, "the rules make other draws than it lists")
        _compare(number, "state", plain(state), recorded)
        _compare(number, "log", plain([{"event": e, "seats": s} for e, s in ctx.events]), plain(step.events))
        _compare(number, "turn", list(self._rules.turn(state)), step.turn)
        if result := self._rules.result(state):
            record = self._reader.record
            _compare(
                number, "result", plain(with_resigned_last(result, record.resigned)), plain(record.result)
            )
        if isinstance(step, MoveStep):
            self._bar_take_backs(number, step.seat, ctx)

    def _play(self, number: int, step: StartStep | MoveStep, ctx: Context) -> Any:
        if isinstance(step, StartStep):
            options = msgspec.convert(self._reader.options, self._types.options)
            return self._rules.setup(len(self._reader.seats), options, ctx)
        state = msgspec.convert(self._state, self._types.state)
        try:
            self._rules.apply(state, step.seat, msgspec.convert(step.action, self._types.action), ctx)
        except (IllegalAction, msgspec.ValidationError) as error:
            raise impossible(number, f"the rules refuse the move ({str(error).rstrip('.')})") from None
        return state

    def _bar_take_backs(self, number: int, mover: Seat, ctx: Context) -> None:
        for seat in range(len(self._barred_through)):
            if ctx.revealed or (ctx.disclosed and seat != mover):
                self._barred_through[seat] = number


def _compare(number: int, what: str, played: Json, recorded: Json) -> None:
    if played != recorded:
        where = first_difference(recorded, played)
        raise impossible(number, f"the rules give another {what}, first at {where}")
