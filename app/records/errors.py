"""The refusals that several of a record's checks raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.engine.validation import printable
from app.refusal import Refusal

_LONGEST_CAUSE = 300


def damaged(cause: str) -> Refusal:
    cause = printable(cause, _LONGEST_CAUSE)
    return Refusal("invalid", f"The record is damaged: {cause}.", "record_damaged", cause=cause)


def impossible(step: int, cause: str) -> Refusal:
    message = f"The moves do not agree at step {step}: {printable(cause, _LONGEST_CAUSE)}."
    return Refusal("invalid", message, "record_moves", step=step)


def too_demanding() -> Refusal:
    message = "This record needs far more time or memory than a real game does."
    return Refusal("too_large", message, "record_too_demanding")


@contextmanager
def game_may_fail(what: str) -> Iterator[None]:
    """Turns any exception into a refusal. Games trust their input, so a record can cause any."""
    try:
        yield
    except (Refusal, MemoryError):
        raise
    except Exception as error:
        raise damaged(f"the game cannot work with {what} ({type(error).__name__})") from error
