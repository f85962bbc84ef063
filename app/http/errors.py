"""Turns every failure into an HTTP answer of the same shape."""

from collections.abc import Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from msgspec import Struct
from starlette.exceptions import HTTPException

from app.http.addresses import address
from app.http.bodies import answer
from app.http.limits.budgets import Caller, Limits
from app.http.routing import provided
from app.refusal import Code, Problem, Refusal

STATUS: dict[Code, int] = {
    "invalid": 400,
    "unauthenticated": 401,
    "forbidden": 403,
    "not_found": 404,
    "table_full": 409,
    "name_taken": 409,
    "not_your_turn": 409,
    "stale": 409,
    "unreadable": 409,
    "too_large": 413,
    "illegal_action": 422,
    "rate_limited": 429,
    "internal": 500,
    "unavailable": 503,
}


class ErrorAnswer(Struct):
    error: Problem


def internal() -> Refusal:
    return Refusal("internal", "Something went wrong on the server. Its log has the details.")


def refusal_answer(refusal: Refusal) -> Response:
    problem = refusal.problem
    response = answer(ErrorAnswer(problem), STATUS[problem.code])
    if problem.code == "rate_limited":
        response.headers["Retry-After"] = str(problem.params["seconds"])
    return response


def handle_errors(app: FastAPI, not_found_page: Callable[[Request], Response]) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        # Only the budget that admitted this request can refuse the next one like it.
        caller: Caller | None = getattr(request.state, "caller", None)
        (caller or provided(request, Limits).caller("watching", address(request))).charge_for_refusal(refusal)
        return refusal_answer(refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid_parameter(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        message = f"Something is wrong with `{first['loc'][-1]}`: {first['msg']}."
        return await refused(request, Refusal("invalid", message))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        if error.status_code != 404:
            problem = Refusal("invalid", f"{error.detail}.").problem
            response = answer(ErrorAnswer(problem), error.status_code)
            response.headers.update(error.headers or {})
            return response
        if request.scope["path"].endswith("/ws"):
            message = "This address is a WebSocket. A proxy on the way has to pass on the Upgrade header."
            return answer(ErrorAnswer(Refusal("invalid", message).problem), 426)
        if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
            return not_found_page(request)
        return await refused(request, Refusal("not_found", "There is nothing at this address."))

    @app.exception_handler(Exception)
    async def failed(request: Request, _error: Exception) -> Response:
        return await refused(request, internal())
