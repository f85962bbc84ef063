"""Charges each HTTP request to its caller: a fixed cost before it is served, and the answer as it is sent."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.http.addresses import address
from app.http.errors import refusal_answer
from app.http.limits import costs
from app.http.limits.budgets import Caller, Limits, Purpose
from app.http.limits.costs import Cost
from app.http.limits.meter import WorkMeter
from app.http.routing import API, Provided, provided
from app.refusal import Refusal

_FREE = ("/healthz", "/readyz")


def charging_middleware(app: ASGIApp) -> ASGIApp:
    """Charges for pages, files and every answer. The API's routes charge their own cost, by a dependency."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await app(scope, receive, send)
            return
        request = Request(scope)
        limits = provided(request, Limits)
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if path in _FREE or not limits.enabled:
            await app(scope, receive, send)
            return
        browsing, state = limits.caller("browsing", address(request)), request.state

        async def send_charging(message: Message) -> None:
            caller: Caller | None = getattr(state, "caller", None)
            if message["type"] != "http.response.start":
                (caller or browsing).charge(costs.of_a_response(len(message.get("body", b""))))
            elif caller is None or message["status"] == 429:
                # Without a caller, it failed before it was charged: an unknown route or token, say.
                await (caller or browsing).delay_refusal()
            await send(message)

        serve = app
        if not path.startswith(f"{API}/"):
            try:
                charge_to(request, browsing, costs.REQUEST)
            except Refusal as refusal:
                serve = refusal_answer(refusal)
        await serve(scope, receive, send_charging)

    return wrapped


def charged_as(purpose: Purpose, cost: Cost) -> Any:
    """A dependency that charges before anything is read or looked up, and returns the caller."""

    async def charge(request: Request, limits: Provided[Limits]) -> Caller:
        return charge_to(request, limits.caller(purpose, address(request)), cost)

    return Depends(charge)


async def charge_as_usual(request: Request, limits: Provided[Limits]) -> Caller:
    """A dependency for a route that reads or writes a row or two."""
    cost = costs.REQUEST if request.method in ("GET", "DELETE") else costs.CHANGE
    return charge_to(request, limits.caller("browsing", address(request)), cost)


USUAL_CHARGE = Depends(charge_as_usual)
Browsing = Annotated[Caller, USUAL_CHARGE]


@asynccontextmanager
async def timed(caller: Caller, least: Cost) -> AsyncIterator[WorkMeter]:
    """Takes the address's lock for long work. Charges `least` plus the measured work, even on failure."""
    meter = WorkMeter()
    async with caller.long_work_lock():
        caller.spend(least)
        try:
            yield meter
        finally:
            caller.charge(Cost(meter.seconds * 1000, meter.stored))


def charge_to(request: Request, caller: Caller, cost: Cost) -> Caller:
    """Charges the request's cost, and later its answer, to this caller."""
    request.state.caller = caller
    caller.spend(cost)
    return caller
