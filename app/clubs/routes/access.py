"""The checks that a club's routes make: the caller is a member, or an organiser."""

from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import APIRouter, Depends
from msgspec import Struct

from app.accounts.identity import Player
from app.clubs.clubs import Clubs, Membership
from app.clubs.ids import IdInPath
from app.http.limits.budgets import Caller, Limit
from app.http.limits.charging import USUAL_CHARGE
from app.http.routing import Provided

_PLANNED_TABLES = Limit("tables for clubs", 1000, 0.1)
"""By address."""


async def _require_member(id: IdInPath, player: Player, clubs: Provided[Clubs]) -> Membership:  # noqa: A002
    return await clubs.membership(id, player.id)


Member = Annotated[Membership, Depends(_require_member)]


async def _require_organiser(member: Member) -> Membership:
    member.require_organiser()
    return member


Organiser = Annotated[Membership, Depends(_require_organiser)]


class NewId(Struct):
    id: str


class NewTables(Struct):
    tables: list[str]
    """Their codes."""


def club_router() -> APIRouter:
    """A router that checks the caller for each of its routes, so that none can forget to."""
    return APIRouter(
        prefix="/clubs/{id}", tags=["Clubs"], dependencies=[USUAL_CHARGE, Depends(_require_member)]
    )


async def making_tables(caller: Caller, work: Callable[[], Awaitable[list[str]]]) -> NewTables:
    """Runs work that makes tables, within the caller's limits.

    How many there are is known only afterwards.
    """
    async with caller.long_work_lock():
        caller.limits.require(_PLANNED_TABLES, caller.address)
        codes = await work()
        caller.limits.charge(_PLANNED_TABLES, caller.address, len(codes))
    return NewTables(codes)
