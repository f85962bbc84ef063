"""An SMTP server on loopback, which keeps the mails that it takes."""

import asyncio
import email
import email.policy
import logging
import queue
import re

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.rig.server import TIMEOUT
from tests.rig.services.postgres import free_port

SITE = "https://games.example.org"

logging.getLogger("mail.log").setLevel(logging.ERROR)


class MailServer:
    """`answers` are the next ones to a recipient; None is no answer at all."""

    def __init__(self, port=None):
        self.port = port or free_port()
        self.url = f"smtp://ludi:s%3Acret@127.0.0.1:{self.port}"
        self.settings = {"smtp_url": self.url, "mail_from": "Ludi <ludi@example.org>", "public_url": SITE}
        self.answers = []
        self.mails = queue.Queue()

    def __enter__(self):
        self._controller = Controller(
            self, hostname="127.0.0.1", port=self.port, authenticator=_check, auth_require_tls=False
        )
        self._controller.start()
        return self

    def __exit__(self, *_):
        self._controller.stop()

    def next(self):
        return self.mails.get(timeout=TIMEOUT)

    def code(self):
        return re.search(r"\b[0-9]{8}\b", self.next().get_content())[0]

    def confirm(self, player, address, **fields):
        player.ok("PUT", "/me/email", {"address": address} | fields)
        player.ok("POST", "/me/email/code", {"code": self.code()})

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        answer = self.answers.pop(0) if self.answers else "250 OK"
        if answer is None:
            await asyncio.Event().wait()
        envelope.rcpt_tos.append(address)
        return answer

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        mail = email.message_from_bytes(envelope.content, policy=email.policy.default)
        assert envelope.rcpt_tos == [mail["To"]]
        self.mails.put(mail)
        return "250 OK"


def _check(_server, _session, _envelope, _mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"ludi", b"s:cret"), handled=False)
