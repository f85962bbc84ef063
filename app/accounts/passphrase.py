"""Checks the passphrase of an invitation-only server. Whoever gives it gets a ticket for later requests.

A ticket is the passphrase's HMAC under a secret of the server's. So a new passphrase voids all tickets, and
neither can guesses be tried through the ticket, which has no limit, nor the passphrase be read from one.
"""

import hashlib
import hmac
import secrets
import unicodedata

from fastapi.requests import HTTPConnection
from pydantic import SecretStr

from app.db.keys import Keys
from app.refusal import Refusal

HEADER = "Ludi-Ticket"


class PassphraseCheck:
    """Without a passphrase, it admits everyone."""

    def __init__(self, passphrase: SecretStr | None) -> None:
        self._passphrase = passphrase
        self._secret = b""
        self._ticket: str | None = None

    async def load_secret(self, keys: Keys) -> None:
        if self._passphrase:
            # The name is that under which release 0.1.0 stored it.
            self._secret = (await keys.get_or_create("door", secrets.token_hex(32))).encode()
            self._ticket = self._ticket_of(self._passphrase.get_secret_value())

    @property
    def cookie(self) -> str:
        """Servers on one host name share their cookies, and must not overwrite each other's."""
        return f"ludi_ticket_{hashlib.sha256(self._secret).hexdigest()[:8]}"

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
        if not self._passphrase:
            return True
        return self._ticket is not None and hmac.compare_digest(ticket.encode(), self._ticket.encode())

    def _ticket_of(self, passphrase: str) -> str:
        """Keyboards differ in how they compose letters, and a pasted phrase brings spaces along."""
        plain = " ".join(unicodedata.normalize("NFKC", passphrase).split())
        return hmac.new(self._secret, plain.encode(errors="surrogatepass"), "sha256").hexdigest()
