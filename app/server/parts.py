"""Builds every part of one server process, and connects the features. Only this package knows them all."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Self

from app.accounts.deletions import Deletions, Eraser
from app.accounts.passphrase import PassphraseCheck
from app.accounts.players import Players
from app.accounts.renaming import Renaming
from app.accounts.sign_ins import SignIns
from app.accounts.sockets import SocketAcceptor
from app.bots.pool import Pool
from app.cluster.peers import Peers
from app.components.sets import ComponentSets
from app.db.clock import Clock
from app.db.database import Database
from app.db.keys import Keys
from app.db.opening import open_database
from app.db.url import read_url
from app.http.connection import Connections
from app.http.limits.budgets import Limits
from app.notifications.notifier import Notifier
from app.notifications.subscriptions import Subscriptions
from app.records.storage import delete_imported
from app.records.transfers import Records
from app.reviews.queue import Reviews
from app.reviews.storage import StoredReviews
from app.server.maintenance import SECONDS_FOR_A_ROUND, maintain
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
from app.tables.runtime.bots import Bots
from app.tables.runtime.choosing import Chooser
from app.tables.runtime.creation import TableCreation
from app.tables.runtime.hints import Hints
from app.tables.runtime.news import Listeners
from app.tables.runtime.people import TablePeople
from app.tables.runtime.registry import Registry
from app.tables.runtime.sync import TableSync
from app.tables.runtime.table import Dependencies
from app.tasks import Shutdown, Tasks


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
        self._connect()

    def _build_accounts(self) -> None:
        self.players = Players(self.database)
        self.sign_ins = SignIns(self.players, self.peers)
        self.passphrase = PassphraseCheck(self.settings.passphrase)
        self.socket_acceptor = SocketAcceptor(
            self.connections, self.players, self.sign_ins, self.limits, self.settings
        )

    def _build_tables(self) -> None:
        database, settings, players, peers = self.database, self.settings, self.players, self.peers
        self.journal, self.history, erasure = Journal(database), History(database), Erasure(database)
        self.past = Past(self.history, players)
        self.listings, self.results, self.lists = Listings(database), Results(database), Lists(peers)
        self.registry = registry = Registry(
            Dependencies(
                self.journal,
                self.history,
                self.past,
                erasure,
                players,
                self.clock,
                self.component_sets,
                peers,
                self._listeners,
            )
        )
        grace = round(settings.grace_hours * HOUR)
        self.creation = TableCreation(
            registry, self.journal, self.history, self.component_sets, self._listeners, grace=grace
        )
        self.access = TableAccess(registry, self.listings, self.history, self.limits)
        self.hints = Hints(self.pool, think=settings.bot_think)
        chooser = Chooser(self.pool, delay=settings.bot_delay, think=settings.bot_think)
        self._bots = Bots(registry, self.listings, self.clock, chooser, peers, self._shutdown)
        self._sync = TableSync(registry, self.history, peers, self._tasks)
        self._people = TablePeople(registry, self.listings, erasure, players, peers, self._tasks)

    def _build_features_of_tables(self) -> None:
        database, settings, shutdown = self.database, self.settings, self._shutdown
        self.subscriptions, self.stored_reviews = Subscriptions(database), StoredReviews(database)
        self.notifier = Notifier(
            self.subscriptions, self.keys, self.clock, self.registry, self.peers, settings, shutdown
        )
        self.records = Records(database, self.history, self.players, self._listeners)
        self.reviews = Reviews(
            self.stored_reviews, self.history, self.pool, shutdown, think=settings.bot_think
        )

    def _connect(self) -> None:
        """Subscribes each feature to the events of those below it."""
        self._listeners.on_commit += [
            self.notifier.on_news,
            lambda news: self.lists.table_changed(news.before, news.after),
            self._sync.committed,
            self._bots.committed,
        ]
        self._listeners.on_seen.append(self.notifier.seen)
        self._people.on_rewritten.append(self.stored_reviews.discard)
        self.renaming = Renaming(self.players, self._people)
        erasers: list[Eraser] = [self._people.erase, partial(delete_imported, self.database)]
        self.deletions = Deletions(self.database, self.players, self.sign_ins, erasers)

    def by_class(self) -> dict[type, object]:
        return {type(part): part for name, part in vars(self).items() if not name.startswith("_")}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        """Does the background work while the block runs."""
        await self.clock.sync()
        await self.component_sets.sets()
        await self.passphrase.load_secret(self.keys)
        await self.peers.prepare(self.keys)
        checks = [
            self._bots.wake_waiting_tables,
            self._sync.check_versions,
            self.clock.sync,
            self._evict,
            self.peers.check,
        ]
        round_seconds = min(SECONDS_FOR_A_ROUND, self.settings.idle_seconds)
        peers = asyncio.create_task(self.peers.run())
        work = asyncio.gather(
            maintain(checks, round_seconds, self._shutdown),
            self.notifier.run(),
            self.reviews.run(),
            self.deletions.run(self._shutdown),
        )
        try:
            yield self
        finally:
            self._shutdown.set()
            self.pool.close()
            await work
            await self._bots.finish()
            await self.journal.drain()
            self.peers.leave()
            await peers
            await self._tasks.finish()

    async def _evict(self) -> None:
        self.registry.evict(self.settings.idle_seconds)


@asynccontextmanager
async def open_parts(settings: Settings, *, serving: bool = False) -> AsyncIterator[Parts]:
    """Opens and migrates the database, and builds the parts without starting them. Raises `SetupError`."""
    async with open_database(read_url(settings.database_url), serving=serving) as database:
        yield Parts(database, settings)
