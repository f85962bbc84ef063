"""Sets up the log: text for people, or JSON lines for programs. Neither holds anything that a player sent.

Every record, also a library's, passes through `_redact`. Libraries' lower levels, which show frames and SQL
parameters, stay off.
"""

import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from typing import Any

import msgspec
from structlog.processors import CallsiteParameter, CallsiteParameterAdder, JSONRenderer, TimeStamper
from structlog.stdlib import ExtraAdder, ProcessorFormatter, add_log_level, add_logger_name
from structlog.typing import EventDict, Processor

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
"""The exceptions whose message is shown, besides those with a true attribute `safe_to_log`."""
_DATABASE_DETAILS = ("sqlstate", "constraint_name", "sqlite_errorname")
_NOISE = (
    "Invalid UTF-8 sequence",  # It closes the socket.
    "Application startup failed",  # The cause was named already.
    "Unsupported upgrade request",  # A client offered HTTP/2, and is answered in HTTP/1.1.
    "No supported WebSocket library",  # uvicorn wrongly adds this to the line above.
)
_FIELDS = ("method", "route", "status", "ms", "client")
"""What is shown of a record's `extra`."""


def configure_logs(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    handler = logging.StreamHandler()
    handler.setFormatter(formatter(settings.log_format))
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
    # Python's own hooks would print the exception's message.
    sys.excepthook = lambda _kind, error, _traceback: logging.critical("The server failed", exc_info=error)
    threading.excepthook = lambda failure: logging.error("A thread failed", exc_info=failure.exc_value)
    sys.unraisablehook = lambda failure: logging.error("A finalizer failed", exc_info=failure.exc_value)


def formatter(log_format: str) -> logging.Formatter:
    steps: list[Processor] = [_redact, ExtraAdder(_FIELDS), ProcessorFormatter.remove_processors_meta]
    if log_format == "json":
        process = CallsiteParameterAdder([CallsiteParameter.PROCESS])
        origin: list[Processor] = [TimeStamper("iso", key="time"), add_log_level, add_logger_name, process]
        steps, layout = [*origin, *steps, JSONRenderer(ensure_ascii=False, separators=(",", ":"))], None
    else:
        steps, layout = [*steps, _as_text], "%(asctime)s %(levelname)s %(message)s"
    return ProcessorFormatter(processors=steps, fmt=layout, use_get_message=False, pass_foreign_args=True)


def _as_text(_logger: object, _level: str, line: EventDict) -> str:
    details = [f"{name}={line[name]}" for name in _FIELDS if name in line]
    return "\n".join(filter(None, [" ".join([line["message"], *details]), line.get("exception")]))


def _is_worth_a_line(record: logging.LogRecord) -> bool:
    return not str(record.msg).startswith(_NOISE)


def _redact(_logger: object, _level: str, line: EventDict) -> EventDict:
    """Writes `message` and `exception`, with no exception's message that is not known to be safe.

    Such a message may quote any value, such as a row with a seed or a line of chat.
    """
    record, arguments = line["_record"], line.pop("positional_args")
    message = str(_redacted(record.msg))
    if arguments:
        message %= tuple(map(_redacted, arguments)) if isinstance(arguments, tuple) else arguments
    if record.name == "asyncio":
        # It goes on with a callback's arguments, or a task and its exception's message.
        message = message.partition("\n")[0].partition("(")[0]
    del line["event"]
    line["message"] = message.strip()
    if error := line.pop("exc_info", (None, None))[1]:
        line["exception"] = "\n".join(_traceback(error, set()))
    return line


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """The frames of an exception, after those of its cause and of a group's members."""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for earlier in [cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())]:
        if earlier and id(earlier) not in seen:
            yield from _traceback(earlier, seen)
            yield "This led to:"
    yield "Traceback (most recent call last):"
    yield "".join(traceback.format_tb(error.__traceback__)) + _redacted(error)


def _redacted(value: Any) -> Any:
    """An exception's type, with its message or else the database's error code. Other values stay."""
    if not isinstance(value, BaseException):
        return value
    name = type(value).__name__
    if isinstance(value, _SAFE_TO_QUOTE) or getattr(value, "safe_to_log", False):
        return f"{name}: {value}"
    details = [str(detail) for key in _DATABASE_DETAILS if (detail := getattr(value, key, None))]
    return f"{name} ({', '.join(details)})" if details else name
