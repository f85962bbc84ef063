"""Hands a mail to the host's SMTP server."""

import asyncio
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr
from urllib.parse import unquote, urlsplit

from app.notifications.channel import SECONDS_TO_ANSWER, Failure
from app.notifications.hosts import LOOPBACK
from app.notifications.wording import inert
from app.settings import SMTP_PORTS

# With the usual 78, Python would encode a long `List-Unsubscribe`, which mail programs then cannot read.
_POLICY = SMTP.clone(max_line_length=998)


class Smtp:
    def __init__(self, url: str, sender: str, site: str) -> None:
        """`site` is this server's public address."""
        self._url = urlsplit(url)
        self._sender = sender
        self._own_host = urlsplit(site).hostname
        self.site = site
        self.host = self._url.hostname or ""

    async def send(self, to: str, subject: str, body: str, headers: dict[str, str] | None = None) -> None:
        """Raises `Failure`."""
        import aiosmtplib  # Most servers send no mail.

        url, mail = self._url, self._mail(to, subject, body, headers or {})
        try:
            async with asyncio.timeout(2 * SECONDS_TO_ANSWER):
                await aiosmtplib.send(
                    mail.as_bytes(),
                    sender=parseaddr(self._sender)[1],
                    recipients=[to],
                    hostname=self.host,
                    port=url.port or SMTP_PORTS[url.scheme],
                    username=unquote(url.username) if url.username else None,
                    password=unquote(url.password) if url.password else None,
                    use_tls=url.scheme == "smtps",
                    start_tls=url.scheme == "smtp" and self.host not in LOOPBACK,
                    local_hostname=self._own_host,
                    timeout=SECONDS_TO_ANSWER,
                )
        except TimeoutError:
            raise Failure("it did not answer in time", may_pass=True) from None
        except aiosmtplib.SMTPRecipientsRefused as refused:
            [error] = refused.recipients
            raise Failure(_answer(error.code, error.message, to), may_pass=error.code < 500) from None
        except aiosmtplib.SMTPResponseException as error:
            # A wrong password is the host's to mend, and the mail can wait for that.
            may_pass = error.code < 500 or isinstance(error, aiosmtplib.SMTPAuthenticationError)
            raise Failure(_answer(error.code, error.message, to), may_pass=may_pass) from None
        except (aiosmtplib.SMTPException, OSError) as error:
            raise Failure(f"it could not be reached: {error}", may_pass=True) from None

    def _mail(self, to: str, subject: str, body: str, headers: dict[str, str]) -> EmailMessage:
        mail = EmailMessage(_POLICY)
        usual = {
            "From": self._sender,
            "To": to,
            "Subject": inert(subject),
            "Auto-Submitted": "auto-generated",
        }
        identity = {"Date": formatdate(usegmt=True), "Message-ID": make_msgid(domain=self._own_host)}
        for name, value in (usual | identity | headers).items():
            mail[name] = value
        mail.set_content(body, cte="7bit" if body.isascii() else "quoted-printable")
        return mail


def _answer(code: int, message: str, address: str) -> str:
    return f"it answered {code} {' '.join(message.replace(address, '…').split())}"[:200]
