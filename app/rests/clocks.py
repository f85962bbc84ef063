"""Tells the tables when their players rest. Every node does that, and a repeat changes nothing."""

from app.accounts.people import PlayerId
from app.db.database import now
from app.refusal import Refusal
from app.rests.schedule import Schedule
from app.rests.storage import Schedules
from app.tables.lists.queries import Listings
from app.tables.model.commands import SetRest
from app.tables.runtime.registry import Registry
from app.tasks import Shutdown, attempt

SECONDS_BETWEEN_CHECKS = 3


class RestClocks:
    def __init__(self, schedules: Schedules, registry: Registry, listings: Listings) -> None:
        self._schedules = schedules
        self._registry = registry
        self._listings = listings
        self._told: set[tuple[str, int, PlayerId, int]] = set()
        """A table and its version, and a player and the end of their rest.

        Each version is told anew, because a table ignores the rest of a player who is away or out of time.
        """

    async def run(self, shutdown: Shutdown) -> None:
        while not shutdown.is_set():
            await attempt(self.check())
            await shutdown.pause(SECONDS_BETWEEN_CHECKS)

    async def check(self) -> None:
        for player in await self._schedules.woken():
            await attempt(self._schedules.change(player, Schedule.at))
        told = set()
        for code, version, player, schedule in await self._schedules.resting_at_tables():
            key = code, version, player, schedule.rest_at(now())[1]
            if key in self._told or await self._tell(code, player, schedule):
                told.add(key)
        self._told = told

    async def tell_all(self, player: PlayerId, schedule: Schedule) -> None:
        """For a holiday that has begun or been cut short."""
        for code in await self._listings.unfinished(player):
            await self._tell(code, player, schedule)

    async def _tell(self, code: str, player: PlayerId, schedule: Schedule) -> bool:
        """False if the database is down. Any other refusal would only be repeated."""
        why, until = schedule.rest_at(time := now())
        try:
            await self._registry.submit(code, player, SetRest(why, until - time))
        except Refusal as refusal:
            return refusal.problem.code != "unavailable"
        return True
