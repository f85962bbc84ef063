"""Raises the limit on open files, of which each socket takes one, and logs when it is reached."""

import errno
import logging
import os
import sys
import time
from contextlib import AbstractAsyncContextManager, suppress

from app.tasks import every

log = logging.getLogger(__name__)

_LIMIT_IF_UNLIMITED = 10_240
"""macOS reports no hard limit, and may refuse more than this."""
_SECONDS_BETWEEN_CHECKS = 0.25
_SECONDS_BETWEEN_WARNINGS = 60


def raise_limit() -> None:
    """Raises the soft limit to the hard one. Windows has no such limit on sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _LIMIT_IF_UNLIMITED if hard == resource.RLIM_INFINITY else hard
        if soft != resource.RLIM_INFINITY and soft < most:
            with suppress(ValueError, OSError):  # The system's own maximum may be lower.
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def watching() -> AbstractAsyncContextManager[None]:
    """Logs when no descriptor is left, because the event loop then drops new connections silently."""
    quiet_until = 0.0

    async def check() -> None:
        nonlocal quiet_until
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
        except OSError as error:
            if error.errno in (errno.EMFILE, errno.ENFILE) and time.monotonic() >= quiet_until:
                quiet_until = time.monotonic() + _SECONDS_BETWEEN_WARNINGS
                log.error("New connections are dropped: %s", _limit_reached(error))

    return every(_SECONDS_BETWEEN_CHECKS, check)


def _limit_reached(error: OSError) -> str:
    if error.errno == errno.ENFILE:
        return "the machine has as many open files as its system allows"
    return (
        f"the server has all the {os.sysconf('SC_OPEN_MAX'):,} open files that it may."
        " Raise the hard limit: `ulimit -Hn`, LimitNOFILE in systemd, or `ulimits` in Docker"
    )
