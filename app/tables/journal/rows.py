"""Turns a version of a table into the values of its SQL rows."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

import msgspec

from app.engine import Seat
from app.tables.journal.saving import Entry
from app.tables.journal.standing import standing_of
from app.tables.model.plan import PLANNED_ID
from app.tables.model.table import Table
from app.tables.rules.notices import notices
from app.tables.rules.timing.waiting import next_alarm
from app.tables.rules.votes import asked

Values: TypeAlias = dict[str, Any]


def entry_row(code: str, entry: Entry, time: int) -> Values:
    return {
        "table_code": code,
        "version": entry.version,
        "table_schema": entry.schema.table,
        "game_schema": entry.schema.game,
        "sender": entry.sender,
        "command_id": entry.command_id,
        "command": _json(entry.command),
        "events": _json(entry.events),
        "draws": _json(entry.draws),
        "revealed": entry.revealed,
        "patch": entry.patch,
        "snapshot": _json(entry.snapshot),
        "created_at": time,
    }


def table_row(table: Table, active_at: int | None) -> Values:
    return {
        "code": table.code,
        "game": table.game,
        "version": table.version,
        "status": table.status,
        "is_open": table.is_open,
        "max_seats": table.max_seats,
        "turn_bits": _bits(table.turn),
        "vote_bits": _bits(asked(table)),
        "winner_bits": _bits(table.result.winners) if table.result else 0,
        "bot_to_move": table.bot_to_move is not None,
        "alarm_at": next_alarm(table),
        "standing": _json(standing_of(table)),
        "imported": table.imported,
        "is_practice": table.is_practice,
        "title": table.title,
        "club_id": table.club,
        "active_at": active_at,
    }


def seat_rows(table: Table) -> list[Values]:
    return [
        {
            "table_code": table.code,
            "seat": seat,
            "player_id": occupant.player,
            "bot": occupant.bot,
            "label": occupant.label,
            "colour": occupant.colour,
            **_place(table, seat)._asdict(),
        }
        for seat, occupant in enumerate(table.seats)
    ]


def places(before: Table | None, after: Table) -> str | None:
    """Each seat's rank and score, for the version that ends the game."""
    if after.result is None or (before and before.result):
        return None
    return _json([_place(after, seat) for seat in range(len(after.seats))])


def notices_of(entry: Entry, before: Table | None, after: Table) -> str | None:
    """What goes into the outbox with the entry."""
    is_planned = (entry.command_id or "").startswith(PLANNED_ID)
    return _json((before and notices(before, after, entry.events, is_planned=is_planned)) or None)


def member_rows(table: Table) -> list[Values]:
    return [{"table_code": table.code, "player_id": player} for player in table.members]


class _Place(NamedTuple):
    rank: int | None = None
    score: int | None = None


def _place(table: Table, seat: Seat) -> _Place:
    if table.result is None:
        return _Place()
    return _Place(table.result.ranks[seat], None if table.is_conceded else table.result.scores[seat])


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()


def _bits(seats: Iterable[Seat]) -> int:
    bits = 0
    for seat in seats:
        bits |= 1 << seat
    return bits
