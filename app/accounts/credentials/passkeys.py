"""Registers passkeys and checks their signatures, with py_webauthn.

A passkey is bound to the host name in the page's address, so it is of no use at another.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import webauthn
from msgspec import Struct
from sqlalchemy import delete, func, select, update
from webauthn import helpers
from webauthn.helpers import structs

from app.accounts.credentials.changes import Changes
from app.accounts.devices.labels import Label, labels
from app.accounts.devices.storage import Proof
from app.accounts.models import PasskeyRow
from app.accounts.people import PlayerId
from app.accounts.players import Bearer
from app.accounts.tokens import issue_single_use, using_up
from app.db.database import Database, now
from app.refusal import Refusal

MOST_PASSKEYS = 20
_LONGEST_ID = 1023
"""Bytes, as WebAuthn has it."""
_WITHOUT_A_LOGIN = structs.AuthenticatorSelectionCriteria(
    resident_key=structs.ResidentKeyRequirement.REQUIRED
)


class Passkey(Struct):
    id: str
    site: str
    made_on: Label
    created_at: int
    last_used_at: int | None


class Passkeys:
    """`origin` is that of the page which calls, such as `https://games.example.org`."""

    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def options_to_add(self, bearer: Bearer, origin: str) -> dict[str, Any]:
        known = await self._database.fetch(select(PasskeyRow.id).filter_by(player_id=bearer.id))
        _require_room(len(known))
        options = webauthn.generate_registration_options(
            rp_id=_site(origin),
            rp_name="Ludi Romani",
            user_id=bearer.id.encode(),
            user_name=bearer.name,
            challenge=await self._new_challenge(bearer.id),
            authenticator_selection=_WITHOUT_A_LOGIN,
            exclude_credentials=[
                structs.PublicKeyCredentialDescriptor(helpers.base64url_to_bytes(row.id)) for row in known
            ],
        )
        return helpers.options_to_json_dict(options)

    async def add(
        self, bearer: Bearer, answer: dict[str, Any], origin: str, user_agent: str, *, sign_out_others: bool
    ) -> None:
        with _verifying():
            credential = helpers.parse_registration_credential_json(answer)
            challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
            verified = webauthn.verify_registration_response(
                credential=credential,
                expected_challenge=challenge,
                expected_rp_id=_site(origin),
                expected_origin=origin,
            )
        await self._use_challenge(challenge, bearer.id)
        if len(verified.credential_id) > _LONGEST_ID:
            raise _not_verified()
        add = self._database.insert(PasskeyRow).values(
            id=helpers.bytes_to_base64url(verified.credential_id),
            player_id=bearer.id,
            public_key=helpers.bytes_to_base64url(verified.credential_public_key),
            sign_count=verified.sign_count,
            site=_site(origin),
            user_agent=user_agent,
            created_at=now(),
        )
        known = select(func.count()).where(PasskeyRow.player_id == bearer.id)
        change = self._changes.making(bearer.id, "passkey_added", bearer, sign_out_others=sign_out_others)
        async with change as connection:
            _require_room((await connection.scalars(known)).one())
            if await connection.scalar(add.on_conflict_do_nothing().returning(PasskeyRow.id)) is None:
                raise _not_verified()

    async def remove(self, bearer: Bearer, passkey: str, *, sign_out_others: bool) -> None:
        remove = delete(PasskeyRow).filter_by(player_id=bearer.id, id=passkey).returning(PasskeyRow.id)
        change = self._changes.making(bearer.id, "passkey_removed", bearer, sign_out_others=sign_out_others)
        async with change as connection:
            if await connection.scalar(remove) is None:
                raise Refusal("not_found", "You have no such passkey.")

    async def of(self, player: PlayerId) -> list[Passkey]:
        query = select(PasskeyRow).filter_by(player_id=player).order_by(PasskeyRow.created_at)
        rows = await self._database.fetch(query)
        label = await labels(row.user_agent for row in rows)
        return [Passkey(r.id, r.site, label[r.user_agent], r.created_at, r.last_used_at) for r in rows]

    async def options_to_sign_in(self, origin: str) -> dict[str, Any]:
        challenge = await self._new_challenge(None)
        return helpers.options_to_json_dict(
            webauthn.generate_authentication_options(rp_id=_site(origin), challenge=challenge)
        )

    async def proof(self, answer: dict[str, Any], origin: str) -> Proof:
        """Raises `Refusal`."""
        with _verifying():
            credential = helpers.parse_authentication_credential_json(answer)
            challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
        await self._use_challenge(challenge, None)
        unknown = Refusal(
            "unauthenticated", "This passkey is not known here, or was removed.", "passkey_unknown"
        )
        is_it = PasskeyRow.id == helpers.bytes_to_base64url(credential.raw_id)
        rows = await self._database.fetch(select(PasskeyRow).where(is_it, PasskeyRow.site == _site(origin)))
        if not rows:
            raise unknown
        with _verifying():
            verified = webauthn.verify_authentication_response(
                credential=credential,
                expected_challenge=challenge,
                expected_rp_id=rows[0].site,
                expected_origin=origin,
                credential_public_key=helpers.base64url_to_bytes(rows[0].public_key),
                credential_current_sign_count=rows[0].sign_count,
            )
        used = update(PasskeyRow).where(is_it).values(sign_count=verified.new_sign_count, last_used_at=now())
        return Proof(rows[0].player_id, used.returning(PasskeyRow.id), unknown)

    async def _new_challenge(self, player: PlayerId | None) -> bytes:
        async with self._database.write() as connection:
            return helpers.base64url_to_bytes(await issue_single_use(connection, "challenge", player))

    async def _use_challenge(self, challenge: bytes, player: PlayerId | None) -> None:
        """Refuses a challenge that this server has not given out for that player, or that was used."""
        async with self._database.write() as connection:
            used = await connection.execute(using_up(helpers.bytes_to_base64url(challenge), "challenge"))
            if list(used.scalars()) != [player]:
                raise _not_verified()


@contextmanager
def _verifying() -> Iterator[None]:
    """Turns any error into a refusal. The library parses what a client sent, which can fail in any way."""
    try:
        yield
    except Exception:
        raise _not_verified() from None


def _not_verified() -> Refusal:
    return Refusal("invalid", "The passkey's answer is not valid, or came too late.", "passkey_not_verified")


def _site(origin: str) -> str:
    return urlsplit(origin).hostname or "localhost"


def _require_room(known: int) -> None:
    if known >= MOST_PASSKEYS:
        message = f"You can have up to {MOST_PASSKEYS} passkeys. Remove one first."
        raise Refusal("too_large", message, "too_many_passkeys", most=MOST_PASSKEYS)
