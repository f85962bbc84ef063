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
from app.tables.commands import Envelope
from app.tables.reading import read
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
        self.limits.spend(self.limits.chat if envelope.type == "chat" else self.limits.commands, sender)
        return Ack(envelope.id, await live.receive(sender, envelope.id, message))


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]
