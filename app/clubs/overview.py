"""Gathers a club's page, and its list of members."""

from msgspec import Struct
from sqlalchemy import select

from app.accounts.devices.online import Online
from app.accounts.models import PlayerRow
from app.accounts.people import PlayerId
from app.clubs.clubs import Membership, no_such_club
from app.clubs.models import ClubMemberRow, ClubRow
from app.clubs.nights.storage import Night, Nights
from app.clubs.results.queries import ClubResult, Rating, ResultQueries
from app.clubs.seasons.queries import Season, SeasonQueries
from app.clubs.seasons.standings import Standing
from app.clubs.seating.wishes import Wish, Wishes
from app.db.database import Database
from app.games import GAMES
from app.tables.journal.models import TableRow
from app.tables.lists.queries import Listings, TableList
from app.text import disambiguated

LEADERS, LATEST_RESULTS, TOP_STANDINGS = 3, 5, 5


class ClubMember(Struct):
    id: PlayerId
    name: str
    is_organiser: bool
    is_online: bool


class Club(Struct):
    id: str
    name: str
    invite: str
    is_organiser: bool
    """Whether you are."""
    members: list[ClubMember]
    """In the order in which they joined."""
    tables: TableList
    """The open and running ones."""
    wishes: list[Wish]
    nights: list[Night]
    seasons: list[Season]
    standings: list[Standing]
    """The top of the latest season that has begun."""
    leaders: list[Rating]
    """The three highest ratings in each game."""
    results: list[ClubResult]
    """The latest five."""


class ClubOverview:
    def __init__(
        self,
        database: Database,
        online: Online,
        listings: Listings,
        wishes: Wishes,
        nights: Nights,
        seasons: SeasonQueries,
        results: ResultQueries,
    ) -> None:
        self._database = database
        self._online = online
        self._listings = listings
        self._wishes = wishes
        self._nights = nights
        self._seasons = seasons
        self._results = results

    async def show(self, member: Membership) -> Club:
        club = member.club
        name, invite = await self.name_and_invite(club)
        seasons = await self._seasons.of(club)
        begun = next((season for season in seasons if season.rounds_begun), None)
        return Club(
            id=club,
            name=name,
            invite=invite,
            is_organiser=member.is_organiser,
            members=await self._members(club),
            tables=await self.tables(member, None),
            wishes=await self._wishes.of(club),
            nights=await self._nights.of(club),
            seasons=seasons,
            standings=(await self._seasons.standings(begun.id))[:TOP_STANDINGS] if begun else [],
            leaders=[
                each
                for game in GAMES
                for each in (await self._results.ratings(club, game, most=LEADERS)).ratings
            ],
            results=(await self._results.page(club, most=LATEST_RESULTS)).results,
        )

    async def name_and_invite(self, club: str) -> tuple[str, str]:
        for name, invite in await self._database.fetch(
            select(ClubRow.name, ClubRow.invite).filter_by(id=club)
        ):
            return name, invite
        raise no_such_club()

    async def tables(self, member: Membership, cursor: str | None) -> TableList:
        running = select(TableRow).where(
            TableRow.club_id == member.club, TableRow.status.in_(("lobby", "playing", "paused"))
        )
        return await self._listings.page_of(running, member.player, cursor)

    async def _members(self, club: str) -> list[ClubMember]:
        query = select(PlayerRow.id, PlayerRow.name, ClubMemberRow.is_organiser).join(ClubMemberRow)
        rows = await self._database.fetch(
            query.where(ClubMemberRow.club_id == club).order_by(ClubMemberRow.joined_at)
        )
        online, named = self._online.players(), [row for row in rows if row.name]
        names = disambiguated(row.name for row in named)
        return [
            ClubMember(row.id, name, row.is_organiser, row.id in online)
            for row, name in zip(named, names, strict=True)
        ]
