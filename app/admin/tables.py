"""Finds tables for the console. It reads only the rows behind lists, which hold no game's state."""

from contextlib import suppress

from sqlalchemy import ColumnElement, select

from app.admin.players import PlayerSearch
from app.refusal import Refusal
from app.tables.journal.models import SeatRow, TableRow
from app.tables.lists.queries import Listings, TableList
from app.tables.model.codes import read_code
from app.tables.model.table import Status

_MOST_PLAYERS = 1000
"""How many of the players whose names match are looked for."""


class TableSearch:
    def __init__(self, listings: Listings, players: PlayerSearch) -> None:
        self._listings = listings
        self._players = players

    async def find(self, text: str, status: Status | None, cursor: str | None) -> TableList:
        """`text` is a table's code or link, or a part of the name of someone who sits there, or their id."""
        query = select(TableRow).where(TableRow.status == status) if status else select(TableRow)
        if text.strip():
            players = (await self._players.ids(text))[:_MOST_PLAYERS]
            matches: ColumnElement[bool] = TableRow.code.in_(
                select(SeatRow.table_code).where(SeatRow.player_id.in_(players))
            )
            with suppress(Refusal):
                matches |= TableRow.code == read_code(text)
            query = query.where(matches)
        return await self._listings.page_of(query, None, cursor)
