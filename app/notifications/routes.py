"""Notifications for a device whose pages are closed."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player
from app.http.bodies import answer, body_of, no_content
from app.http.openapi import takes
from app.notifications.subscriptions import Subscription
from app.tables.access import Server
from app.tables.bodies import NewSubscription, PushKey

router = APIRouter(tags=["Notifications"])


@router.get("/push", **takes(gives=PushKey, signed_in=False))
async def show_push_key(server: Server) -> Response:
    return answer(PushKey(await server.node.notifier.public_key()))


@router.post("/me/push", **takes(NewSubscription, status=204))
async def subscribe(request: Request, player: Player, server: Server) -> Response:
    """Replaces this device's subscription. It ends when the device is signed out."""
    body = await body_of(request, NewSubscription)
    server.limits.spend(server.limits.subscriptions, player.id)
    site = urlsplit(server.settings.public_url or "").hostname or request.url.hostname or "localhost"
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, body.language, site)
    await server.node.notifier.subscribe(player, subscription)
    return no_content()


@router.delete("/me/push", **takes(status=204))
async def unsubscribe(player: Player, server: Server) -> Response:
    await server.store.subscriptions.remove(player)
    return no_content()
