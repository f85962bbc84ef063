"""The database: its models, migrations and queries, and the journal that commits moves in groups."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.accounts.players import Players
from app.db.clock import Clock
from app.db.database import Database
from app.db.keys import Keys
from app.db.opening import open_database
from app.db.url import read_url
from app.notifications.subscriptions import Subscriptions
from app.reviews.stored import StoredReviews
from app.tables.journal.erasure import Erasure
from app.tables.journal.history import History
from app.tables.journal.writer import Journal
from app.tables.lists.queries import Listings
from app.tables.lists.results import Results


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.clock = Clock(database)
        self.journal = Journal(database)
        self.history = History(database)
        self.erasure = Erasure(database)
        self.keys = Keys(database)
        self.listings = Listings(database)
        self.players = Players(database)
        self.subscriptions = Subscriptions(database)
        self.results = Results(database)
        self.reviews = StoredReviews(database)


@asynccontextmanager
async def open_store(url: str, *, serving: bool = False) -> AsyncIterator[Store]:
    """A store with an up-to-date schema. Only one at a time can be `serving` SQLite. Raises `SetupError`."""
    async with open_database(read_url(url), serving=serving) as database:
        yield Store(database)
