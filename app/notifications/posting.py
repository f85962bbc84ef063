"""Posts to a push service or a webhook, and turns its answer into a `Failure`."""

import asyncio
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import regex

from app.notifications.channel import SECONDS_TO_ANSWER, Failure

if TYPE_CHECKING:
    import httpx

_MOST_QUOTED = 200
_LONGEST_WAIT = 24 * 3600
_MAY_PASS = (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class Poster:
    """It loads httpx on first use, in a thread: the library and its certificates load slowly."""

    def __init__(self) -> None:
        self._http: httpx.AsyncClient | None = None
        self._starting = asyncio.Lock()

    async def post(self, url: str, **request: Any) -> None:
        http = await self._client()
        import httpx

        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER), http.stream("POST", url, **request) as reply:
                start = await anext(reply.aiter_bytes(), b"")
        except (TimeoutError, httpx.TimeoutException):
            raise Failure("it did not answer in time", may_pass=True) from None
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Failure(_quotable(f"it could not be reached: {error}", url), may_pass=True) from None
        if not reply.is_success:
            # Microsoft's service gives its reason in a header.
            reason = reply.headers.get("X-WNS-Error-Description") or start[:2000].decode(errors="replace")
            raise Failure(
                _quotable(f"it answered {reply.status_code} {reason}", url),
                may_pass=reply.is_server_error
                or reply.status_code in _MAY_PASS
                or "Retry-After" in reply.headers,
                is_gone=reply.status_code in _GONE,
                wait=_seconds_in(reply.headers.get("Retry-After", "")),
            )

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def _client(self) -> "httpx.AsyncClient":
        async with self._starting:
            self._http = self._http or await asyncio.to_thread(_new_client)
            return self._http


def _new_client() -> "httpx.AsyncClient":
    import httpx

    # Plain HTTP goes to loopback only, so it bypasses any proxy that the environment names.
    return httpx.AsyncClient(follow_redirects=False, timeout=SECONDS_TO_ANSWER, mounts={"http://": None})


def _quotable(text: str, url: str) -> str:
    """One short line, without the secret parts of the address, which an error page may repeat."""
    parts = urlsplit(url)
    for secret in regex.findall(r"[\w%-]{9,}", f"{parts.path} {parts.query}"):
        text = text.replace(secret, "…")
    return regex.sub(r"[\s\p{C}]+", " ", text).strip()[:_MOST_QUOTED]


def _seconds_in(retry_after: str) -> float:
    """The header holds seconds or a date."""
    seconds = 0.0
    if regex.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after):
        seconds = float(retry_after)
    else:
        with suppress(ValueError):
            seconds = parsedate_to_datetime(retry_after).timestamp() - time.time()
    return min(max(0, seconds), _LONGEST_WAIT)
