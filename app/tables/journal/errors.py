"""The exception for saved data that is incomplete or malformed, and the refusal that clients then get."""

from app.refusal import Refusal


class DamagedJournal(ValueError):
    """Its message is shown in the log, so it must never quote a saved value."""

    safe_to_log = True


def damaged() -> Refusal:
    return Refusal("unreadable", "This table's saved data is damaged. The server's log says how.", "damaged")
