"""Links that sign a device in: a player's personal one, and single-use ones from an admin or by mail."""

from fastapi import Request
from msgspec import Struct
from sqlalchemy import Executable, delete, select

from app.accounts.credentials.changes import Changes
from app.accounts.devices.storage import Proof
from app.accounts.models import SingleUseTokenRow, TokenRow
from app.accounts.people import PlayerId
from app.accounts.players import Bearer, issue_token
from app.accounts.tokens import Purpose, hash_of, is_single_use, issue_single_use, using_up, voiding
from app.db.database import Database
from app.http.origins import public_root
from app.refusal import Refusal

_SINGLE_USE_LINKS: tuple[Purpose, ...] = ("recovery", "mailed_link")


class SignInLink(Struct):
    url: str
    token: str


def link_to(token: str, request: Request, public_url: str | None) -> SignInLink:
    """The token is in the fragment, which a browser sends to no server."""
    return SignInLink(f"{public_root(request, public_url)}/link#{token}", token)


class Links:
    def __init__(self, database: Database, changes: Changes) -> None:
        self._database = database
        self._changes = changes

    async def replace_personal(self, bearer: Bearer, *, sign_out_others: bool = False) -> str:
        change = self._changes.making(bearer.id, "link_created", bearer, sign_out_others=sign_out_others)
        async with change as connection:
            await connection.execute(_revoking(bearer.id))
            return await issue_token(connection, bearer.id, "link")

    async def revoke_personal(self, bearer: Bearer) -> None:
        if await self.has_personal(bearer.id):
            async with self._changes.making(bearer.id, "link_revoked", bearer) as connection:
                await connection.execute(_revoking(bearer.id))

    async def has_personal(self, player: PlayerId) -> bool:
        return bool(
            await self._database.fetch(select(TokenRow.hash).filter_by(player_id=player, kind="link"))
        )

    async def replace_recovery(self, player: PlayerId) -> str:
        async with self._changes.making(player, "recovery_issued", by=None) as connection:
            await connection.execute(voiding(player, "recovery"))
            return await issue_single_use(connection, "recovery", player)

    async def proof(self, token: str) -> Proof:
        """Finds whose link it is, without using it up. Raises `Refusal`."""
        message = "This link is incomplete, or was used, replaced or revoked."
        refusal = Refusal("unauthenticated", message, "link_revoked")
        personal = select(TokenRow.player_id).filter_by(hash=hash_of(token), kind="link")
        for (player,) in await self._database.fetch(personal):
            return Proof(player, personal, refusal)
        for purpose in _SINGLE_USE_LINKS:
            single_use = select(SingleUseTokenRow.player_id).where(is_single_use(token, purpose))
            for (player,) in await self._database.fetch(single_use):
                return Proof(player, using_up(token, purpose), refusal)
        raise refusal


def _revoking(player: PlayerId) -> Executable:
    return delete(TokenRow).filter_by(player_id=player, kind="link")
