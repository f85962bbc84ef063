"""Sets up a table at which one player goes on against bots from a position of another game."""

from msgspec.structs import replace

from app.accounts.people import Names, PlayerId
from app.components.sharing import ComponentSet
from app.engine import Level, Seat
from app.tables.model.change import Change
from app.tables.model.games import resume
from app.tables.model.table import Table
from app.tables.rules import erasing, play
from app.tables.rules.setup import lobby


def create(
    then: Table, seat: Seat, level: Level, names: Names, *, code: str, seed: bytes, host: PlayerId
) -> Change:
    """A running game with the colours of `then`, in which the host has that seat."""
    settings = lobby.TableSettings(then.game, then.options, component_set=then.component_set)
    offered = [ComponentSet(then.game, then.component_set, then.components)]
    created = lobby.create(settings, code=code, seed=seed, host=host, grace=then.grace, offered=offered)
    table = created.table
    for _ in then.seats[1:]:
        table = lobby.add_bot(table, level, names).table
    own, *bots = table.seats
    occupants = zip((*bots[:seat], own, *bots[seat:]), then.seats, strict=True)
    seats = tuple(replace(new, colour=old.colour) for new, old in occupants)
    # Creating and starting make one version, so that no crash can leave a lobby behind.
    table = replace(table, seats=seats, max_seats=len(seats), is_practice=True, version=-1)
    started = play.start(table, resume(erasing.without_words(then)).state)
    return created.then(replace(started, table=replace(started.table, version=0)))
