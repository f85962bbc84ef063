"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app import metrics
from app.engine import Json
from app.live.messages import Ack
from app.live.node import Node
from app.live.table import LiveTable
from app.settings import Settings
from app.store import Store
from app.store.journal import Receipt
from app.tables.commands import AddBot, Command, Envelope, LendSeat
from app.tables.reading import read
from app.tables.refusal import Refusal
from app.tables.table import PlayerId, Table
from app.web.bodies import VersionedState
from app.web.door import Door
from app.web.limits import Limits
from app.web.line import Lines


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    node: Node
    limits: Limits
    door: Door
    lines: Lines

    async def table(self, code: str) -> Table:
        return (await self.node.hall.current(code)).table

    async def state(self, code: str, player: PlayerId | None) -> VersionedState:
        views = await self.node.hall.current(code)
        return VersionedState(views.table.version, views.to_send(player))

    async def command(self, live: LiveTable, sender: PlayerId, address: str, message: Json) -> Ack:
        """A command takes the same way, whether it came over HTTP or a socket."""
        outcome = "internal"
        try:
            ack = await self._carry_out(live, sender, address, message)
            outcome = "accepted"
            return ack
        except Refusal as refusal:
            outcome = refusal.problem.code
            raise
        finally:
            metrics.commands[outcome] += 1

    async def _carry_out(self, live: LiveTable, sender: PlayerId, address: str, message: Json) -> Ack:
        envelope: Envelope = read(message, Envelope, "command")
        try:
            self.limits.spend(self.limits.chat if envelope.type == "chat" else self.limits.commands, sender)
            command = read(message, Command, "command")
            if isinstance(command, AddBot | LendSeat):
                self.limits.spend(self.limits.bots, address)
        except Refusal:
            # An id that was accepted before gets its first answer, whatever the rest says.
            version = await self.store.history.acknowledged_at(Receipt(live.table.code, sender, envelope.id))
            if version is None:
                raise
        else:
            version = await live.submit(sender, command)
        return Ack(envelope.id, version)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]
