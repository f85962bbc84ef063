"""Lists of tables, answered from indexed columns without opening any table."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.json import Decoder
from msgspec.structs import replace
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Select,
    bindparam,
    case,
    exists,
    false,
    literal,
    select,
    true,
    tuple_,
    union_all,
)
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import aliased

from app.accounts.models import BlockRow, PlayerRow
from app.accounts.people import ANONYMOUS, PlayerId
from app.db.clock import Clock
from app.db.database import Database, now
from app.engine import Seat
from app.refusal import Refusal
from app.tables.journal.models import ChatRow, MemberRow, SeatRow, TableRow
from app.tables.journal.standing import Standing
from app.tables.model.codes import read_code
from app.tables.model.pace import Time
from app.tables.model.table import Status
from app.tables.views.state import SeatView
from app.text import disambiguated

Shown: TypeAlias = Literal["open", "mine", "waiting", "finished"]

PAGE_SIZE = 30
OPEN_FOR = 24 * 60 * 60 * 1000
"""Milliseconds of silence after which a lobby is no longer advertised."""
_CURSOR = re.compile(r"([0-9]{1,15})-([0-9A-Z]{8})")
_UNFINISHED = TableRow.status.not_in(("finished", "abandoned"))
_WAITING_FOR_THE_SERVER = union_all(
    select(TableRow.code, TableRow.version, false()).where(TableRow.bot_to_move == true()),
    select(TableRow.code, TableRow.version, true()).where(TableRow.alarm_at <= bindparam("now")),
)
_BY_ANOTHER = (
    select(ChatRow.version)
    .where(ChatRow.table_code == TableRow.code, ChatRow.player_id != bindparam("player"))
    .where(ChatRow.player_id.not_in(select(BlockRow.blocked_id).filter_by(player_id=bindparam("player"))))
    .order_by(ChatRow.version.desc())
    .limit(1)
)
_LAST_CHAT = select(TableRow.code, _BY_ANOTHER.scalar_subquery()).where(
    TableRow.code.in_(bindparam("codes", expanding=True))
)
_AWAITED_BITS = TableRow.turn_bits.bitwise_or(TableRow.vote_bits).self_group()
IS_AWAITED = SeatRow.bot.is_(None) & (_AWAITED_BITS.bitwise_rshift(SeatRow.seat).bitwise_and(1) == 1)
_AHEAD_OF_ALL_TIMES = 10**14
_UNFINISHED_FIRST = TableRow.active_at + case(
    (_UNFINISHED, literal(_AHEAD_OF_ALL_TIMES, BigInteger)), else_=0
)
_read_standing = Decoder(Standing).decode


class TableSummary(Struct):
    code: str
    game: str
    title: str | None
    status: Status
    my_turn: bool
    my_vote: bool
    """A vote is waiting for you."""
    my_seat: Seat | None
    seat_lost: bool
    """Someone else has your seat, and you can take it back."""
    seats: list[SeatView]
    max_seats: int
    turn: list[Seat]
    winners: list[Seat]
    imported: bool
    is_practice: bool
    active_at: int
    """Milliseconds since 1970."""
    last_chat: int | None = None
    """In your own lists, the version of the latest line that someone else has written."""
    round: int | None = None
    rounds: int | None = None
    """None if nobody can tell how many there will be."""
    my_place: int | None = None
    """In a running game, by the scores that everyone can see."""
    time_left: Time | None = None
    """Milliseconds on your clock if it runs, or else on the one that runs out first."""


class TableList(Struct):
    tables: list[TableSummary]
    next: str | None


class Listings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._unfinished = (
            select(MemberRow.player_id, TableRow.code)
            .join(TableRow)
            .where(database.in_keys(MemberRow.player_id), _UNFINISHED)
        )

    async def page(
        self, shown: Shown, player: PlayerId | None, cursor: str | None, *, unfinished_first: bool = False
    ) -> TableList:
        query = select(TableRow)
        if shown == "open":
            query = query.where(TableRow.is_open == true(), TableRow.active_at > now() - OPEN_FOR)
            query = query.where(~_keeps_out(player)) if player else query
        elif shown == "waiting":
            query = query.join(SeatRow).where(SeatRow.player_id == literal(player), IS_AWAITED)
        else:
            query = query.join(MemberRow).where(MemberRow.player_id == literal(player))
        if shown == "finished":
            query = query.where(TableRow.status == "finished")
        page = await self.page_of(query, player, cursor, unfinished_first=unfinished_first)
        for table in page.tables if shown == "mine" else ():
            table.seat_lost = table.my_seat is None and table.status not in ("finished", "abandoned")
        if player and page.tables and shown in ("mine", "waiting"):
            codes = [table.code for table in page.tables]
            async with self._database.read() as connection:
                rows = await connection.execute(_LAST_CHAT, {"codes": codes, "player": player})
            latest = {code: version for code, version in rows}  # noqa: C416
            for table in page.tables:
                table.last_chat = latest.get(table.code)
        return page

    async def page_of(
        self,
        tables: Select[TableRow],
        player: PlayerId | None,
        cursor: str | None,
        *,
        unfinished_first: bool = False,
    ) -> TableList:
        """One page of these tables as the player sees them, newest activity first."""
        key = _UNFINISHED_FIRST if unfinished_first else TableRow.active_at
        query = tables.add_columns(key.label("sort_key")).order_by(key.desc(), TableRow.code.desc())
        query = query.limit(PAGE_SIZE + 1)
        if cursor is not None:
            query = query.where(tuple_(key, TableRow.code) < _read_cursor(cursor))
        async with self._database.read() as connection:
            found = (await connection.execute(query)).all()
            rows = found[:PAGE_SIZE]
            seats = await _seats_at(connection, [row.code for row in rows])
        following = f"{rows[-1].sort_key}-{rows[-1].code}" if len(found) > PAGE_SIZE else None
        time = self._clock.now()
        return TableList([_summary(row, seats[row.code], player, time) for row in rows], following)

    async def waiting_for(self, player: PlayerId) -> list[str]:
        """The tables that wait for the player, the longest wait first."""
        query = select(TableRow.code, TableRow.standing, TableRow.active_at, SeatRow.seat).join(SeatRow)
        rows = await self._database.fetch(query.where(SeatRow.player_id == player, IS_AWAITED))

        def waited(row: Any) -> Time:
            since = _read_standing(row.standing).awaited_since[row.seat] if row.standing else None
            return int(now() - row.active_at) if since is None else self._clock.now() - since

        return [row.code for row in sorted(rows, key=waited, reverse=True)]

    async def summary(self, typed: str) -> TableSummary | None:
        """None if there is no such table, or the database cannot say."""
        with suppress(Refusal):
            for table in (
                await self.page_of(select(TableRow).filter_by(code=read_code(typed)), None, None)
            ).tables:
                return table
        return None

    async def waiting_for_the_server(self, now: Time) -> list[tuple[str, int, bool]]:
        """The tables with a bot to move or a deadline that has passed: code, version, and `is_alarm`."""
        async with self._database.read() as connection:
            rows = await connection.execute(_WAITING_FOR_THE_SERVER, {"now": now})
        return [(code, version, is_alarm) for code, version, is_alarm in rows]

    async def unfinished(self, player: PlayerId) -> list[str]:
        return [code for _, code in await self._database.look_up(self._unfinished, [player])]

    async def neighbours(self, player: PlayerId) -> list[str]:
        """The names of those who sit with a player at an unfinished table."""
        own = aliased(SeatRow)
        query = (
            select(PlayerRow.name)
            .join(SeatRow, SeatRow.player_id == PlayerRow.id)
            .join(TableRow, TableRow.code == SeatRow.table_code)
            .join(own, own.table_code == TableRow.code)
            .where(own.player_id == player, PlayerRow.id != player, _UNFINISHED)
        )
        async with self._database.read() as connection:
            return [name for name in await connection.scalars(query) if name]


def bad_cursor() -> Refusal:
    return Refusal("invalid", "That cursor is not one that this server gave out as `next`.")


def _keeps_out(player: PlayerId) -> ColumnElement[bool]:
    """Someone who sits at the table has blocked the player."""
    blockers = select(BlockRow.player_id).where(BlockRow.blocked_id == player)
    return exists().where(SeatRow.table_code == TableRow.code, SeatRow.player_id.in_(blockers))


def _read_cursor(cursor: str) -> tuple[int, str]:
    parts = _CURSOR.fullmatch(cursor)
    if not parts:
        raise bad_cursor()
    return int(parts[1]), parts[2]


async def _seats_at(connection: AsyncConnection, codes: Sequence[str]) -> dict[str, list[SeatView]]:
    query = (
        select(SeatRow, PlayerRow.name)
        .outerjoin(PlayerRow)
        .where(SeatRow.table_code.in_(codes))
        .order_by(SeatRow.seat)
    )
    seats = defaultdict(list)
    for row in await connection.execute(query):
        player, name = row.name and row.player_id, row.name or row.label or ANONYMOUS
        seats[row.table_code].append(SeatView(player, name, row.bot, row.colour))
    return seats


def _summary(row: Any, seats: list[SeatView], player: PlayerId | None, time: Time) -> TableSummary:
    numbers, shown = range(len(seats)), disambiguated(seat.name for seat in seats)
    own = next((seat for seat in numbers if player and seats[seat].player == player), None)
    turn = [seat for seat in numbers if row.turn_bits >> seat & 1]
    summary = TableSummary(
        code=row.code,
        game=row.game,
        title=row.title,
        status=row.status,
        my_turn=own in turn and own is not None and not seats[own].bot,
        my_vote=own is not None and bool(row.vote_bits >> own & 1),
        my_seat=own,
        seat_lost=False,
        seats=[replace(seat, name=name) for seat, name in zip(seats, shown, strict=True)],
        max_seats=row.max_seats,
        turn=turn,
        winners=[seat for seat in numbers if row.winner_bits >> seat & 1],
        imported=row.imported,
        is_practice=row.is_practice,
        active_at=row.active_at,
    )
    if row.standing:
        standing = _read_standing(row.standing)
        summary.round, summary.rounds = standing.round, standing.rounds
        summary.my_place = standing.places[own] if standing.places and own is not None else None
        running = {seat: due for seat, due in enumerate(standing.deadlines) if due is not None}
        if running:
            summary.time_left = max(0, running.get(-1 if own is None else own, min(running.values())) - time)
    return summary
