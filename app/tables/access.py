"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app import metrics
from app.accounts.passphrase import Door
from app.engine import Json
from app.http.connection import Lines
from app.http.decoding import read
from app.http.limits import costs
from app.http.limits.budgets import Account, Limits, purpose_at
from app.refusal import Refusal
from app.server.parts import Node
from app.settings import Settings
from app.store import Store
from app.tables.journal.writer import Receipt
from app.tables.model.commands import AddBot, Chat, Command, Envelope, LendSeat
from app.tables.model.table import PlayerId, Table
from app.tables.runtime.messages import Ack
from app.tables.runtime.table import LiveTable
from app.tables.views.state import Views


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    node: Node
    limits: Limits
    door: Door
    lines: Lines

    async def account_at(self, code: str, address: str, player: PlayerId | None) -> Account:
        """Found without loading the table, which a caller who is refused must not cause."""
        live = self.node.hall.in_memory(code)
        purpose = purpose_at(live.table, player) if live else "watching"
        # What is in memory may lag behind another node.
        if self.limits.enabled and player and purpose == "watching":
            purpose = "playing" if code in await self.store.listings.unfinished(player) else purpose
        return self.limits.account(purpose, address, player)

    async def views(self, code: str, account: Account) -> Views:
        async with account.in_turn_at(code):
            return await self.node.hall.current(code)

    async def table(self, code: str, account: Account) -> Table:
        return (await self.views(code, account)).table

    async def command(self, live: LiveTable, account: Account, message: Json, size: int) -> Ack:
        """A command takes the same way, whether it came over HTTP or a socket. `size` is in bytes."""
        outcome = "internal"
        try:
            ack = await self._carry_out(live, account, message, size)
            outcome = "accepted"
            return ack
        except Refusal as refusal:
            outcome = refusal.problem.code
            raise
        finally:
            metrics.commands[outcome] += 1

    async def _carry_out(self, live: LiveTable, account: Account, message: Json, size: int) -> Ack:
        sender, code, limits = account.player, live.table.code, self.limits
        assert sender is not None
        envelope: Envelope = read(message, Envelope, "command")
        try:
            if envelope.type == "chat":
                limits.spend(limits.chat, sender)
            account.spend(costs.COMMAND)
            command = read(message, Command, "command")
            if isinstance(command, AddBot | LendSeat):
                limits.spend(limits.bots, account.address)
            elif isinstance(command, Chat) and account.purpose == "watching":
                limits.spend(limits.spectators, code)
        except Refusal:
            # An id that was accepted before gets its first answer, whatever the rest says.
            version = await self.store.history.acknowledged_at(Receipt(code, sender, envelope.id))
            if version is None:
                raise
        else:
            async with account.in_turn_at(code):
                before = live.table
                version = await live.submit(sender, command)
            account.owe(costs.of_an_entry(size, before, live.table))
        return Ack(envelope.id, version)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]
