"""Keeps which push services or mail servers are failing, on any node, for the log and the console."""

import logging

from msgspec import Struct

from app.cluster.peers import Peers
from app.db.database import now

log = logging.getLogger(__name__)

_KEY = "push failures"
_BETWEEN_WARNINGS = 60_000


class PushFailure(Struct):
    service: str
    attempts: int
    """How many have failed since the service last took a message."""
    at: int
    cause: str


class FailingServices:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._failing: dict[str, PushFailure] = {}
        self._quiet_until: dict[str, int] = {}

    def failed(self, service: str, cause: str) -> None:
        earlier = self._failing[service].attempts if service in self._failing else 0
        self._failing[service] = PushFailure(service, earlier + 1, now(), cause)
        self._share()
        if now() >= self._quiet_until.get(service, 0):
            self._quiet_until[service] = now() + _BETWEEN_WARNINGS
            log.warning("%s did not take a notification: %s", service, cause)

    def succeeded(self, service: str) -> None:
        if self._failing.pop(service, None):
            self._share()

    def everywhere(self) -> list[PushFailure]:
        """One for each service and node, the latest first."""
        elsewhere = (each for node in self._peers.shared_by_others(_KEY, list[PushFailure]) for each in node)
        return sorted([*self._failing.values(), *elsewhere], key=lambda failure: -failure.at)

    def _share(self) -> None:
        self._peers.share(_KEY, list(self._failing.values()) or None)
