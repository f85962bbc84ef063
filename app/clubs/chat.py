"""A club's chat."""

from msgspec import Struct
from sqlalchemy import delete, insert, select

from app.accounts.models import PlayerRow
from app.accounts.people import Person, PlayerId
from app.accounts.players import lock_player
from app.clubs.clubs import Clubs, Membership
from app.clubs.models import ClubLineRow
from app.clubs.watchers import ClubWatchers
from app.db.database import Database, now
from app.ids import new_sorted_id
from app.text import checked_chat_line

PAGE_SIZE = 30


class ClubLine(Struct):
    id: str
    by: Person
    text: str
    at: int


class ClubChatPage(Struct):
    lines: list[ClubLine]
    """The latest first."""
    next: str | None


class ClubChat:
    def __init__(self, database: Database, clubs: Clubs, watchers: ClubWatchers) -> None:
        self._database = database
        self._clubs = clubs
        self._watchers = watchers

    async def say(self, member: Membership, text: str) -> None:
        row = {"club_id": member.club, "player_id": member.player, "text": checked_chat_line(text)}
        async with self._clubs.changing_as(member) as connection:
            await lock_player(connection, member.player)
            await connection.execute(insert(ClubLineRow), row | {"id": new_sorted_id(), "created_at": now()})

    async def page(self, club: str, cursor: str | None) -> ClubChatPage:
        query = (
            select(ClubLineRow, PlayerRow.name)
            .join(PlayerRow)
            .where(ClubLineRow.club_id == club, PlayerRow.name.is_not(None))
            .order_by(ClubLineRow.id.desc())
            .limit(PAGE_SIZE + 1)
        )
        rows = await self._database.fetch(query.where(ClubLineRow.id < cursor) if cursor else query)
        lines = [ClubLine(r.id, Person(r.player_id, r.name), r.text, r.created_at) for r in rows[:PAGE_SIZE]]
        return ClubChatPage(lines, lines[-1].id if len(rows) > PAGE_SIZE else None)

    async def delete(self, member: Membership, line: str) -> None:
        """An organiser can delete any line, and a member their own."""
        remove = delete(ClubLineRow).filter_by(club_id=member.club, id=line).returning(ClubLineRow.player_id)
        async with self._clubs.changing(member.club) as connection:
            if await connection.scalar(remove) not in (None, member.player):
                member.require_organiser()

    async def erase(self, player: PlayerId) -> None:
        remove = delete(ClubLineRow).filter_by(player_id=player).returning(ClubLineRow.club_id)
        async with self._database.write() as connection:
            clubs = set(await connection.scalars(remove))
        for club in clubs:
            self._watchers.changed(club)
