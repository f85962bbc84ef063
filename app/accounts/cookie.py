"""The cookie that signs a browser in.

It is a guest's only key to their seats, so a token that this server does not know is never thrown away.
It may belong to another server on the same host (cookies ignore ports), or to this one's usual database.
"""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from fastapi import Response
from fastapi.requests import HTTPConnection

NAME = "ludi_token"
_SEPARATOR = "."
_TOKEN = re.compile(r"[A-Za-z0-9_-]+")
_MOST_TOKENS = 8
_MOST_COOKIES = 4
_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow.


def values_in(connection: HTTPConnection, name: str) -> list[str]:
    """A browser sends a cookie twice if it holds it for two paths, the longer path first."""
    pairs = (pair.partition("=") for line in connection.headers.getlist("cookie") for pair in line.split(";"))
    return [value.strip() for key, _, value in pairs if key.strip() == name][:_MOST_COOKIES]


def tokens_in(connection: HTTPConnection) -> list[str]:
    """The cookie's tokens, the newest first."""
    tokens = (
        each for value in values_in(connection, NAME) for each in value.split(_SEPARATOR)[:_MOST_TOKENS]
    )
    return list(dict.fromkeys(filter(_TOKEN.fullmatch, tokens)))


def set_tokens(
    tokens: Sequence[str], response: Response, connection: HTTPConnection, public_url: str | None
) -> None:
    if not tokens:
        response.delete_cookie(NAME)
        return
    set_value(NAME, _SEPARATOR.join(tokens[:_MOST_TOKENS]), response, connection, public_url)


def set_value(
    name: str, value: str, response: Response, connection: HTTPConnection, public_url: str | None
) -> None:
    # A proxy may terminate TLS without saying so. Then the page's origin or the public URL shows it.
    public = urlsplit(public_url or "")
    secure = (
        connection.url.scheme == "https"
        or connection.headers.get("origin", "").startswith("https:")
        or (public.scheme == "https" and public.netloc == connection.headers.get("host"))
    )
    response.set_cookie(name, value, max_age=_SECONDS, httponly=True, samesite="lax", secure=secure)
