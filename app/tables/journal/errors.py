"""The exception for saved data that is incomplete or malformed."""


class DamagedJournal(ValueError):
    """Its message is shown in the log, so it must never quote a saved value."""

    safe_to_log = True
