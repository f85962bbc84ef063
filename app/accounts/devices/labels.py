"""Names a device's browser and system from its User-Agent header, so that its owner can recognise it."""

import asyncio
from collections.abc import Iterable

import ua_parser
from fastapi.requests import HTTPConnection
from msgspec import Struct

_LONGEST_USER_AGENT = 300


class Label(Struct, frozen=True):
    browser: str | None
    system: str | None


def user_agent(connection: HTTPConnection) -> str:
    return connection.headers.get("user-agent", "")[:_LONGEST_USER_AGENT]


async def labels(user_agents: Iterable[str]) -> dict[str, Label]:
    """In a thread, because the library tries some hundred regular expressions on each."""
    return await asyncio.to_thread(lambda: {each: _label(each) for each in set(user_agents)})


def _label(text: str) -> Label:
    browser, system = ua_parser.parse_user_agent(text), ua_parser.parse_os(text)
    return Label(browser.family if browser else None, system.family if system else None)
