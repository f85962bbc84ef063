"""The routes for a webhook, which are the same for a player and for a club."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.accounts.identity import Player
from app.http.bodies import answer, body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.origins import public_root
from app.http.routing import Provided
from app.notifications.bodies import NewWebhook, WebhookState
from app.notifications.webhooks.channel import WebhookChannel
from app.notifications.webhooks.storage import Owner, Webhooks

_TESTS = Limit("tests of webhooks", 20, 1 / 30)
"""By address."""


def add_webhook_routes(
    router: APIRouter, whose: str, find_owner: Callable[..., Awaitable[Owner]]
) -> APIRouter:
    """`find_owner` is a dependency that refuses a caller who may not manage the webhook."""
    owning = Depends(find_owner)

    @router.get("/webhook", name=f"show_{whose}_webhook", **takes(gives=WebhookState))
    async def show(owner: Annotated[Owner, owning], webhooks: Provided[Webhooks]) -> Response:
        return answer(WebhookState(await webhooks.of(owner)))

    @router.put("/webhook", name=f"set_{whose}_webhook", **takes(NewWebhook, gives=WebhookState))
    async def set_up(
        request: Request, caller: Browsing, owner: Annotated[Owner, owning], channel: Provided[WebhookChannel]
    ) -> Response:
        """Replaces the last one, and sends a test. `last_error` says if that failed."""
        wanted = await body_of(request, NewWebhook)
        caller.limits.spend(_TESTS, caller.address)
        return answer(WebhookState(await channel.set_up(owner, wanted, public_root(request, None))))

    @router.post("/webhook/test", name=f"test_{whose}_webhook", **takes(gives=WebhookState))
    async def test(
        caller: Browsing, owner: Annotated[Owner, owning], channel: Provided[WebhookChannel]
    ) -> Response:
        caller.limits.spend(_TESTS, caller.address)
        return answer(WebhookState(await channel.test(owner)))

    @router.delete("/webhook", name=f"remove_{whose}_webhook", **takes(status=204))
    async def remove(owner: Annotated[Owner, owning], webhooks: Provided[Webhooks]) -> Response:
        await webhooks.remove(owner.id)
        return no_content()

    return router


async def _the_player(player: Player) -> Owner:
    return Owner(player_id=player.id)


router = add_webhook_routes(
    APIRouter(prefix="/me", tags=["Notifications"], dependencies=[USUAL_CHARGE]), "own", _the_player
)
