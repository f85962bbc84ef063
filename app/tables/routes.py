"""The routes that list, create and show tables, and that take their commands."""

import re
from typing import Annotated

from fastapi import APIRouter, Request, Response

from app.accounts.identity import Player, Visitor
from app.accounts.passphrase import PassphraseCheck
from app.accounts.sessions import no_player
from app.db.clock import Clock
from app.http.bodies import answer, body_of, json_of
from app.http.limits.budgets import Caller, Limit, Limits
from app.http.limits.charging import charged_as, timed
from app.http.limits.costs import REQUEST
from app.http.openapi import takes
from app.http.routing import Provided
from app.tables import costs
from app.tables.access import BOTS, ClubCheck, Code, TableAccess, Watching, priced_at_a_table, state_answer
from app.tables.bodies import (
    EventPage,
    FoundTable,
    NewRematch,
    NewTable,
    Preview,
    PreviewRequest,
    VersionedHint,
    VersionedState,
    Waiting,
    WaitingTables,
)
from app.tables.journal.history import History
from app.tables.journal.past import Past, PastViewer, Perspective, Replay
from app.tables.lists.queries import Listings, Shown, TableList, bad_cursor
from app.tables.lists.results import PlayerResults, Results
from app.tables.model.codes import no_such_table, read_code
from app.tables.model.commands import Command
from app.tables.model.plan import NO_PLAN
from app.tables.plans.storage import StoredPlans
from app.tables.rules import play
from app.tables.rules.setup.lobby import TableSettings
from app.tables.rules.timing.waiting import grace_ends
from app.tables.runtime.creation import TableCreation
from app.tables.runtime.hints import Hints
from app.tables.runtime.messages import Ack
from app.tables.runtime.registry import Registry
from app.tables.views.plan import PlanView, plan_view

router = APIRouter(tags=["Tables"])

NEW_TABLES = Limit("new tables", 100, 0.1)
"""By address."""
_HINTS = Limit("hints", 30, 1 / 3)
"""By player."""
_HINTS_BY_ADDRESS = Limit("hints from this address", 150, 2)
"""By address, since hints are work for the bots' pool and new names cost nothing."""


AtTable = Annotated[Caller, priced_at_a_table(costs.TABLE_REQUEST)]


Creating = Annotated[Caller, charged_as("browsing", costs.NEW_TABLE)]


@router.post("/tables", **takes(NewTable, gives=VersionedState, status=201))
async def create_table(
    request: Request,
    caller: Creating,
    player: Player,
    creation: Provided[TableCreation],
    clubs: Provided[ClubCheck],
    tables: Provided[TableAccess],
    passphrase: Provided[PassphraseCheck],
    limits: Provided[Limits],
) -> Response:
    """You sit in seat 0 as host. By default the table is unlisted, with the game's most seats."""
    body = await body_of(request, NewTable)
    if body.club is None:
        passphrase.require(request)
    else:
        await clubs.require_member(body.club, player.id)
    limits.spend(NEW_TABLES, caller.address)
    if body.bots:
        limits.spend(BOTS, caller.address, len(body.bots))
    settings = TableSettings(
        body.game,
        body.options or {},
        listed=body.listed,
        max_seats=body.max_seats,
        pace=body.pace,
        entropy=body.entropy,
        hints=body.hints,
        component_set=body.component_set,
        title=body.title,
        club=body.club,
    )
    views = await tables.views(await creation.create(player.id, settings, body.bots), caller)
    caller.charge(costs.of_creating(views.table))
    return state_answer(views, player.id, 201)


@router.get(
    "/tables", dependencies=[charged_as("browsing", costs.LIST)], **takes(gives=TableList, signed_in=False)
)
async def list_tables(
    request: Request,
    visitor: Visitor,
    listings: Provided[Listings],
    passphrase: Provided[PassphraseCheck],
    show: Shown = "open",
    cursor: str | None = None,
    unfinished_first: bool = False,
) -> Response:
    """Listed lobbies with a free seat, or your tables: all, those at your turn, or the finished ones."""
    if show == "open":
        passphrase.require(request)
    elif visitor is None:
        raise no_player()
    player = visitor.id if visitor else None
    return answer(await listings.page(show, player, cursor, unfinished_first=unfinished_first))


@router.get("/me/waiting", dependencies=[charged_as("browsing", REQUEST)], **takes(gives=WaitingTables))
async def list_waiting(player: Player, listings: Provided[Listings]) -> Response:
    """The codes of the tables that wait for your move or vote. The one that has waited longest is first."""
    return answer(WaitingTables(await listings.waiting_for(player.id)))


@router.get(
    "/find", dependencies=[charged_as("watching", REQUEST)], **takes(gives=FoundTable, signed_in=False)
)
async def find_table(text: str, history: Provided[History]) -> Response:
    """The table that a typed code or a pasted link names."""
    code = read_code(text)
    if await history.version(code) is None:
        raise no_such_table()
    return answer(FoundTable(code))


@router.get("/tables/{code}", **takes(gives=VersionedState, signed_in=False))
async def show_table(
    caller: AtTable,
    code: Code,
    past: Provided[Past],
    tables: Provided[TableAccess],
    at: int | None = None,
    seat: Perspective | None = None,
) -> Response:
    """The table as you may see it, or as you could `at` a version. A finished one also from any `seat`."""
    views = await tables.views(code, caller)
    if at is None and seat is None:
        return state_answer(views, caller.player)
    table, viewer = views.table, PastViewer(caller.player, seat)
    async with timed(caller._replace(purpose="watching"), costs.PAST) as meter:
        version = table.version if at is None else at
        then = await past.replay(table, viewer, version, meter, most=1)
    return answer(VersionedState(then.version, then.state))


@router.get("/tables/{code}/replay", **takes(gives=Replay, signed_in=False))
async def replay_table(
    caller: Watching,
    code: Code,
    visitor: Visitor,
    past: Provided[Past],
    tables: Provided[TableAccess],
    at: int = 0,
    seat: Perspective | None = None,
) -> Response:
    """The state `at` a version, and the patches to the 63 after it. `next` is the version to go on from."""
    viewer = PastViewer(visitor.id if visitor else None, seat)
    async with timed(caller, costs.PAST) as meter:
        return answer(await past.replay(await tables.table(code, caller), viewer, at, meter))


@router.get("/tables/{code}/waiting", **takes(gives=Waiting, signed_in=False))
async def show_waiting(
    caller: AtTable, code: Code, clock: Provided[Clock], tables: Provided[TableAccess]
) -> Response:
    """When the others may first vote on each seat that the game is waiting for."""
    table = await tables.table(code, caller)
    return answer(Waiting(clock.now(), [grace_ends(table, seat) for seat in range(len(table.seats))]))


@router.post("/tables/{code}/commands", **takes(Command, gives=Ack))
async def send_command(
    request: Request,
    caller: Annotated[Caller, priced_at_a_table(REQUEST)],
    _player: Player,
    code: Code,
    registry: Provided[Registry],
    tables: Provided[TableAccess],
) -> Response:
    """Answered once the command is in the database. Sending an accepted `id` again repeats the answer."""
    message, size = await json_of(request)
    async with registry.open(code) as live:
        return answer(await tables.command(live, caller, message, size))


@router.post("/tables/{code}/preview", **takes(PreviewRequest, gives=Preview))
async def preview_action(
    request: Request,
    caller: AtTable,
    player: Player,
    code: Code,
    tables: Provided[TableAccess],
    plans: Provided[StoredPlans],
) -> Response:
    """What an action would cost and gain, now or when your turn comes. Nothing is drawn or changed."""
    body = await body_of(request, PreviewRequest)
    table = await tables.table(code, caller)
    seat = table.require_seat(player.id)
    plan = NO_PLAN if seat in table.turn else await plans.of(code, player.id)
    return answer(Preview(table.version, play.preview(table, seat, body.action, plan)))


@router.get("/tables/{code}/plan", **takes(gives=PlanView))
async def show_plan(
    caller: AtTable, player: Player, code: Code, tables: Provided[TableAccess], plans: Provided[StoredPlans]
) -> Response:
    """Your plan, why parts of it have lapsed, and the decisions that you have ahead."""
    plan, table = await plans.of(code, player.id), await tables.table(code, caller)
    return answer(plan_view(table, table.require_seat(player.id), plan))


@router.post("/tables/{code}/hint", **takes(gives=VersionedHint))
async def give_hint(
    caller: AtTable,
    player: Player,
    code: Code,
    hints: Provided[Hints],
    tables: Provided[TableAccess],
    limits: Provided[Limits],
) -> Response:
    """The move that a hard bot would make in your seat, and why. Nothing is changed, and nobody is told."""
    limits.spend(_HINTS, player.id)
    limits.spend(_HINTS_BY_ADDRESS, caller.address)
    table = await tables.table(code, caller)
    hint = await hints.give(table, table.require_seat(player.id))
    return answer(VersionedHint(table.version, hint))


@router.get("/tables/{code}/events", **takes(gives=EventPage, signed_in=False))
async def list_events(
    caller: Annotated[Caller, priced_at_a_table(costs.LOG_PAGE)],
    code: Code,
    past: Provided[Past],
    tables: Provided[TableAccess],
    cursor: str | None = None,
    seat: Perspective | None = None,
) -> Response:
    """The latest page of log and chat, oldest first. `cursor` takes `next`, and goes back."""
    if cursor is not None and not re.fullmatch(r"[0-9]{1,9}", cursor):
        raise bad_cursor()
    viewer, before = PastViewer(caller.player, seat), int(cursor) if cursor else None
    events, earlier = await past.log_page(await tables.table(code, caller), viewer, before)
    return answer(EventPage(events, None if earlier is None else str(earlier)))


@router.post("/tables/{code}/rematch", **takes(NewRematch, gives=VersionedState))
async def join_rematch(
    request: Request,
    caller: Creating,
    player: Player,
    code: Code,
    creation: Provided[TableCreation],
    clubs: Provided[ClubCheck],
    tables: Provided[TableAccess],
    limits: Provided[Limits],
) -> Response:
    """A table with a finished one's options and bots. It starts once each of its people has asked."""
    body = await body_of(request, NewRematch)
    limits.spend(NEW_TABLES, caller.address)
    club = await clubs.if_member((await tables.views(code, caller)).table.club, player.id)
    views = await tables.views(await creation.rematch(code, player.id, body.entropy, body.game, club), caller)
    if views.table.host == player.id:
        caller.charge(costs.of_creating(views.table))
    return state_answer(views, player.id)


@router.get("/me/history", dependencies=[charged_as("browsing", costs.HISTORY)], **takes(gives=PlayerResults))
async def show_history(player: Player, results: Provided[Results]) -> Response:
    """Your results by game and against each friend. Abandoned, imported and practice games do not count."""
    return answer(await results.of(player.id))
