"""How routes and sockets reach a table: within the caller's limits, and with players before spectators."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response

from app import metrics
from app.accounts.identity import Visitor
from app.accounts.people import PlayerId
from app.engine import Json
from app.http.addresses import address
from app.http.bodies import answer
from app.http.decoding import read
from app.http.limits.budgets import Caller, Limit, Limits, Purpose
from app.http.limits.charging import charge_to, charged_as
from app.http.limits.costs import Cost
from app.http.routing import Provided
from app.refusal import Refusal
from app.tables import costs
from app.tables.bodies import VersionedState
from app.tables.journal.history import History
from app.tables.journal.writer import Receipt
from app.tables.lists.queries import Listings
from app.tables.model.codes import read_code
from app.tables.model.commands import AddBot, Chat, ClaimSeat, Command, Envelope, LendSeat, MakePlan
from app.tables.model.table import Table
from app.tables.plans.planner import Planner
from app.tables.runtime.messages import Ack
from app.tables.runtime.registry import Registry
from app.tables.runtime.table import LiveTable
from app.tables.views.state import Views

_CHAT = Limit("messages", 20, 0.5)
"""By player."""
BOTS = Limit("bots", 300, 0.2)
"""By address."""
_CLAIMS = Limit("claims to seats", 20, 1 / 60)
"""By address, since each may ring the others' phones, and new names cost nothing."""
SPECTATORS = Limit("spectators' messages and arrivals at this table", 300, 5)
"""By table, since its players are sent a frame for each."""


def purpose_at(table: Table, player: PlayerId | None) -> Purpose:
    """Someone who may take a seat back counts as playing."""
    return "playing" if table.seat_of(player) is not None or player in table.members else "watching"


class ClubCheck(NamedTuple):
    """What tables need to ask of clubs, which are above them."""

    require_member: Callable[[str, PlayerId], Awaitable[object]]
    """Given a club's id and a player. Raises `Refusal`."""

    async def if_member(self, club: str | None, player: PlayerId) -> str | None:
        """The club, or None if the player may not open a table in it."""
        try:
            return club if club and await self.require_member(club, player) else None
        except Refusal as refusal:
            if refusal.problem.code != "not_found":
                raise
            return None


class TableAccess:
    def __init__(
        self, registry: Registry, listings: Listings, history: History, planner: Planner, limits: Limits
    ) -> None:
        self._planner = planner
        self._registry = registry
        self._listings = listings
        self._history = history
        self._limits = limits

    async def caller_at(self, code: str, address: str, player: PlayerId | None) -> Caller:
        """Finds out whose budget pays, without loading the table: a refused caller must not cause that."""
        live = self._registry.in_memory(code)
        purpose = purpose_at(live.table, player) if live else "watching"
        # What is in memory may lag behind another node.
        if self._limits.enabled and player and purpose == "watching":
            purpose = "playing" if code in await self._listings.unfinished(player) else purpose
        return self._limits.caller(purpose, address, player)

    async def views(self, code: str, caller: Caller) -> Views:
        async with caller.spectator_lock(code):
            return await self._registry.current(code)

    async def table(self, code: str, caller: Caller) -> Table:
        return (await self.views(code, caller)).table

    async def command(self, live: LiveTable, caller: Caller, message: Json, size: int) -> Ack:
        """Carries out a command that came over HTTP or a socket. `size` is in bytes."""
        outcome = "internal"
        try:
            ack = await self._carry_out(live, caller, message, size)
            outcome = "accepted"
            return ack
        except Refusal as refusal:
            outcome = refusal.problem.code
            raise
        finally:
            metrics.commands[outcome] += 1

    async def _carry_out(self, live: LiveTable, caller: Caller, message: Json, size: int) -> Ack:
        sender, code, limits = caller.player, live.table.code, self._limits
        assert sender is not None
        try:
            if isinstance(message, dict) and message.get("type") == "chat":
                limits.spend(_CHAT, sender)
            caller.spend(costs.COMMAND)
            command: Command = read(message, Command, "command")
            if isinstance(command, AddBot | LendSeat):
                limits.spend(BOTS, caller.address)
            elif isinstance(command, ClaimSeat):
                limits.spend(_CLAIMS, caller.address)
            elif isinstance(command, Chat) and caller.purpose == "watching":
                limits.spend(SPECTATORS, code)
        except Refusal:
            # An id that was accepted before gets its first answer, whatever the rest says.
            command_id = read(message, Envelope, "command").id
            version = await self._history.acknowledged_at(Receipt(code, sender, command_id))
            if version is None:
                raise
            return Ack(command_id, version)
        if isinstance(command, MakePlan):
            caller.charge(costs.of_a_plan(len(command.actions), size))
            return Ack(command.id, await self._planner.take(live, sender, command))
        async with caller.spectator_lock(code):
            before = live.table
            version = await live.submit(sender, command)
        caller.charge(costs.of_an_entry(size, before, live.table))
        return Ack(command.id, version)


async def _code(code: str) -> str:
    return read_code(code)


Code = Annotated[str, Depends(_code)]
Watching = Annotated[Caller, charged_as("watching", costs.TABLE_REQUEST)]


def priced_at_a_table(cost: Cost) -> Any:
    """Like `charged_as`, as playing for those who sit at the table and as watching for anyone else."""

    async def charge(
        request: Request,
        code: Code,
        visitor: Visitor,
        tables: Provided[TableAccess],
        registry: Provided[Registry],
    ) -> Caller:
        caller = await tables.caller_at(code, address(request), visitor.id if visitor else None)
        charge_to(request, caller, cost)
        if registry.in_memory(code) is None:
            caller.charge(costs.LOADING)
        return caller

    return Depends(charge)


def state_answer(views: Views, player: PlayerId | None, status: int = 200) -> Response:
    return answer(VersionedState(views.table.version, views.to_send(player)), status)
