"""The routes for a player's e-mail address: setting and confirming it, unsubscribing, and getting back in."""

from typing import Annotated

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import RedirectResponse

from app.accounts.credentials.emails import Emails, checked_address
from app.accounts.identity import Player
from app.http.bodies import body_of, no_content
from app.http.limits.budgets import Limit
from app.http.limits.charging import USUAL_CHARGE, Browsing
from app.http.openapi import takes
from app.http.routing import Provided
from app.notifications.bodies import EmailAddress, EmailCode, EmailSettings
from app.notifications.mail.channel import MailChannel

router = APIRouter(tags=["Notifications"], dependencies=[USUAL_CHARGE])

_MAILS_FROM = Limit("mails asked for", 30, 1 / 120)
"""By the caller's address."""
_MAILS_TO = Limit("mails to that address", 5, 1 / 900)
_GUESSES = Limit("codes", 10, 1 / 360)
"""By player."""

Token = Annotated[str, Path(pattern=r"^[A-Za-z0-9_-]{1,100}$")]


async def _address_to_mail(request: Request, caller: Browsing) -> tuple[str, str]:
    body = await body_of(request, EmailAddress)
    address = checked_address(body.address)
    caller.limits.spend(_MAILS_FROM, caller.address)
    caller.limits.spend(_MAILS_TO, address.lower())
    return address, body.language


@router.put("/me/email", **takes(EmailAddress, status=204))
async def set_email(
    request: Request, caller: Browsing, player: Player, mail: Provided[MailChannel]
) -> Response:
    """Mails a code to the address, which replaces your last one."""
    await mail.send_code(player, *await _address_to_mail(request, caller))
    return no_content()


@router.post("/me/email/code", **takes(EmailCode, status=204))
async def confirm_email(
    request: Request, caller: Browsing, player: Player, emails: Provided[Emails]
) -> Response:
    body = await body_of(request, EmailCode)
    caller.limits.spend(_GUESSES, player.id)
    await emails.confirm(player.id, body.code)
    return no_content()


@router.patch("/me/email", **takes(EmailSettings, status=204))
async def change_email(request: Request, player: Player, emails: Provided[Emails]) -> Response:
    """Whether the address gets notifications. It is a way to sign in either way."""
    body = await body_of(request, EmailSettings)
    await emails.change(player.id, is_subscribed=body.is_subscribed, language=body.language)
    return no_content()


@router.delete("/me/email", **takes(status=204))
async def remove_email(player: Player, emails: Provided[Emails]) -> Response:
    await emails.remove(player)
    return no_content()


@router.post("/session/email", **takes(EmailAddress, status=204, signed_in=False))
async def mail_a_link(request: Request, caller: Browsing, mail: Provided[MailChannel]) -> Response:
    """Mails a link that signs in, if someone has confirmed the address. The answer is the same if not."""
    mail.send_links(*await _address_to_mail(request, caller))
    return no_content()


@router.post("/unsubscribe/{token}", **takes(status=204, signed_in=False))
async def unsubscribe_email(token: Token, emails: Provided[Emails]) -> Response:
    """The address in each mail's `List-Unsubscribe` (RFC 8058)."""
    await emails.unsubscribe(token)
    return no_content()


@router.get("/unsubscribe/{token}", include_in_schema=False)
async def open_unsubscribing(token: Token) -> Response:
    """It only leads to the page with the button, because mail scanners open every link."""
    return RedirectResponse(f"../../../unsubscribe#{token}")
