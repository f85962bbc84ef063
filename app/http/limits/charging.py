"""Charges each HTTP request to its caller: its price before it is served, and its answer as that is sent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.accounts.identity import Visitor, identify
from app.http.addresses import address
from app.http.errors import refusal_answer
from app.http.limits import costs
from app.http.limits.budgets import Account, Purpose
from app.http.limits.costs import Cost
from app.http.limits.effort import Effort
from app.refusal import Refusal
from app.tables.access import Server, Services
from app.tables.model.codes import read_code
from app.web.routes import API

_FREE = ("/healthz", "/readyz")
_BY_ROUTE = {"show_history": costs.HISTORY, "delete_me": costs.DELETION}


def charged(app: ASGIApp) -> ASGIApp:
    """Pages and files are priced here, and the API's routes by their dependencies."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        request = Request(scope)
        server: Services = request.app.state.services
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if path in _FREE or not server.limits.enabled:
            await app(scope, receive, send)
            return
        browsing, state = server.limits.account("browsing", address(request)), request.state

        async def send_charging(message: Message) -> None:
            account: Account | None = getattr(state, "account", None)
            if message["type"] != "http.response.start":
                (account or browsing).owe(costs.of_a_response(len(message.get("body", b""))))
            elif account is None or message["status"] == 429:
                # Without an account, it failed before it was priced: an unknown route or token, say.
                await (account or browsing).delay_refusal()
            await send(message)

        serve = app
        if not path.startswith(f"{API}/"):
            try:
                _open(request, browsing, costs.REQUEST)
            except Refusal as refusal:
                serve = refusal_answer(refusal)
        await serve(scope, receive, send_charging)

    return wrapped


def priced(purpose: Purpose, cost: Cost) -> Any:
    """A dependency that charges before anything is read or looked up, and gives the account."""

    async def charge(request: Request, server: Server) -> Account:
        return _open(request, server.limits.account(purpose, address(request)), cost)

    return Depends(charge)


async def _code(code: str) -> str:
    return read_code(code)


Code = Annotated[str, Depends(_code)]


def priced_at_a_table(cost: Cost) -> Any:
    """Like `priced`, as playing for those who sit at the table and as watching for anyone else."""

    async def charge(request: Request, code: Code, visitor: Visitor, server: Server) -> Account:
        account = await server.account_at(code, address(request), visitor.id if visitor else None)
        _open(request, account, cost)
        if server.node.hall.in_memory(code) is None:
            account.owe(costs.LOADING)
        return account

    return Depends(charge)


async def price_as_browsing(request: Request, server: Server) -> None:
    """A dependency for the routes that concern no table."""
    account = server.limits.account("browsing", address(request))
    route = request.scope["route"].name
    usual = costs.REQUEST if request.method in ("GET", "DELETE") else costs.CHANGE
    _open(request, account, _BY_ROUTE.get(route, usual))
    if route == "change_name" and (player := await identify(request, server)):
        account.spend(costs.of_a_rename(len(await server.store.listings.unfinished(player.id))))


@asynccontextmanager
async def timed(account: Account, least: Cost) -> AsyncIterator[Effort]:
    """Waits for the address's turn at long work, and charges `least` and what it takes, even if it fails."""
    effort = Effort()
    async with account.in_turn():
        account.spend(least)
        try:
            yield effort
        finally:
            account.owe(Cost(effort.seconds * 1000, effort.stored))


def _open(request: Request, account: Account, cost: Cost) -> Account:
    request.state.account = account
    account.spend(cost)
    return account
