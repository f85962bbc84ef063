"""Posts messages to push services in the background, with retries."""

import asyncio
from collections.abc import Sequence

import httpx

from app.notifications.encryption import Encryption
from app.notifications.failures import PushFailures
from app.notifications.hosts import service_of
from app.notifications.subscriptions import Subscription
from app.notifications.wording import Message

AT_ONCE = 8
"""Requests to one service. Each has its own limit, so that a slow one does not delay the others."""
_MOST_WAITING = 2000
_SECONDS_TO_ANSWER = 10
_SECONDS_BEFORE_ATTEMPTS = (0, 1, 20)


class Sender:
    def __init__(self, encryption: Encryption, trusted: Sequence[str], failures: PushFailures) -> None:
        self.encryption = encryption
        self.expired: set[str] = set()
        """Endpoints that their service no longer knows."""
        self._trusted = trusted
        self._failures = failures
        self._queues = {service: _ServiceQueue(service) for service in trusted}
        # Plain HTTP goes to loopback only, so it bypasses any proxy that the environment names.
        self._http = httpx.AsyncClient(
            follow_redirects=False, timeout=_SECONDS_TO_ANSWER, mounts={"http://": None}
        )

    def send(self, message: Message, subscription: Subscription) -> None:
        # The setting may have changed since the browser subscribed.
        if (service := service_of(subscription.endpoint, self._trusted)) is None:
            return
        queue, key = self._queues[service], (subscription.endpoint, message.table, message.topic)
        if outdated := queue.deliveries.pop(key, None):
            outdated.cancel()
        if len(queue.deliveries) >= _MOST_WAITING:
            self._failures.failed(service, "too many messages are waiting")
            return

        def forget(task: asyncio.Task[None]) -> None:
            if queue.deliveries.get(key) is task:
                del queue.deliveries[key]

        queue.deliveries[key] = asyncio.create_task(self._deliver(message, subscription, queue))
        queue.deliveries[key].add_done_callback(forget)

    async def close(self) -> None:
        """Cancels the deliveries that are under way."""
        tasks = [task for queue in self._queues.values() for task in queue.deliveries.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._http.aclose()

    async def _deliver(self, message: Message, subscription: Subscription, queue: "_ServiceQueue") -> None:
        for pause in _SECONDS_BEFORE_ATTEMPTS:
            await asyncio.sleep(pause)
            try:
                async with queue.slots, asyncio.timeout(_SECONDS_TO_ANSWER):
                    headers, body = self.encryption.request(message, subscription)
                    reply = await self._http.post(subscription.endpoint, headers=headers, content=body)
            except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
                self._failures.failed(queue.service, str(error) or "it did not answer in time")
                continue
            if reply.status_code in (httpx.codes.NOT_FOUND, httpx.codes.GONE):
                self.expired.add(subscription.endpoint)
            elif reply.is_success:
                self._failures.succeeded(queue.service)
            else:
                self._failures.failed(queue.service, f"it answered {reply.status_code} {reply.text[:200]!r}")
            if not (reply.is_server_error or reply.status_code == httpx.codes.TOO_MANY_REQUESTS):
                return


class _ServiceQueue:
    """The deliveries that are under way to one push service."""

    def __init__(self, service: str) -> None:
        self.slots = asyncio.Semaphore(AT_ONCE)
        self.deliveries: dict[tuple[str, str, str], asyncio.Task[None]] = {}
        self.service = service
