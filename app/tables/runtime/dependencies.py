"""What every table in memory works with."""

from typing import NamedTuple

from app.accounts.blocks import Blocks
from app.accounts.players import Players
from app.cluster.peers import Peers
from app.components.sets import ComponentSets
from app.db.clock import Clock
from app.tables.journal.erasure import Erasure
from app.tables.journal.history import History
from app.tables.journal.past import Past
from app.tables.journal.writer import Journal
from app.tables.runtime.news import Listeners


class Dependencies(NamedTuple):
    journal: Journal
    history: History
    past: Past
    erasure: Erasure
    players: Players
    blocks: Blocks
    clock: Clock
    component_sets: ComponentSets
    peers: Peers
    listeners: Listeners
