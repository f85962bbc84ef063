"""The database: its models, migrations and queries, and the journal that commits moves in groups."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.store.clock import Clock
from app.store.database import Database
from app.store.erasure import Erasure
from app.store.history import History
from app.store.journal import Journal
from app.store.keys import Keys
from app.store.listings import Listings
from app.store.opening import open_database
from app.store.players import Players
from app.store.results import Results
from app.store.reviews import StoredReviews
from app.store.subscriptions import Subscriptions
from app.store.url import read_url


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
