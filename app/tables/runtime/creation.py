"""Creates new tables and rematches."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.components.sets import ComponentSets
from app.engine import Level, Seat
from app.tables.journal.history import History
from app.tables.journal.saving import record
from app.tables.journal.writer import Journal, Write
from app.tables.model import commands
from app.tables.model.change import Change
from app.tables.model.codes import new_code
from app.tables.model.pace import Time
from app.tables.model.table import Table
from app.tables.rules.setup import lobby, practice, rematch
from app.tables.runtime.news import Listeners, News
from app.tables.runtime.registry import Registry

_SEED_BYTES = 32


class TableCreation:
    def __init__(
        self,
        registry: Registry,
        journal: Journal,
        history: History,
        players: Players,
        component_sets: ComponentSets,
        listeners: Listeners,
        *,
        grace: Time,
    ) -> None:
        self._registry = registry
        self._journal = journal
        self._history = history
        self._players = players
        self._component_sets = component_sets
        self._listeners = listeners
        self._grace = grace

    async def create(self, host: PlayerId, settings: lobby.TableSettings, bots: Sequence[Level] = ()) -> str:
        """With `bots`, the game starts at once. If it cannot, no table is made."""
        offered = await self._component_sets.sets()
        colour = (await self._players.colours([host])).get(host)
        create = partial(lobby.create, settings, grace=self._grace, offered=offered, colour=colour)
        if not bots:
            return await self._write_new(host, create)
        names = await self._players.names([host])
        code = await self._write_new(host, lambda **new: lobby.seat_bots(create(**new), bots, names))
        await self._registry.submit(code, host, commands.Start("with-bots"))
        return code

    async def seat(self, code: str, players: Sequence[PlayerId], settings: lobby.TableSettings) -> None:
        """Makes a lobby in which these people sit already, with the first as host.

        Repeating it does nothing. The host has not typed its title, so that is not erased with them.
        """
        host, *others = players
        colours, names = await self._players.colours(players), await self._players.names(players)
        seed = secrets.token_bytes(_SEED_BYTES)
        created = lobby.create(
            settings, code=code, seed=seed, host=host, grace=self._grace, colour=colours.get(host)
        )
        await self._write(lobby.seat_all(created, others, colours, names), host, commands.Create())

    async def practise(self, player: PlayerId, then: Table, seat: Seat, level: Level) -> str:
        """Starts a game against bots from a position of another game, with fresh chance."""
        names = await self._players.names([player])
        return await self._write_new(player, partial(practice.create, then, seat, level, names))

    async def rematch(
        self,
        code: str,
        player: PlayerId,
        entropy: str | None,
        game: str | None = None,
        club: str | None = None,
    ) -> str:
        """Seat a player at a finished table's rematch. Whoever finds none with room creates one."""
        async with self._registry.read(code) as live:
            rematch.require_possible(live.table, player)
            offered = live.table.rematch
            if offered is None or not await self._has_a_seat_for(player, offered):
                create = partial(
                    rematch.create, live.table, entropy=entropy, names=live.views.names, game=game, club=club
                )
                own = await self._write_new(player, create)
                await live.submit(player, commands.ProposeRematch(own, replacing=offered))
                if live.table.rematch != own:
                    async with self._registry.open(own) as too_late:
                        await too_late.submit(player, commands.Leave("rematch"))
            agreed = live.table.rematch
        assert agreed is not None
        async with self._registry.open(agreed) as live:
            await live.submit(player, commands.JoinRematch(entropy))
        return agreed

    async def _write_new(self, host: PlayerId, create: Callable[..., Change]) -> str:
        """Gives `create` a `code`, a `seed` and the `host`, until the code is one that was free."""
        while True:
            created = create(code=new_code(), seed=secrets.token_bytes(_SEED_BYTES), host=host)
            if await self._write(created, host, commands.Create(created.table.title)):
                return created.table.code

    async def _write(self, created: Change, host: PlayerId, command: commands.Create) -> bool:
        """False if the code is taken."""
        entry = record(None, created, host, command)
        if is_written := await self._journal.append(Write(entry, None, created.table)):
            self._listeners.tell(News(None, created.table))
        return is_written

    async def _has_a_seat_for(self, player: PlayerId, code: str) -> bool:
        if await self._history.version(code) is None:
            return False
        async with self._registry.read(code) as live:
            table = live.table
        return table.status != "abandoned" and (player in table.players or table.has_room)
