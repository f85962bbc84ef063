"""Changes a player's name, unless someone whom they are playing with has one like it."""

from typing import Protocol

from app.accounts.devices.online import Online
from app.accounts.people import PlayerId
from app.accounts.players import Players
from app.http.limits.costs import Cost
from app.text import checked_name, comparison_key, name_taken


class NameDisplay(Protocol):
    """A feature that shows players' names side by side."""

    async def names_of_others(self, player: PlayerId) -> list[str]: ...

    async def renamed(self, player: PlayerId) -> Cost:
        """Shows the new name, and returns the cost of doing so."""


class Renaming:
    def __init__(self, players: Players, online: Online, display: NameDisplay) -> None:
        self._players = players
        self._online = online
        self._display = display

    async def rename(self, player: PlayerId, wanted: str) -> tuple[str, Cost]:
        name = checked_name(wanted)
        if comparison_key(name) in map(comparison_key, await self._display.names_of_others(player)):
            raise name_taken(name)
        await self._players.rename(player, name)
        cost = await self._display.renamed(player)
        self._online.changed(player)
        return name, cost
