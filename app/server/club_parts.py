"""Builds the parts of clubs, and connects them with each other."""

from functools import partial
from typing import TYPE_CHECKING

from app.accounts.people import PlayerId
from app.clubs.chat import ClubChat
from app.clubs.clubs import Clubs
from app.clubs.lobbies import leave_lobbies
from app.clubs.nights.seating import NightSeating
from app.clubs.nights.storage import Nights
from app.clubs.overview import ClubOverview
from app.clubs.results.queries import ResultQueries
from app.clubs.results.recording import Recorder
from app.clubs.results.rerating import Rerating
from app.clubs.seasons.queries import SeasonQueries
from app.clubs.seasons.rounds import Rounds
from app.clubs.seasons.standings import settle
from app.clubs.seasons.storage import Seasons
from app.clubs.seating.making import TableMaker
from app.clubs.seating.wishes import Wishes
from app.clubs.watchers import ClubWatchers
from app.tables.access import ClubCheck
from app.tables.runtime.people import TablePeople
from app.tasks import Shutdown, Tasks, attempt

if TYPE_CHECKING:
    from app.server.parts import Parts

SECONDS_BETWEEN_CHECKS = 5


class ClubParts:
    def __init__(self, parts: "Parts", tables: TablePeople, tasks: Tasks) -> None:
        database, registry, online, blocks = parts.database, parts.registry, parts.online, parts.blocks
        self.watchers = ClubWatchers(parts.peers)
        self.clubs = clubs = Clubs(database, self.watchers)
        self.check, self.chat = ClubCheck(clubs.membership), ClubChat(database, clubs, self.watchers)
        self.maker = maker = TableMaker(
            database, parts.players, parts.creation, registry, parts.invitations, parts.calls
        )
        self.wishes = Wishes(database, clubs, maker, blocks)
        self.nights = Nights(database, clubs, parts.notifications.notifier)
        self.night_seating = NightSeating(database, clubs, maker, online, blocks)
        self.results, self.rerating = ResultQueries(database), Rerating(database, clubs)
        self.recorder = Recorder(database, clubs, registry, tasks)
        self.seasons = Seasons(database, clubs, maker, registry, tables)
        self.season_queries = SeasonQueries(database)
        self.rounds = Rounds(database, clubs, maker, blocks)
        self.overview = ClubOverview(
            database, online, parts.listings, self.wishes, self.nights, self.season_queries, self.results
        )
        clubs.on_leaving += [self.seasons.leave_all, partial(leave_lobbies, database, tables)]
        self.recorder.on_season_game.append(settle)
        self.rerating.on_season_game.append(settle)

    async def remove(self, player: PlayerId) -> None:
        """For someone who is deleted."""
        await self.clubs.remove_everywhere(player)
        await self.chat.erase(player)

    async def run(self, shutdown: Shutdown) -> None:
        """Sends the nights' reminders, ends those that are over, and finishes what a crash has cut short."""
        while not shutdown.is_set():
            for work in (
                self.maker.finish_interrupted,
                self.recorder.record_pending,
                self.nights.remind_and_end,
            ):
                await attempt(work())
            await shutdown.pause(SECONDS_BETWEEN_CHECKS)
