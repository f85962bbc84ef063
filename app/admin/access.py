"""The check that every route of the console makes: the caller is an admin."""

from typing import Annotated

from fastapi import APIRouter, Depends

from app.accounts.identity import Player
from app.accounts.players import Bearer
from app.http.limits.charging import USUAL_CHARGE
from app.refusal import Refusal


async def _require_admin(player: Player) -> Bearer:
    if not player.is_admin:
        raise Refusal("forbidden", "Only an admin of this server can do that.", "not_admin")
    return player


Admin = Annotated[Bearer, Depends(_require_admin)]


def admin_router() -> APIRouter:
    """A router that checks the caller for each of its routes, so that none can forget to."""
    return APIRouter(prefix="/admin", tags=["Admin"], dependencies=[USUAL_CHARGE, Depends(_require_admin)])
