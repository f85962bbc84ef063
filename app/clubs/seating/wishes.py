"""Collects who is up for a game, and opens a table as soon as enough of them agree."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.json import decode, encode
from sqlalchemy import Executable, delete, insert, select

from app.accounts.blocks import Blocks
from app.accounts.people import PlayerId
from app.clubs.clubs import Clubs, Membership
from app.clubs.models import WishRow
from app.clubs.seating.making import GameChoice, Seating, TableMaker, store_seatings
from app.clubs.seating.schedules import Pair
from app.db.database import Database, now
from app.http.bodies import RequestBody
from app.refusal import Refusal
from app.tables.model.pace import DAY, HOUR, NoClock, Pace, is_slow


class NewWish(RequestBody):
    games: Annotated[list[str], Meta(min_length=1, max_length=20)]
    """The one that you would like most first."""
    pace: Pace = NoClock()
    at_least: Annotated[int, Meta(ge=2, le=6)] = 2
    """People at the table, you included."""


class Wish(Struct):
    player: PlayerId
    games: list[str]
    pace: Pace
    at_least: int
    expires_at: int


def agreeing(new: Wish, waiting: Sequence[Wish], apart: Collection[Pair]) -> Seating | None:
    """The largest table that suits the new wish and all at it. Those who have waited longest come first."""
    found = []
    for choice in map(GameChoice, new.games):
        fewest, most = choice.seat_limits()
        for size in range(max(fewest, new.at_least), most + 1):
            players = [new.player]
            for wish in waiting:
                suits = choice.game in wish.games and wish.pace == new.pace and wish.at_least <= size
                if suits and not any(frozenset((wish.player, each)) in apart for each in players):
                    players.append(wish.player)
            if len(players) >= size:
                found.append(Seating(choice, new.pace, players[:size]))
    return max(found, key=lambda seating: len(seating.players), default=None)


class Wishes:
    def __init__(self, database: Database, clubs: Clubs, maker: TableMaker, blocks: Blocks) -> None:
        self._database = database
        self._clubs = clubs
        self._maker = maker
        self._blocks = blocks

    async def of(self, club: str) -> list[Wish]:
        return list(map(_wish, await self._database.fetch(_waiting(club))))

    async def put(self, member: Membership, wanted: NewWish) -> list[str]:
        """Replaces the member's wish. Gives the table's code if enough agree now."""
        club, games = member.club, list(dict.fromkeys(wanted.games))
        if (most := max(GameChoice(game).seat_limits().most for game in games)) < wanted.at_least:
            raise Refusal(
                "invalid", f"Those games take up to {most} players.", "seat_limits", fewest=2, most=most
            )
        lasts = 3 * DAY if is_slow(wanted.pace) else 3 * HOUR
        new = Wish(member.player, games, wanted.pace, wanted.at_least, now() + lasts)
        apart = await self._blocks.among({member.player, *(wish.player for wish in await self.of(club))})
        codes = []
        async with self._clubs.changing_as(member) as connection:
            await connection.execute(delete(WishRow).filter_by(club_id=club, player_id=member.player))
            if seating := agreeing(new, list(map(_wish, await connection.execute(_waiting(club)))), apart):
                await connection.execute(
                    delete(WishRow).where(WishRow.club_id == club, WishRow.player_id.in_(seating.players))
                )
                codes = await store_seatings(connection, club, [seating])
            else:
                await connection.execute(insert(WishRow), _row(club, new))
        await self._maker.make_planned(club)
        return codes

    async def withdraw(self, member: Membership) -> None:
        async with self._clubs.changing(member.club) as connection:
            await connection.execute(delete(WishRow).filter_by(club_id=member.club, player_id=member.player))


def _waiting(club: str) -> Executable:
    return (
        select(WishRow)
        .where(WishRow.club_id == club, WishRow.expires_at > now())
        .order_by(WishRow.expires_at)
    )


def _row(club: str, wish: Wish) -> dict[str, object]:
    return {
        "club_id": club,
        "player_id": wish.player,
        "games": encode(wish.games).decode(),
        "pace": encode(wish.pace).decode(),
        "at_least": wish.at_least,
        "expires_at": wish.expires_at,
    }


def _wish(row: Any) -> Wish:
    return Wish(row.player_id, decode(row.games), decode(row.pace, type=Pace), row.at_least, row.expires_at)
