"""Founds clubs, and keeps who belongs to them."""

import re
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import Select, delete, func, insert, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import aliased

from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId, no_such_player
from app.accounts.players import lock_player
from app.clubs.ids import new_id
from app.clubs.models import AnswerRow, ClubMemberRow, ClubRow, NightRow, WishRow
from app.clubs.watchers import ClubWatchers
from app.db.database import Database, now
from app.refusal import Refusal
from app.text import checked_title, comparison_key

MOST_MEMBERS = 1000
MOST_CLUBS_OF_A_PLAYER = 50


class Membership(NamedTuple):
    club: str
    player: PlayerId
    is_organiser: bool

    def require_organiser(self) -> None:
        if not self.is_organiser:
            raise Refusal("forbidden", "Only an organiser of the club can do that.", "not_organiser")


class ClubSummary(Struct):
    id: str
    name: str
    members: int
    next_night: int | None = None
    """In the list of your own clubs, when it starts."""


class FoundedClub(Struct):
    id: str
    invite: str


def no_such_club() -> Refusal:
    """Also for someone who is not a member, who must not learn that it exists."""
    return Refusal("not_found", "There is no such club, or you are not a member.", "no_such_club")


def over_the_limit(what: str, most: int) -> Refusal:
    return Refusal(
        "too_large",
        f"The limit of {most} {what.replace('_', ' ')} is reached.",
        f"too_many_{what}",
        most=most,
    )


def mates_of(player: PlayerId) -> Select[str]:
    own = aliased(ClubMemberRow)
    return (
        select(ClubMemberRow.player_id)
        .join(own, own.club_id == ClubMemberRow.club_id)
        .where(own.player_id == player)
    )


_MEMBERS = (
    select(func.count()).where(ClubMemberRow.club_id == ClubRow.id).correlate(ClubRow).scalar_subquery()
)
_NEXT_NIGHT = select(func.min(NightRow.starts_at)).where(NightRow.club_id == ClubRow.id).scalar_subquery()
_SUMMARIES = select(ClubRow.id, ClubRow.name, _MEMBERS)


class Clubs:
    def __init__(self, database: Database, watchers: ClubWatchers) -> None:
        self.on_leaving: list[Callable[[str, PlayerId], Awaitable[None]]] = []
        """Each is given a club and a member who is about to go. It may be run twice."""
        self._database = database
        self._watchers = watchers

    @asynccontextmanager
    async def changing(self, club: str) -> AsyncIterator[AsyncConnection]:
        """The transaction for any change to a club. One runs at a time, and the club's pages hear of it."""
        lock = select(ClubRow.id).filter_by(id=club).with_for_update(key_share=True)
        async with self._database.write() as connection:
            if await connection.scalar(lock) is None:
                raise no_such_club()
            yield connection
        self._watchers.changed(club)

    @asynccontextmanager
    async def changing_as(self, member: Membership) -> AsyncIterator[AsyncConnection]:
        """Like `changing`, but it refuses a member who was removed after their request had been checked."""
        query = select(ClubMemberRow.player_id).filter_by(club_id=member.club, player_id=member.player)
        async with self.changing(member.club) as connection:
            if await connection.scalar(query) is None:
                raise no_such_club()
            yield connection

    async def membership(self, club: str, player: PlayerId) -> Membership:
        """Raises `Refusal` for anyone but a member."""
        query = select(ClubMemberRow.is_organiser).filter_by(club_id=club, player_id=player)
        for (is_organiser,) in await self._database.fetch(query):
            return Membership(club, player, is_organiser)
        raise no_such_club()

    async def require_among_members(self, club: str, player: PlayerId) -> None:
        """For someone whom a request is about."""
        if not await self._database.fetch(select(ClubMemberRow).filter_by(club_id=club, player_id=player)):
            raise no_such_player()

    async def of(self, player: PlayerId) -> list[ClubSummary]:
        own = select(ClubMemberRow.club_id).filter_by(player_id=player)
        rows = await self._database.fetch(
            _SUMMARIES.add_columns(_NEXT_NIGHT).where(ClubRow.id.in_(own)).order_by(ClubRow.name, ClubRow.id)
        )
        return [ClubSummary(*row) for row in rows]

    async def found(self, player: PlayerId, name: str) -> FoundedClub:
        club = FoundedClub(new_id(), _new_invite())
        row = {"id": club.id, "name": checked_title(name), "invite": club.invite, "results": 0, "revision": 0}
        async with self._database.write() as connection:
            await connection.execute(insert(ClubRow), row | {"created_at": now()})
            await _add_member(connection, club.id, player, is_organiser=True)
        return club

    async def invited_to(self, invite: str) -> ClubSummary:
        """Takes the invitation's token, or its whole link."""
        token = re.sub(r"[^\w-].*", "", invite.strip().rpartition("#")[2], flags=re.ASCII | re.DOTALL)
        for row in await self._database.fetch(_SUMMARIES.where(ClubRow.invite == token)):
            return ClubSummary(*row)
        raise Refusal("not_found", "This invitation is incomplete, or was replaced.", "invite_void")

    async def join(self, player: PlayerId, invite: str, *, namesake: bool = True) -> ClubSummary:
        """Joining again changes nothing. A `namesake` of a member is shown with a number."""
        club = await self.invited_to(invite)
        async with self.changing(club.id) as connection:
            members = await members_of(connection, club.id)
            if player not in members:
                if len(members) >= MOST_MEMBERS:
                    raise over_the_limit("members", MOST_MEMBERS)
                if not namesake:
                    await _require_free_name(connection, club.id, player)
                await _add_member(connection, club.id, player, is_organiser=False)
        return ClubSummary(club.id, club.name, len({*members, player}))

    async def rename(self, club: str, name: str) -> None:
        await self._update(club, name=checked_title(name))

    async def replace_invite(self, club: str) -> str:
        await self._update(club, invite=(invite := _new_invite()))
        return invite

    async def set_organiser(self, club: str, player: PlayerId, *, is_organiser: bool) -> None:
        change = (
            update(ClubMemberRow).filter_by(club_id=club, player_id=player).values(is_organiser=is_organiser)
        )
        async with self.changing(club) as connection:
            if not (await connection.execute(change)).rowcount:
                raise no_such_player()
            if not await _has_an_organiser(connection, club):
                raise Refusal("forbidden", "A club needs an organiser. Name another first.", "last_organiser")

    async def remove(
        self, club: str, player: PlayerId, *, replace_invite: bool = False, unless_last: bool = False
    ) -> None:
        """If no organiser is left, the longest-standing member becomes one. If nobody is, the club goes.

        With `unless_last`, the only member stays one, and loses only their seats, wish and answers.
        """
        for listener in self.on_leaving:
            await listener(club, player)
        nights = select(NightRow.id).filter_by(club_id=club)
        longest_standing = (
            select(ClubMemberRow.player_id).filter_by(club_id=club).order_by(ClubMemberRow.joined_at).limit(1)
        )
        async with self.changing(club) as connection:
            if not (unless_last and await members_of(connection, club) == {player}):
                await connection.execute(delete(ClubMemberRow).filter_by(club_id=club, player_id=player))
            await connection.execute(delete(WishRow).filter_by(club_id=club, player_id=player))
            await connection.execute(
                delete(AnswerRow).where(AnswerRow.player_id == player, AnswerRow.night_id.in_(nights))
            )
            if replace_invite:
                await connection.execute(update(ClubRow).filter_by(id=club).values(invite=_new_invite()))
            if (successor := await connection.scalar(longest_standing)) is None:
                await connection.execute(delete(ClubRow).filter_by(id=club))
            elif not await _has_an_organiser(connection, club):
                await connection.execute(
                    update(ClubMemberRow)
                    .filter_by(club_id=club, player_id=successor)
                    .values(is_organiser=True)
                )

    async def remove_everywhere(self, player: PlayerId) -> None:
        for club in await self.of(player):
            await self.remove(club.id, player)

    async def expel(self, player: PlayerId) -> None:
        """For someone who is banned. A ban can be lifted, so it deletes no club."""
        for club in await self.of(player):
            await self.remove(club.id, player, replace_invite=True, unless_last=True)

    async def _update(self, club: str, **values: Any) -> None:
        async with self.changing(club) as connection:
            await connection.execute(update(ClubRow).filter_by(id=club).values(values))


async def members_of(connection: AsyncConnection, club: str) -> set[PlayerId]:
    return set(await connection.scalars(select(ClubMemberRow.player_id).filter_by(club_id=club)))


async def _add_member(
    connection: AsyncConnection, club: str, player: PlayerId, *, is_organiser: bool
) -> None:
    await lock_player(connection, player)
    clubs = await connection.scalars(select(func.count()).where(ClubMemberRow.player_id == player))
    if clubs.one() >= MOST_CLUBS_OF_A_PLAYER:
        raise over_the_limit("clubs", MOST_CLUBS_OF_A_PLAYER)
    row = {"club_id": club, "player_id": player, "is_organiser": is_organiser, "joined_at": now()}
    await connection.execute(insert(ClubMemberRow), row)


async def _require_free_name(connection: AsyncConnection, club: str, player: PlayerId) -> None:
    own = comparison_key(await connection.scalar(select(PlayerRow.name).filter_by(id=player)) or "")
    names = await connection.scalars(
        select(PlayerRow.name).join(ClubMemberRow).where(ClubMemberRow.club_id == club)
    )
    if any(comparison_key(name or "") == own for name in names):
        raise Refusal("name_taken", "A member of the club already has that name.", "name_taken_in_club")


async def _has_an_organiser(connection: AsyncConnection, club: str) -> bool:
    query = select(ClubMemberRow.player_id).where(
        ClubMemberRow.club_id == club, ClubMemberRow.is_organiser == true()
    )
    return await connection.scalar(query.limit(1)) is not None


def _new_invite() -> str:
    return secrets.token_urlsafe(16)
