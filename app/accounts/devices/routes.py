"""The routes that list a player's devices and sign them out."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from app.accounts.devices.storage import DeviceList, Devices
from app.accounts.identity import Player
from app.http.bodies import answer, no_content
from app.http.limits.charging import USUAL_CHARGE
from app.http.openapi import takes
from app.http.routing import Provided

router = APIRouter(tags=["Players"], dependencies=[USUAL_CHARGE])


@router.get("/me/devices", **takes(gives=DeviceList))
async def list_devices(player: Player, devices: Provided[Devices]) -> Response:
    return answer(await devices.of(player))


@router.delete("/me/devices", **takes(status=204))
async def sign_out_other_devices(player: Player, devices: Provided[Devices]) -> Response:
    """Also revokes the personal link."""
    await devices.sign_out_others(player)
    return no_content()


@router.delete("/me/devices/{device}", **takes(status=204))
async def sign_out_device(
    player: Player, device: Annotated[str, Path(pattern="^[0-9a-f]{16}$")], devices: Provided[Devices]
) -> Response:
    await devices.sign_out(player.id, device)
    return no_content()
