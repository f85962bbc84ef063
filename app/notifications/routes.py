"""The routes for what a player wants to hear of, and the list of all the notifications' routes."""

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player
from app.http.bodies import answer, body_of, no_content
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided
from app.notifications.bodies import MutedGroups
from app.notifications.mail import routes as mail
from app.notifications.preferences import Preferences
from app.notifications.push import routes as push
from app.notifications.webhooks import routes as webhooks

router = APIRouter(tags=["Notifications"], dependencies=[USUAL_CHARGE])
ROUTERS = (router, push.router, mail.router, webhooks.router)


@router.get("/me/notifications", **takes(gives=MutedGroups))
async def show_muted(player: Player, preferences: Provided[Preferences]) -> Response:
    return answer(MutedGroups(await preferences.of(player.id)))


@router.put("/me/notifications", **takes(MutedGroups, status=204))
async def set_muted(request: Request, player: Player, preferences: Provided[Preferences]) -> Response:
    """It holds for push, mail and your webhook. What happens to your seat is always sent."""
    await preferences.replace(player.id, (await body_of(request, MutedGroups)).muted)
    return no_content()
