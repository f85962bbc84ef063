"""How background work learns that the server is stopping."""

import asyncio
from contextlib import suppress


class Closing(asyncio.Event):
    """Work ends at its next pause. Cancelling it could cut a query short and strand its connection."""

    async def pause(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self.wait(), seconds)
