"""Checks the passphrase of an invitation-only server. Whoever gives it gets a ticket for later requests.

A ticket is the passphrase's HMAC under a secret of the server's, so a new passphrase voids all tickets.
Without the secret, nobody can read the passphrase from a ticket, or try guesses as tickets, which no rate
limit covers.
"""

import hashlib
import hmac
import secrets
import unicodedata

from fastapi.requests import HTTPConnection
from pydantic import SecretStr

from app.accounts.cookie import values_in
from app.db.keys import Keys
from app.refusal import Refusal

HEADER = "Ludi-Ticket"


class PassphraseCheck:
    """Issues and checks tickets. If the server has no passphrase, it admits everyone."""

    def __init__(self, passphrase: SecretStr | None) -> None:
        self._passphrase = passphrase
        self._secret = b""
        self._ticket: str | None = None

    async def load_secret(self, keys: Keys) -> None:
        if self._passphrase:
            # Existing databases have the secret under this name.
            self._secret = (await keys.get_or_create("door", secrets.token_hex(32))).encode()
            self._ticket = self._ticket_of(self._passphrase.get_secret_value())

    @property
    def cookie(self) -> str:
        """The ticket cookie's name. It differs by server, since servers on one host name share cookies."""
        return f"ludi_ticket_{hashlib.sha256(self._secret).hexdigest()[:8]}"

    def admits(self, connection: HTTPConnection) -> bool:
        return any(
            map(self._is_valid, [connection.headers.get(HEADER, ""), *values_in(connection, self.cookie)])
        )

    def require(self, connection: HTTPConnection) -> None:
        if not self.admits(connection):
            message = "This server is by invitation. Give its passphrase, or join a table by its link."
            raise Refusal("forbidden", message, "passphrase_needed")

    def ticket_for(self, guess: str) -> str:
        ticket = self._ticket_of(guess)
        if not self._is_valid(ticket):
            raise Refusal("forbidden", "That is not this server's passphrase.", "wrong_passphrase")
        return ticket

    def _is_valid(self, ticket: str) -> bool:
        if not self._passphrase:
            return True
        return self._ticket is not None and hmac.compare_digest(ticket.encode(), self._ticket.encode())

    def _ticket_of(self, passphrase: str) -> str:
        """Normalizes first: keyboards compose letters differently, and pasting can add spaces."""
        plain = " ".join(unicodedata.normalize("NFKC", passphrase).split())
        return hmac.new(self._secret, plain.encode(errors="surrogatepass"), "sha256").hexdigest()
