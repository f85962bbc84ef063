"""The passphrase of an invitation-only server. Whoever gives it gets a ticket, and shows that from then on.

A ticket is the passphrase's HMAC under a secret of the server's. So a new passphrase voids all tickets, and
neither can guesses be tried through the ticket, which has no limit, nor the passphrase be read from one.
"""

import hashlib
import hmac
import secrets
import unicodedata
from typing import Self

from fastapi.requests import HTTPConnection
from pydantic import SecretStr

from app.refusal import Refusal
from app.store import Store

HEADER = "Ludi-Ticket"


class Door:
    def __init__(self, secret: str = "", passphrase: str | None = None) -> None:
        self._secret = secret.encode()
        self._ticket = passphrase and self._ticket_of(passphrase)
        # Servers on one host name share their cookies, and must not overwrite each other's.
        self.cookie = f"ludi_ticket_{hashlib.sha256(self._secret).hexdigest()[:8]}"

    @classmethod
    async def fitted(cls, store: Store, passphrase: SecretStr | None) -> Self:
        if passphrase is None:
            return cls()
        return cls(await store.keys.settle("door", secrets.token_hex(32)), passphrase.get_secret_value())

    def admits(self, connection: HTTPConnection) -> bool:
        return self._fits(connection.headers.get(HEADER) or connection.cookies.get(self.cookie, ""))

    def require(self, connection: HTTPConnection) -> None:
        if not self.admits(connection):
            message = "This server is by invitation. Give its passphrase, or join a table by its link."
            raise Refusal("forbidden", message, "passphrase_needed")

    def ticket_for(self, guess: str) -> str:
        ticket = self._ticket_of(guess)
        if not self._fits(ticket):
            raise Refusal("forbidden", "That is not this server's passphrase.", "wrong_passphrase")
        return ticket

    def _fits(self, ticket: str) -> bool:
        return not self._ticket or hmac.compare_digest(ticket.encode(), self._ticket.encode())

    def _ticket_of(self, passphrase: str) -> str:
        """Keyboards differ in how they compose letters, and a pasted phrase brings spaces along."""
        plain = " ".join(unicodedata.normalize("NFKC", passphrase).split())
        return hmac.new(self._secret, plain.encode(errors="surrogatepass"), "sha256").hexdigest()
