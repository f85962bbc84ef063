"""One socket at a table, as the table knows it."""

from collections.abc import Callable

from app.accounts.players import Bearer


class Viewer:
    __slots__ = ("bearer", "drop", "player", "seen", "send")

    def __init__(self, bearer: Bearer | None, send: Callable[[str], None], drop: Callable[[], None]) -> None:
        self.bearer = bearer
        self.player = bearer.id if bearer else None
        self.send = send
        """Takes a frame without waiting, and never fails."""
        self.drop = drop
        """Ends the connection, and tells the client to come again."""
        self.seen = -1
        """The last version at which the client said that its person is looking."""
