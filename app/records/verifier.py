"""Plays a record's moves again, and holds what the rules make of them against what the record says."""

from typing import Any

import msgspec
from msgspec.structs import astuple

from app.engine import Context, IllegalAction, Json, Seat, plain
from app.records.dice import chance_of
from app.records.faults import impossible
from app.records.format import MoveStep, ResignStep, StartStep, TakeBackStep
from app.records.reader import Position, RecordReader, first_difference
from app.tables.rules.resigning import with_resigned_last


class Verifier:
    """Is shown each position in turn."""

    def __init__(self, reader: RecordReader) -> None:
        self._reader = reader
        self._types = reader.game.types
        self._rules = reader.game.rules(msgspec.convert(reader.components, self._types.components))
        self._chance = chance_of(reader.record)
        self._state: Json = None
        self._barred_through = [0] * len(reader.seats)
        """By seat, the last step that it can no longer take back."""

    def follow(self, position: Position) -> None:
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
            self._note_secrets(number, step.seat, ctx)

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

    def _note_secrets(self, number: int, mover: Seat, ctx: Context) -> None:
        for seat in range(len(self._barred_through)):
            if ctx.revealed or (ctx.disclosed and seat != mover):
                self._barred_through[seat] = number


def _compare(number: int, what: str, played: Json, recorded: Json) -> None:
    if played != recorded:
        where = first_difference(recorded, played)
        raise impossible(number, f"the rules give another {what}, first at {where}")
