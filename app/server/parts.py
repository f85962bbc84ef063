"""Builds every part of one server process, and connects the features. Only this package knows them all."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Self

from app.accounts.blocks import Blocks
from app.accounts.credentials.changes import Changes
from app.accounts.credentials.emails import Emails
from app.accounts.credentials.links import Links
from app.accounts.credentials.passkeys import Passkeys
from app.accounts.credentials.passwords import Passwords
from app.accounts.deletions import Deletions, Eraser
from app.accounts.devices.last_use import SECONDS_BETWEEN_SAVES, LastUse
from app.accounts.devices.online import Online
from app.accounts.devices.storage import Devices
from app.accounts.passphrase import PassphraseCheck
from app.accounts.players import Players
from app.accounts.renaming import Renaming
from app.accounts.sessions import Sessions
from app.accounts.sockets import SocketAcceptor
from app.admin.backup_folder import BackupFolder
from app.admin.backups import Backups
from app.admin.chat import ChatModeration
from app.admin.health import HealthCheck
from app.admin.log import AdminLog
from app.admin.notice import Notices
from app.admin.players import PlayerSearch
from app.admin.roles import Roles
from app.admin.tables import TableSearch
from app.bots.pool import Pool
from app.calls.storage import Calls
from app.clubs.clubs import mates_of
from app.cluster.peers import Peers
from app.components.sets import ComponentSets
from app.db.clock import Clock
from app.db.database import Database
from app.db.keys import Keys
from app.db.opening import open_database
from app.db.url import read_url
from app.http.connection import Connections
from app.http.limits.budgets import Limits
from app.invitations.acquaintances import Acquaintances
from app.invitations.storage import Invitations
from app.notes.storage import StoredNotes
from app.practice.exercises import Exercises
from app.practice.levels import Levels
from app.practice.puzzles import Puzzles
from app.records.storage import delete_imported
from app.records.transfers import Records
from app.rests.clocks import RestClocks
from app.rests.storage import Schedules
from app.reviews.queue import Reviews
from app.reviews.storage import StoredReviews
from app.server.club_parts import ClubParts
from app.server.maintenance import SECONDS_FOR_A_ROUND, maintain
from app.server.notification_parts import NotificationParts
from app.settings import Settings
from app.tables.access import TableAccess
from app.tables.journal.erasure import Erasure
from app.tables.journal.history import History
from app.tables.journal.past import Past
from app.tables.journal.writer import Journal
from app.tables.lists.queries import Listings
from app.tables.lists.results import Results
from app.tables.lists.watchers import Lists
from app.tables.model.pace import HOUR
from app.tables.plans.planner import Planner
from app.tables.plans.storage import StoredPlans
from app.tables.runtime.bots import Bots
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.creation import TableCreation
from app.tables.runtime.dependencies import Dependencies
from app.tables.runtime.hints import Hints
from app.tables.runtime.news import Listeners
from app.tables.runtime.people import TablePeople
from app.tables.runtime.registry import Registry
from app.tables.runtime.sync import TableSync
from app.tasks import Shutdown, Tasks, attempt, every


class Parts:
    """All of a server's objects. A feature is given only those it uses, and a route asks by class."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self.settings, self.database = settings, database
        self.clock, self.keys, self.peers = Clock(database), Keys(database), Peers(database)
        self.limits, self.connections = Limits(enabled=settings.rate_limits), Connections()
        self.pool = Pool(settings.bot_workers)
        self.component_sets = ComponentSets(settings.components_dir)
        self._shutdown, self._tasks, self._listeners = Shutdown(), Tasks(), Listeners()
        self._build_accounts()
        self._build_tables()
        self._build_features_of_tables()
        self._build_clubs()
        self._build_admin()
        self._connect()

    def _build_accounts(self) -> None:
        database, settings = self.database, self.settings
        self.players = players = Players(database)
        self.online, self._last_use = Online(players, self.peers), LastUse(database)
        self.devices, self.blocks = Devices(database, self.online, self._last_use), Blocks(database, players)
        self.changes = changes = Changes(database, self.online)
        self.links, self.passwords = Links(database, changes), Passwords(database, changes)
        self.passkeys, self.emails = Passkeys(database, changes), Emails(database, changes)
        self.sessions = Sessions(players, self.devices, changes, self._last_use, settings.public_url)
        self.passphrase = PassphraseCheck(settings.passphrase)
        self.socket_acceptor = SocketAcceptor(self.connections, self.online, self._last_use, self.limits)

    def _build_tables(self) -> None:
        database, settings, players, peers = self.database, self.settings, self.players, self.peers
        self.journal, self.history, erasure = Journal(database), History(database), Erasure(database)
        self.past = Past(self.history, players)
        self.listings = Listings(database, self.clock)
        self.results = Results(database)
        self.lists = Lists(peers)
        self.registry = registry = Registry(
            Dependencies(
                self.journal,
                self.history,
                self.past,
                erasure,
                players,
                self.blocks,
                self.clock,
                self.component_sets,
                peers,
                self._listeners,
            )
        )
        grace = round(settings.grace_hours * HOUR)
        self.creation = TableCreation(
            registry, self.journal, self.history, players, self.component_sets, self._listeners, grace=grace
        )
        self.plans = StoredPlans(database)
        self._planner = Planner(
            self.plans,
            registry,
            self.history,
            self.past,
            self.online,
            self._shutdown,
            delay=settings.bot_delay,
        )
        self.access = TableAccess(registry, self.listings, self.history, self._planner, self.limits)
        self.hints = Hints(self.pool, think=settings.bot_think)
        chooser = Chooser(self.pool, delay=settings.bot_delay, think=settings.bot_think)
        self._bots = Bots(registry, self.listings, self.clock, chooser, peers, self._shutdown)
        self._sync = TableSync(registry, self.history, peers, self._tasks)
        self._people = TablePeople(registry, self.listings, erasure, players, peers, self._tasks)

    def _build_features_of_tables(self) -> None:
        database, settings, shutdown = self.database, self.settings, self._shutdown
        self.notes, self.stored_reviews = StoredNotes(database), StoredReviews(database)
        self.schedules = Schedules(database)
        self.rest_clocks = RestClocks(self.schedules, self.registry, self.listings)
        self.notifications = NotificationParts(self, self._tasks, shutdown)
        self.records = Records(database, self.history, self.players, self._listeners)
        self.reviews = Reviews(
            self.stored_reviews, self.history, self.pool, shutdown, think=settings.bot_think
        )
        self.puzzles = Puzzles(database, self.pool, self._tasks)
        self.exercises = Exercises(self.past, self.players, self.stored_reviews, self.pool)
        self.levels = Levels(database)

    def _build_clubs(self) -> None:
        self.invitations = Invitations(
            self.database, self.players, self.listings, self.online, self.notifications.notifier, self._tasks
        )
        self.calls = Calls(self.database, self.online, self._tasks)
        self.acquaintances = Acquaintances(self.database, mates_of)
        self.clubs = ClubParts(self, self._people, self._tasks)

    def _build_admin(self) -> None:
        database, players, online = self.database, self.players, self.online
        self.admin_log, self.roles = AdminLog(database, players), Roles(database, online, self._people)
        self.player_search = PlayerSearch(database, online)
        self.table_search = TableSearch(self.listings, self.player_search)
        self.chat_moderation = ChatModeration(database, self.registry)
        self.notices = Notices(database, self.connections, self.peers, self._tasks)
        self.backups = Backups(database, BackupFolder(database.url, self.settings.backup_dir), self._shutdown)
        self.health = HealthCheck(database, players, online, self.backups, self.notifications.failures)

    def _connect(self) -> None:
        """Subscribes each feature to the events of those below it."""
        self._listeners.on_commit += [
            lambda news: self.lists.table_changed(news.before, news.after),
            self._sync.committed,
            self._bots.committed,
            self._planner.committed,
            self.invitations.on_news,
            self.calls.on_news,
            self.clubs.watchers.on_news,
            self.clubs.recorder.on_news,
        ]
        self._listeners.on_seen.append(self.notifications.sightings.seen)
        self._people.on_rewritten.append(self.stored_reviews.discard)
        self.blocks.on_blocked += [self._people.blocked, self.invitations.withdraw]
        self.roles.on_banned.append(self.clubs.clubs.expel)
        self.chat_moderation.on_all_deleted.append(self.clubs.chat.erase)
        self.renaming = Renaming(self.players, self.online, self._people)
        erasers: list[Eraser] = [
            self._people.erase,
            partial(delete_imported, self.database),
            self.clubs.remove,
            self.invitations.erase,
            self.calls.erase,
            self.plans.erase,
            self.notes.erase,
            self.schedules.erase,
            self.notifications.erase,
        ]
        self.deletions = Deletions(self.database, self.players, self.online, erasers)

    def by_class(self) -> dict[type, object]:
        named = [*vars(self).items(), *vars(self.clubs).items(), *vars(self.notifications).items()]
        return {type(part): part for name, part in named if not name.startswith("_")}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Does the background work while the block runs."""
        await self.clock.sync()
        await self.component_sets.sets()
        await self.passphrase.load_secret(self.keys)
        await self.notices.load()
        await self.peers.prepare(self.keys)
        checks = [
            self._bots.wake_waiting_tables,
            self._planner.wake_unchecked,
            self._sync.check_versions,
            self.clock.sync,
            self._evict,
            self.peers.check,
        ]
        round_seconds = min(SECONDS_FOR_A_ROUND, self.settings.idle_seconds)
        peers = asyncio.create_task(self.peers.run())
        work = asyncio.gather(
            maintain(checks, round_seconds, self._shutdown),
            self.notifications.run(),
            self.rest_clocks.run(self._shutdown),
            self.reviews.run(),
            self.deletions.run(self._shutdown),
            self.backups.run(),
            self.clubs.run(self._shutdown),
        )
        try:
            async with every(SECONDS_BETWEEN_SAVES, self._last_use.save):
                yield self
        finally:
            self._shutdown.set()
            self.pool.close()
            await work
            await self._bots.finish()
            await self._planner.finish()
            await self.journal.drain()
            await attempt(self._last_use.save())
            self.peers.leave()
            await peers
            await self.finish_tasks()

    async def finish_tasks(self) -> None:
        """Waits for the work that changes have started, such as counting a club's result."""
        await self._tasks.finish()

    async def _evict(self) -> None:
        self.registry.evict(self.settings.idle_seconds)


@asynccontextmanager
async def open_parts(settings: Settings, *, serving: bool = False) -> AsyncIterator[Parts]:
    """Opens and migrates the database, and builds the parts without starting them. Raises `SetupError`."""
    async with open_database(read_url(settings.database_url), serving=serving) as database:
        yield Parts(database, settings)
