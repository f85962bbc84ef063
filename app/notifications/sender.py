"""Posts messages to push services. Nothing ever waits for it."""

import asyncio
import logging
import time
from collections.abc import Sequence

import httpx

from app.notifications.encryption import Encryption
from app.notifications.hosts import service_of
from app.notifications.subscriptions import Subscription
from app.notifications.wording import Message

log = logging.getLogger(__name__)

AT_ONCE = 8
"""For each service, so that a slow one holds up no other."""
_MOST_WAITING = 2000
_SECONDS_TO_ANSWER = 10
_SECONDS_BEFORE_ATTEMPTS = (0, 1, 20)
_SECONDS_BETWEEN_WARNINGS = 60


class Sender:
    def __init__(self, encryption: Encryption, trusted: Sequence[str]) -> None:
        self.encryption = encryption
        self.expired: set[str] = set()
        """Endpoints that their service no longer knows."""
        self._trusted = trusted
        self._lines = {service: _Line(service) for service in trusted}
        # Plain HTTP goes to loopback only, and so past any proxy that the environment names.
        self._http = httpx.AsyncClient(
            follow_redirects=False, timeout=_SECONDS_TO_ANSWER, mounts={"http://": None}
        )

    def send(self, message: Message, subscription: Subscription) -> None:
        # The setting may have changed since the browser subscribed.
        if (service := service_of(subscription.endpoint, self._trusted)) is None:
            return
        line, about = self._lines[service], (subscription.endpoint, message.table, message.topic)
        if outdated := line.deliveries.pop(about, None):
            outdated.cancel()
        if len(line.deliveries) >= _MOST_WAITING:
            line.warn("too many messages are waiting")
            return

        def forget(task: asyncio.Task[None]) -> None:
            if line.deliveries.get(about) is task:
                del line.deliveries[about]

        line.deliveries[about] = asyncio.create_task(self._deliver(message, subscription, line))
        line.deliveries[about].add_done_callback(forget)

    async def close(self) -> None:
        """Gives up what is on its way."""
        tasks = [task for line in self._lines.values() for task in line.deliveries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._http.aclose()

    async def _deliver(self, message: Message, subscription: Subscription, line: "_Line") -> None:
        for pause in _SECONDS_BEFORE_ATTEMPTS:
            await asyncio.sleep(pause)
            try:
                async with line.turn, asyncio.timeout(_SECONDS_TO_ANSWER):
                    headers, body = self.encryption.request(message, subscription)
                    reply = await self._http.post(subscription.endpoint, headers=headers, content=body)
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
                line.warn(str(error) or "it did not answer in time")
                continue
            if reply.status_code in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
                self.expired.add(subscription.endpoint)
            elif not reply.is_success:
                line.warn(f"it answered {reply.status_code} {reply.text[:200]!r}")
            if not (reply.is_server_error or reply.status_code == httpx.codes.TOO_MANY_REQUESTS):
                return


class _Line:
    """What is on its way to one push service."""

    def __init__(self, service: str) -> None:
        self.turn = asyncio.Semaphore(AT_ONCE)
        self.deliveries: dict[tuple[str, str, str], asyncio.Task[None]] = {}
        self._service = service
        self._quiet_until = 0.0

    def warn(self, cause: str) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _SECONDS_BETWEEN_WARNINGS
            log.warning("The push service %s did not take a notification: %s", self._service, cause)
