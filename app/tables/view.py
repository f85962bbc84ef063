"""A table as its viewers see it, built up from nothing."""

import hashlib
from typing import Any

from msgspec import Struct

from app.engine import Json, Level, Result, Seat, plain
from app.tables.catalogue import game_of, resume, seat_limits
from app.tables.table import Colour, Names, PlayerId, Status, Table
from app.tables.text import told_apart


class SeatView(Struct, frozen=True):
    player: PlayerId | None
    name: str
    bot: Level | None
    colour: Colour


class Person(Struct, frozen=True):
    id: PlayerId
    name: str


class TableView(Struct, frozen=True):
    code: str
    game: str
    status: Status
    host: PlayerId | None
    options: dict[str, Any]
    listed: bool
    seats: list[SeatView]
    min_seats: int
    max_seats: int
    seat_limit: int
    """The highest `max_seats` that the options allow."""
    removed: list[Person]
    muted: list[Person]
    spectators_muted: bool
    rematch: str | None
    seed_hash: str
    seed: str | None
    """Secret until the game has finished."""


class You(Struct, frozen=True):
    seat: Seat | None
    private: Any
    actions: list[Any]


class State(Struct, frozen=True):
    """Everything outside `you` is the same for every viewer."""

    table: TableView
    turn: list[Seat]
    components: Any
    game: Any
    result: Result | None
    you: You


class Views:
    """One version of a table as JSON. The shared part is built once, and each `you` when asked for."""

    def __init__(self, table: Table, names: Names) -> None:
        self.table = table
        self.names = names
        self._play = None if table.play is None else resume(table)
        self._yours: dict[Seat | None, Json] = {}
        self.shared: dict[str, Json] = {
            "table": plain(_table_view(table, names)),
            "turn": list(table.turn),
            "components": table.components,
            "game": self._play and plain(self._play.rules.public(self._play.state)),
            "result": plain(table.result),
        }

    def you(self, seat: Seat | None) -> Json:
        if seat not in self._yours:
            self._yours[seat] = plain(self._you(seat))
        return self._yours[seat]

    def state_for(self, player: PlayerId | None) -> Json:
        return {**self.shared, "you": self.you(self.table.seat_of(player))}

    def _you(self, seat: Seat | None) -> You:
        if seat is None or self._play is None:
            return You(seat, None, [])
        rules, state = self._play
        actions = rules.actions(state, seat) if self.table.status == "playing" else []
        return You(seat, rules.private(state, seat), list(actions))


def _table_view(table: Table, names: Names) -> TableView:
    limits = seat_limits(game_of(table.game), table.options)
    shown = told_apart(seat.name(names) for seat in table.seats)
    return TableView(
        code=table.code,
        game=table.game,
        status=table.status,
        host=table.host,
        options=table.options,
        listed=table.listed,
        seats=[SeatView(s.player, name, s.bot, s.colour) for s, name in zip(table.seats, shown, strict=True)],
        min_seats=limits.fewest,
        max_seats=table.max_seats,
        seat_limit=limits.most,
        removed=[Person(player, names[player]) for player in table.removed],
        muted=[Person(player, names[player]) for player in table.muted],
        spectators_muted=table.spectators_muted,
        rematch=table.rematch,
        seed_hash=hashlib.sha256(bytes.fromhex(table.seed)).hexdigest(),
        seed=table.seed if table.status == "finished" else None,
    )
