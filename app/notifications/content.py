"""What a notification can be about, and the groups of them that a player can mute."""

from typing import Literal, TypeAlias

from app.accounts.people import PlayerId
from app.engine import Tagged
from app.notifications.choosing import Topic
from app.tables.rules.notices import Kind, Notice

Group: TypeAlias = Literal["turns", "plans", "reminders", "nudges", "results", "invitations"]

GROUPS: dict[Kind, Group] = {
    "turn": "turns",
    "vote": "turns",
    "started": "turns",
    "plan": "plans",
    "lapsed": "plans",
    "reminder": "reminders",
    "nudge": "nudges",
    "finished": "results",
    "abandoned": "results",
    "closed": "results",
    "rematch": "invitations",
}
"""What happens to a player's seat is in none, and always sent."""


class TableNews(Tagged, frozen=True):
    code: str
    topic: Topic
    notice: Notice
    is_for_club: bool = False

    @property
    def subject(self) -> str:
        return f"{self.code}/{self.topic}"


class Invited(Tagged, frozen=True):
    code: str
    game: str
    by: PlayerId | None
    """None if a club has seated the player."""

    @property
    def subject(self) -> str:
        return f"{self.code}/game"


class NightSoon(Tagged, frozen=True):
    club: str
    club_name: str
    starts_at: int

    @property
    def subject(self) -> str:
        return f"{self.club}/club"


Content: TypeAlias = TableNews | Invited | NightSoon
