"""The log: text for people, or JSON lines for programs. Neither holds anything that a player sent.

An exception's message may quote any value, such as a row with a seed or a line of chat, so it is shown only
where it is known not to. Libraries' lower levels, which show frames and SQL parameters, stay off.
"""

import logging
import sys
import traceback
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import msgspec

from app.refusal import Refusal
from app.settings import Settings, SetupError

_SAFE_TO_QUOTE = (
    AttributeError,
    ImportError,
    IndexError,
    NameError,
    OSError,
    RuntimeError,
    TypeError,
    msgspec.DecodeError,
    Refusal,
    SetupError,
)
_DATABASE_DETAILS = ("sqlstate", "constraint_name", "sqlite_errorname")


def configure_logs(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if settings.log_format == "json" else _Text())
    handler.addFilter(_is_worth_a_line)
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING), force=True)
    logging.captureWarnings(True)
    logging.getLogger("app").setLevel(level)
    for name in ("uvicorn", "uvicorn.error", "uvicorn.access"):
        # Started as `uvicorn app.main:app`, it has set these up in its own way.
        theirs = logging.getLogger(name)
        theirs.propagate = theirs.propagate or bool(theirs.handlers)
        theirs.handlers.clear()
        theirs.setLevel(max(theirs.level or logging.WARNING, level, logging.INFO))
    sys.excepthook = lambda _kind, error, _traceback: logging.critical("The server failed", exc_info=error)


def fields(**values: Any) -> dict[str, Any]:
    """For a record's `extra`."""
    return {"fields": values}


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        details = [f"{name}={value}" for name, value in getattr(record, "fields", {}).items()]
        line = " ".join([self.formatTime(record), record.levelname, _message(record), *details])
        return "\n".join(filter(None, [line, _traceback(record)]))


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
            **getattr(record, "fields", {}),
        }
        if trace := _traceback(record):
            entry["exception"] = trace
        return msgspec.json.encode(entry).decode()


def _is_worth_a_line(record: logging.LogRecord) -> bool:
    """A text frame that is not UTF-8 closes its socket, and a failed start has named its cause already."""
    return not str(record.msg).startswith(("Invalid UTF-8 sequence", "Application startup failed"))


def _message(record: logging.LogRecord) -> str:
    if record.name == "asyncio":
        # It goes on with a callback's arguments, or a task and its exception's message.
        return record.getMessage().partition("\n")[0].partition("(")[0]
    if isinstance(record.args, tuple):
        record.args = tuple(_named(each) if isinstance(each, BaseException) else each for each in record.args)
    return record.getMessage().strip()


def _traceback(record: logging.LogRecord) -> str:
    error = record.exc_info and record.exc_info[1]
    return "\n".join(_told(error, set())) if error else ""


def _told(error: BaseException, seen: set[int]) -> Iterator[str]:
    """As Python tells it, the cause first."""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for earlier in [cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())]:
        if earlier and id(earlier) not in seen:
            yield from _told(earlier, seen)
            yield "This led to:"
    yield "Traceback (most recent call last):"
    yield "".join(traceback.format_tb(error.__traceback__)) + _named(error)


def _named(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, _SAFE_TO_QUOTE) or getattr(error, "safe_to_log", False):
        return f"{name}: {error}"
    details = [str(value) for key in _DATABASE_DETAILS if (value := getattr(error, key, None))]
    return f"{name} ({', '.join(details)})" if details else name
