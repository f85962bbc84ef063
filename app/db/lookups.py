"""Lets callers that look rows up at about the same time share one query.

A query costs much the same for one key as for many, and after a restart thousands of sockets each need a few.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Executable

_MOST_WAITS = 32
"""Turns of the event loop for which a query may wait for more callers."""


class _Batch(NamedTuple):
    keys: set[str]
    rows_by_key: asyncio.Task[dict[str, list[Any]]]


class Lookups:
    """A caller only joins a query that has not been sent, so no answer is older than its question."""

    def __init__(self, fetch: Callable[..., Awaitable[Sequence[Any]]]) -> None:
        self._fetch = fetch
        self._unsent: dict[Executable, _Batch] = {}

    async def rows(self, query: Executable, keys: Collection[str]) -> list[Any]:
        """The rows for these keys of a query that uses `in_keys`, and has the key as its first column."""
        if not keys:
            return []
        if query not in self._unsent:
            self._unsent[query] = _Batch(set(), asyncio.create_task(self._run(query)))
        batch, own = self._unsent[query], set(keys)
        batch.keys.update(own)
        found = await asyncio.shield(batch.rows_by_key)
        return [row for key in own for row in found.get(key, ())]

    async def _run(self, query: Executable) -> dict[str, list[Any]]:
        keys = self._unsent[query].keys
        # The loop accepts one connection in each turn. So the query waits while each turn brings more keys.
        for _ in range(_MOST_WAITS):
            before = len(keys)
            await asyncio.sleep(0)
            if len(keys) == before:
                break
        del self._unsent[query]
        found = defaultdict(list)
        for row in await self._fetch(query, keys=list(keys)):
            found[row[0]].append(row)
        return found
