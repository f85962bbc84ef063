"""The route that makes a player an admin, by a link from `ludi admin link`."""

from fastapi import APIRouter, Request, Response

from app.accounts.bodies import LinkToken
from app.accounts.identity import Player
from app.admin.log import AdminLog
from app.admin.roles import Roles
from app.http.bodies import body_of, no_content
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided

router = APIRouter(prefix="/admin", tags=["Admin"], dependencies=[USUAL_CHARGE])


@router.post("/claim", **takes(LinkToken, status=204))
async def become_admin(
    request: Request, player: Player, roles: Provided[Roles], log: Provided[AdminLog]
) -> Response:
    """The token works once, and for an hour."""
    body = await body_of(request, LinkToken)
    async with log.recording(player.id, "became_admin"):
        await roles.claim_admin(player.id, body.token)
    return no_content()
