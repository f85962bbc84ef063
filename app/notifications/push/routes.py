"""The routes with which a device subscribes to notifications."""

from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player
from app.http.bodies import answer, body_of, no_content
from app.http.limits.budgets import Limit, Limits
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided
from app.notifications.bodies import NewSubscription, PushKey
from app.notifications.push.channel import PushChannel
from app.notifications.push.subscriptions import Subscription, Subscriptions
from app.settings import Settings

router = APIRouter(tags=["Notifications"], dependencies=[USUAL_CHARGE])

_SUBSCRIPTIONS = Limit("subscriptions", 60, 0.2)
"""By player."""


@router.get("/push", **takes(gives=PushKey, signed_in=False))
async def show_push_key(push: Provided[PushChannel]) -> Response:
    return answer(PushKey(await push.public_key()))


@router.post("/me/push", **takes(NewSubscription, status=204))
async def subscribe(
    request: Request,
    player: Player,
    push: Provided[PushChannel],
    limits: Provided[Limits],
    settings: Provided[Settings],
) -> Response:
    """Replaces this device's subscription. It ends when the device is signed out."""
    body = await body_of(request, NewSubscription)
    limits.spend(_SUBSCRIPTIONS, player.id)
    site = urlsplit(settings.public_url or "").hostname or request.url.hostname or "localhost"
    subscription = Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, body.language, site)
    await push.subscribe(player, subscription)
    return no_content()


@router.delete("/me/push", **takes(status=204))
async def unsubscribe(player: Player, subscriptions: Provided[Subscriptions]) -> Response:
    await subscriptions.remove(player)
    return no_content()
