"""What the routes work with."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

from app.engine import Json
from app.live.messages import Ack
from app.live.node import Node
from app.live.table import LiveTable
from app.settings import Settings
from app.store import Store
from app.store.journal import Receipt
from app.tables.commands import Command, Envelope
from app.tables.reading import read
from app.tables.refusal import Refusal
from app.tables.table import PlayerId
from app.web.limits import Limits


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    node: Node
    limits: Limits

    async def command(self, live: LiveTable, sender: PlayerId, message: Json) -> Ack:
        """A command takes the same way, whether it came over HTTP or a socket."""
        envelope: Envelope = read(message, Envelope, "command")
        try:
            self.limits.spend(self.limits.chat if envelope.type == "chat" else self.limits.commands, sender)
            command = read(message, Command, "command")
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
