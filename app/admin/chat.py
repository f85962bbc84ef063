"""Lists and deletes lines of chat for the console."""

from collections import defaultdict
from collections.abc import Awaitable, Callable

from msgspec import Struct
from sqlalchemy import ColumnElement, select

from app.accounts.models import PlayerRow
from app.accounts.people import Person, PlayerId
from app.db.database import Database
from app.refusal import Refusal
from app.tables.journal.models import ChatRow, EntryRow
from app.tables.model.commands import EraseChat
from app.tables.runtime.registry import Registry

MOST_LISTED = 100
_LINES_AT_ONCE = 500


class ChatLine(Struct):
    table: str
    line: int
    player: Person
    text: str
    at: int


class ChatModeration:
    def __init__(self, database: Database, registry: Registry) -> None:
        self._database = database
        self._registry = registry
        self.on_all_deleted: list[Callable[[PlayerId], Awaitable[None]]] = []
        """Each deletes a player's chat in another feature."""

    async def of_player(self, player: PlayerId) -> list[ChatLine]:
        return await self._latest(ChatRow.player_id == player)

    async def at_table(self, code: str) -> list[ChatLine]:
        return await self._latest(ChatRow.table_code == code)

    async def author(self, code: str, line: int) -> PlayerId:
        for found in await self._latest((ChatRow.table_code == code) & (ChatRow.version == line)):
            return found.player.id
        raise Refusal("not_found", "There is no such line of chat.", "no_such_line")

    async def delete(self, code: str, lines: list[int]) -> None:
        for start in range(0, len(lines), _LINES_AT_ONCE):
            await self._registry.submit(code, None, EraseChat(lines[start : start + _LINES_AT_ONCE]))

    async def delete_all_of(self, player: PlayerId) -> None:
        for listener in self.on_all_deleted:
            await listener(player)
        lines = defaultdict(list)
        query = select(ChatRow.table_code, ChatRow.version).where(ChatRow.player_id == player)
        for code, version in await self._database.fetch(query):
            lines[code].append(version)
        for code, versions in lines.items():
            try:
                await self.delete(code, versions)
            except Refusal as refusal:
                if refusal.problem.code not in ("not_found", "unreadable"):  # Nobody can read those.
                    raise

    async def _latest(self, condition: ColumnElement[bool]) -> list[ChatLine]:
        its_entry = (EntryRow.table_code == ChatRow.table_code) & (EntryRow.version == ChatRow.version)
        query = (
            select(ChatRow, PlayerRow.name, EntryRow.created_at)
            .join(PlayerRow, PlayerRow.id == ChatRow.player_id)
            .join(EntryRow, its_entry)
            .where(condition, PlayerRow.name.is_not(None))
            .order_by(EntryRow.created_at.desc(), ChatRow.version.desc())
        )
        return [
            ChatLine(row.table_code, row.version, Person(row.player_id, row.name), row.text, row.created_at)
            for row in await self._database.fetch(query.limit(MOST_LISTED))
        ]
