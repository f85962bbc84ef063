"""Writes the mails: notifications, the code that confirms an address, and links that sign in.

Codes and links are sent at once and not queued, so that the database never holds them in the clear.
"""

from collections.abc import Collection
from functools import partial

from sqlalchemy import select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from app.accounts.credentials.emails import Emails, new_code
from app.accounts.models import EmailRow
from app.accounts.people import PlayerId
from app.accounts.players import Bearer
from app.db.database import Database
from app.http.routing import API
from app.notifications.channel import Failure, Recipient, Sending, Wording
from app.notifications.failures import FailingServices
from app.notifications.mail.smtp import Smtp
from app.notifications.wording import inert, text
from app.refusal import Refusal
from app.tasks import Tasks


class MailChannel:
    name = "mail"

    def __init__(
        self, database: Database, emails: Emails, smtp: Smtp | None, failures: FailingServices, tasks: Tasks
    ) -> None:
        self._emails = emails
        self._smtp = smtp
        self._failures = failures
        self._tasks = tasks
        self._subscribed = select(EmailRow.player_id).where(
            database.in_keys(EmailRow.player_id),
            EmailRow.is_confirmed == true(),
            EmailRow.is_subscribed == true(),
        )

    async def send_code(self, bearer: Bearer, address: str, language: str) -> None:
        """The player's last address stays if the mail is refused."""
        smtp, code = self._require_smtp(), new_code()
        body = text(language, "mail-code", code=code, site=smtp.site)
        try:
            await smtp.send(address, text(language, "mail-code-subject"), body)
        except Failure as failure:
            self._failures.failed(smtp.host, failure.cause)
            message = f"The mail server did not take the mail: {failure.cause}."
            raise Refusal("forbidden", message, "mail_failed", cause=failure.cause) from None
        await self._emails.replace(bearer, address, language, code)

    def send_links(self, address: str, language: str) -> None:
        """In the background, so that neither the answer nor its timing tells who has the address."""
        self._tasks.start(self._send_links(self._require_smtp(), address, language))

    async def recipients(self, connection: AsyncConnection, players: Collection[PlayerId]) -> list[Recipient]:
        if self._smtp is None:
            return []
        found = await connection.scalars(self._subscribed, {"keys": list(players)})
        return [Recipient(player, self.name, player, self._smtp.host) for player in found]

    async def prepare(self, recipient: Recipient, wording: Wording) -> Sending | None:
        smtp, row = self._smtp, await self._emails.row_of(recipient.address)
        if not (smtp and row and row.is_confirmed and row.is_subscribed):
            return None
        message, token = wording(row.language), row.unsubscribe_token
        stop = f"{text(row.language, 'mail-stop')}\n{smtp.site}/unsubscribe#{token}"
        body = f"{inert(message.body)}\n{smtp.site}/{message.path}\n\n-- \n{stop}\n"
        headers = {
            "List-Unsubscribe": f"<{smtp.site}{API}/unsubscribe/{token}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        }
        return partial(smtp.send, row.address, message.title, body, headers)

    async def note(self, recipient: Recipient, failure: Failure | None) -> None:
        if failure:
            self._failures.failed(recipient.service, failure.cause)
        else:
            self._failures.succeeded(recipient.service)
        await self._emails.change(recipient.address, last_error=failure.cause if failure else None)

    async def _send_links(self, smtp: Smtp, address: str, language: str) -> None:
        if not (links := await self._emails.links_for(address)):
            return
        parts = [
            f"{text(language, 'mail-link', name=inert(link.player.name))}\n{smtp.site}/link#{link.token}"
            for link in links
        ]
        body = "\n\n".join([*parts, text(language, "mail-link-end")])
        try:
            await smtp.send(links[0].address, text(language, "mail-link-subject"), body)
        except Failure as failure:
            self._failures.failed(smtp.host, failure.cause)

    def _require_smtp(self) -> Smtp:
        if self._smtp is None:
            raise Refusal(
                "forbidden", "This server sends no mail. Its host can set LUDI_SMTP_URL.", "mail_off"
            )
        return self._smtp
